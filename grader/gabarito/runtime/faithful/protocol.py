"""What the grader and a faithful worker say to each other, as `runtime/protocol.py` spells it.

A worker gets a test only when the notebook reaches it, and never its points or expected outputs.
"""

from dataclasses import dataclass, field

from gabarito.core.calls import Failure, TestStyle
from gabarito.runtime.protocol import Problem

IN_A_TEST = -1
"""The `cell` of a `Progress` while a test runs. Its `position` is then that of the case."""
TEST_FILE = "<test>"


@dataclass(frozen=True)
class NotebookCell:
    number: int
    source: str = ""
    tests: tuple[str, ...] = ()
    """Those that run after it."""


@dataclass(frozen=True)
class FatalStatement:
    """One that hung or killed an earlier worker. It now ends its cell, as an error would."""

    cell: int
    position: int
    failure: Failure


@dataclass(frozen=True)
class RunNotebook:
    """The worker sends `Ready`, then `WantTest` for each test, and at the end `NotebookDone`."""

    cells: tuple[NotebookCell, ...]
    tests: tuple[str, ...]
    """All that the notebook may ask for. Those that it does not ask for run at the end."""
    opening: str = ""
    """What the tool itself runs before the first cell."""
    seed: int | None = None
    seed_variable: str = ""
    files: dict[str, str] = field(default_factory=dict)
    """As in `RunCells`."""
    runs_commands: bool = False
    """Whether a shell line starts a real process, as it may where submissions are trusted."""
    fatal: tuple[FatalStatement, ...] = ()
    saved_errors: tuple[tuple[int, str], ...] = ()
    """Each cell that failed for the student too, with its kind of error."""


@dataclass(frozen=True)
class WantTest:
    """The grader replies with `RunTest`, and the worker to that with `TestRun`."""

    name: str
    cell: int


@dataclass(frozen=True)
class RunTest:
    style: TestStyle
    cases: tuple[tuple[str, ...] | None, ...]
    """The code of each case's examples, or of its cell. None for a case that must be left out."""
    source: str = ""
    """The file whose functions are the cases."""


@dataclass(frozen=True)
class Output:
    """Of one example of a doctest."""

    printed: str
    raised: str = ""
    """The exception, as the end of a traceback shows it."""
    failure: Failure | None = None


@dataclass(frozen=True)
class CaseRun:
    outputs: tuple[Output, ...] = ()
    failure: Failure | None = None
    line: int = 0
    """The test's own line at which it failed."""
    value: str = ""
    """A test cell's last value, as Jupyter shows it."""
    stderr: str = ""
    needs: Problem | None = None
    """An earlier failure in the notebook, on which the names that it uses depend."""

    @property
    def failures(self) -> list[Failure]:
        found = [self.failure, *(output.failure for output in self.outputs)]
        return list(filter(None, [*found, self.needs.failure if self.needs else None]))


@dataclass(frozen=True)
class TestRun:
    cases: tuple[CaseRun, ...]


@dataclass(frozen=True)
class NotebookDone:
    problems: tuple[Problem, ...]
