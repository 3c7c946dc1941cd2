"""One submission to an existing assignment while it is graded, and what its environment lacked."""

from msgspec.structs import replace

from gabarito.core.calls import Failure
from gabarito.core.messages import Language, Message, phrase, say
from gabarito.core.records.existing import Existing
from gabarito.core.records.result import ItemResult
from gabarito.grading.environment_differences import (
    NOT_RUN_IN_TIME,
    describe_lack,
    held_for_environment,
    may_be_of_another_version,
)
from gabarito.grading.existing.library_doubts import CourseLibraryDoubts
from gabarito.grading.work import MAX_NOTES, more_errors
from gabarito.items.failures import FATAL_OUTCOMES
from gabarito.items.notebook_test.wording import describe_problem
from gabarito.items.notebook_test.work import RunOfNotebook, Verdict
from gabarito.values.showing import as_code

_NUMPY_PRINTING = phrase(
    "only the way that numpy 2 prints numbers differs, as in `np.True_`. Grade again with "
    "--python and the numpy that the tests were written for (numpy 1 needs Python 3.12 or older)"
)
_PUT_BACK = phrase(
    "its cell was not in the notebook, and it fails where it was put back. Look at the notebook"
)


class SubmittedNotebooks:
    """Implements `items.notebook_test.work.TestedWork`."""

    def __init__(
        self,
        existing: Existing,
        notebooks: dict[str, RunOfNotebook],
        language: Language,
        doubts: CourseLibraryDoubts | None,
    ) -> None:
        """There are no `doubts` once the staff have named the course's environment."""
        self._doubts = doubts
        self.existing, self.notebooks, self.language = existing, notebooks, language
        self.notices: list[Message] = []
        self.has_pending = False

    def pending_if_environment_differs(
        self, result: ItemResult, notebook: RunOfNotebook, name: str, failed: list[Verdict]
    ) -> ItemResult:
        for verdict in sorted(failed, key=lambda verdict: verdict.case.is_hidden):
            cause = _cause(notebook, name, verdict)
            if not cause and self._doubts:
                cause = self._doubts.cause(notebook, name, verdict)
            if cause:
                held, notice = held_for_environment(result, cause, self.language)
                self.notices.append(notice)
                self.has_pending = True
                # That a hidden case is in doubt would tell the student something of its outcome.
                is_secret = verdict.case.is_hidden
                return replace(held, safe_message=result.safe_message) if is_secret else held
        return result

    def notes(self) -> list[str]:
        """What failed in the student's own cells."""
        notes, is_discreet = [], self.existing.has_hidden_cases
        for name, notebook in self.notebooks.items():
            label = f"{name}: " if len(self.existing.notebooks) > 1 else ""
            rest = say(self.language, "The rest of that cell was not run.")
            notes += [
                f"{label}{describe_problem(notebook.text, problem, is_discreet)} {rest}"
                for problem in notebook.run.problems
            ]
        return [*notes[:MAX_NOTES], *more_errors(len(notes) - MAX_NOTES, self.language)]


def _cause(notebook: RunOfNotebook, name: str, verdict: Verdict) -> Message | None:
    """Why a case that fails here may well pass on the student's own computer."""
    run, needs = notebook.run, verdict.run.needs
    if run.cut_short:
        return NOT_RUN_IN_TIME
    if needs and (cause := _lack_in_cell(notebook, needs.cell, needs.failure)):
        return cause
    if verdict.failure and (cause := _lack_in_case(notebook, name, verdict, verdict.failure)):
        return cause
    if needs and _may_work_on_another_version(notebook, needs.cell, needs.failure):
        return _describe_other_version(needs.failure)
    # A check's cell finishes even if its cases fail, so it shows nothing of how they ran.
    if verdict.failure and may_be_of_another_version(verdict.failure, was_run=False):
        return _describe_other_version(verdict.failure)
    if verdict.differs_only_in_printing:
        return _NUMPY_PRINTING
    return _PUT_BACK if name in notebook.put_back else None


def _lack_in_cell(notebook: RunOfNotebook, number: int, failure: Failure) -> Message | None:
    """Saved outputs may be forged, so they earn a second look and never a point."""
    cell = notebook.text.cells.get(number)
    if failure.lacked and not (cell and cell.outputs.error == failure.kind):
        return _describe_lack(failure)
    is_at_a_limit = FATAL_OUTCOMES.get(failure.kind, "error") != "error"
    if is_at_a_limit and cell and cell.execution_count and not cell.outputs.error:
        return phrase(
            "cell {cell} passed a limit here, though it finished for the student. Grade again "
            "with a longer --timeout",
            cell=number,
        )
    return None


def _lack_in_case(
    notebook: RunOfNotebook, name: str, verdict: Verdict, failure: Failure
) -> Message | None:
    if failure.lacked == "file" and not failure.file.startswith("<cell"):
        # The test itself looks for a file, which the notebook should have written.
        lacks = (_lack_in_cell(notebook, p.cell, p.failure) for p in notebook.run.problems)
        return next(filter(None, lacks), None)
    # The student never ran a hidden case, so their outputs say nothing of it.
    cell = 0 if verdict.case.is_hidden else notebook.run.checked_in.get(name, 0)
    return _lack_in_cell(notebook, cell, failure)


def _may_work_on_another_version(notebook: RunOfNotebook, number: int, failure: Failure) -> bool:
    cell = notebook.text.cells.get(number)
    if cell and cell.outputs.error:
        return False
    return may_be_of_another_version(failure, was_run=bool(cell and cell.execution_count))


def _describe_other_version(failure: Failure) -> Message:
    return phrase(
        "it uses what another version of a library may have (`{error}`). Grade again with --python "
        "or --build-environment",
        error=as_code(f"{failure.kind}: {failure.text}"),
    )


def _describe_lack(failure: Failure) -> Message:
    """Here it is more often the whole course that needs a library or a file."""
    error = as_code(f"{failure.kind}: {failure.text}")
    if failure.lacked == "library":
        return phrase(
            "it needs a module that is not here (`{error}`). Grade again with --python or "
            "--build-environment",
            error=error,
        )
    if failure.lacked == "file":
        return phrase(
            "it needs a file that is not here (`{error}`). Grade again with --files", error=error
        )
    return describe_lack(failure)
