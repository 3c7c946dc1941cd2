"""A time limit on the author's own code, so that an endless loop is an error with its place."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from gabarito.core.errors import UserError

SECONDS = 20.0
_TIMEOUT: ContextVar[float] = ContextVar("timeout", default=0.0)


class StillRunning(UserError):
    """An author's code has used up its time."""


def _give_up(*signalled: object) -> None:
    raise StillRunning(
        f"it is still running after {_seconds():g} s, so a loop never ends, or it needs a larger "
        "--timeout"
    )


def _seconds() -> float:
    return max(SECONDS, 2 * _TIMEOUT.get())


@contextmanager
def following_timeout(timeout: float) -> Iterator[None]:
    """An author's code gets twice the time that a student's does, if that is more than usual."""
    token = _TIMEOUT.set(timeout)
    try:
        yield
    finally:
        _TIMEOUT.reset(token)


@cache
def _install_handler() -> None:
    signal.signal(signal.SIGVTALRM, _give_up)


@contextmanager
def cpu_time_limit() -> Iterator[None]:
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    _install_handler()
    signal.setitimer(signal.ITIMER_VIRTUAL, _seconds())
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
