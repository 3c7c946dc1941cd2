"""Telling that a run would only write the last run's files again, so that it can be left out."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gabarito.core.errors import UserError
from gabarito.core.file_stamps import stamps_under
from gabarito.core.records.result import Result
from gabarito.gradebook import files
from gabarito.gradebook.changes import Ledger
from gabarito.gradebook.job import Job, checksum
from gabarito.gradebook.marks_file import read_mark_rows
from gabarito.gradebook.senders_file import read_overrules
from gabarito.gradebook.store import ClassStore
from gabarito.grading.grader import Grader

if TYPE_CHECKING:
    from gabarito.classroom.inputs import Inputs


class RunState:
    """Make it before any input is read. A file that changes during the run then counts as new."""

    def __init__(self, job: Job, grader: Grader) -> None:
        self._job, self._cache, self._store = job, grader.cache, ClassStore(job.out)
        read = (grader.stored.private, *job.inputs.values())
        out = job.out.resolve()
        # The results may lie among the submissions, and an imported release among the results.
        states = [stamps_under(top.resolve(), lambda path: path == out) for top in read]
        self._inputs = repr((job, Path.cwd(), grader.cache_context, states))

    def is_as_last_time(self) -> bool:
        if not self._cache.is_finished_state(self._stamp()):
            return False
        run = self._store.last_run()
        return run is not None and run.has_read(Ledger(self._store.changes()))

    def remember(self, inputs: "Inputs", results: list[Result]) -> None:
        """Call this once the run's files are written."""
        # The stamp comes first, so that it cannot take in an edit that the check has not seen.
        finished = self._stamp()
        if not any(map(_may_change_by_itself, results)) and self._has_read_all_typed(inputs):
            self._cache.keep_finished_state(finished)

    def _stamp(self) -> str:
        out = self._job.out
        # These change without any output changing.
        databases = {*out.glob(f"{files.RUN_CACHE}*"), *out.glob(f"{files.STORE}*")}
        written = stamps_under(out, lambda path: path in databases)
        return checksum(ascii((self._inputs, written, self._store.run_stamp())))

    def _has_read_all_typed(self, inputs: "Inputs") -> bool:
        """Somebody may have saved marks.csv or senders.csv while the class was being graded."""
        with suppress(UserError):
            rows = read_mark_rows(self._job.out / files.MARKS, inputs.submissions)
            marks = [[row for row in some if row.mark] for some in (rows, inputs.mark_rows)]
            overrules = read_overrules(self._job.out / files.SENDERS, inputs.earlier.values())
            return marks[0] == marks[1] and overrules == inputs.overrules
        return False


def _may_change_by_itself(result: Result) -> bool:
    """A deadline passes, memory is freed, or another class's run builds an environment."""
    is_unsettled = result.status == "grader_fault" or result.has_pending_code
    return is_unsettled or result.can_still_submit
