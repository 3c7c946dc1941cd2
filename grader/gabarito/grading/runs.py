"""One run of a submission: its cells, then calls. A worker that hangs or dies is replaced."""

import math
import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gabarito.errors import GraderFault
from gabarito.sandbox import limits, protocol
from gabarito.sandbox.link import Link, Stopped
from gabarito.sandbox.protocol import CellsReport, Problem, RunCalls, RunCells, Step
from gabarito.sandbox.sandbox import Sandbox
from gabarito.selfcheck.calling import Attempt, Failure
from gabarito.selfcheck.values import encode

Response = TypeVar("Response")
Oracle = Callable[[str, list[Any]], Any]
"""Gives a task's right value for encoded arguments, encoded."""

_LIBRARIES = {
    "stats": "scipy.stats",
    "linalg": "scipy.linalg",
    "special": "scipy.special",
    "optimize": "scipy.optimize",
    "pandas": "pandas",
    "sklearn": "sklearn.linear_model",
}
"""Only what loads by itself when it is named, so that preloading it changes no later grade."""
_IMPORT = re.compile(r"^[ \t]*(?:import|from) .*", re.MULTILINE)


class Plan(Struct, frozen=True):
    notebook: RunCells
    batches: tuple[RunCalls, ...]
    """A worker sees a batch's inputs only after it has answered the batches before."""
    timeout: float


class Run(Struct, frozen=True):
    """What a submission returned. It holds no score, so a corrected key reruns nothing."""

    report: CellsReport
    attempts: dict[str, tuple[Attempt, ...]]
    fatal: tuple[Problem, ...]
    """Statements that hung or killed a worker."""
    skipped: tuple[Step, ...]
    cut_short: bool
    """Whether its total time ran out, so that some of it was never run."""
    isolation: tuple[str, ...]


def execute(plan: Plan, sandbox: Sandbox, oracle: Oracle) -> Run:
    return _Execution(plan, sandbox, oracle).finish()


def _libraries_for(cells: Collection[str]) -> list[str]:
    """The public libraries to import before forking. The server learns nothing else of the code."""
    imports = " ".join(_IMPORT.findall("\n".join(cells)))
    return [module for word, module in _LIBRARIES.items() if word in imports]


class _Execution:
    def __init__(self, plan: Plan, sandbox: Sandbox, oracle: Oracle) -> None:
        self.plan, self.sandbox, self.oracle = plan, sandbox, oracle
        self.notebook = plan.notebook
        self.report: CellsReport | None = None
        self.attempts: dict[str, tuple[Attempt, ...]] = {}
        self.fatal: list[Problem] = []
        self.calling: str | None = None
        self.spent = 0.0

    def finish(self) -> Run:
        libraries = _libraries_for(self.notebook.cells.values())
        finished = False
        for restarts in range(limits.RESTARTS):
            cells_are_slow = self.spent >= limits.CELLS_TIMEOUTS * self.plan.timeout
            if cells_are_slow or restarts > limits.RESTARTS // 2:
                self.notebook = replace(self.notebook, essentials_only=True)
            if self.spent >= limits.RUN_TIMEOUTS * self.plan.timeout:
                break
            with self.sandbox.worker(libraries) as link:
                try:
                    self._converse(link)
                    finished = True
                    break
                except Stopped as stop:
                    self._set_aside(stop, link.progress())
                    self.spent += link.spent
        if not finished:
            for batch in self.plan.batches:
                for label in batch.groups.keys() - self.attempts.keys():
                    self._fail(label, "out-of-total-time")
        return Run(
            report=self.report or CellsReport(defined=tuple(self.notebook.tasks)),
            attempts=self.attempts,
            fatal=tuple(self.fatal),
            skipped=self.notebook.skip,
            cut_short=not finished or self.notebook.essentials_only,
            isolation=self.sandbox.guarantees(),
        )

    def _converse(self, link: Link) -> None:
        self.calling = None
        self._start(link)
        report = self._expect(link, CellsReport, self.notebook.stand_ins)
        self.report = self.report or report
        link.allowance = limits.RUN_TIMEOUTS * self.plan.timeout - self.spent
        for batch in self.plan.batches:
            groups = {
                label: calls
                for label, calls in batch.groups.items()
                if label not in self.attempts and calls.task in report.defined
            }
            if not groups:
                continue
            self.calling = next(iter(groups))
            link.send(replace(batch, groups=groups))
            for self.calling, calls in groups.items():
                attempts = self._expect(link, protocol.Attempts, batch.stand_ins).attempts
                if len(attempts) != len(calls.cases):
                    raise Stopped("bad-reply")
                self.attempts[self.calling] = attempts

    def _start(self, link: Link) -> None:
        try:
            link.send(self.notebook)
            ready = self._expect(link, protocol.Ready, ())
        except Stopped as stop:
            raise GraderFault(f"a worker did not start ({stop.reason})") from None
        if ready.fault:
            raise GraderFault(ready.fault)
        timeouts = limits.RUN_TIMEOUTS if self.notebook.essentials_only else limits.CELLS_TIMEOUTS
        link.start_clock(self.plan.timeout, timeouts * self.plan.timeout - self.spent)

    def _expect(self, link: Link, kind: type[Response], stand_ins: tuple[str, ...]) -> Response:
        for _ in range(limits.STAND_IN_CALLS):
            response = link.receive()
            if isinstance(response, kind):
                return response
            if isinstance(response, protocol.Ask):
                task, nan = response.task, encode(math.nan)
                value = self.oracle(task, response.arguments) if task in stand_ins else nan
                link.send(protocol.Reply(value))
            # Among cells, the worker has moved on, and an innocent statement would take the blame.
            elif kind is not CellsReport:
                raise Stopped("bad-reply")
        raise Stopped("out-of-time")

    def _set_aside(self, stop: Stopped, progress: protocol.Progress) -> None:
        if self.calling:
            self._fail(self.calling, stop.reason)
        elif stop.reason != "out-of-total-time":
            step = progress.cell, progress.position
            self.notebook = replace(self.notebook, skip=(*self.notebook.skip, step))
            self.fatal.append(Problem(progress.cell, progress.line, Failure(stop.reason)))

    def _fail(self, label: str, reason: str) -> None:
        calls = next(batch.groups[label] for batch in self.plan.batches if label in batch.groups)
        self.attempts[label] = (Attempt(failure=Failure(reason)),) * len(calls.cases)
