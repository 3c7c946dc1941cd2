"""Marks that are written straight to a class's store, as a web app would write them."""

import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import gabarito
import kit
from classroom import lms
from gabarito.core.errors import UserError

MARK_AND_DIE = """
import os, signal, sys, gabarito
gabarito.open_results(sys.argv[1]).mark("008", "why", 0.5, by="Simulated TA")
os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture
def graded(run, paper, out):
    run(paper, feedback="full")
    return gabarito.open_results(out)


def test_a_mark_writes_only_the_store_and_reaches_the_tables_on_update(graded, out):
    before = lms.snapshot(out)
    result = graded.mark("007", "why", 1.5, "Nearly there")
    assert (result.status, result.score) == ("graded", 4.5)
    assert {path.name for path, _ in lms.snapshot(out).items() - before.items()} == {"class.sqlite"}
    graded.update()
    assert lms.by_student(out)["007"]["score"] == 4.5
    assert "Nearly there" in (out / "feedback" / "007.html").read_text(encoding="utf-8")
    assert graded.mark("007", "why", 2).score == 5
    assert graded.unmark("007", "why").status == "pending"


def test_a_mark_survives_its_process_and_later_runs(graded, run, paper, out):
    assert subprocess.run([sys.executable, "-c", MARK_AND_DIE, out]).returncode == -9
    run(paper)
    assert lms.by_student(out)["008"]["score"] == 2.5


def test_markers_at_once_lose_nothing(graded):
    marks = [
        (student, item) for student in ("007", "008") for item in ("sum", "facts", "largest", "why")
    ]
    with ThreadPoolExecutor(len(marks)) as markers:
        list(markers.map(lambda mark: graded.mark(*mark, 0.25, "Why not"), marks))
    assert [result.score for result in graded.results()] == [1, 1, None]


def test_a_total_takes_the_place_of_what_could_not_be_graded(graded):
    assert graded.mark("009", "total", 4, "Marked on paper").score == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("007", "why", 3), "3 is out of range"),
        (("007", "why", float("nan")), "out of range"),
        (("007", "sum", 0), "no reason"),
        (("007", "total", 1, "Because"), "no item of 007's named `total`"),
        (("009", "sum", 1, "Because"), "There are: total"),
        (("010", "why", 1), "no student '010'"),
    ],
)
def test_a_bad_mark_is_refused(graded, out, arguments, message):
    before = lms.snapshot(out)
    with pytest.raises(UserError, match=message):
        graded.mark(*arguments)
    assert lms.snapshot(out) == before


def test_a_conflict_with_marks_csv_is_never_settled_silently(graded, out):
    graded.mark("007", "why", 1, by="Simulated TA")
    (out / "marks.csv").write_bytes(b"student,item,mark,reason\n007,why,2,")
    with pytest.raises(UserError, match=r"line 2: class.sqlite, Simulated TA already gives 007 1"):
        graded.update()
    graded.unmark("007", "why")
    graded.update()
    with pytest.raises(UserError, match=r"marks.csv, line 2 already gives 007 2"):
        graded.mark("007", "why", 1)


def test_a_mark_in_the_store_is_for_the_answer_that_was_seen(run, quiz, out, tmp_path):
    path = kit.save(quiz.cells({"why": "One."}, student_id="7"), tmp_path / "a.ipynb")
    run(path)
    gabarito.open_results(out).mark("7", "why", 2)
    kit.save(quiz.cells({"why": "Two."}, student_id="7"), path)
    assert "The answer has changed" in run(path)
    assert lms.by_student(out)["7"]["status"] == "pending"


def test_a_folder_copied_without_its_hidden_files_keeps_a_mark_s_meaning(
    graded, quiz, paper, out, tmp_path
):
    (out / "marks.csv").write_bytes(b"student,item,mark,reason\n008,sum,1,A smudge")
    graded.update()
    release = gabarito.open_release(quiz.folder)
    release.correct("sum", "It was hard", points=4, results=out, apply=True)
    copy = shutil.copytree(out, tmp_path / "copy", ignore=shutil.ignore_patterns(".*"))
    assert kit.items(release.grade(paper, copy).result("008"))["sum"].score == 4


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_bytes(b"x" * 4096), "Restore it from a copy"),
        (lambda path: sqlite3.connect(path).execute("PRAGMA user_version = 99"), "newer Gabarito"),
    ],
)
def test_a_store_that_cannot_be_read_is_named(graded, run, paper, out, damage, message):
    damage(out / "class.sqlite")
    with pytest.raises(UserError, match=f"class.sqlite.*{message}"):
        run(paper)
