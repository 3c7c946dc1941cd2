"""Parts, tables, matchings and formulas in Moodle and Canvas, read back from their files."""

import html
import re
import zipfile
from xml.etree import ElementTree

import pytest

import gabarito
import kit

pytestmark = pytest.mark.usefixtures("quick_proofs")

GAP = re.compile(r"\{(\d+):([A-Z_]+):(.*?)\}", re.DOTALL)


def export(name, target, folder):
    course = gabarito.open_course(kit.COMPOSITE_COURSE)
    exported = course.export(name, target, folder, variants=3, seed=7, language="en")
    return exported.path, "\n".join(exported.notes)


def in_moodle(name, folder):
    path, notes = export(name, "moodle", folder)
    questions = {}
    for question in ElementTree.parse(path).getroot():
        if question.get("type") != "category":
            questions.setdefault(question.findtext("name/text").split()[0], []).append(question)
    return questions, notes


def gaps(question):
    """Each one's weight, type and answers."""
    found = GAP.findall(question.findtext("questiontext/text"))
    return [(int(weight), kind, answers.split("~")) for weight, kind, answers in found]


def right_letters(question):
    return ["abcd"[[o.truth for o in row.options].index(True)] for row in question.parts]


def test_moodle_asks_each_pergunta_as_one_question(sitting, tmp_path):
    questions, notes = in_moodle("sitting", tmp_path)
    assert list(questions) == ["ride", "solve", "loss", "shares", "measures", "variance"]
    speed, time, choice = gaps(questions["ride"][0])
    assert [speed[0], time[0], choice[0]] == [1, 2, 1]
    assert speed[2][1] == "%0%150:0.5#Divide."
    key, margin = map(float, time[2][0].removeprefix("=").split(":"))
    assert key == 2.4 and abs(40 / 17 - key) < margin < 0.06
    assert [gap[0] for gap in gaps(questions["solve"][0])] == [1, 1, 1, 1, 2, 2]
    cells = [answers[0] for _, _, answers in gaps(questions["shares"][0])]
    assert cells == ["=0.25:0.005", "=0.75:0.005", "=0.6:0.005", "=0.4:0.005"]
    rows = gaps(questions["measures"][0])
    keys = [answer[1] for _, _, answers in rows for answer in answers if answer[0] == "="]
    assert keys == right_letters(sitting.question("measures"))
    assert notes.count("ride-b: Moodle cannot follow an error through") == 1
    assert "variance: Moodle cannot read a formula" in notes

    for formula in questions["variance"]:
        asked = re.findall(
            r"<code>(\w+)</code> = ([\d.]*\d)", formula.findtext("questiontext/text")
        )
        rss, n, p = (float(value) for _, value in asked)
        right, wrong = (float(answer.findtext("text")) for answer in formula.iter("answer"))
        assert (right, wrong) == pytest.approx((rss / (n - p - 1), rss / (n - p)))
        assert float(formula.findtext("answer/tolerance")) < abs(right - wrong) / 2


def test_moodle_keeps_an_author_s_text_out_of_its_syntax_and_splits_off_an_essay(tmp_path):
    questions, notes = in_moodle("mixed", tmp_path)
    found = gaps(questions["assorted"][0])
    assert [gap[0] for gap in found] == [2, 2, 2, 6, 6, 6, 3, 3]
    assert html.unescape(found[5][2][0]) == r"=y ~ x\*1 # {2} & <b>"
    (number,), (essay,) = questions["essay-a"], questions["essay-b"]
    stem = re.compile(r"A sample has \d+ points")
    assert len({stem.search(q.findtext("questiontext/text"))[0] for q in (number, essay)}) == 1
    assert essay.get("type") == "essay" and "essay: Moodle needs 2 questions" in notes
    assert "assorted-b: Moodle cannot express its `all-or-nothing` scoring" in notes


def test_canvas_asks_each_part_and_cell_apart_for_the_same_points(sitting, tmp_path):
    path, notes = export("sitting", "qti", tmp_path)
    with zipfile.ZipFile(path) as package:
        (name,) = (name for name in package.namelist() if re.search(r"/g\w+\.xml", name))
        root = ElementTree.fromstring(re.sub(rb' xmlns="[^"]+"', b"", package.read(name)))
    groups = {g.find("item").get("title").split()[0]: g for g in root.findall(".//section/section")}
    points = [float(group.findtext(".//points_per_item")) for group in groups.values()]
    assert sum(points) == sum(question.points for question in sitting.variants[0].questions)
    assert [len(groups[name].findall("item")) for name in ("ride-c", "measures")] == [1, 3]
    assert "She has covered" in groups["ride-b"].findtext(".//mattext")
    assert "row 2, column 1.</strong> B · Passed" in groups["shares-2-1"].findtext(".//mattext")
    assert groups["shares-2-1"].findtext(".//varequal") == "0.6"
    matching = groups["measures"].find("item")
    texts = {
        label.get("ident"): label.findtext(".//mattext")
        for label in matching.iter("response_label")
    }
    keys = [texts[equal.text] for equal in matching.iter("varequal")]
    assert keys == right_letters(sitting.question("measures"))
    assert "solve: Canvas needs 6 questions to ask it" in notes
