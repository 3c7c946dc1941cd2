"""Trying, from inside a worker, each thing that a worker must not be able to do."""

import os
import socket
from collections.abc import Callable
from pathlib import Path

import numpy

from gabarito.sandbox.inside.messages import Guarantees, Probe


def try_to_escape(probe: Probe) -> Guarantees:
    exposed = list(filter(_can_read, probe.secrets))
    escapes = {
        "secrets": bool(exposed),
        "writes": _works(lambda: Path(probe.outside).write_bytes(b"")),
        "network": _works(lambda: _send(socket.SOCK_STREAM, probe.port))
        or _works(lambda: _send(socket.SOCK_DGRAM, probe.port)),
        "signals": _works(lambda: os.kill(os.getppid(), 0)),
        "processes": _works(_fork),
    }
    held = tuple(name for name, escaped in escapes.items() if not escaped)
    readable = _can_read(os.__file__) and _can_read(numpy.__file__)
    return Guarantees(held, tuple(exposed), readable)


def _works(action: Callable[[], object]) -> bool:
    try:
        action()
    except OSError:
        return False
    return True


def _can_read(path: str) -> bool:
    return _works(lambda: Path(path).open("rb").close())


def _send(kind: int, port: int) -> None:
    with socket.socket(socket.AF_INET, kind) as connection:
        connection.connect(("127.0.0.1", port))


def _fork() -> None:
    if child := os.fork():
        os.waitpid(child, 0)
    else:
        os._exit(0)
