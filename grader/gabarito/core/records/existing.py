"""An existing assignment: one written for otter or nbgrader, and graded by that tool's rules."""

from typing import Literal

from msgspec import Struct

from gabarito.core.calls import TestStyle


class TestCase(Struct, frozen=True):
    name: str
    points: float
    code: str = ""
    """A doctest with its expected output, or a test cell. A function is in its test's `source`."""
    is_hidden: bool = False
    success_message: str = ""
    failure_message: str = ""
    public_lines: int = 0
    """For a test cell that is partly hidden, how many lines come before the hidden part."""


class Test(Struct, frozen=True):
    """One of otter's test files, or one of nbgrader's test cells."""

    item: str
    checked_as: str
    """The name that a notebook asks for it by."""
    style: TestStyle
    cases: tuple[TestCase, ...]
    source: str = ""
    all_or_nothing: bool = False
    notebook: str = ""


class SourceCell(Struct, frozen=True):
    """A cell of an nbgrader notebook. Its `source` holds no solution."""

    kind: Literal["code", "markdown"]
    source: str
    grade_id: str = ""
    role: Literal["plain", "locked", "test", "answer", "marked", "task"] = "plain"
    """An `answer` is judged by the tests below it. A person judges a `marked` one, and a `task`."""
    item: str = ""


class SourceNotebook(Struct, frozen=True):
    name: str
    cells: tuple[SourceCell, ...] = ()


class Existing(Struct, frozen=True):
    tool: Literal["otter", "nbgrader"]
    digest: str
    """A hash of the files that it was read from."""
    tests: tuple[Test, ...]
    notebooks: tuple[SourceNotebook, ...] = (SourceNotebook(""),)
    """An otter assignment has one, whose cells its zip does not hold."""
    assignment_name: str = ""
    """What otter expects in a notebook's metadata."""
    seed: int | None = None
    seed_variable: str = ""
    shows_hidden: bool = False
    """Whether full feedback shows hidden cases."""
    requirements: tuple[str, ...] = ()
    python_version: str = ""
    libraries: tuple[str, ...] = ()
    """The modules to import once, before any worker starts."""

    @property
    def has_hidden_cases(self) -> bool:
        return any(case.is_hidden for test in self.tests for case in test.cases)
