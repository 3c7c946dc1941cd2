"""`verify` and `build` grade the solved and the blank notebook with the real grader."""

import re

import pytest

import gabarito
from gabarito.core.errors import UserError
from gabarito.course.course import Course
from gabarito.course.scaffold import new_task

SOLUTIONS = "solutions/lab/f.py"
HELPERS = """
import functools
from dataclasses import dataclass

from gabarito import authoring

SCALE, UNUSED = {}, 0
SCALE["by"] = 2


def doubled(function):
    return functools.wraps(function)(lambda x: SCALE["by"] * function(x))


@dataclass(
    frozen=True,
)
class Range:
    width: float


@doubled
def half(x):
    return (x.max() - x.min()) / 2


def f(x):
    return Range(half(x)).width


@authoring.mistake("half", "This is half of it.")
@functools.singledispatch
def halved(x):
    return f(x) / 2
"""
WORDS = """
def expected(x):
    return {"initials": {word[0] for word in x}, "lengths": [len(word) for word in x]}


def case(rng, n):
    return {"x": ["".join(rng.choice(list("abcdefgh"), rng.integers(1, 9))) for _ in range(n)]}
"""


@pytest.fixture(autouse=True)
def task(root):
    new_task(root, "lab/f")


def test_a_model_answer_keeps_its_decorators_classes_and_tables(faults, root):
    assert faults({SOLUTIONS: HELPERS}) == ""
    cell = Course(root).tasks("lab").solutions("f").wrong["half"].cell
    assert "@functools.singledispatch" in cell and "authoring" not in cell


def test_lists_dicts_and_sets_of_text_go_through_the_grader(faults):
    model = "def f(x):\n    assert type(x) is list\n"
    model += "    return dict(lengths=[*map(len, x)], initials={w[0] for w in x})"
    assert faults({SOLUTIONS: model, "src/reference/f.py": WORDS}) == ""


def test_a_value_that_cannot_cross_is_refused_with_its_place(faults):
    reference = WORDS.replace('{"x": [', '{"x": collections.deque([').replace("(n)]}", "(n)])}")
    found = faults({"src/reference/f.py": f"import collections\n{reference}"}, "f")
    assert re.search(r"f.yaml:\d+: `x` cannot be given .* type deque are not supported", found)


@pytest.mark.parametrize("names", [(), ("lab",), ("f",)])
def test_a_model_answer_that_works_only_in_its_file_is_refused(faults, root, names):
    found = faults(
        {SOLUTIONS: "def f(x):\n    open(__file__).close()\n    return x.max() - x.min()"}, *names
    )
    assert "f.py:1: graded as a student's, the solved notebook earns 0 of 1 on `f`" in found
    with pytest.raises(UserError, match="solved notebook earns 0 of 1"):
        gabarito.open_course(root).build("lab", root / "out")
    assert not (root / "out").exists()


def test_a_handout_that_earns_marks_while_blank_is_refused(faults):
    listing = "title: T\nsetup: from numpy import ptp as f\nbody: [task: f]"
    assert "the blank handout earns 1 on `f`" in faults({"exercises/lab/assignment.yaml": listing})
