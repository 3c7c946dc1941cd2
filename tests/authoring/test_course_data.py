"""Data in folders, a helper module, large data and slow code."""

import os

import pytest

import gabarito
import kit
from gabarito.core.files import zipped
from gabarito.release import writing
from gabarito.specs import time_limit

LAB = """
title: Lab
data: [raw/a.txt, more, helpers.py]
setup: |
  import helpers
  numbers = helpers.load()
body:
  - variable: {id: added, prompt: Add them., solution: added = sum(numbers)}
"""
HELPERS = """
from pathlib import Path

def load():
    return [int(path.read_text()) for path in sorted(Path("data").rglob("*.txt"))]
"""
FILES = {
    "exercises/lab/assignment.yaml": LAB,
    "exercises/data/helpers.py": HELPERS,
    "exercises/data/raw/a.txt": "1",
    "exercises/data/more/deep/b.txt": "20",
}


def test_folders_and_a_helper_module_reach_the_student_and_the_grader(faults, root):
    assert not faults(FILES)
    release = gabarito.open_course(root).build("lab", root / "out", seed=1)
    student = root / "out" / "student"
    names = ["helpers.py", "data/raw/a.txt", "data/more/deep/b.txt", "lab.ipynb"]
    whole_folder = {name: (student / name).read_bytes() for name in names}
    whole_folder["lab.ipynb"] = (root / "out/private/solutions/lab.ipynb").read_bytes()
    (root / "sent").mkdir()
    for student_id in ("ana", "bia"):
        (root / "sent" / f"{student_id}.zip").write_bytes(zipped(whole_folder))
    release.grade(root / "sent", root / "results")
    assert [result["score"] for result in kit.read_results(root / "results")] == [1, 1]


def test_an_edited_helper_is_read_again(faults):
    assert not faults(FILES, "lab")
    assert "no attribute 'load'" in faults({"exercises/data/helpers.py": ""}, "lab")


@pytest.mark.parametrize("name", ["../lab/assignment.yaml", "/exercises", "absent"])
def test_data_comes_only_from_the_data_folder(faults, name):
    lab = {"exercises/lab/assignment.yaml": LAB.replace("more", name)}
    assert f"put {name} in exercises/data/" in faults(FILES | lab, "lab")


def test_no_one_file_handout_is_too_large_to_hand_in(faults, root, monkeypatch):
    monkeypatch.setattr(writing, "MAX_PACKED_BYTES", 500_000)
    assert not faults(FILES | {"exercises/data/more/large.bin": os.urandom(500_000)}, "lab")
    student = kit.build("lab", root / "out", root=root).folder / "student"
    assert [path.name for path in student.rglob("*.ipynb")] == ["lab.ipynb"]


def test_the_limit_on_an_author_s_code_follows_the_timeout(faults, root, monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 0.01)
    slow = "title: L\nbody:\n  - demo: sum(n * n for n in range(5_000_000))"
    slow += "\n  - variable: {id: a, prompt: P, solution: a = 1}"
    assert not faults({"exercises/lab/assignment.yaml": slow}, "lab")
    (check,) = gabarito.open_course(root).verify("lab", timeout=0.01)
    assert "still running after 0.02 s" in check.detail
