"""One faithful run of a notebook. After a hang or a crash, a new worker goes on without it."""

from collections import Counter
from dataclasses import replace

from msgspec import Struct

from gabarito.core.calls import Failure
from gabarito.grading.workers import failure_from, start_worker, undisturbed
from gabarito.items.notebook_test.work import NotebookRun
from gabarito.runtime.faithful.protocol import (
    IN_A_TEST,
    CaseRun,
    FatalStatement,
    NotebookDone,
    RunNotebook,
    RunTest,
    TestRun,
    WantTest,
)
from gabarito.runtime.protocol import Problem, Progress
from gabarito.sandbox import limits
from gabarito.sandbox.link import Link, Stopped
from gabarito.sandbox.sandbox import Sandbox

Check = tuple[str, int]
"""A test's name, and how often the notebook had asked for it before."""


class NotebookPlan(Struct, frozen=True):
    notebook: RunNotebook
    tests: dict[str, RunTest]
    timeout: float


def execute(plan: NotebookPlan, sandbox: Sandbox) -> NotebookRun:
    return undisturbed(lambda: _Execution(plan, sandbox).finish())


class _Execution:
    def __init__(self, plan: NotebookPlan, sandbox: Sandbox) -> None:
        self.plan, self.sandbox, self.notebook = plan, sandbox, plan.notebook
        self.cases: dict[str, tuple[CaseRun, ...]] = {}
        self.checked_in: dict[str, int] = {}
        self.fatal_cases: dict[tuple[Check, int], Failure] = {}
        self.check: Check | None = None
        """The one that the worker is in."""

    def finish(self) -> NotebookRun:
        left = limits.RUN_TIMEOUTS * self.plan.timeout
        for _ in range(limits.RESTARTS):
            with self.sandbox.worker() as link:
                start_worker(link, self.notebook)
                link.start_clock(self.plan.timeout, left)
                try:
                    return self._run(self._serve(link), cut_short=False)
                except Stopped as stop:
                    self._set_aside(failure_from(stop), link.progress())
                    left -= link.spent
            if left <= 0:
                break
        fatal = (Problem(one.cell, 1, one.failure) for one in self.notebook.fatal)
        return self._run(tuple(fatal), cut_short=True)

    def _run(self, problems: tuple[Problem, ...], *, cut_short: bool) -> NotebookRun:
        isolation = self.sandbox.guarantees()
        return NotebookRun(self.cases, self.checked_in, problems, cut_short, isolation)

    def _serve(self, link: Link) -> tuple[Problem, ...]:
        asked: Counter[str] = Counter()
        self.check = None
        while True:
            # Any other line comes from the student's code, and is passed over.
            match link.receive():
                case NotebookDone(problems):
                    return problems
                case WantTest(name, cell) if name in self.plan.tests:
                    self.check = name, asked[name]
                    self.cases[name] = self._test(link, self.check)
                    self.check, self.checked_in[name] = None, cell
                    asked[name] += 1

    def _test(self, link: Link, check: Check) -> tuple[CaseRun, ...]:
        test = self.plan.tests[check[0]]
        fatal = [self.fatal_cases.get((check, position)) for position in range(len(test.cases))]
        cases = (None if failure else case for case, failure in zip(test.cases, fatal, strict=True))
        link.send(replace(test, cases=tuple(cases)))
        reply = link.receive()
        if not isinstance(reply, TestRun) or len(reply.cases) != len(fatal):
            raise Stopped("bad-reply")
        runs = zip(reply.cases, fatal, strict=True)
        return tuple(CaseRun(failure=failure) if failure else run for run, failure in runs)

    def _set_aside(self, failure: Failure, progress: Progress) -> None:
        if not self.check:
            fatal = FatalStatement(progress.cell, progress.position, failure)
            self.notebook = replace(self.notebook, fatal=(*self.notebook.fatal, fatal))
        elif progress.cell == IN_A_TEST and failure.kind != "bad-reply":
            self.fatal_cases[self.check, progress.position] = failure
        else:
            positions = range(len(self.plan.tests[self.check[0]].cases))
            self.fatal_cases |= {(self.check, position): failure for position in positions}
