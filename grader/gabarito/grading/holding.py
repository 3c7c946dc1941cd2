"""Holding one submission's items as pending, where they may have done better for the student."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from gabarito.core.calls import Failure
from gabarito.core.messages import Message
from gabarito.core.records.result import ItemResult
from gabarito.core.saved_checks import OLDER_VERSIONS, SavedCheck, Versions
from gabarito.grading.environment_differences import (
    NOT_RUN_IN_TIME,
    OUTPUTS_LOST,
    SLOW_WITH_STAND_INS,
    describe_other_outcome,
    describe_other_versions,
    describe_unseen,
    environment_difference,
    held_for_environment,
    was_left_out,
)
from gabarito.grading.library_doubts import LibraryDoubts
from gabarito.grading.own_run import OwnRun
from gabarito.items.registry import kind_of
from gabarito.items.work import Work
from gabarito.runtime.protocol import LibraryUse
from gabarito.sandbox.environment import Python


class SubmissionHolds:
    """Implements `items.work.Holds`, which documents its methods."""

    def __init__(
        self,
        work: Work,
        python: Python,
        read_library_use: Callable[[], LibraryUse],
        *,
        doubts_versions: bool,
    ) -> None:
        self._work, self._python, self._doubts_versions = work, python, doubts_versions
        self._own_run = OwnRun(work.text.cells)
        self._doubts = LibraryDoubts(
            work, self._own_run, self._may_have_other_libraries, read_library_use
        )
        self._did_better_for_student = False
        self.has_pending = False

    def saved_check(self, item: str) -> SavedCheck | None:
        return self._own_run.check_of(item)

    def has_other_versions(self) -> bool:
        return bool(self._other_versions())

    def pending_if_environment_differs(self, result: ItemResult, failure: Failure) -> ItemResult:
        work = self._work
        if work.first_run.cut_short and was_left_out(failure):
            return self._pending(result, NOT_RUN_IN_TIME)
        evidence = self._own_run, self.has_other_versions, self._doubts
        found = environment_difference(result.id, failure, work.problems, work.text, *evidence)
        return self._pending(result, found) if found else result

    def note_repair(self, item: str, kind: str) -> None:
        self._doubts.note_repair(item, kind)

    def pending_if_libraries_may_differ(self, result: ItemResult) -> ItemResult:
        """The finished result, or a pending one if it may be right on other libraries."""
        if result.score in (None, result.max_score) or not self._doubts.may_be_right(result):
            return result
        pending = self._pending(result, describe_unseen(self._own_run.versions))
        # Before the deadline, a student must not learn that an answer to a question is wrong.
        is_task = any(task.id == result.id for task in self._work.release.tasks)
        return pending if is_task else replace(pending, safe_message=result.safe_message)

    def pending_on_saved_outputs(self, result: ItemResult) -> ItemResult:
        if result.score is None:
            return result
        self._did_better_for_student = True
        return self._pending(result, describe_other_outcome(self._own_run.versions))

    def pending_if_versions_differ(self, result: ItemResult) -> ItemResult:
        # Another Python may lack a function, but it does not compute other numbers.
        others = self._other_versions() if result.outcome == "error" else self._other_libraries()
        return self._pending(result, describe_other_versions(others)) if others else result

    def pending_for_time(self, result: ItemResult) -> ItemResult:
        return result if result.score is None else self._pending(result, SLOW_WITH_STAND_INS)

    def versions_to_try(self, results: Sequence[ItemResult]) -> Versions:
        """Those of another environment, if an item may have failed because this one differs."""
        own_run = self._own_run
        if self.has_pending:
            failures = self._work.first_run.failures
            lacks_a_name = any(each.unknown_name in ("possible", "dropped") for each in failures)
            is_in_doubt = self._doubts.were_raised or self._did_better_for_student
            may_be_older = own_run.are_outputs_lost or lacks_a_name or is_in_doubt
            return own_run.versions or (OLDER_VERSIONS if may_be_older else {})
        with_lost_outputs = self._items_with_lost_outputs()
        tried = (r for r in results if r.id in with_lost_outputs and r.outcome != "not_attempted")
        return OLDER_VERSIONS if any(r.score not in (None, r.max_score) for r in tried) else {}

    def notes(self) -> list[str]:
        """For the student."""
        return [OUTPUTS_LOST(self._work.language)] if self._items_with_lost_outputs() else []

    def _items_with_lost_outputs(self) -> set[str]:
        work = self._work
        items = work.release.items(work.variant) if self._own_run.are_outputs_lost else ()
        return {item.id for item in items if kind_of(item).is_answered_in_code}

    def _other_versions(self) -> Versions:
        from gabarito.sandbox.built_environments import versions_not_in

        return versions_not_in(self._python, self._own_run.versions)

    def _other_libraries(self) -> Versions:
        return {name: number for name, number in self._other_versions().items() if name != "python"}

    def _may_have_other_libraries(self) -> bool:
        return bool(self._other_libraries()) if self._own_run.versions else self._doubts_versions

    def _pending(self, result: ItemResult, cause: Message) -> ItemResult:
        self.has_pending = True
        result, notice = held_for_environment(result, cause, self._work.language)
        self._work.notices.append(notice)
        return result
