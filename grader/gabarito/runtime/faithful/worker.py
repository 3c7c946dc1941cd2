"""A faithful worker's whole life: run one notebook, with each test where its check stands."""

import ast
import builtins
import importlib
import random
import sys
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from gabarito.core.calls import Failure
from gabarito.runtime.channel import Channel
from gabarito.runtime.dependencies import Dependencies
from gabarito.runtime.faithful.cases import CaseRunner
from gabarito.runtime.faithful.cells import Interpreter, shows_last_value
from gabarito.runtime.faithful.otter_module import install_otter
from gabarito.runtime.faithful.protocol import (
    IN_A_TEST,
    FatalStatement,
    NotebookCell,
    NotebookDone,
    RunNotebook,
    RunTest,
    WantTest,
)
from gabarito.runtime.faithful.shell import KernelShell
from gabarito.runtime.generators import seed_generators
from gabarito.runtime.history import NUMBERED_HISTORY, History
from gabarito.runtime.own_files import write_own_files
from gabarito.runtime.process import (
    ProgressReporter,
    imitate_kernel,
    settle_in_scratch,
)
from gabarito.runtime.protocol import MAX_PROBLEMS, Problem, Ready
from gabarito.runtime.rehearsal import rehearse_drawing, rehearse_tables
from gabarito.selfcheck.figures import close_inline_figures


def prepare(libraries: Iterable[str]) -> dict[str, Any]:
    """Make this process look like a fresh kernel that has these modules at hand."""
    imitate_kernel()
    main = sys.modules["__main__"] = ModuleType("__main__")
    # Libraries look for a shell as they load, and pandas prints tables by what it finds.
    KernelShell.start()
    vars(builtins).update(get_ipython=KernelShell.start)
    # Other libraries draw with pyplot, although the notebook may never name it.
    for library in ("matplotlib.pyplot", *libraries):
        # If it cannot be loaded, the notebook's own import will say why.
        with suppress(Exception):
            importlib.import_module(library)
    with warnings.catch_warnings():
        rehearse_drawing()
        rehearse_tables()
    return vars(main)


class FaithfulWorker:
    """It must be made in its scratch folder."""

    def __init__(self, channel: Channel, namespace: dict[str, Any]) -> None:
        self.channel, self.namespace = channel, namespace
        self.progress = ProgressReporter()
        self.interpreter = Interpreter(namespace)
        self.dependencies = Dependencies(namespace)
        self.cases = CaseRunner(self.interpreter, self.dependencies, self._start_case)
        self.problems: list[Problem] = []
        self.checked: list[str] = []
        self.place = (0, 0, 0)
        """The cell, position and line of the statement that is running."""

    def serve(self, release_memory: Callable[[], None] = lambda: None) -> None:
        release_memory()
        settle_in_scratch()
        self.request = _request(self.channel.receive()[1])
        self._set_up()
        self.channel.send(Ready())
        try:
            self._run_notebook()
        except MemoryError:
            self.progress.report_out_of_memory()

    def _set_up(self) -> None:
        request = self.request
        KernelShell.runs_commands = request.runs_commands
        self.dependencies.saved_errors = dict(request.saved_errors)
        write_own_files(request.files)
        # In a kernel, a module beside the notebook hides a library of the same name.
        libraries = (n for n, path in enumerate(sys.path) if path.endswith("-packages"))
        sys.path.insert(next(libraries, 0), str(Path.cwd()))
        install_otter(self._run_test)
        seed_generators()
        exec(request.opening, self.namespace)
        sources = {cell.number: cell.source for cell in request.cells}
        is_used = any(map(NUMBERED_HISTORY.search, sources.values()))
        counts = {number: count for count, number in enumerate(sources, 1)} if is_used else {}
        self.history = History(self.namespace, sources, counts)

    def _run_notebook(self) -> None:
        for cell in self.request.cells:
            self._seed(cell.source)
            self._run_cell(cell)
            close_inline_figures()
            if cell.source and cell.tests:
                self._seed("")
            for test in cell.tests:
                self._run_test(test, self.namespace)
                close_inline_figures()
        self.place = (0, 0, 0)
        for test in self.request.tests:
            if test not in self.checked:
                self._run_test(test, self.namespace)
        self.channel.send(NotebookDone(tuple(self.problems[:MAX_PROBLEMS])))

    def _seed(self, source: str) -> None:
        seed, variable = self.request.seed, self.request.seed_variable
        if seed is None or source.startswith("%%"):
            return
        if variable:
            self.namespace[variable] = seed
        else:
            np.random.seed(seed)
            random.seed(seed)

    def _run_cell(self, cell: NotebookCell) -> None:
        filename = f"<cell {cell.number}>"
        left: list[ast.stmt] = []
        value = None
        try:
            self._start_statement(cell.number, 0, 1)
            left += self.interpreter.parse(cell.source, filename)
            for position, statement in enumerate(tuple(left), 1):
                self._start_statement(cell.number, position, statement.lineno)
                value = self.interpreter.run(statement, filename)
                self.dependencies.note([left.pop(0)])
            if value is not None and shows_last_value(cell.source):
                self.history.keep(cell.number, value)
        except BaseException as error:
            is_fatal = isinstance(error, _WasFatal)
            failure = error.args[0] if is_fatal else self.interpreter.failure(error)
            line = error.lineno if isinstance(error, SyntaxError) and not left else None
            self.problems.append(Problem(cell.number, line or self.place[2], failure, not left))
            self.dependencies.note(left, self.problems[-1])

    def _start_statement(self, cell: int, position: int, line: int) -> None:
        self.place = cell, position, line
        self.progress.report(*self.place)
        for fatal in self.request.fatal:
            if (fatal.cell, fatal.position) == (cell, position):
                raise _WasFatal(fatal.failure)

    def _run_test(self, name: str, variables: dict[str, Any]) -> None:
        if name not in self.request.tests:
            raise ValueError(f"Test {name} does not exist")
        self.checked.append(name)
        self.channel.send(WantTest(name, self.place[0]))
        self.channel.send(self.cases.run(RunTest(**self.channel.receive()[1]), variables))
        self.progress.report(*self.place)

    def _start_case(self, position: int) -> None:
        # The grader restarts its clock whenever the progress changes.
        self.progress.report(IN_A_TEST, position, len(self.checked))


class _WasFatal(Exception):
    """Its argument is the failure with which this statement stopped an earlier worker."""


def _request(fields: dict[str, Any]) -> RunNotebook:
    fields["cells"] = [NotebookCell(**cell) for cell in fields["cells"]]
    fields["fatal"] = [
        FatalStatement(**fatal | {"failure": Failure(**fatal["failure"])})
        for fatal in fields["fatal"]
    ]
    return RunNotebook(**fields)
