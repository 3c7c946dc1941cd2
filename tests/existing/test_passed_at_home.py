"""A public case that passed in the student's own kernel, and fails on the libraries here."""

import sys

import nbformat
import pytest

import gabarito
import kit
from existing.notebooks import OPENING, code, graded, ok_test, scores_of, write_notebook, write_zip
from gabarito.core.files import write_file

AT_HOME = "import math, numpy\nmath.at_home = numpy.at_home = 1"
SILENT = "getattr(numpy, 'at_home', 2)"
ANSWERS = {
    "other libraries": (f"import numpy, pandas\nx = {SILENT}", None),
    "wrong at home too": ("import pandas\nx = 3", 0),
    "wrong only where it is hidden": ("import pandas\nx = 1.25", 0),
    "other numpy": (f"import numpy\nx = {SILENT}", None),
    "no library": ("import math\nx = getattr(math, 'at_home', 2)", 0),
    "a name from a deleted cell": ("import pandas\nx = numpy.at_home", 0),
}
PUBLIC, HIDDEN = "round(x) == 1", "x == 1"


def hand_in(path, cells, folder):
    notebook = kit.executed(write_notebook(path, cells), folder, before=AT_HOME, allow_errors=True)
    nbformat.write(notebook, path)


@pytest.fixture(scope="module")
def otter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("otter")
    public = f">>> {PUBLIC}\nTrue"
    test = ok_test("q", public, {"code": f">>> {HIDDEN}\nTrue"}, all_or_nothing=True)
    write_file(folder / "home" / "tests" / "q.py", ok_test("q", public))
    write_notebook(folder / "home" / "hw.ipynb", [OPENING])
    for name, (answer, _) in ANSWERS.items():
        cells = [OPENING, answer, 'grader.check("q")']
        hand_in(folder / "sent" / f"{name}.ipynb", cells, folder / "home")
    return write_zip(folder / "autograder.zip", {"q": test}), folder / "sent"


@pytest.fixture(scope="module")
def nbgrader(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nbgrader")

    def cells(answer, test):
        return [
            code(answer, **graded("x", solution=True)),
            code(test, **graded("q", 1, grade=True)),
        ]

    hidden = f"### BEGIN HIDDEN TESTS\nassert {HIDDEN}\n### END HIDDEN TESTS"
    write_notebook(folder / "source/ps/p.ipynb", cells("x = 1", f"assert {PUBLIC}\n{hidden}"))
    for name, (answer, _) in ANSWERS.items():
        path = folder / "submitted" / name / "ps/p.ipynb"
        hand_in(path, cells(answer, f"assert {PUBLIC}"), folder)
    return folder / "source/ps", folder / "submitted"


@pytest.mark.parametrize("tool", ["otter", "nbgrader"])
def test_it_is_pending_until_the_staff_name_an_environment(tool, request, tmp_path):
    assignment, sent = request.getfixturevalue(tool)
    by_default = gabarito.open_existing(assignment).grade(sent, tmp_path / "default")
    scores = {name: scores_of(by_default.result(name))["q"] for name in ANSWERS}
    assert scores == {name: score for name, (_, score) in ANSWERS.items()}
    assert "--build-environment" in by_default.result("other libraries").flags[0]

    named = gabarito.open_existing(assignment, python=sys.executable).grade(
        sent, tmp_path / "named"
    )
    assert scores_of(named.result("other libraries"))["q"] == 0
