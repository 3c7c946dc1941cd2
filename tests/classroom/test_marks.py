import re
import shutil

import pytest

import kit
from classroom import lms
from gabarito import open_results
from gabarito.classroom.grade import grade_class
from gabarito.core.errors import UserError
from gabarito.core.handout import VARIANT_ID
from gabarito.core.records.submission import Cell
from gabarito.gradebook.job import Job

HEADER = "student,item,mark,reason\n"
HOSTILE = "<img src=x onerror=alert(1)> </blockquote> $x$"


def write_marks(out, rows):
    out.mkdir(exist_ok=True)
    (out / "marks.csv").write_text(HEADER + rows, encoding="utf-8")


def fill_in_as_brazilian_excel(out, marks):
    """It also drops leading zeros, and rounds long ids."""
    rows = lms.read_rows(out / "marks.csv")
    for row in rows:
        row["mark"], row["reason"] = marks.get(row["student"], ("", ""))
        row["student"] = "2,02611E+11" if len(row["student"]) > 11 else row["student"].lstrip("0")
    lms.save_table(out / "marks.csv", [rows[0], *(row.values() for row in rows)], ";", "cp1252")


def test_written_answers_are_marked_and_a_new_text_is_not(run, quiz, out, tmp_path, browser):
    def hand_in(student, **changes):
        kit.save(quiz.cells(changes, student_id=student), tmp_path / "in" / f"{student}.ipynb")

    long_id = "202611000001"
    hand_in("007", why="A ordem não importa.")
    hand_in(long_id, why=HOSTILE)
    assert "2 pending" in run(tmp_path / "in")
    page = browser.new_page()
    page.goto((out / "marking.html").as_uri())
    assert page.locator("blockquote").all_inner_texts() == ["A ordem não importa.", HOSTILE]
    assert page.locator(".answer span .row").all_inner_texts() == ["Row 2", "Row 3"]
    assert page.locator(".guide math").count() and "Mentions order" in page.inner_text(".guide")

    fill_in_as_brazilian_excel(out, {"007": ("1,5", "Faltou a razão"), long_id: ("0", "")})
    saved = (out / "marks.csv").read_bytes()
    run(tmp_path / "in")
    assert {s: r["score"] for s, r in lms.by_student(out).items()} == {"007": 4.5, long_id: 3}
    assert "Faltou" not in (out / "feedback" / "007.html").read_text(encoding="utf-8")
    assert (out / "marks.csv").read_bytes() == saved

    hand_in("007", why="A ordem  não\nimporta.", sum="1")
    hand_in(long_id, why="Second thoughts.")
    said = run(tmp_path / "in", feedback="full")
    ana, other = lms.by_student(out).values()
    assert (ana["status"], ana["score"], other["status"]) == ("graded", 3.5, "pending")
    assert "changed since why was marked (marks.csv, line 3)" in said
    assert "Faltou a razão" in (out / "feedback" / "007.html").read_text(encoding="utf-8")
    text = (out / "marks.csv").read_bytes().decode("utf-8-sig")
    assert text.startswith(saved.decode("cp1252")) and "Second thoughts." in text.splitlines()[3]
    assert "Row 4" in (out / "marking.html").read_text(encoding="utf-8")


def test_a_typed_mark_is_for_the_work_that_the_ta_last_saw(run, quiz, out, tmp_path):
    path = kit.save(quiz.cells({"why": "One.", "sum": "1"}, student_id="7"), tmp_path / "a.ipynb")
    run(path)
    write_marks(out, "7,why,2,\n7,sum,0.5,Right method\n")
    kit.save(quiz.cells({"why": "Two.", "sum": "2"}, student_id="7"), path)
    for _ in range(2):
        run(path)
        result = lms.by_student(out)["7"]
        assert [lms.item_of(result, item)["score"] for item in ("why", "sum")] == [None, 0.5]
        assert "does not count" in result["flags"][0] and "still counts" in result["flags"][1]
    assert len(lms.read_rows(out / "marks.csv")) == 3


