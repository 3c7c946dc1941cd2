"""A time limit on the author's own code, so that an endless loop is an error with its place."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from gabarito.core.errors import UserError

SECONDS = 20.0


class StillRunning(UserError):
    """An author's code has used up its time."""


def _give_up(*signalled: object) -> None:
    raise StillRunning(f"it is still running after {SECONDS:g} s, so perhaps a loop never ends")


@cache
def _install_handler() -> None:
    signal.signal(signal.SIGVTALRM, _give_up)


@contextmanager
def cpu_time_limit() -> Iterator[None]:
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    _install_handler()
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
