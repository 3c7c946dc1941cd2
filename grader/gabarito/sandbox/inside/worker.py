"""A worker's whole life: run one submission's cells, then call its functions."""

import builtins
import inspect
import mmap
import os
import random
import socket
import sys
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec
import numpy as np

from gabarito.sandbox import protocol
from gabarito.sandbox.inside.canary import try_to_escape
from gabarito.sandbox.inside.magics import Shell
from gabarito.sandbox.inside.notebook import Notebook
from gabarito.sandbox.inside.older import allow_older_habits
from gabarito.selfcheck.calling import Attempt, Sink, attempt
from gabarito.selfcheck.values import decode, encode, plain

_ENTROPY = random.Random()
_REQUESTS = msgspec.json.Decoder(protocol.Request)
_KEPT_VARIABLES = ("OPENBLAS_", "OMP_", "MKL_", "MPLBACKEND", "SYSTEMROOT")


def prepare(setup: str) -> dict[str, Any]:
    """Make this process look like a fresh kernel, and run the public set-up. Gives its globals."""
    sys.stdout = sys.stderr = Sink()
    warnings.simplefilter("ignore")
    vars(builtins).update(get_ipython=Shell, display=lambda *shown, **options: print(end=" "))
    # An unseeded generator takes its entropy here.
    np.random.bit_generator.randbits = _ENTROPY.getrandbits  # type: ignore[attr-defined]
    main = ModuleType("__main__")
    _seed()
    exec(setup, vars(main))
    allow_older_habits()
    sys.modules["__main__"] = main
    return vars(main)


def _seed() -> None:
    for seed in (random.seed, np.random.seed, _ENTROPY.seed):
        seed(0)


class Worker:
    """Made in its scratch folder, while it may still open the grader's progress file."""

    def __init__(self, channel: socket.socket, namespace: dict[str, Any], setup: str) -> None:
        self.channel, self.namespace, self.setup = channel, namespace, setup
        self.lines = channel.makefile("rb")
        self.parameters: dict[str, tuple[str, ...]] = {}
        self.calls = 0
        with Path(protocol.PROGRESS_FILE).open("r+b", buffering=0) as file:
            self.progress = mmap.mmap(file.fileno(), protocol.PROGRESS.size)

    def serve(self, before_calls: Callable[[], None] = lambda: None) -> None:
        for name in [name for name in os.environ if not name.startswith(_KEPT_VARIABLES)]:
            del os.environ[name]
        os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = str(Path.cwd())
        sys.path.append(str(Path.cwd()))
        try:
            while True:
                match self._receive():
                    case protocol.RunCells() as request:
                        self._run_cells(request)
                        before_calls()
                    case protocol.RunCalls() as request:
                        self._run_calls(request)
                    case protocol.Probe() as request:
                        self._send(try_to_escape(request))
        except MemoryError:
            # The student's variables may still hold the memory, so another worker goes on.
            self.progress[-4] = 1

    def _receive(self) -> protocol.Request:
        return _REQUESTS.decode(self.lines.readline())

    def _send(self, response: protocol.Response) -> None:
        self.channel.sendall(b"\n" + protocol.TAG + msgspec.json.encode(response) + b"\n")

    def _mark(self, cell: int, position: int, line: int) -> None:
        protocol.PROGRESS.pack_into(self.progress, 0, cell, position, line, 0)

    def _run_cells(self, request: protocol.RunCells) -> None:
        self.parameters = request.tasks
        notebook = Notebook(request, self.namespace, self.setup, self._stand_in, self._mark)
        selfcheck = sys.modules["selfcheck"] = ModuleType("selfcheck")
        vars(selfcheck)["start"] = lambda *_, **__: (notebook.answer, lambda *_, **__: None)
        _seed()
        try:
            exec(request.opening, self.namespace)
        except Exception as error:
            self._send(protocol.Ready(f"the variant's set-up fails: {error!r}"))
            return
        self._send(protocol.Ready())
        self._send(notebook.run())

    def _run_calls(self, request: protocol.RunCalls) -> None:
        own = {name: self.namespace.get(name) for name in request.stand_ins}
        # A function may also go by another name, as after `ols = normal_equations`.
        tasks = {id(function): name for name, function in own.items() if function}
        names = {
            n: tasks[id(f)]
            for n, f in self.namespace.items()
            if id(f) in tasks and n not in self.parameters
        }
        names |= {name: name for name in own}
        self.namespace.update({name: self._stand_in(task, own) for name, task in names.items()})
        for group in request.groups.values():
            _seed()
            attempts: list[Attempt] = []
            for arguments in group.cases:
                self.calls += 1
                self._mark(0, self.calls, 0)
                attempts.append(attempt(self.namespace[group.task], arguments, group.watched))
                if (failure := attempts[-1].failure) and failure.kind == "MemoryError":
                    raise MemoryError
            self._send(protocol.Attempts(tuple(attempts)))
        self.namespace.update({name: own[task] for name, task in names.items()})

    def _stand_in(self, name: str, displaced: dict[str, Any]) -> Callable[..., Any]:
        """A right version of a task's function, which asks the grader for each value."""
        parameters = self.parameters[name]

        def stand_in(*arguments: Any, **named: Any) -> Any:
            values = arguments
            if named or len(arguments) != len(parameters):
                values = _in_order(displaced.get(name), parameters, arguments, named)
            self._send(protocol.Ask(name, [encode(plain(value)) for value in values]))
            reply = self._receive()
            assert isinstance(reply, protocol.Reply)
            value = decode(reply.value)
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
