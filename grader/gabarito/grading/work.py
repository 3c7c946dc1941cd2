"""One submission while it is graded: its runs, and what went wrong in its cells."""

import base64
import dataclasses
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from gabarito.core.calls import Calls, Clue, Failure, Observation
from gabarito.core.handout import (
    is_self_check,
    is_unpacking_cell,
    opening_cell,
    with_decimal_commas_quoted,
    with_tables_quoted,
)
from gabarito.core.messages import Language, Message, phrase, plural, say
from gabarito.core.records.release import Release
from gabarito.core.records.result import ItemResult, unscored
from gabarito.core.records.submission import Submission
from gabarito.core.records.variant import Variant
from gabarito.grading.holding import SubmissionHolds
from gabarito.grading.library_doubts import course_words
from gabarito.grading.runs import RunPlan
from gabarito.items.failures import outcome_of
from gabarito.items.notebook_text import NotebookText
from gabarito.items.registry import kind_of
from gabarito.items.work import Run, Shared, Work
from gabarito.release.stored import StoredRelease
from gabarito.runtime.history import NUMBERED_HISTORY
from gabarito.runtime.protocol import CellsReport, LibraryUse, Problem, RunCalls, RunCells
from gabarito.sandbox.environment import Python
from gabarito.selfcheck.clues import CLUES, rank
from gabarito.selfcheck.explain import explain_failure
from gabarito.specs.package import Package
from gabarito.values.encoding import decode

MAX_NOTES = 6


def _without_echoes(problems: Sequence[Problem]) -> Iterator[Problem]:
    """Leaves out each use of a name that has no value because an earlier statement failed."""
    unset: set[str] = set()
    for problem in problems:
        failure = problem.failure
        if failure.kind != "NameError" or not any(f"'{name}'" in failure.text for name in unset):
            yield problem
        unset.update(problem.binds)


def more_errors(count: int, language: Language) -> list[str]:
    """The note on those that are not listed, if there are any."""
    note = plural(
        "The notebook has {count} more error.", "The notebook has {count} more errors.", count
    )
    return [note(language)] if count > 0 else []