def test_a_ta_gives_the_variant(run, quiz, out, tmp_path):
    cells = quiz.cells(variant=1, student_id="7")
    path = kit.save(
        [Cell(c.kind, VARIANT_ID.sub("", c.source)) for c in cells], tmp_path / "a.ipynb"
    )
    assert "1 pending" in run(path)
    fill_in_as_brazilian_excel(out, {"7": ("2", "")})
    assert "changed" not in run(path)
    result = lms.by_student(out)["7"]
    assert (result["score"], result["variant"]) == (5, quiz.variants[1].id)


def test_answers_are_shown_in_the_order_of_their_rows(run, quiz, out, tmp_path):
    for student in ("8", "7"):
        cells = quiz.cells({"why": f"Answer {student}."}, student_id=student)
        kit.save(cells, tmp_path / "in" / f"{student}.ipynb")
        run(tmp_path / "in")
    page = (out / "marking.html").read_text(encoding="utf-8")
    assert re.findall(r"Row \d|Answer \d", page) == ["Row 2", "Answer 8", "Row 3", "Answer 7"]


@pytest.mark.parametrize("change", [{"item": "sum"}, {"student": "008"}])
def test_a_copied_row_is_refused_until_it_is_made_its_own(run, paper, out, change):
    run(paper)
    rows = lms.read_rows(out / "marks.csv")

    def add(row):
        lms.save_table(out / "marks.csv", [row, *(one.values() for one in (*rows, row))])

    copied = rows[0] | change | {"mark": "1", "reason": "Fair"}
    add(copied)
    with pytest.raises(UserError, match=r"line 5: .* empty its out_of and made_for"):
        run(paper)
    add(copied | {"out_of": "", "made_for": ""})
    assert "changed" not in run(paper)
    assert lms.item_of(lms.by_student(out)[copied["student"]], copied["item"])["score"] == 1


def test_an_item_called_total_is_not_the_whole_grade(course, out, tmp_path, monkeypatch):
    # A course can no longer have one, but a release that 0.1.0 built may.
    monkeypatch.setattr("gabarito.core.columns.RESERVED", frozenset())
    root = shutil.copytree(course, tmp_path / "course")
    (root / "quizzes/sums/sum.yaml").rename(root / "quizzes/sums/total.yaml")
    (root / "quizzes/sums-quiz.yaml").write_bytes(b"title: Sums\nitems: [total, why]\n")
    built = kit.build("sums-quiz", tmp_path / "built", root=root)
    paper = lms.save_table(tmp_path / "p.csv", [["id", "version", 1, 2], [7, 1, 5, ""]])
    write_marks(out, "7,total,1,A smudge\n")
    grade_class(Job(built.folder, paper, out))
    (result,) = open_results(out).results()
    assert (result.status, result.score) == ("pending", 1)


def test_totals_and_overrides(run, paper, out):
    write_marks(out, "9,total,4,Marked on paper\n8,SUM,1,The 5.5 is a smudge\n8,why,0,\n")
    run(paper)
    scores = [(r["status"], r["score"]) for r in lms.by_student(out).values()]
    assert scores == [("pending", 3), ("graded", 3), ("graded", 4)]
    pages = b"".join(lms.snapshot(out / "feedback").values())
    assert b"smudge" not in pages and b"on paper" not in pages


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("007,why,2.5,", "line 2: 2.5 is out of range"),
        ("007,why,-1,", "line 2: -1 is out of range"),
        ("007,why,01/mai,", "line 2: .* not a number"),
        ("007,why,1,5,Good", "line 2: has more cells"),
        ("Zé,why,1,", "line 2: 'Zé' is nobody"),
        ("007,how,1,", "line 2: 007 has no item 'how'"),
        ("007,why,1,\nana sa,why,2,", "line 3: marks.csv, line 2 already"),
        ("007,sum,1,", "line 2: .* no reason"),
        ("009,total,1,", "line 2: .* no reason"),
        ("007,total,1,Because", "line 2: .* item by item"),
        ("009,sum,1,Because", "line 2: .* 'total' instead"),
        ("007,variant,2,", "line 2: .* sheet of answers"),
    ],
)
def test_a_bad_mark_names_its_line(run, paper, out, rows, message):
    write_marks(out, rows)
    before = lms.snapshot(out)
    with pytest.raises(UserError, match=message):
        run(paper)
    assert lms.snapshot(out) == before
