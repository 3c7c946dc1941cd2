"""What one student handed in, as a kind of item sees it. `grading/work.py` implements this."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from gabarito.core.calls import Attempt, Calls, Clue, Failure, Observation
from gabarito.core.messages import Language, Message
from gabarito.core.records.release import Release
from gabarito.core.records.result import ItemResult
from gabarito.core.records.variant import Variant
from gabarito.core.saved_checks import SavedCheck
from gabarito.items.notebook_text import NotebookText
from gabarito.runtime.protocol import CellsReport, Problem, RunCalls, Step
from gabarito.specs.package import Package

Shared = TypeVar("Shared")


class Run(Struct, frozen=True):
    """What a submission returned. It holds no score, so a corrected key reruns nothing."""

    report: CellsReport
    attempts: dict[str, tuple[Attempt, ...]] = {}
    """By the label of each group of calls."""
    fatal: tuple[Problem, ...] = ()
    """Statements that hung or killed a worker."""
    skipped: tuple[Step, ...] = ()
    cut_short: bool = False
    """Whether its total time ran out, so that some of it was never run."""
    isolation: tuple[str, ...] = ()
    endless: tuple[str, ...] = ()
    """The tasks that used up a whole timeout on their own cases. See `grading/endless.py`."""
    stopped_early: bool = False
    """Whether anything that was running one of those got less than a whole timeout."""

    @property
    def failures(self) -> list[Failure]:
        in_calls = (tried.failure for group in self.attempts.values() for tried in group)
        in_cells = (problem.failure for problem in (*self.report.problems, *self.fatal))
        return [*in_cells, *filter(None, in_calls)]


class Holds(Protocol):
    """Makes an item pending where it may have done better on the student's own computer."""

    def pending_if_environment_differs(self, result: ItemResult, failure: Failure) -> ItemResult:
        """The result, or a pending one if this failure may not happen on the student's machine."""

    def saved_check(self, item: str) -> SavedCheck | None:
        """What the student's own self-check made of this very code. It may be forged."""

    def pending_on_saved_outputs(self, result: ItemResult) -> ItemResult:
        """For an item that did better in its `saved_check` than it does here."""

    def has_other_versions(self) -> bool:
        """Whether the saved outputs name a version of Python or of a library that is not here."""

    def pending_if_versions_differ(self, result: ItemResult) -> ItemResult:
        """The result, or a pending one if the student ran this code on other library versions."""

    def pending_for_time(self, result: ItemResult) -> ItemResult:
        """For an item whose run with stand-ins, which are slower, ran out of time."""

    def note_repair(self, item: str, kind: str) -> None:
        """An edit of this kind mends the item, which may show that no library is to blame."""


class Work(Protocol):
    release: Release
    variant: Variant
    reference: Package
    language: Language
    text: NotebookText
    stored_value: Callable[[str], Any]
    """Gives one of the release's values by its id, encoded."""
    is_on_paper: bool
    notices: list[Message]
    """For the staff. A kind may add to them."""

    @property
    def holds(self) -> Holds: ...

    @property
    def first_run(self) -> Run:
        """The notebook's cells, and then every item's `first_calls`."""

    @property
    def problems(self) -> Sequence[Problem]:
        """The statements that failed in the first run."""

    def answer(self, item: str) -> Any:
        """The value given to `answer`, or typed from paper. None if there is none."""

    def run_calls(self, batches: Sequence[RunCalls], endless: tuple[str, ...]) -> Run:
        """A new run of the cells, and then these calls. The `endless` tasks get little time."""

    def clue_in(self, item: str) -> Clue | None:
        """The likeliest clue in the item's cells. It is found before any hidden input is sent."""

    def run_with_stand_ins(self, tasks: tuple[str, ...]) -> Run:
        """A run of the cells in which these tasks' functions are right ones."""

    def run_with_right_values(
        self, tasks: tuple[str, ...], values: dict[str, dict[str, Any]], calls: dict[str, Calls]
    ) -> Run:
        """As that, with right values for these questions' variables too, and then these calls."""

    def run_without_notebook(
        self,
        cells: Sequence[str],
        variables: dict[str, Observation],
        values: dict[str, dict[str, Any]],
        calls: dict[str, Calls],
    ) -> Run:
        """A run of the course's own `cells`, in a worker that has none of the student's code."""

    def explain_blank(
        self, blank: ItemResult, problems: Sequence[Problem], *, keep_note: bool = False
    ) -> ItemResult:
        """An item can seem untouched because its cell failed, never ran, or is not a code cell.

        The failure then leaves the notes on the whole notebook, unless `keep_note` is given.
        """

    def once(self, make: "Callable[[Work], Shared]") -> Shared:
        """What `make` gives, worked out once for this submission and shared by its items."""

    def once_for_class(self, make: Callable[[Release, Package], Shared]) -> Shared:
        """What `make` gives, worked out once for all the submissions."""
