"""A worker's whole life: run one submission's cells, then call its functions."""

import builtins
import inspect
import mmap
import os
import random
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from gabarito.core.calls import Attempt, Calls, Observation, calls_from_json
from gabarito.runtime.cells import CellRunner
from gabarito.runtime.channel import Channel
from gabarito.runtime.names import names_bound
from gabarito.runtime.older_habits import allow_older_habits, one_element_errors, with_habit_noted
from gabarito.runtime.own_files import replace_in_modules, write_own_files
from gabarito.runtime.protocol import (
    PROGRESS,
    PROGRESS_FILE,
    REPEATED_CALL,
    Ask,
    Attempts,
    Ready,
    RunCalls,
    RunCells,
)
from gabarito.runtime.shell import Shell, display, needs_shell_at_once
from gabarito.runtime.variables import VariableRecorder
from gabarito.selfcheck.calling import Sink
from gabarito.selfcheck.figures import watch_figures
from gabarito.selfcheck.steps import Caller
from gabarito.values.encoding import decode, encode

_ENTROPY = random.Random()
_KEPT_VARIABLES = ("OPENBLAS_", "OMP_", "MKL_", "MPLBACKEND", "JOBLIB_", "SYSTEMROOT")
_OUT_OF_MEMORY_BYTE = PROGRESS.size - 4


def prepare(setup: str, known_cells: Iterable[str]) -> dict[str, Any]:
    """Make this process look like a fresh kernel, and run the public set-up. Gives its globals."""
    sys.stdout = sys.stderr = Sink()
    warnings.simplefilter("ignore")
    vars(builtins).update(display=display)
    # An unseeded generator takes its entropy from here, so every run draws the same numbers.
    np.random.bit_generator.randbits = _ENTROPY.getrandbits  # type: ignore[attr-defined]
    main = ModuleType("__main__")
    _seed()
    watch_figures(headless=True)
    exec(setup, vars(main))
    sys.modules["__main__"] = main
    # Workers inherit what these two cache.
    one_element_errors()
    for source in (setup, *known_cells):
        names_bound(source)
    return vars(main)


def _seed() -> None:
    for seed in (random.seed, np.random.seed, _ENTROPY.seed):
        seed(0)


