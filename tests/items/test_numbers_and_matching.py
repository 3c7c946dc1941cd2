"""Tables of numbers and matchings, which earn their points entry by entry."""

import shutil

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import gabarito
import kit
from gabarito.core.errors import UserError
from gabarito.grading.grader import Grader, Settings
from gabarito.items.registry import kind_of
from gabarito.release.stored import StoredRelease
from gabarito.reports.analysis import analyse_item
from gabarito.reports.losses import ranked_losses
from gabarito.reports.responses import gather

SHARES = [[0.25, 0.75], [0.6, 0.4]]
GRAND_TOTAL = "0.17 0.5; 0.2 0.13"
MATCHES = {"1": "Median", "2": "Mean", "3": "Mode"}


def marked(question, answer, language="en"):
    return kind_of(question).grade_value(question, answer, language)


def letters(question, changes=None):
    """The right letters in the order shown, but for the pairs that are given other matches."""
    texts = [option.text for option in question.parts[0].options]
    return ["abcd"[texts.index((MATCHES | (changes or {}))[row.id])] for row in question.parts]


@pytest.mark.parametrize(
    ("answer", "score"),
    [
        (SHARES, 2),
        (np.array(SHARES), 2),
        (pd.DataFrame(SHARES), 2),
        ([0.25, 0.75, 0.6, 0.4], 2),
        ("0,25 0,75; 0,6 0,4", 2),
        ("[[0.25,0.75],[0.6,0.4]]", 2),
        ("1/4 3/4\n3/5 2/5", 2),
        (r"\begin{pmatrix}0.25 & 0.75 \\ 0.6 & 0.4\end{pmatrix}", 2),
        ([[0.25, 0.75], [0.6, 0.41]], 1.5),
        ([[0.25, None], ["many", 0.4]], 1),
        (np.array(SHARES).T, 1),
        ("[0.25 0.6; 0.75 0.4]^T", 2),
        ("[0.25 0.75; 0.6 0.4]^T", 1),
        ([0.25, 0.75, 0.6], 0),
        ({0.25, 0.75, 0.6, 0.4}, 0),
    ],
)
def test_each_cell_earns_its_share(sitting, answer, score):
    assert marked(sitting.question("shares"), answer).score == score


def test_decimal_commas_need_no_quotes_in_a_notebook(sitting):
    typed = 'answer("shares", [[0,25; 0,75], [0,6; 0,4]])', 'answer("solve-b", [0,00,1,71])'
    cells = [*sitting.cells({"shares": None, "solve-b": None}), *map(kit.code, typed)]
    with Grader(sitting.stored, Settings()) as grader:
        assert kit.lost(grader.grade(kit.submission(cells))) == set()


def test_a_matching_is_read_in_each_usual_spelling(sitting):
    question = sitting.question("measures")
    a, b, c = letters(question)
    spellings = [a + b + c, f"{a}, {b} and {c}".upper(), f"3-{c} 1-{a} 2-{b}", f"{a}-{b}-{c}"]
    for answer in [*spellings, [a, b, c], {2: b, 1: a, 3: c}]:
        assert marked(question, answer).score == 3, answer
    assert [marked(question, text).score for text in (f"{a}-{c}", f"2{b}", a * 3)] == [2, 1, 1]
    for hedged in (f"1{a} 1{b} 2{b}", a + b, f"{a}{b}z", {a, b, c}):
        assert marked(question, hedged).outcome == "unreadable"


LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text("abe01,.;-/[] \n")
VALUES = st.recursive(LEAVES, lambda v: st.lists(v) | st.dictionaries(st.integers(0, 4), v))


@given(VALUES, st.sampled_from(["shares", "solve-b", "measures", "variance"]))
def test_any_value_gets_a_score(sitting, value, name):
    question = sitting.question(name)
    assert 0 <= marked(question, value).score <= question.points


def test_the_report_counts_each_entry_and_each_known_mistake(sitting):
    question = sitting.question("measures")
    sheets = [
        {"shares": GRAND_TOTAL, "measures": "".join(letters(question, {"1": "Mean"}))},
        {"shares": "0.25 0.75; 0.6 0.9", "measures": "".join(letters(question, {"3": "Range"}))},
    ]
    blank = replace(kit.submission([]), variant=sitting.variants[0].id)
    with Grader(sitting.stored, Settings()) as grader:
        results = [grader.grade(replace(blank, typed_answers=sheet)) for sheet in sheets]
    responses = gather(sitting.stored, results)
    cells = analyse_item("shares", responses.items["shares"]).options
    assert [(cell.option.text, cell.yes, cell.no) for cell in cells[2:]] == [
        ("B · Passed", 1, 1),
        ("B · Failed", 0, 2),
    ]
    losses = [loss for loss in ranked_losses(responses) if loss.item in sheets[0]]
    assert {(loss.mistake or loss.option.id, loss.points) for loss in losses} == {
        ("grand-total", 2),
        ("2,2", 0.5),
        ("mean-for-median", 1),
        ("3", 1),
    }


def test_a_cell_a_match_and_a_formula_are_corrected(sitting, tmp_path):
    release = gabarito.open_release(shutil.copytree(sitting.folder, tmp_path / "release"))
    assert "match 4: Range" in release.describe("measures")
    for item, text in {"shares": "2,2=0,9", "measures": "3=4", "variance": "RSS/(N-p)"}.items():
        release.correct(item, "Misprint", truths={text: True}, apply=True)
        with pytest.raises(UserError, match="--true"):
            release.correct(item, "Misprint", key=1)
    with pytest.raises(UserError, match="pair 2 would have no match"):
        release.correct("measures", "Misprint", truths={"2=2": False})
    now = {q.id: q for q in StoredRelease(release.folder).variant(sitting.variants[0].id).questions}
    assert marked(now["shares"], "0.25 0.75; 0.6 0.9").score == 2
    assert marked(now["shares"], SHARES).score == 1.5
    for changes in ({}, {"3": "Range"}):
        assert marked(now["measures"], letters(now["measures"], changes)).score == 3
    assert {marked(now["variance"], text).score for text in ("RSS/(N-p)", "RSS/(N-p-1)")} == {1}


TABLE = "type: numbers\ndecimals: 1\nexplanation: E\n"


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        (TABLE + "key: 3", "a vector or a matrix of 2 to 36"),
        (TABLE + "key: np.eye(2)\nrows: [A, B, C]", "the key has 2 rows"),
        (TABLE + "key: '[1, 2]'\nmistakes: [{id: m, value: '[1, 2.01]', hint: H}]", "tolerance"),
        (TABLE + "key: '[0.01, 0.02]'", "0 is accepted"),
        ("type: matching\npairs: [{text: A, match: x}, {text: A, match: y}]", "the same text"),
        ("type: matching\npairs: [{text: A, match: x}, {text: B, match: x}]", "only one match"),
    ],
)
def test_an_author_is_told_of_a_faulty_question(tmp_path, keys, fault):
    assert fault in kit.faults_of_question(f"title: T\nprompt: P\n{keys}", tmp_path)