class SubmittedWork:
    """Implements `items.work.Work`, which documents its methods. Runs are made when needed."""

    def __init__(
        self,
        stored: StoredRelease,
        variant: Variant,
        submission: Submission,
        execute: Callable[[RunPlan], Run],
        shared_by_class: dict[Any, Any],
        *,
        python: Python,
        doubts_versions: bool,
        timeout: float,
        shortcuts: bool,
    ) -> None:
        self.release, self.reference, self.variant = stored.release, stored.reference, variant
        self.stored_value: Callable[[str], Any] = stored.value
        self.language = stored.release.language
        self.text = NotebookText(submission.cells, self.language)
        self.is_on_paper = submission.typed_answers is not None
        self.notices: list[Message] = []
        self.holds = SubmissionHolds(
            self, python, self._read_library_use, doubts_versions=doubts_versions
        )
        self._stopped_early = False
        self._after_skipped: set[str] = set()
        self._typed_answers, self._shortcuts = submission.typed_answers, shortcuts
        self._execute, self._timeout = execute, timeout
        self._files = submission.files
        self._shared: dict[Any, Any] = {}
        self._shared_by_class = shared_by_class
        self._first_run: Run | None = None
        self._clues: tuple[Clue, ...] | None = None
        self._runs_with_stand_ins: dict[tuple[str, ...], Run] = {}
        self._reported: set[Problem] = set()
        """The problems that an item's own message describes."""

    def once(self, make: Callable[[Work], Shared]) -> Shared:
        if make not in self._shared:
            self._shared[make] = make(self)
        made: Shared = self._shared[make]
        return made

    def once_for_class(self, make: Callable[[Release, Package], Shared]) -> Shared:
        if make not in self._shared_by_class:
            self._shared_by_class[make] = make(self.release, self.reference)
        made: Shared = self._shared_by_class[make]
        return made

    @cached_property
    def _request(self) -> RunCells:
        tables = [q.id for q in self.variant.questions if q.form == "numbers"]
        code = {
            number: with_decimal_commas_quoted(with_tables_quoted(source, tables))
            for number, source in self.text.code.items()
            if (text := source.strip())
            and not is_unpacking_cell(text)
            and not (self._shortcuts and is_self_check(text))
        }
        demonstrations = self.release.demonstrations
        return RunCells(
            cells=code,
            opening=opening_cell(self.variant.id, self.variant.setup).source,
            tasks={task.id: task.parameters for task in self.release.tasks},
            questions=tuple(q.id for q in self.variant.questions if q.form != "written"),
            demonstrations=tuple(
                n for n, source in code.items() if source.strip() in demonstrations
            ),
            shortcuts=self._shortcuts,
            variables={q.id: q.variable.observation for q in self.variant.questions if q.variable},
            files={path: base64.b64encode(content).decode() for path, content in self._files},
            counts=self._execution_counts(),
        )

    def _execution_counts(self) -> tuple[tuple[int, int], ...]:
        """A notebook that was saved with none is taken to have been run once, from the top."""
        if not any(map(NUMBERED_HISTORY.search, self.text.code.values())):
            return ()
        run = [number for number, source in self.text.code.items() if source.strip()]
        saved = [(n, count) for n in run if (count := self.text.cells[n].execution_count)]
        return tuple(saved or ((number, count) for count, number in enumerate(run, 1)))

    @property
    def first_run(self) -> Run:
        # In Python 3.11 a `cached_property` has one lock for all its objects. Waiting for a worker
        # inside one would hold up every other submission.
        if self._first_run is None:
            self._first_run = self._run_everything()
        return self._first_run

    def _run_everything(self) -> Run:
        if self._typed_answers is not None:
            return Run(CellsReport(answers=self._typed_answers))
        calls = {
            item.id: wanted
            for item in self.release.items(self.variant)
            if (wanted := kind_of(item).first_calls(item, self))
        }
        batches = (RunCalls(calls),)
        return self._run(RunPlan(self._request, batches, self._timeout, may_suspect=True))

    def _run(self, plan: RunPlan) -> Run:
        run = self._execute(plan)
        self._stopped_early |= run.stopped_early
        self._after_skipped.update(run.report.after_skipped)
        return run

    def may_need_more_time(self, results: Sequence[ItemResult]) -> bool:
        """Whether an item may have failed only because something was stopped early."""
        others = (result for result in results if result.id not in self.first_run.endless)
        # A statement that was stopped can leave an older value, so a wrong answer counts too.
        failed = any(
            result.score not in (None, result.max_score)
            and result.outcome != "not_attempted"
            and (result.outcome == "out_of_time" or result.id in self._after_skipped)
            for result in others
        )
        return self._stopped_early and (
            failed or self.holds.has_pending or self.first_run.cut_short
        )

    @property
    def problems(self) -> list[Problem]:
        found = (*self.first_run.report.problems, *self.first_run.fatal)
        return sorted(found, key=lambda problem: (problem.cell, problem.line))

    def answer(self, item: str) -> Any:
        return decode(self.first_run.report.answers.get(item))

    def run_calls(self, batches: Sequence[RunCalls], endless: tuple[str, ...]) -> Run:
        items = (*self._request.tasks, *self._request.variables)
        with_work = {cell for item in items for cell in self.text.cells_with(item)}
        request = dataclasses.replace(
            self._request,
            skip=self.first_run.skipped,
            essentials_only=self.first_run.cut_short,
            for_feedback=True,
            clue_cells=tuple(cell for cell in self._request.cells if cell in with_work),
        )
        run = self._run(RunPlan(request, tuple(batches), self._timeout, endless))
        self._clues = run.report.clues
        return run

    def clue_in(self, item: str) -> Clue | None:
        if self._clues is None:
            self.run_calls((), self.first_run.endless)
        cells, tasks = self.text.cells_with(item), self._request.tasks
        found = (
            clue
            for clue in self._clues or ()
            if clue.kind in CLUES and clue.cell in cells
            # A task's cell may also hold other tasks, and the student's own trials.
            if clue.owner == item or (clue.owner not in tasks and (clue.owner or item not in tasks))
        )
        return min(found, key=rank, default=None)

    def run_with_stand_ins(self, tasks: tuple[str, ...]) -> Run:
        if tasks not in self._runs_with_stand_ins:
            request = dataclasses.replace(self._request, stand_ins=tasks)
            plan = RunPlan(request, (), self._timeout, self.first_run.endless)
            self._runs_with_stand_ins[tasks] = self._run(plan)
        return self._runs_with_stand_ins[tasks]

    def run_with_right_values(
        self, tasks: tuple[str, ...], values: dict[str, dict[str, Any]], calls: dict[str, Calls]
    ) -> Run:
        request = dataclasses.replace(
            self._request,
            stand_ins=tasks,
            right_values=values,
            # A statement that hung would hang again, unless it did so in a wrong function.
            skip=() if tasks else self.first_run.skipped,
        )
        batches = (RunCalls(calls, tasks),)
        endless = tuple(name for name in self.first_run.endless if name not in calls)
        return self._run(RunPlan(request, batches, self._timeout, endless))

    def run_without_notebook(
        self,
        cells: Sequence[str],
        variables: dict[str, Observation],
        values: dict[str, dict[str, Any]],
        calls: dict[str, Calls],
    ) -> Run:
        numbered, opening = dict(enumerate(cells, 1)), self._request.opening
        request = RunCells(
            numbered, opening, {}, tuple(variables), variables=variables, right_values=values
        )
        return self._execute(RunPlan(request, (RunCalls(calls),), self._timeout))

    def _read_library_use(self) -> LibraryUse:
        words = course_words(self.release, self.variant)
        # With none of the student's modules beside it, this worker cannot import their code either.
        request = dataclasses.replace(
            self._request, only_library_use=True, course_words=words, files={}
        )
        return self._execute(RunPlan(request, (), self._timeout)).report.library_use or LibraryUse()

    def explain_blank(
        self, blank: ItemResult, problems: Sequence[Problem], *, keep_note: bool = False
    ) -> ItemResult:
        if problem := self.text.problem_with(blank.id, problems) or self._failed_import(blank.id):
            if not keep_note:
                self._reported.add(problem)
            outcome, message = outcome_of(problem.failure), self.text.describe(problem)
            result = unscored(blank.id, blank.max_score, outcome, message)
            return self.holds.pending_if_environment_differs(result, problem.failure)
        if self.first_run.cut_short and self.text.cells_with(blank.id):
            failure = Failure("out-of-total-time")
            message = explain_failure(failure, self.language)
            result = replace(blank, message=message, safe_message=message)
            return self.holds.pending_if_environment_differs(result, failure)
        if cells := self.text.cells_with(blank.id, "markdown"):
            self.notices.append(
                phrase(
                    "{item} is in a text cell (cell {cell}), and was not run.",
                    item=blank.id,
                    cell=cells[-1],
                )
            )
            message = say(
                self.language,
                "`{name}` is in a text cell, which is not run. The teaching staff have been told.",
                name=blank.id,
            )
            return replace(blank, message=message, safe_message=message)
        return blank

    def _failed_import(self, item: str) -> Problem | None:
        """A statement that failed, and would have brought a task's function from another file."""
        if item not in self._request.tasks:
            return None
        found = (
            p for p in self.problems if item in p.binds or ("*" in p.binds and p.failure.lacked)
        )
        return next(found, None)

    def notes(self) -> list[str]:
        """What else failed in the student's own cells.

        Cells run before any hidden input arrives, so these are safe to show at once.
        """
        language = self.language
        own = [
            problem
            for problem in _without_echoes(self.problems)
            if problem not in self._reported and problem.cell not in self._request.demonstrations
        ]
        lost = {True: phrase("The cell was not run."), False: phrase("The rest was run.")}
        notes = [f"{self.text.describe(p)} {lost[p.whole_cell](language)}" for p in own[:MAX_NOTES]]
        notes += more_errors(len(own) - MAX_NOTES, language)
        if self.first_run.cut_short:
            notes.append(
                say(language, "The notebook ran past its total time, and part of it was not run.")
            )
        return notes + self.holds.notes()
