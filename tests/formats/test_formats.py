"""What users stored with any released format still opens. Never edit a numbered folder."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import gabarito
import kit
from gabarito.core.files import zipped
from gabarito.gradebook.job import checksum
from gabarito.intake.notebooks import read_cells

HERE = Path(__file__).parent
VERSIONS = sorted(path.name for path in HERE.iterdir() if path.name.isdigit())


def copy_of(tmp_path, *names):
    """Each folder is laid over the one before."""
    for name in names:
        shutil.copytree(HERE / name, tmp_path / "stored", dirs_exist_ok=True)
    return tmp_path / "stored"


def scores(folder):
    (result,) = gabarito.open_results(folder / "results").results()
    return (
        result.score,
        result.max_score,
        [(i.id, i.score, i.outcome, i.mistake) for i in result.items],
    )


def grade_again(folder):
    kit.gabarito("grade", "release", "submission.json", "--out", "results", cwd=folder)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_stored_course_release_results_and_marks(version, tmp_path):
    folder = copy_of(tmp_path, version)
    kit.gabarito("verify", "--seeds", 1, cwd=folder / "course")
    before = scores(folder)
    grade_again(folder)
    assert scores(folder) == before
    assert before[:2] == {"1": (3.5, 5), "2": (3.5, 5), "3": (7.5, 10), "4": (3, 4)}[version]


def test_a_mark_of_format_1_keeps_the_scale_that_its_hidden_file_gave_it(tmp_path):
    """The mark was 0.5 of 1, and the task was then corrected to 4 points."""
    folder = copy_of(tmp_path, "1", "1-rescaled")
    before = scores(folder)
    assert before[2][0] == ("spread", 2, "marked", "only-the-largest")
    for _ in range(2):
        grade_again(folder)
        assert scores(folder) == before
        assert not (folder / "results" / ".job.json").exists()


def test_a_store_of_format_1_keeps_the_marks_that_its_api_gave(tmp_path):
    folder = copy_of(tmp_path, "3")
    (before,) = gabarito.open_results(folder / "results").results()
    mark = {"student": before.student, "item": "spread", "role": "task", "score": 0.5, "out_of": 1}
    mark |= {"work_digest": checksum(before.digest)[:10], "reason": "Close", "author": "TA"}
    mark |= {"variant": "", "line": 0, "row_digest": "", "time": "2027-01-01T10:00:00+00:00"}
    with closing(sqlite3.connect(folder / "results" / "class.sqlite")) as store, store:
        row = before.student, "spread", json.dumps(mark).encode()
        store.execute("INSERT INTO marks VALUES (?, ?, 0, ?)", row)
    copy = gabarito.open_results(shutil.copytree(folder, tmp_path / "copy") / "results")
    grade_again(folder)
    graded = gabarito.open_results(folder / "results")
    assert scores(folder)[0] == 8 and [action.author for action in graded.history()] == ["TA"]
    copy.unmark(before.student, "spread")
    assert len(graded.merge(copy.folder).changes) == 1 and scores(folder)[0] == 7.5


def test_a_store_of_format_2_keeps_its_ticks_edits_conflict_and_notebook(tmp_path):
    folder = copy_of(tmp_path, "3", "3-store-2")
    graded = gabarito.open_results(folder / "results")
    assert any(
        "def spread" in c.source for c in graded.current().store.notebook("Simulated Student")
    )
    before = scores(folder)
    grade_again(folder)
    assert scores(folder) == before and before[0] == 7.75
    assert (len(graded.history()), len(graded.conflicts())) == (7, 1)


def test_results_of_format_1_can_be_corrected_before_they_are_graded_again(tmp_path):
    folder = copy_of(tmp_path, "1", "1-rescaled")
    kit.gabarito(
        "correct", "release", "spread", "--undo", "--results", "results", "--apply", cwd=folder
    )
    assert scores(folder)[:2] == (4, 5)


def test_an_autograder_zip_of_format_1_under_otter_run(tmp_path):
    """Its configuration names the plugin alone, and its release is of format 1."""
    release = HERE / "1" / "release"
    plugin = {"gabarito.autograder.plugin.GabaritoPlugin": {"timeout": 10.0, "feedback": "safe"}}
    files = {
        f"files/gabarito-autograder/private/{path.relative_to(release)}": path.read_bytes()
        for path in release.rglob("*.*")
    }
    files |= {"otter_config.json": json.dumps({"plugins": [plugin]}).encode(), "tests/x.txt": b""}
    (tmp_path / "old.zip").write_bytes(zipped(files))
    shutil.copy(HERE / "1" / "submission.json", tmp_path / "lab.ipynb")
    command = [sys.executable, "-m", "otter", "run", "lab.ipynb", "-a", "old.zip"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    tests = json.loads((tmp_path / "results.json").read_bytes())["tests"]
    given = {test["name"]: test.get("score") for test in tests if "max_score" in test}
    assert given == {"spread": 0, "true-false": 1, "numeric": 2, "written": None}


def test_a_file_keeps_the_digest_that_its_marks_refer_to():
    """The expected digests are those that 0.1.0 gives."""
    text = {"cell_type": "markdown", "source": "![](attachment:a.png)"}
    notebook = {"cells": [text | {"attachments": {"a.png": {"image/png": "AAAA"}}}]}
    export = '"""lab.ipynb\n\nAutomatically generated by Colab.\n\n# Lab\n"""\n\nx = 1\n'
    files = {"a.ipynb": json.dumps(notebook), "a.py": export}
    cells = [read_cells(content.encode(), name) for name, content in files.items()]
    assert [kit.submission(one).digest for one in cells] == ["1436ad31f27de671", "dc5a9d9085cae830"]
