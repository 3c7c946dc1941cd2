"""A submission to an existing assignment, as its kinds of item see it."""

from typing import NamedTuple, Protocol

from msgspec import Struct

from gabarito.core.calls import Failure
from gabarito.core.messages import Language, Message
from gabarito.core.records.existing import Existing, TestCase
from gabarito.core.records.result import ItemResult
from gabarito.items.notebook_text import NotebookText
from gabarito.runtime.faithful.protocol import CaseRun
from gabarito.runtime.protocol import Problem


class NotebookRun(Struct, frozen=True):
    """What a notebook gave. It holds no verdict."""

    cases: dict[str, tuple[CaseRun, ...]] = {}
    """By test, what each case gave the last time that the test was run."""
    checked_in: dict[str, int] = {}
    """The cell that asked for that run, or 0."""
    problems: tuple[Problem, ...] = ()
    cut_short: bool = False
    isolation: tuple[str, ...] = ()

    @property
    def failures(self) -> list[Failure]:
        in_cases = (one for cases in self.cases.values() for case in cases for one in case.failures)
        return [*(problem.failure for problem in self.problems), *in_cases]


class RunOfNotebook(NamedTuple):
    text: NotebookText
    """It has no cells if the notebook was sent but could not be read."""
    run: NotebookRun
    put_back: frozenset[str] = frozenset()
    """The tests whose cells were missing."""


class Verdict(NamedTuple):
    case: TestCase
    run: CaseRun
    earned: float | None
    """The points earned. None where a test cell claims more than it has."""
    passed: bool
    failure: Failure | None = None
    code: str = ""
    """The part of the test that failed."""
    expected: str = ""
    got: str = ""
    differs_only_in_printing: bool = False

    @property
    def fails_before_hidden_part(self) -> bool:
        """For a test cell that is partly hidden."""
        return 0 < self.run.line <= self.case.public_lines


class TestedWork(Protocol):
    existing: Existing
    notebooks: dict[str, RunOfNotebook]
    """Those that were handed in, by the name of their source."""
    language: Language
    notices: list[Message]

    def pending_if_environment_differs(
        self, result: ItemResult, notebook: RunOfNotebook, name: str, failed: list[Verdict]
    ) -> ItemResult:
        """The result, or a pending one if one of these cases may pass on the student's machine."""
