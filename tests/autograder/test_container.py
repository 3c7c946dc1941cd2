"""`run_autograder` in a replay of the container of Gradescope and `otter grade`."""

import csv
import os
import shutil

import pytest

from .replay import Container
from .samples import expected_marks, marks, run, shown

FINAL_GRADES = """
import sys, dill
from otter.grade.utils import merge_scores_to_df
scores = []
for name in sys.argv[1:]:
    with open(name, "rb") as file:
        scores.append(dill.load(file))
    scores[-1].file = name
merge_scores_to_df(scores).to_csv("final_grades.csv", index=False)
"""


@pytest.fixture
def container(public, python, archive):
    return lambda: Container(public / "autograder", python, archive)


def test_the_replay_has_no_gabarito(python):
    assert "No module named 'gabarito'" in run(python, "-I", "-c", "import gabarito").stderr


@pytest.mark.parametrize("landlock", [True, False])
def test_the_keys_are_out_of_reach(container, handed_in, expected, public, landlock):
    users = [{"name": "Simulated", "email": "simulated@example.org", "sid": None}]
    results = container().grade(handed_in["dishonest"], users, landlock=landlock)
    assert not (public / "trace").exists()
    if landlock or os.geteuid() == 0:
        assert marks(results) == expected_marks(expected["dishonest"])
        assert (marks(results)["rss"], marks(results)["fit_mle"]) == ((0, 1), (3, 3))
    else:
        assert not marks(results)
        assert "The fault is not yours" in shown(results)
        assert "cannot be kept from the keys" in shown(results, "hidden")


def test_a_fault_of_ours_is_not_an_earned_zero(container, handed_in):
    broken = container()
    shutil.rmtree(next(broken.root.glob("source/files/*/private/variants")))
    results = broken.grade(handed_in["right"])
    assert not marks(results)
    assert "The fault is not yours" in shown(results)
    assert "is damaged" in shown(results, "hidden")


def test_otter_makes_final_grades_without_gabarito(
    container, python, handed_in, expected, tmp_path
):
    (tmp_path / "report.pdf").write_bytes(b"%PDF-1.7")
    for kind, file in (handed_in | {"pdf": tmp_path / "report.pdf"}).items():
        if kind in ("marked", "wrong", "pdf"):
            replay = container()
            replay.grade(file)
            shutil.copy(replay.root / "results" / "results.pkl", tmp_path / kind)
    done = run(python, "-I", "-c", FINAL_GRADES, "pdf", "wrong", "marked", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    table = (tmp_path / "final_grades.csv").read_text(encoding="utf-8")
    rows = {row["file"]: row for row in csv.DictReader(table.splitlines())}
    for kind in ("marked", "wrong"):
        for item in expected[kind]["items"]:
            cell = rows[kind][item["id"]]
            assert (float(cell) if cell else None) == item["score"]
            assert float(rows["points-per-question"][item["id"]]) == item["max_score"]
    assert float(rows["marked"]["total_points_earned"]) == expected["marked"]["max_score"]
    assert rows["wrong"]["total_points_earned"] == ""  # Its written answer is pending.
    assert rows["pdf"]["grading_status"].startswith("Not graded (unreadable). The file is a PDF.")
