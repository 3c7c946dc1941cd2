"""One run of a submission: its cells, then calls. A worker that hangs or dies is replaced."""

from contextlib import closing
from dataclasses import replace
from typing import TypeVar

from msgspec import Struct, structs

from gabarito.core.calls import Attempt, Calls, Failure
from gabarito.grading.endless import EndlessTasks, FalseAlarm
from gabarito.grading.libraries import libraries_for
from gabarito.grading.reference_process import References, Relay
from gabarito.grading.workers import failure_from, start_worker, undisturbed
from gabarito.items.work import Run
from gabarito.runtime.protocol import (
    Ask,
    Attempts,
    CellsReport,
    Problem,
    Progress,
    Reply,
    RunCalls,
    RunCells,
)
from gabarito.sandbox import limits
from gabarito.sandbox.link import Link, Stopped
from gabarito.sandbox.sandbox import Sandbox

Response = TypeVar("Response")


class RunPlan(Struct, frozen=True):
    notebook: RunCells
    batches: tuple[RunCalls, ...]
    """A worker sees a batch's inputs only after it has answered the batches before."""
    timeout: float
    endless: tuple[str, ...] = ()
    """The tasks that an earlier run found not to end."""
    may_suspect: bool = False
    """Whether its only batch has the tasks' hidden cases, on which a suspect can be tested."""

    @property
    def stand_ins(self) -> set[str]:
        return set(self.notebook.stand_ins).union(*(batch.stand_ins for batch in self.batches))


def execute(plan: RunPlan, sandbox: Sandbox, references: References) -> Run:
    try:
        run = undisturbed(lambda: _Execution(plan, sandbox, references).finish())
    except FalseAlarm:
        return execute(structs.replace(plan, may_suspect=False), sandbox, references)
    if plan.notebook.older_habits or not any(f.may_be_older_habit for f in run.failures):
        return run
    lenient = replace(plan.notebook, older_habits=True)
    return execute(structs.replace(plan, notebook=lenient), sandbox, references)


class _Execution:
    def __init__(self, plan: RunPlan, sandbox: Sandbox, references: References) -> None:
        self.plan, self.sandbox, self.references = plan, sandbox, references
        self.notebook = plan.notebook
        self.report: CellsReport | None = None
        self.attempts: dict[str, tuple[Attempt, ...]] = {}
        self.fatal: list[Problem] = []
        self.calling: str | None = None
        """The label of the calls that the worker is making, if it is past the cells."""
        self.spent = 0.0
        hidden = plan.batches[0].groups if plan.may_suspect else {}
        testable = {task: calls for task, calls in hidden.items() if task in self.notebook.tasks}
        self.endless = EndlessTasks(plan.endless, testable)

    def finish(self) -> Run:
        libraries = libraries_for(self.notebook.cells.values())
        finished = False
        for restarts in range(limits.RESTARTS):
            cells_are_slow = self.spent >= limits.CELLS_TIMEOUTS * self.plan.timeout
            if cells_are_slow or restarts > limits.RESTARTS // 2:
                self.notebook = replace(self.notebook, essentials_only=True)
            if self.spent >= limits.RUN_TIMEOUTS * self.plan.timeout:
                break
            with (
                self.sandbox.worker(libraries) as link,
                closing(Relay(self.references, self.plan.stand_ins, link)) as self.relay,
            ):
                try:
                    self._run_in(link)
                    finished = True
                    break
                except Stopped as stop:
                    self._set_aside(stop, link.progress())
                    self.spent += link.spent
        if not finished:
            for batch in self.plan.batches:
                for label in batch.groups.keys() - self.attempts.keys():
                    self._fail(label, Failure("out-of-total-time"))
        return Run(
            report=self.report
            or CellsReport(defined=(*self.notebook.tasks, *self.notebook.variables)),
            attempts=self.attempts,
            fatal=tuple(self.fatal),
            skipped=self.notebook.skip,
            cut_short=not finished or self.notebook.essentials_only,
            isolation=self.sandbox.guarantees(),
            endless=tuple(sorted(self.endless.found)),
            stopped_early=self.endless.stopped_early,
        )

    def _run_in(self, link: Link) -> None:
        self.calling = None
        self._start(link)
        if self.notebook.shortcuts:
            self.endless.limit_cells(link)
        report = self._expect(link, CellsReport, self.notebook.stand_ins)
        self.report = self.report or report
        link.allowance = limits.RUN_TIMEOUTS * self.plan.timeout - self.spent
        for trial in self.endless.trials(set(report.defined) - self.attempts.keys()):
            self._call(link, RunCalls({trial.task: trial}), {})
        for batch in self.plan.batches:
            groups = {
                label: calls
                for label, calls in batch.groups.items()
                if label not in self.attempts and calls.task in report.defined
            }
            if groups:
                self._call(link, replace(batch, groups=groups), self.attempts)

    def _call(self, link: Link, batch: RunCalls, into: dict[str, tuple[Attempt, ...]]) -> None:
        self.calling = next(iter(batch.groups))
        link.stop_early({})
        link.send(batch)
        for self.calling, calls in batch.groups.items():
            self.relay.start_calls()
            if self.notebook.shortcuts:
                self.endless.limit_calls(link, calls.task)
            attempts = self._expect(link, Attempts, batch.stand_ins).attempts
            if len(attempts) != len(calls.cases):
                raise Stopped("bad-reply")
            into[self.calling] = attempts

    def _start(self, link: Link) -> None:
        start_worker(link, self.notebook)
        timeouts = limits.RUN_TIMEOUTS if self.notebook.essentials_only else limits.CELLS_TIMEOUTS
        link.start_clock(self.plan.timeout, timeouts * self.plan.timeout - self.spent)

    def _expect(self, link: Link, kind: type[Response], stand_ins: tuple[str, ...]) -> Response:
        calls = self._calls(self.calling) if self.calling else None
        draws = calls.repeats * len(calls.cases) if calls else 0
        for _ in range(limits.STAND_IN_CALLS + limits.STAND_IN_CALLS_PER_DRAW * draws):
            response = link.receive()
            if isinstance(response, kind):
                # A reference that was left waiting could be fed the inputs of a later batch.
                if self.relay.calls_back:
                    raise Stopped("bad-reply")
                return response
            if isinstance(response, Ask) or (isinstance(response, Reply) and self.relay.calls_back):
                link.send(self.relay.response_to(response, stand_ins))
            # A bad line from a cell is passed over. By now the worker is at a later statement,
            # which would wrongly take the blame.
            elif kind is not CellsReport:
                raise Stopped("bad-reply")
        raise Stopped("out-of-time")

    def _set_aside(self, stop: Stopped, progress: Progress) -> None:
        """Note what stopped the worker, so that the next one leaves it out."""
        failure = failure_from(stop)
        self.endless.note(stop, self.calling and self._calls(self.calling).task)
        if self.calling:
            self._fail(self.calling, failure)
        elif stop.reason != "out-of-total-time":
            step = progress.cell, progress.position
            self.notebook = replace(self.notebook, skip=(*self.notebook.skip, step))
            self.fatal.append(Problem(progress.cell, progress.line, failure))

    def _calls(self, label: str) -> Calls:
        return next(batch.groups[label] for batch in self.plan.batches if label in batch.groups)

    def _fail(self, label: str, failure: Failure) -> None:
        self.attempts[label] = (Attempt(failure=failure),) * len(self._calls(label).cases)
