"""A worker's whole life: run one submission's cells, then call its functions."""

import builtins
import sys
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

from gabarito.core.calls import Attempt, Calls, Observation, calls_from_json
from gabarito.core.notebook_lines import plain_python
from gabarito.runtime.cells import CellRunner
from gabarito.runtime.channel import Channel
from gabarito.runtime.editing.search import RepairSearch
from gabarito.runtime.generators import seed_generators
from gabarito.runtime.library_use import library_use
from gabarito.runtime.names import names_bound
from gabarito.runtime.older_habits import allow_older_habits, one_element_errors, with_habit_noted
from gabarito.runtime.own_files import write_own_files
from gabarito.runtime.process import ProgressReporter, imitate_kernel, settle_in_scratch
from gabarito.runtime.protocol import (
    REPEATED_CALL,
    Attempts,
    CellsReport,
    Ready,
    RunCalls,
    RunCells,
    ServeReference,
)
from gabarito.runtime.reference import serve_reference
from gabarito.runtime.rehearsal import rehearse, rehearse_drawing
from gabarito.runtime.shell import Shell, needs_shell_at_once
from gabarito.runtime.stand_ins import StandIns
from gabarito.runtime.variables import VariableRecorder
from gabarito.selfcheck.steps import Caller


def prepare(setup: str, known_cells: Iterable[str]) -> dict[str, Any]:
    """Make this process look like a fresh kernel, and run the public set-up. Gives its globals."""
    imitate_kernel()
    warnings.simplefilter("ignore")
    main = ModuleType("__main__")
    # The course's helper modules are among its data.
    sys.path.append(str(Path("data").absolute()))
    exec(plain_python(setup), vars(main))
    sys.modules["__main__"] = main
    # Workers inherit what these cache.
    rehearse()
    rehearse_drawing()
    one_element_errors()
    for source in (setup, *known_cells):
        names_bound(source)
    return vars(main)


class Worker:
    """It must be made in its scratch folder, while it can still open the progress file."""

    def __init__(self, channel: Channel, namespace: dict[str, Any], setup: str) -> None:
        self.channel, self.namespace, self.setup = channel, namespace, setup
        self.parameters: dict[str, tuple[str, ...]] = {}
        self.calls = 0
        self.caller = Caller(namespace)
        self.stand_ins = StandIns(channel, namespace)
        self.progress = ProgressReporter()

    def serve(self, after_cells: Callable[[], None] = lambda: None) -> None:
        settle_in_scratch()
        try:
            name, fields = self.channel.receive()
            while name == ServeReference.__name__:
                seed_generators()
                serve_reference(self.channel, self.namespace, ServeReference(**fields))
                name, fields = self.channel.receive()
            self._run_cells(_cells_request(fields))
            after_cells()
            while True:
                self._run_calls(_calls_request(self.channel.receive()[1]))
        except MemoryError:
            self.progress.report_out_of_memory()

    def _run_cells(self, request: RunCells) -> None:
        self.parameters, self.cells = request.tasks, request.cells
        self.progress.report_when_asked(request.tasks)
        self.variables = VariableRecorder(request, self.caller)
        # Not in the warm server, where a library that looks for a shell would start one for all.
        vars(builtins).update(get_ipython=Shell.start)
        runner = CellRunner(
            request,
            self.namespace,
            self.setup,
            self.stand_ins,
            self.progress.report,
            self.variables,
        )
        selfcheck = sys.modules["selfcheck"] = ModuleType("selfcheck")
        vars(selfcheck)["start"] = lambda *_, **__: (runner.answer, lambda *_, **__: None)
        seed_generators()
        try:
            exec(plain_python(request.opening), self.namespace)
        except Exception as error:
            self.channel.send(Ready(f"the variant's set-up fails: {error!r}"))
            return
        if request.older_habits:
            allow_older_habits()
        if any(map(needs_shell_at_once, request.cells.values())):
            Shell.start()
        write_own_files(request.files)
        self.channel.send(Ready())
        if request.only_library_use:
            use = library_use(request, self.setup, self.namespace)
            self.channel.send(CellsReport(library_use=use))
        else:
            self.channel.send(runner.run())

    def _run_calls(self, request: RunCalls) -> None:
        with self.stand_ins.in_place_of(request.stand_ins, self.parameters):
            for group in request.groups.values():
                seed_generators()
                self.stand_ins.start_afresh()
                self.channel.send(Attempts(self._attempts(group)))

    def _attempts(self, group: Calls) -> tuple[Attempt, ...]:
        if group.repair_by is None:
            return tuple(self._attempt(group, position) for position in range(len(group.cases)))
        self._report_call(line=0)
        repair = RepairSearch(group, self.caller).repair(self.cells, self.parameters)
        return (Attempt(repair=repair),) * len(group.cases)

    def _report_call(self, line: int = REPEATED_CALL) -> None:
        # The grader restarts its clock whenever the progress changes.
        self.calls += 1
        self.progress.report(0, self.calls, line)

    def _attempt(self, group: Calls, position: int) -> Attempt:
        self._report_call(line=0)
        if group.task in self.variables.observations:
            tried = self.variables.attempt(group, position)
        else:
            answer = self.namespace[group.task]
            tried = self.caller.attempt(answer, group, position, self._report_call)
        if not tried.failure:
            return tried
        if tried.failure.kind == "MemoryError":
            raise MemoryError
        return Attempt(tried.value, with_habit_noted(tried.failure))


def _cells_request(fields: dict[str, Any]) -> RunCells:
    """JSON has no tuples, and its keys are always text."""
    fields["cells"] = {int(number): source for number, source in fields["cells"].items()}
    fields["skip"] = tuple(map(tuple, fields["skip"]))
    fields["variables"] = {item: Observation(**o) for item, o in fields["variables"].items()}
    return RunCells(**fields)


def _calls_request(fields: dict[str, Any]) -> RunCalls:
    groups = {label: calls_from_json(group) for label, group in fields["groups"].items()}
    return RunCalls(groups, fields["stand_ins"])
