"""Doing work in a forked process, which has all that this one has loaded."""

import os
import pickle
import signal
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, NoReturn, TypeVar

CAN_FORK = hasattr(os, "fork")
_LOWER_PRIORITY = 5
"""So that the process which started the work goes on first."""

Result = TypeVar("Result")


@contextmanager
def in_background(work: Callable[[], Result]) -> Iterator[Callable[[], Result]]:
    """Starts the work on another core, where that can be done. What this gives waits for it."""
    if not CAN_FORK:
        yield work
        return

    def in_child() -> list[Result]:
        os.nice(_LOWER_PRIORITY)
        return [work()]

    with forked(in_child) as finished:
        # If it failed, doing it again here reports the fault.
        yield lambda: (finished() or [work()])[0]


@contextmanager
def forked(work: Callable[[], Iterable[Any]]) -> Iterator[Callable[[], list[Any]]]:
    """Starts the work. What this gives waits for its end, and has all that it yielded by then."""
    with tempfile.TemporaryFile() as file:
        # Python warns of a fork beside threads, which the child does not use.
        with warnings.catch_warnings(action="ignore"):
            child = os.fork()
        if not child:
            _work_in_child(work, file)
        running = [child]

        def results() -> list[Any]:
            os.waitpid(child, 0)
            running.clear()
            return _unpickled(file)

        try:
            yield results
        finally:
            if running:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _work_in_child(work: Callable[[], Iterable[Any]], file: IO[bytes]) -> NoReturn:
    try:
        for result in work():
            pickle.dump(result, file)
            file.flush()
    finally:
        os._exit(0)


def _unpickled(file: IO[bytes]) -> list[Any]:
    file.seek(0)
    found = []
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            found.append(pickle.load(file))
    return found
