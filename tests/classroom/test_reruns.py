"""Whatever befalls a run, the earlier results stay and the next run goes on."""

import os
import resource
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

import kit
from classroom import lms
from gabarito.core.errors import UserError


def test_a_safe_run_leaves_no_full_page(run, quiz, out, tmp_path):
    files = {lms.moodle_path(n, "Ana"): lms.notebook(quiz) for n in (1, 2)}
    run(lms.download(tmp_path / "all.zip", files), feedback="full")
    (out / "feedback" / "notes.txt").write_text("Mine", encoding="utf-8")
    assert b"four and a half" in (out / "feedback" / "2.html").read_bytes()
    before = (out / "grades.csv").read_bytes()
    said = run(kit.save(quiz.cells(student_id="7"), tmp_path / "late.ipynb"))
    assert {path.name for path in (out / "feedback").iterdir()} == {"7.html", "notes.txt"}
    assert not (out / "moodle-feedback.zip").exists()
    assert not any(b"four and a half" in content for content in lms.snapshot(out).values())
    assert "2 graded in the last run are not in this one" in said
    assert (out / "earlier" / "1" / "grades.csv").read_bytes() == before


def test_edited_tables_and_dropped_options_are_kept_and_told(run, paper, out, tmp_path):
    sheet = lms.save_table(tmp_path / "w.csv", [lms.MOODLE_HEADER, lms.worksheet_row(1, "Ana Sá")])
    run(paper, gradebook=sheet)
    assert "earlier tables" not in run(paper, gradebook=sheet)
    with pytest.raises(UserError, match="would be written over"):
        run(paper, gradebook=out / "moodle-worksheet.csv")
    (out / "moodle-worksheet.csv").write_bytes(b"typed by hand")
    said = run(paper)
    assert "changed moodle-worksheet.csv" in said and "has no --gradebook" in said
    assert (out / "earlier" / "1" / "moodle-worksheet.csv").read_bytes() == b"typed by hand"
    assert not (out / "moodle-worksheet.csv").exists()


def wait_until(condition):
    for _ in range(12_000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("It never happened.")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run(run, quiz, paper, out, tmp_path, blow):
    run(paper)
    before, scratch = lms.snapshot(out), tmp_path / "scratch"
    scratch.mkdir()
    kit.save(quiz.cells(), tmp_path / "in" / "a.ipynb")
    stall = kit.code("open('stalled', 'w').close()\nwhile True: pass")
    kit.save([*quiz.cells(), stall], tmp_path / "in" / "b.ipynb")
    command = [
        "grade",
        quiz.folder,
        tmp_path / "in",
        "--out",
        out,
        "--jobs",
        "1",
        "--timeout",
        "60",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "gabarito", *command],
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        stderr=subprocess.PIPE,
    ) as child:
        wait_until(lambda: any("stalled" in files for _, _, files in os.walk(scratch)))
        helpers = psutil.Process(child.pid).children(recursive=True)
        child.send_signal(blow)
        assert b"Traceback" not in child.communicate()[1] and child.returncode
    assert len(helpers) >= 2
    wait_until(lambda: not any(map(is_alive, helpers)))
    assert lms.snapshot(out) == before and not list(scratch.iterdir())
    with closing(sqlite3.connect(out / ".runs.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM runs").fetchone() == (1,)

    (tmp_path / "in" / "b.ipynb").unlink()
    run(tmp_path / "in")
    (result,) = kit.read_results(out)
    assert result["score"] == 5


@pytest.mark.parametrize("limit", [2_000, 60_000])
def test_a_full_disk(run, quiz, paper, out, tmp_path, limit):
    """The first limit stops the cache of runs, and the second the tables."""
    run(paper)
    before = lms.snapshot(out)
    header, first, *_ = paper.read_text(encoding="utf-8").splitlines()
    rows = [first.replace("007,Ana Sá", f"{n},") for n in range(100, 200)]
    paper.write_text("\n".join([header, *rows]), encoding="utf-8")

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    command = ["grade", quiz.folder, paper, "--out", out]
    done = kit.gabarito(*command, check=False, preexec_fn=fill_disk)
    assert done.returncode == 1 and "Free some disk space" in done.stderr
    assert lms.snapshot(out) == before and not (out / ".draft").exists()
    assert "100 student(s)" in run(paper)
