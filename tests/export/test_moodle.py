"""Read back by a published parser, and by a reader that follows Moodle's importer."""

import html
import re
from base64 import b64decode
from itertools import product
from xml.etree import ElementTree

import pytest
from moodle_xml_parser.parser import parse_file

from gabarito.core.records.variant import Option, Question
from gabarito.core.scoring import block_fraction
from gabarito.platforms.moodle.rules import in_moodle

FRACTIONS = (
    *(100, 90, 83.33333, 80, 75, 70, 66.66667, 60, 50, 40, 33.33333, 30, 25, 20, 16.66667),
    *(14.28571, 12.5, 11.11111, 10, 5, 0),
)
GAP = re.compile(r"\{(\d*):([A-Z_]+):(.*?)(?<!\\)\}", re.DOTALL)


def categories(path):
    found = {}
    for question in ElementTree.parse(path).getroot():
        if question.get("type") == "category":
            current = found.setdefault(question.findtext("category/text"), [])
        elif question.get("type") != "description":
            current.append(question)
    return {name: questions for name, questions in found.items() if questions}


def item_of(question):
    return question.findtext("name/text").split()[0]


def body(question):
    return question.findtext("questiontext/text")


def gaps(question):
    """For each gap, the fraction that each choice earns."""
    choices = (
        [re.fullmatch(r"(=)?(?:%(-?\d+)%)?(.+)", choice).groups() for choice in text.split("~")]
        for _, _, text in GAP.findall(body(question))
    )
    return [{word: 1 if key else int(part or 0) / 100 for key, part, word in c} for c in choices]


def fractions(question):
    return [float(answer.get("fraction")) for answer in question.findall("answer")]


def first_match(question, typed):
    return next(
        (
            answer
            for answer in question.findall("answer")
            if abs(typed - float(answer.findtext("text"))) <= float(answer.findtext("tolerance"))
        ),
        None,
    )


@pytest.fixture(scope="module")
def bank(exported):
    return {item_of(group[0]): group for group in categories(exported("moodle")[0]).values()}


def test_a_published_parser_recovers_the_keys(exported, versions):
    parsed = parse_file(exported("moodle")[0])
    found = {q.name: [o.score_fraction > 0 for o in q.options] for q in parsed["multichoice"]}
    for question in parsed["cloze"]:
        # It takes LaTeX's braces for gaps of no known type.
        real = [gap for gap in question.gaps if gap.sub_type == "MULTICHOICE"]
        keys = [next(o.answer for o in gap.options if o.score == 100) for gap in real]
        found[question.name] = [key in ("Verdadeira", "Correta") for key in keys]
    assert found == {
        f"{name} {number:03}": [option.truth for option in question.options]
        for name, questions in versions.items()
        for number, question in enumerate(questions, 1)
        if len(question.options) > 1
    }


def test_each_item_has_a_category_of_distinct_versions(exported, bank, versions):
    assert all(name.startswith("$course$/top/") for name in categories(exported("moodle")[0]))
    assert {name: len(group) for name, group in bank.items()} == {
        name: len(questions) for name, questions in versions.items()
    }
    assert len(bank["explain-noise"]) == 1
    for name, group in bank.items():
        assert len({question.findtext("idnumber") for question in group}) == len(group)
        assert {float(q.findtext("defaultgrade")) for q in group} == {versions[name][0].points}


def test_overlapping_draws_cannot_repeat_a_pergunta(exported):
    groups = categories(exported("moodle", "overlap", count=30)[0]).values()
    items = [{item_of(question) for question in group} for group in groups]
    assert sum(map(len, items)) == len(set().union(*items)) == 6
    assert "pool-e" in items[2]
    assert [{q.findtext("defaultgrade") for q in g} for g in groups] == [{"2"}, {"2"}, {"3"}, {"1"}]


def test_different_exports_do_not_share_categories(exported):
    few, many = (categories(exported("moodle", "overlap", count=n)[0]) for n in (1, 30))
    assert few.keys().isdisjoint(many)


def test_every_fraction_is_on_moodles_list(bank):
    for question in (question for group in bank.values() for question in group):
        for fraction in fractions(question):
            assert min(abs(abs(fraction) - allowed) for allowed in FRACTIONS) < 0.001
    for question in bank["seven-options"]:
        assert sum(f for f in fractions(question) if f > 0) == pytest.approx(100, abs=0.001)


@pytest.mark.parametrize("correct", range(1, 27))
def test_tick_boxes_are_used_only_where_the_share_is_on_the_list(correct):
    options = tuple(Option(str(n), "", n < correct, "") for n in range(26))
    plan = in_moodle(Question("q", "multiple", "multiple", "", "", 1, options=options), "en")
    listed = any(abs(100 / correct - allowed) < 0.001 for allowed in FRACTIONS)
    assert plan.form == "drop-downs" or listed


