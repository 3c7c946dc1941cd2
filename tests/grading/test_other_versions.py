"""Differences between libraries that a self-check cannot show, in notebooks from a real kernel."""

import json
import platform

import nbformat
import numpy as np
import pytest

import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.intake.notebooks import read_cells

LAB = """
title: Lab
setup: |
  import numpy as np
  x = np.linspace(0, 3, 30)
body:
  - task:
      statement: Add them up.
      solution: |
        def add_up(x):
            return np.sum(x)
      cases:
        public: ['add_up(np.array([1.0, 5.0]))']
        hidden: ['add_up(rng.normal(size=9))', 'add_up(rng.normal(size=4))']
  - task:
      statement: Return either square root.
      solution: |
        def root(x):
            return x**0.5
      check: abs(value**2 - x)
      cases:
        public: [root(9.0)]
        hidden: ['root(rng.uniform(5, 9))', 'root(rng.uniform(10, 90))']
  - variable:
      id: model
      prompt: Fit a line to the double of `x`.
      solution: model = np.poly1d(np.polyfit(x, 2 * x, 1))
      held_out: |
        unseen = rng.uniform(0, 3, 50)
        truth = 2 * unseen
      observe: model(unseen)
      try_with: unseen = x[-3:]
      score: np.sqrt(np.mean((value - truth) ** 2))
      bands: [{at_most: 0.1}]
  - variable:
      id: draws
      prompt: Draw a thousand numbers from 0 to 1.
      solution: draws = np.random.default_rng(1).uniform(size=1000)
      check: len(value) == 1000 and abs(np.mean(value) - 0.5) < 0.1
  - variable:
      id: steps
      prompt: List the numbers from 1 to 3.
      solution: steps = [1, 2, 3]
"""
ONLY_THERE = "import numpy as np\nnp.scale_there = 1"
SILENT = "getattr(np, 'scale_there', 3)"


def work_with(factor):
    """Each item is right where the factor is 1, and its self-check passes whatever it is."""
    return {
        "add_up": f"def add_up(x):\n    return np.sum(x) * (1 if len(x) == 2 else {factor})",
        "root": f"def root(x):\n    return {factor} * x**0.5",
        "model": f"model = np.poly1d([2 * {factor}, 0])\nanswer('model', model)",
        "draws": f"draws = {factor} * np.linspace(0, 1, 1000)\nanswer('draws', draws)",
    }


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """Gives the result of some work, as if its kernel had had these versions."""
    folder = tmp_path_factory.mktemp("lab")
    lab = kit.build("lab", folder / "release", root=kit.course_with_lab(folder, LAB).root)
    handout = nbformat.read(lab.folder / "student/lab.ipynb", 4).cells
    unpacking = next(kit.code(cell.source) for cell in handout if "_KIT" in cell.source)
    notebooks = {}

    def result_of(work, numpy=np.__version__, python=None):
        if (key := str(work)) not in notebooks:
            path = kit.save([unpacking, *lab.cells(work)], folder / "a.ipynb")
            notebooks[key] = kit.executed(path, folder, before=ONLY_THERE)
        text = json.dumps(notebooks[key]).replace(np.__version__, numpy)
        text = text.replace(platform.python_version(), python or platform.python_version())
        return grader.grade(kit.submission(read_cells(text.encode(), "a.ipynb")))

    with Grader(lab.stored, Settings()) as grader:
        yield result_of


def scores(result):
    return {item.id: item.score for item in result.items if item.id != "steps"}


def test_work_that_is_right_only_on_the_students_libraries_is_pending(graded):
    result = graded(work_with(SILENT), numpy="1.26.4")
    assert scores(result) == dict.fromkeys(["add_up", "root", "model", "draws"])
    assert result.has_pending_code
    assert result.versions["numpy"] == "1.26.4"
    assert sum("numpy 1.26.4" in flag for flag in result.flags) == 4


def test_a_mistake_that_gave_the_same_wrong_values_for_the_student_is_a_zero(graded):
    result = graded(work_with(3), numpy="1.26.4")
    # Nothing in the notebook tells how `add_up` would have done on the hidden cases.
    assert scores(result) == {"add_up": None, "root": 0, "model": 0, "draws": 0}


@pytest.mark.parametrize("python", [None, "3.99.0"])
def test_on_the_students_own_libraries_every_mistake_is_a_zero(graded, python):
    result = graded(work_with(3), python=python)
    assert set(scores(result).values()) == {0}
    assert not result.versions


def test_an_error_on_hidden_cases_may_also_come_from_another_python(graded):
    work = {"add_up": "import math\ndef add_up(x):\n    return 6 if len(x) == 2 else math.newer(x)"}
    assert scores(graded(work, python="3.99.0"))["add_up"] is None
    assert scores(graded(work))["add_up"] == 0


@pytest.mark.parametrize("here", ["[3, 2, 1]", "dict(a=1, b=2, c=3)"])
def test_the_right_numbers_in_another_order_or_form_may_come_from_the_versions(graded, here):
    work = {"steps": f"steps = [1, 2, 3] if {SILENT} == 1 else {here}\nanswer('steps', steps)"}
    assert kit.items(graded(work, numpy="1.26.4"))["steps"].score is None
    assert kit.items(graded(work))["steps"].score == 0
