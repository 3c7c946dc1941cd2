"""Whether a case of an existing assignment may fail only because it runs on other libraries.

The right score is the one that the case gets in the course's own environment. Two things can show
that the grader's is another: the case passed for its student, or the requirements are not met here.
"""

import sys
from contextlib import suppress
from functools import cached_property

from gabarito.core.imported_modules import packages_in
from gabarito.core.messages import Message, phrase
from gabarito.core.records.existing import Existing
from gabarito.core.records.submission import Cell
from gabarito.core.saved_checks import USUAL_LIBRARIES
from gabarito.grading.own_run import OwnRun
from gabarito.grading.slips import is_a_slip_in_writing
from gabarito.items.notebook_test.work import RunOfNotebook, Verdict
from gabarito.sandbox.environment import Python
from gabarito.values.showing import as_code

_NOT_LIBRARIES = {*sys.stdlib_module_names, "otter"}
_MODULE_OF = {project: module for module, project in USUAL_LIBRARIES.items()}
_PASSED_FOR_STUDENT = phrase(
    "its saved outputs show that it passed for the student. Grade again in the course's own "
    "environment, with --python or --build-environment"
)


class CourseLibraryDoubts:
    """All the submissions share one of these, so the requirements are read only once."""

    def __init__(self, existing: Existing, python: Python) -> None:
        self._existing, self._python = existing, python

    def cause(self, notebook: RunOfNotebook, name: str, verdict: Verdict) -> Message | None:
        failure = verdict.run.needs.failure if verdict.run.needs else verdict.failure
        if failure and is_a_slip_in_writing(failure, notebook.text):
            return None
        cell = notebook.text.cells.get(notebook.run.checked_in.get(name, 0))
        is_public = not verdict.case.is_hidden or verdict.fails_before_hidden_part
        if cell and is_public and self._shows_a_pass(cell):
            return _PASSED_FOR_STUDENT if _libraries_in(notebook) else None
        failed_for_student = bool(cell and is_public and cell.execution_count)
        if failed_for_student or not self._unmet or not OwnRun(notebook.text.cells).was_run:
            return None
        if not (imported := sorted(_libraries_in(notebook) & self._unmet.keys())):
            return None
        return phrase(
            "the assignment asks for other versions than the ones here ({versions}). Grade again "
            "with --build-environment or --python",
            versions=as_code(", ".join(self._unmet[module] for module in imported)),
        )

    def _shows_a_pass(self, cell: Cell) -> bool:
        if self._existing.tool == "otter":
            return cell.outputs.passed_otter
        return bool(cell.execution_count) and not cell.outputs.error

    @cached_property
    def _unmet(self) -> dict[str, str]:
        """By module, the requirements whose library is here in another version."""
        # This is slow to import, and a class with no failing case never needs it.
        from packaging.requirements import InvalidRequirement, Requirement

        unmet = {}
        for line in self._existing.requirements:
            # A line may also be an address, or an option for pip.
            with suppress(InvalidRequirement):
                wanted = Requirement(line)
                if not wanted.specifier or (wanted.marker and not wanted.marker.evaluate()):
                    continue
                here = self._python.version_of(wanted.name)
                if here and not wanted.specifier.contains(here, prereleases=True):
                    project = wanted.name.lower()
                    module = _MODULE_OF.get(project, project.replace("-", "_"))
                    unmet[module] = f"{wanted.name}{wanted.specifier}"
        return unmet


def _libraries_in(notebook: RunOfNotebook) -> set[str]:
    return packages_in("\n".join(notebook.text.code.values())) - _NOT_LIBRARIES