def test_booleans_are_lower_case(bank):
    assert bank["prices"][0].findtext("single") == "true"
    assert bank["seven-options"][0].findtext("single") == "false"
    assert bank["prices"][0].findtext("shuffleanswers") == "false"


def test_true_and_false_are_literal_in_portuguese_too(bank, versions):
    keys = [
        [answer.findtext("text") for answer in question.findall("answer[@fraction='100']")]
        for question in bank["lone-statement"]
    ]
    assert keys == [[str(q.options[0].truth).lower()] for q in versions["lone-statement"]]
    assert {key for (key,) in keys} == {"true", "false"}


def test_maths_currency_and_markup_survive(exported, bank):
    text = body(bank["prices"][0])
    assert r"US$ 5 ou R$ 25, e \(a &lt; b\)" in text
    assert r"\(\begin{aligned} c &amp;= 0{,}5 \end{aligned}\)" in text
    assert text.count("$") == 2
    assert "<b>" not in text
    assert "x[y[0]]>1" in html.unescape(text)
    assert r"\[\bar y" in bank["mean-of-table"][0].findtext("generalfeedback/text")
    assert "<text><![CDATA[<p>Custa" in exported("moodle")[0].read_text(encoding="utf-8")


def test_an_authors_text_is_never_a_gap(bank):
    text = body(bank["prices"][0])
    assert "{1:SA:=x}" in html.unescape(text)
    assert not GAP.search(text)


def test_gaps_have_whole_weights_and_hold_no_maths(bank):
    text = body(bank["block-penalty"][0])
    assert r"\(x~\# = 2\)" in text
    assert [weight for weight, _, _ in GAP.findall(text)] == ["1", "1", "1"]
    for gap in gaps(bank["block-penalty"][0]):
        assert list(gap) == ["Verdadeira", "Falsa", "Não sei"]


@pytest.mark.parametrize("name", ["block-by-statement", "block-penalty"])
def test_gaps_score_as_gabarito_does_but_for_the_stated_changes(bank, versions, name):
    question, read = versions[name][0], gaps(bank[name][0])
    truths = [option.truth for option in question.options]
    words = {True: "Verdadeira", False: "Falsa", None: "Não sei"}
    for marks in set(product(words, repeat=3)) - {(None, None, None)}:
        moodle = sum(gap.get(words[mark], 0) for gap, mark in zip(read, marks, strict=True)) / 3
        assert max(moodle, 0) == pytest.approx(block_fraction(question.scoring, truths, marks))


def test_an_image_lies_beside_its_text(bank, versions):
    for read, question in zip(bank["mean-of-table"], versions["mean-of-table"], strict=True):
        file = read.find("questiontext/file")
        assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in body(read)
        assert 'alt="Três &#34;pontos&#34;"' in body(read)
        assert b64decode(file.text) == question.figure.png
        assert "<table" in body(read)


@pytest.mark.parametrize("name", ["tiny-slope", "mean-of-table"])
def test_numbers_have_an_absolute_tolerance_and_their_mistakes(bank, versions, name):
    for read, question in zip(bank[name], versions[name], strict=True):
        assert first_match(read, round(question.key, question.decimals)).get("fraction") == "100"
        assert first_match(read, question.key + 1.1 * question.tolerance) is None
        mistaken = first_match(read, question.slips[0].value)
        assert mistaken.get("fraction") == "0"
        assert question.slips[0].hint[:10] in mistaken.findtext("feedback/text")


def test_a_written_question_is_an_essay_with_its_rubric(bank):
    (essay,) = bank["explain-noise"]
    assert essay.get("type") == "essay"
    assert "Cita o ruído" in essay.findtext("graderinfo/text")
    assert "alinhados" not in body(essay)


def test_changed_rules_are_reported_and_students_read_the_rule_in_force(exported, bank):
    changed = re.findall(r"^(\S+): Moodle cannot", exported("moodle")[1], re.MULTILINE)
    assert changed == [
        *("seven-options", "block-penalty", "block-all-or-nothing"),
        *("block-half", "choose-by-statement"),
    ]
    assert "pode ficar negativa" in body(bank["block-penalty"][0])
    assert "parte igual" in body(bank["block-all-or-nothing"][0])


def test_a_numeric_question_says_to_type_a_point(bank):
    asking = {name for name, group in bank.items() if "ponto decimal" in body(group[0])}
    assert asking == {name for name, group in bank.items() if group[0].get("type") == "numerical"}
    assert "tiny-slope" in asking


def test_the_intro_is_a_description_outside_the_categories_that_are_drawn_from(exported):
    path, said = exported("moodle")
    top, intro, first, *_ = ElementTree.parse(path).getroot()
    assert (intro.get("type"), body(intro)) == (
        "description",
        "<p>Sem <strong>consulta</strong>.</p>",
    )
    assert first.get("type") == "category" and top.findtext("category/text").count("/") == 2
    assert "'intro'" in said
    assert "description" not in exported("moodle", "overlap", count=1)[0].read_text("utf-8")
