"""Whose variant counts, and who is shown what."""

import re

import pytest
from otter.grade.utils import merge_scores_to_df

import kit
from gabarito.core.files import zipped
from gabarito.core.handout import VARIANT_ID
from gabarito.core.records.submission import Cell
from gabarito.grading.grader import Grader, Settings
from gabarito.platforms.gradescope.results import gradescope_results
from gabarito.platforms.gradescope.sender import Metadata, User, read_submission
from gabarito.platforms.otter.results import otter_results
from gabarito.release.handout import notebook_file
from gabarito.reports.plain_text import log_text
from gabarito.reports.student_report import StudentReport

from .samples import SCRIPT, marks, shown

LABELS = ["0071", "0072", "c@example.org", "0074"]


@pytest.fixture(scope="module")
def quiz(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quiz")
    return kit.build("regression-quiz", folder, language="pt", labels=LABELS)


@pytest.fixture(scope="module")
def grader(quiz):
    with Grader(quiz.stored, Settings()) as grader:
        yield grader


@pytest.fixture
def hand_in(grader, tmp_path):
    def hand_in(cells, *users):
        kit.save(cells, tmp_path / "quiz.ipynb")
        result = grader.grade(read_submission(tmp_path, Metadata(users), grader))
        return StudentReport(grader.stored, result, "safe")

    return hand_in


def before_the_deadline(report):
    results, pickled = gradescope_results(report), otter_results(report)
    results["tests"] = [test for test in results["tests"] if test["visibility"] == "visible"]
    public = (pickled.summary(public_only=True), pickled.passed_all_public)
    return repr((results, log_text(report), public))


def test_a_right_and_a_wrong_answer_look_alike_before_the_deadline(ols, grade):
    seen = []
    for changes in ({}, {"sample-slope": "123.25", "best-line": '"FTFT"'}):
        result = grade(ols.cells(changes))
        assert kit.lost(result) == set(changes)
        text = before_the_deadline(StudentReport(ols.stored, result, "safe"))
        seen.append(re.sub("Your answer: `[^`]*`", "", text))
    assert seen[0] == seen[1]


def test_solutions_wait_for_publication_or_for_the_setting(ols, grade):
    result = grade(ols.cells({"rss": f"def rss(X, y, beta):\n    raise ValueError({SCRIPT!r})"}))
    (task,) = (task for task in ols.release.tasks if task.id == "rss")
    solution = task.solution.strip().splitlines()[-1].strip()
    safe, full = (
        gradescope_results(StudentReport(ols.stored, result, x)) for x in ("safe", "full")
    )
    assert solution not in shown(safe)
    assert solution in shown(safe, "after_published")
    assert solution in shown(full)
    assert marks(safe) == marks(full)
    assert SCRIPT in shown(safe)
    assert {test["output_format"] for test in safe["tests"]} == {"text"}
    assert safe.keys() == {"tests", "stdout_visibility"}


def test_variants_with_different_items_share_columns(quiz, hand_in):
    assert len({frozenset(q.id for q in variant.questions) for variant in quiz.variants}) > 1
    scores = []
    for number, variant in enumerate(quiz.variants):
        blank = {question.id: None for question in variant.questions[:number]}
        report = hand_in(quiz.cells(blank, variant=number))
        assert list(marks(gradescope_results(report))) == [q.id for q in variant.questions]
        scores.append(otter_results(report))
        scores[-1].file = str(number)
    table = merge_scores_to_df(scores).set_index("file")
    items = table.iloc[:, :-3]
    assert "rss-from-table" in items.columns
    assert len({len(variant.questions) for variant in quiz.variants}) > 1
    assert len(items.columns) == 10
    assert list(items.sum(axis=1)) == pytest.approx(list(table["total_points_earned"]))
    earned = [sum(q.points for q in v.questions[n:]) for n, v in enumerate(quiz.variants)]
    assert list(table["total_points_earned"])[1:] == pytest.approx(earned)


@pytest.mark.parametrize(
    ("variant", "users"),
    [
        (1, [User(sid="72", email="b@example.org")]),
        (2, [User(sid="9", email="C@Example.org")]),
        (3, [User(sid="0071"), User(sid="0074")]),
    ],
)
def test_the_login_gives_the_variant_of_a_personal_release(quiz, hand_in, variant, users):
    result = hand_in(quiz.cells(variant=variant), *users).result
    assert (result.student, result.score, result.flags) == (LABELS[variant], result.max_score, ())


def without_variant(cells):
    return [Cell(cell.kind, VARIANT_ID.sub("", cell.source)) for cell in cells]


def test_the_login_stands_in_for_a_lost_variant(quiz, hand_in):
    result = hand_in(without_variant(quiz.cells(variant=1)), User(sid="0072")).result
    assert result.score == result.max_score


def test_a_classmates_notebook_is_pending_whatever_id_is_typed(quiz, hand_in):
    report = hand_in(quiz.cells(variant=0, student_id="0071"), User(sid="0072"))
    results = gradescope_results(report)
    assert {score for score, _ in marks(results).values()} == {None}
    assert "A nota está pendente" in shown(results)
    assert "variante de 0071" in shown(results, "hidden")
    assert "0071" not in before_the_deadline(report)


def test_a_sender_who_is_not_on_the_roster_is_flagged(quiz, hand_in):
    results = gradescope_results(hand_in(quiz.cells(), User(email="z@example.org")))
    assert "não está na lista" in shown(results, "hidden")


def test_the_work_is_found_among_other_files(quiz, grader, tmp_path):
    blank = dict.fromkeys(question.id for question in quiz.variants[0].questions)
    kit.save(quiz.cells(blank), tmp_path / "a.ipynb")
    (tmp_path / "b.zip").write_bytes(zipped({"work/quiz (1)": notebook_file(quiz.cells())}))
    submission = read_submission(tmp_path, Metadata(), grader)
    assert submission.source == "b.zip/work/quiz (1)"
    assert "Also sent a.ipynb" in submission.notices[0]("en")


def test_an_empty_submission_says_that_it_was_not_graded(grader, tmp_path):
    result = grader.grade(read_submission(tmp_path, Metadata(), grader))
    results = gradescope_results(StudentReport(grader.stored, result, "safe"))
    assert shown(results).endswith(
        "não foi corrigida.\nNão corrigido.\n\nA pasta ou o zip está vazio."
    )
    assert shown(results, "hidden").startswith("Não corrigido (ilegível).")


@pytest.mark.parametrize(
    "changes",
    [
        {"rss": "import absent_library\ndef rss(X, y, beta):\n    return absent_library.f()"},
        {"sample-slope": "__import__('absent_library').f()"},
    ],
    ids=["task", "question"],
)
def test_what_counts_as_nothing_for_now_is_said_first_and_to_everybody(ols, grade, changes):
    report = StudentReport(ols.stored, grade(ols.cells(changes)), "safe")
    first = gradescope_results(report)["tests"][0]
    assert (first["visibility"], first["status"]) == ("visible", "failed")
    assert "counted as 0 only until" in first["output"] and first["output"] in log_text(report)
    assert f"give a mark: {', '.join(changes)}" in first["output"]


def test_only_a_score_that_is_not_final_says_so(ols, grade):
    def headings(cells):
        results = gradescope_results(StudentReport(ols.stored, grade(cells), "safe"))
        return [test["name"] for test in results["tests"]]

    assert headings([kit.code("x = 1")])[:2] == ["This score is not final", "Not graded"]
    assert "This score is not final" not in headings(ols.cells({"rss": None}))
