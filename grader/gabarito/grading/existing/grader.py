"""The grader of an existing assignment. Identity, isolation and results are as for any release."""

import base64
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from gabarito.core.existing_cells import looks_like, notebooks_in, strange_checks
from gabarito.core.messages import phrase
from gabarito.core.records.existing import Existing, SourceNotebook, Test
from gabarito.core.records.result import Result, with_items, with_notices
from gabarito.core.records.submission import Cell, Submission
from gabarito.core.records.variant import Variant
from gabarito.grading.existing.library_doubts import CourseLibraryDoubts
from gabarito.grading.existing.restoring import restored
from gabarito.grading.existing.runs import NotebookPlan, execute
from gabarito.grading.existing.work import SubmittedNotebooks
from gabarito.grading.grader import Grader
from gabarito.items.notebook_test.doctests import examples_in
from gabarito.items.notebook_test.work import NotebookRun, RunOfNotebook
from gabarito.items.notebook_text import NotebookText
from gabarito.runtime.faithful.protocol import RunNotebook, RunTest
from gabarito.values.showing import as_code

_OPENINGS = {
    "otter": "import sys",
    "nbgrader": "__import__('os').environ['NBGRADER_EXECUTION'] = 'autograde'",
}
"""What a notebook can notice of each tool's own set-up."""


class ExistingGrader(Grader):
    @cached_property
    def existing(self) -> Existing:
        assert self.release.existing
        return self.release.existing

    @cached_property
    def _doubts(self) -> CourseLibraryDoubts | None:
        python = self._environment.python
        return CourseLibraryDoubts(self.existing, python) if self.doubts_versions else None

    def belongs(self, cells: Sequence[Cell]) -> bool:
        return looks_like(self.existing, cells)

    def _graded(self, result: Result, submission: Submission, variant: Variant) -> Result:
        sent = notebooks_in(self.existing, submission.cells)
        notebooks = {
            source.name: self._run_notebook(source, sent[source.name], submission)
            for source in self.existing.notebooks
            if source.name in sent
        }
        work: Any = SubmittedNotebooks(
            self.existing, notebooks, self.release.language, self._doubts
        )
        items = [self._item(item, work, variant_is_known=True) for item in variant.questions]
        result = replace(
            result,
            notes=tuple(work.notes()),
            isolation=max((notebook.run.isolation for notebook in notebooks.values()), default=()),
            has_pending_code=work.has_pending,
        )
        if strange := strange_checks(self.existing, submission.cells):
            work.notices.append(
                phrase(
                    "It checks {names}, which this assignment does not have. It may be the "
                    "notebook of another one.",
                    names=as_code(", ".join(strange)),
                )
            )
        return with_items(with_notices(result, *work.notices), items)

    def _run_notebook(
        self, source: SourceNotebook, cells: Sequence[Cell], submission: Submission
    ) -> RunOfNotebook:
        text = NotebookText(cells, self.release.language)
        if not cells:
            return RunOfNotebook(text, NotebookRun())
        running, tests = restored(source, text.cells), self._tests[source.name]
        request = RunNotebook(
            cells=running.cells,
            tests=tuple(tests),
            opening=_OPENINGS[self.existing.tool],
            seed=self.existing.seed,
            seed_variable=self.existing.seed_variable,
            files={path: base64.b64encode(content).decode() for path, content in submission.files},
            runs_commands=self.settings.trust_submissions,
            saved_errors=tuple(
                (number, cell.outputs.error)
                for number, cell in text.cells.items()
                if cell.outputs.error
            ),
        )
        plan = NotebookPlan(request, tests, self.settings.timeout)
        run = self.cache.run(
            plan, self.cache_context, NotebookRun, lambda: execute(plan, self.sandbox())
        )
        return RunOfNotebook(text, run, running.put_back)

    @cached_property
    def _tests(self) -> dict[str, dict[str, RunTest]]:
        """By notebook, and then by the name that it asks for."""
        return {
            notebook.name: {
                test.checked_as: _without_answers(test)
                for test in self.existing.tests
                if test.notebook == notebook.name
            }
            for notebook in self.existing.notebooks
        }


def _without_answers(test: Test) -> RunTest:
    """All that a worker gets of a test."""
    if test.style == "doctest":
        cases = [tuple(example.source for example in examples_in(c.code)) for c in test.cases]
    else:
        cases = [(case.code,) for case in test.cases]
    return RunTest(test.style, tuple(cases), test.source)
