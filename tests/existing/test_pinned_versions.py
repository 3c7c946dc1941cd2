"""An assignment whose requirements ask for other versions than the grader's own."""

import sys

import nbformat
import pytest

import gabarito
from existing.notebooks import code, graded, scores_of, write_notebook

HIDDEN = "### BEGIN HIDDEN TESTS\nassert x == 1\n### END HIDDEN TESTS"
PUBLIC = "assert round(x) == 1"
ANSWERS = {
    "right": ("import numpy\nx = 1", "passed", 1),
    "fails a hidden case": ("import numpy\nx = 1.25", "passed", None),
    "has no outputs": ("import numpy\nx = 2", "cleared", None),
    "failed for the student too": ("import numpy\nx = 2", "failed", 0),
    "was never run": ("import numpy\nx = 2", "never run", 0),
    "does not use the library": ("x = 1.25", "passed", 0),
    "is misspelt": ("import numpy\nx = numpy.sqrtt(1)", "cleared", 0),
}


def cells(answer, test):
    return [code(answer, **graded("x", solution=True)), code(test, **graded("q", 1, grade=True))]


def hand_in(path, answer, history):
    notebook = nbformat.read(write_notebook(path, cells(answer, PUBLIC)), 4)
    notebook.metadata.update(language_info={"name": "python"})
    if history != "never run":
        notebook.metadata.update(language_info={"name": "python", "version": "3.10.4"})
    if history in ("passed", "failed"):
        for count, cell in enumerate(notebook.cells, 1):
            cell.execution_count = count
    if history == "failed":
        error = nbformat.v4.new_output("error", ename="AssertionError", evalue="", traceback=[])
        notebook.cells[-1].outputs = [error]
    nbformat.write(notebook, path)


@pytest.fixture
def graded_with(tmp_path):
    write_notebook(tmp_path / "source/ps/p.ipynb", cells("x = 1", f"{PUBLIC}\n{HIDDEN}"))
    for name, (answer, history, _) in ANSWERS.items():
        hand_in(tmp_path / "submitted" / name / "ps/p.ipynb", answer, history)

    def graded_with(requirements, **options):
        (tmp_path / "requirements.txt").write_text(requirements, encoding="utf-8")
        assignment = gabarito.open_existing(tmp_path / "source/ps", **options)
        return assignment.grade(tmp_path / "submitted", tmp_path / "out")

    return graded_with


def scores(results):
    return {name: scores_of(results.result(name))["q"] for name in ANSWERS}


def test_a_loss_that_the_other_version_could_explain_is_pending(graded_with):
    results = graded_with("--no-cache-dir\nNumPy==1.26.4\n")
    assert scores(results) == {name: score for name, (*_, score) in ANSWERS.items()}
    flag = results.result("fails a hidden case").flags[0]
    assert "NumPy==1.26.4" in flag
    assert "--build-environment" in flag


@pytest.mark.parametrize(
    ("requirements", "options"),
    [
        ("numpy>=1.20\nscipy==1.0\n", {}),
        ("numpy==1.16; python_version < '3.7'\n", {}),
        ("numpy==1.26.4\n", {"python": sys.executable}),
    ],
)
def test_it_stands_if_the_version_fits_or_the_staff_name_the_python(
    graded_with, requirements, options
):
    results = graded_with(requirements, **options)
    assert scores(results) == {name: score or 0 for name, (*_, score) in ANSWERS.items()}