class Worker:
    """It must be made in its scratch folder, while it can still open the progress file."""

    def __init__(self, channel: Channel, namespace: dict[str, Any], setup: str) -> None:
        self.channel, self.namespace, self.setup = channel, namespace, setup
        self.parameters: dict[str, tuple[str, ...]] = {}
        self.calls = 0
        self.caller = Caller(namespace)
        with Path(PROGRESS_FILE).open("r+b", buffering=0) as file:
            self.progress = mmap.mmap(file.fileno(), PROGRESS.size)

    def serve(self, after_cells: Callable[[], None] = lambda: None) -> None:
        for name in [name for name in os.environ if not name.startswith(_KEPT_VARIABLES)]:
            del os.environ[name]
        os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = str(Path.cwd())
        try:
            self._run_cells(_cells_request(self.channel.receive()[1]))
            after_cells()
            while True:
                self._run_calls(_calls_request(self.channel.receive()[1]))
        except MemoryError:
            self._report_out_of_memory()

    def _report_out_of_memory(self) -> None:
        """Set one byte, since the student's variables may still hold all the memory there is.

        This worker then ends, and the grader goes on in another.
        """
        self.progress[_OUT_OF_MEMORY_BYTE] = 1

    def _report_progress(self, cell: int, position: int, line: int) -> None:
        PROGRESS.pack_into(self.progress, 0, cell, position, line, 0)

    def _run_cells(self, request: RunCells) -> None:
        self.parameters = request.tasks
        self.variables = VariableRecorder(request, self.caller)
        # Not in the warm server, where a library that looks for a shell would start one for all.
        vars(builtins).update(get_ipython=Shell.start)
        runner = CellRunner(
            request,
            self.namespace,
            self.setup,
            self._stand_in,
            self._report_progress,
            self.variables,
        )
        selfcheck = sys.modules["selfcheck"] = ModuleType("selfcheck")
        vars(selfcheck)["start"] = lambda *_, **__: (runner.answer, lambda *_, **__: None)
        _seed()
        try:
            exec(request.opening, self.namespace)
        except Exception as error:
            self.channel.send(Ready(f"the variant's set-up fails: {error!r}"))
            return
        if request.older_habits:
            allow_older_habits()
        if any(map(needs_shell_at_once, request.cells.values())):
            Shell.start()
        write_own_files(request.files)
        self.channel.send(Ready())
        self.channel.send(runner.run())

    def _run_calls(self, request: RunCalls) -> None:
        own = {name: self.namespace.get(name) for name in request.stand_ins}
        task_by_name = self._names_of(own)
        self.namespace.update({n: self._stand_in(task, own) for n, task in task_by_name.items()})
        stand_ins = {id(own[task]): self.namespace[task] for task in own if own[task]}
        in_modules = replace_in_modules(map(self.namespace.get, self.parameters), stand_ins)
        for group in request.groups.values():
            _seed()
            attempts = (self._attempt(group, position) for position in range(len(group.cases)))
            self.channel.send(Attempts(tuple(attempts)))
        self.namespace.update({name: own[task] for name, task in task_by_name.items()})
        for scope, held in in_modules:
            scope.update(held)

    def _names_of(self, functions: dict[str, Any]) -> dict[str, str]:
        """Each name that these tasks' functions go by, as after `ols = normal_equations`."""
        tasks = {id(function): task for task, function in functions.items() if function}
        aliases = {
            name: tasks[id(value)]
            for name, value in self.namespace.items()
            if id(value) in tasks and name not in self.parameters
        }
        return aliases | {task: task for task in functions}

    def _report_call(self, line: int = REPEATED_CALL) -> None:
        # The grader restarts its clock whenever the progress changes.
        self.calls += 1
        self._report_progress(0, self.calls, line)

    def _attempt(self, group: Calls, position: int) -> Attempt:
        self._report_call(line=0)
        if group.task in self.variables.observations:
            tried = self.variables.attempt(group)
        else:
            answer = self.namespace[group.task]
            tried = self.caller.attempt(answer, group, position, self._report_call)
        if not tried.failure:
            return tried
        if tried.failure.kind == "MemoryError":
            raise MemoryError
        return Attempt(tried.value, with_habit_noted(tried.failure))

    def _stand_in(self, name: str, displaced: dict[str, Any]) -> Callable[..., Any]:
        """A right version of a task's function, which asks the grader for each value."""
        parameters = self.parameters[name]

        def stand_in(*arguments: Any, **named: Any) -> Any:
            values = arguments
            if named or len(arguments) != len(parameters):
                values = _in_order(displaced.get(name), parameters, arguments, named)
            self.channel.send(Ask(name, [encode(value) for value in values]))
            value = decode(self.channel.receive()[1]["value"])
            return np.float64(value) if isinstance(value, float) else value

        return stand_in


def _in_order(
    own: Any, parameters: tuple[str, ...], arguments: tuple[Any, ...], named: dict[str, Any]
) -> tuple[Any, ...]:
    """The task's arguments, from a call written for the student's own signature."""
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    standard = inspect.Signature([inspect.Parameter(name, kind) for name in parameters])
    bound = (inspect.signature(own) if callable(own) else standard).bind(*arguments, **named)
    bound.apply_defaults()
    return bound.args[: len(parameters)]


def _cells_request(fields: dict[str, Any]) -> RunCells:
    """JSON has no tuples, and its keys are always text."""
    fields["cells"] = {int(number): source for number, source in fields["cells"].items()}
    fields["skip"] = tuple(map(tuple, fields["skip"]))
    fields["variables"] = {item: Observation(**o) for item, o in fields["variables"].items()}
    return RunCells(**fields)


def _calls_request(fields: dict[str, Any]) -> RunCalls:
    groups = {label: calls_from_json(group) for label, group in fields["groups"].items()}
    return RunCalls(groups, fields["stand_ins"])
