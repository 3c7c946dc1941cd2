"""Moodle's round trip, through a whole run."""

import os
import time
from datetime import UTC, datetime, timedelta

import pytest

from classroom import lms

PEOPLE = {1: "Ana Sá", 2: "Bia Luz", 3: "Caio Reis"}
MODIFIED = "Última modificação (nota)"


@pytest.fixture
def files(quiz):
    """Ana and Bia hand in the solved notebook."""
    return {lms.moodle_path(n, PEOPLE[n]): lms.notebook(quiz) for n in (1, 2)}


@pytest.fixture
def rows():
    times = {1: lms.ON_TIME, 2: lms.ON_TIME, 3: "-"}
    return {n: lms.worksheet_row(n, name, times[n]) for n, name in PEOPLE.items()}


@pytest.fixture
def grade(run, tmp_path):
    def grade(files, rows, header=lms.MOODLE_HEADER, policy=None, **options):
        if policy:
            (tmp_path / "late.yaml").write_text(policy, encoding="utf-8")
            options["late_policy"] = tmp_path / "late.yaml"
        sheet = lms.save_table(tmp_path / "w.csv", [header, *rows.values()])
        return run(lms.download(tmp_path / "d.zip", files), gradebook=sheet, **options)

    return grade


def stamps(out):
    return [row[MODIFIED] for row in lms.read_rows(out / "moodle-worksheet.csv")]


def moodle_takes(stamp, changed_in_moodle):
    """Its rule, with the minute's tolerance left out so that a test need not wait."""
    return changed_in_moodle <= datetime.fromisoformat(stamp)


@pytest.mark.parametrize("modified", ["-", "segunda-feira, 16 mar. 2026, 07:29"])
def test_grades_arrive_after_an_earlier_upload(grade, files, rows, out, modified):
    for row in rows.values():
        row[7] = modified
    uploaded = datetime.now(UTC)
    grade(files, rows)
    ana, bia, caio = stamps(out)
    assert moodle_takes(ana, uploaded) and moodle_takes(bia, uploaded)
    assert not moodle_takes(ana, datetime.now(UTC) + timedelta(minutes=2))
    assert caio == ("-" if modified == "-" else "2026-03-16 07:29:00")


def test_a_regrade_outranks_only_the_rows_that_it_changes(grade, run, files, rows, out, tmp_path):
    grade(files, rows)
    time.sleep(1.1)
    uploaded = datetime.now(UTC)
    marks = [["student", "item", "mark", "reason"], ["Bia Luz", "sum", 0, "Copied"]]
    lms.save_table(out / "marks.csv", marks)
    run(tmp_path / "d.zip", gradebook=tmp_path / "w.csv")
    assert [moodle_takes(stamp, uploaded) for stamp in stamps(out)[:2]] == [False, True]
    os.utime(tmp_path / "w.csv")
    run(tmp_path / "d.zip", gradebook=tmp_path / "w.csv")
    assert moodle_takes(stamps(out)[0], uploaded)
