"""A limit on the author's own code, whose loops often draw until a condition holds."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from gabarito.errors import UserError

SECONDS = 20.0


def _give_up(*signalled: object) -> None:
    raise UserError(f"it is still running after {SECONDS:g} s, so perhaps a loop never ends")


@cache
def _listen() -> None:
    signal.signal(signal.SIGVTALRM, _give_up)


@contextmanager
def patience() -> Iterator[None]:
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    _listen()
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
