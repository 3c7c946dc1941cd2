"""What users stored with any released format still opens. Never edit a numbered folder."""

import shutil
from pathlib import Path

import pytest

import gabarito
import kit


@pytest.mark.parametrize(
    "stored", sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda p: p.name
)
def test_a_stored_course_release_results_and_marks(stored, tmp_path):
    folder = shutil.copytree(stored, tmp_path / "stored")
    kit.gabarito("verify", "--seeds", 1, cwd=folder / "course")
    (before,) = gabarito.open_results(folder / "results").results()
    kit.gabarito("grade", "release", "submission.json", "--out", "results", cwd=folder)
    (after,) = gabarito.open_results(folder / "results").results()
    assert (after.score, after.max_score) == (before.score, before.max_score) == (3.5, 5)
    assert [(i.id, i.score, i.outcome, i.mistake) for i in after.items] == [
        (i.id, i.score, i.outcome, i.mistake) for i in before.items
    ]
