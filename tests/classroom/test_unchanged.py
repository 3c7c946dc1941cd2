"""A run with nothing new is left out, and a run with anything new is not."""

import os

import pytest

import gabarito
import kit
from classroom import lms
from gabarito.classroom import assess


@pytest.fixture
def sent(quiz, tmp_path):
    for student in ("7", "8"):
        kit.save(quiz.cells(student_id=student), tmp_path / "sent" / f"{student}.ipynb")
    return tmp_path / "sent"


def scores(out):
    return {line["student"]: line["score"] for line in kit.read_results(out)}


def type_a_mark(out):
    lms.save_table(out / "marks.csv", [["student", "item", "mark", "reason"], [7, "sum", 0, "No"]])


def test_nothing_is_written_again(run, sent, out):
    said, written = run(sent), (out / "report.html").stat()
    assert run(sent) == said
    assert (out / "report.html").stat().st_ctime_ns == written.st_ctime_ns


def test_a_file_of_the_same_size_and_date_is_still_new(run, sent, out):
    run(sent)
    path, before = sent / "7.ipynb", scores(out)
    old = path.stat()
    path.write_bytes(path.read_bytes().replace(b"4.5", b"5.5"))
    os.utime(path, ns=(old.st_atime_ns, old.st_mtime_ns))
    run(sent)
    assert scores(out) == before | {"7": before["7"] - 1}


@pytest.mark.parametrize("change", ["typed", "desk", "correction"])
def test_a_mark_or_a_correction_is_applied(run, quiz, sent, out, change):
    run(sent)
    before = scores(out)["7"]
    if change == "typed":
        type_a_mark(out)
    elif change == "desk":
        gabarito.open_results(out).mark("7", "sum", 0, "No")
    else:
        gabarito.open_release(quiz.folder).correct("sum", "Unfair", void=True, apply=True)
    run(sent)
    assert scores(out)["7"] == before - 1


def test_a_mark_that_is_saved_during_a_run_is_read_by_the_next(run, sent, out, monkeypatch):
    grade = assess.assess

    def grade_while_somebody_types(*arguments):
        type_a_mark(out)
        return grade(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(assess, "assess", grade_while_somebody_types)
        run(sent)
    before = scores(out)["7"]
    run(sent)
    assert scores(out)["7"] == before - 1


def test_a_deleted_page_and_another_level_of_feedback_are_written(run, sent, out):
    page = out / "feedback" / "7.html"
    run(sent)
    page.unlink()
    run(sent)
    assert b"four and a half" not in page.read_bytes()
    run(sent, feedback="full")
    assert b"four and a half" in page.read_bytes()
