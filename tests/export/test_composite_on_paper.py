"""Parts, tables, matchings and formulas in a printed exam, from its export to its grades."""

import csv
import shutil

import pytest
from pypdf import PdfReader

import gabarito
import kit
from gabarito.core.errors import UserError
from gabarito.platforms.shared.keys import short_key
from gabarito.release.stored import StoredRelease

pytestmark = pytest.mark.usefixtures("quick_proofs")


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    """Its second question has three parts in some versions, and is a matching in others."""
    course, out = gabarito.open_course(kit.COMPOSITE_COURSE), tmp_path_factory.mktemp("exam")
    return course.export("drawn", "pdf", out, variants=3, seed=2, language="pt").path


@pytest.fixture(scope="module")
def versions(exam):
    """By its second Pergunta, a version's label and its questions."""
    stored = StoredRelease(exam / "release")
    variants = map(stored.variant, stored.release.variants)
    return {one.questions[1].pergunta: (one.label, one.questions) for one in variants}


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def test_the_stem_is_printed_once_and_each_part_has_its_place_in_the_grid(exam):
    text = text_of(exam / "exams.pdf")
    assert text.count("She has covered") == text.count("What is her speed?") == text.count(" 2c ")
    assert text.count("Questão 2.") == 3 and text.count("Parte (c).") == text.count(" 2c ")
    assert "Passed Failed" in text and "em função de RSS, N, p" in text
    assert "RSS/(N" not in text and "0,75" not in text
    assert all(key in text_of(exam / "key.pdf") for key in ("0,25 0,75; 0,60 0,40", "RSS/(N"))


def test_typed_answers_are_graded_whichever_parts_a_version_has(exam, versions, tmp_path):
    sheet = shutil.copy(exam / "answers.csv", tmp_path / "answers.csv")
    assert sheet.read_text(encoding="utf-8").strip() == "student,version,1,2a,2b,2c,3"
    (ride, parts), (matching, whole) = versions["ride"], versions["measures"]
    table, speed, time, choice, formula = (short_key(question, "pt") for question in parts)
    letters = short_key(whole[1], "pt")
    rows = [
        ["right", ride, table, speed, time, choice, formula],
        ["followed", ride, table, "20", "2", choice, "rss/(n-1-p)"],
        ["matched", matching, table, letters, "", "", formula],
        ["shifted", matching, table, letters, formula, "", ""],
    ]
    with sheet.open("a", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    results = gabarito.open_release(exam / "release").grade(sheet, tmp_path / "out").results()
    assert {result.student: result.score for result in results} == {
        "right": 4,
        "followed": 3.75,
        "matched": 4,
        "shifted": None,
    }


def test_a_resit_excludes_a_question_in_parts(exam, tmp_path):
    course = gabarito.open_course(shutil.copytree(kit.COMPOSITE_COURSE, tmp_path / "course"))
    (course.root / "quizzes/resit.yaml").write_text("title: R\nitems: [ride]", encoding="utf-8")
    with pytest.raises(UserError, match="`ride` cannot be asked: it was in an earlier sitting"):
        course.export("resit", "moodle", tmp_path, exclude=exam)
