"""The three tutorials, followed as they are written."""

import pytest

import kit
import manual
from gabarito.demo.flow import SEED


@pytest.mark.parametrize(("page", "language"), [("students.md", "en"), ("estudantes.md", "pt")])
def test_the_students_tutorial(page, language, tmp_path):
    # The pictures on the page are of the demo's handout, so its text is too.
    built = kit.build("ols-mle", tmp_path / "release", seed=SEED, language=language)
    manual.run_cells(page, built.folder / "student" / "ols-mle.ipynb", tmp_path)


def test_the_tas_tutorial(tmp_path):
    folder = manual.follow("ta.md", tmp_path)
    results = {result["student"]: result for result in kit.read_results(folder / "results")}
    overridden = next(item for item in results["129"]["items"] if item["id"] == "r_squared")
    assert (overridden["score"], overridden["judged_by"]) == (0.5, "person")
    assert (results["140"]["score"], results["140"]["max_score"]) == (0, 22)


def test_the_instructors_tutorial(tmp_path):
    folder = manual.follow("instructors.md", tmp_path)
    results = kit.read_results(folder / "results")
    assert [(result["score"], result["max_score"]) for result in results] == [(2, 2)] * 3
    assert [item["id"] for item in results[0]["items"]] == ["kinetic", "braking"]
    assert len(list(folder.glob("falling/private/solutions/*.ipynb"))) == 2
    assert (folder / "motion.xml").stat().st_size
    assert (folder / "exam" / "exams.pdf").stat().st_size
