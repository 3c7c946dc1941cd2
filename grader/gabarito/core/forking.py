"""Doing work in a forked process, which has all that this one has loaded."""

import itertools
import os
import pickle
import signal
import socket
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import IO, Any, NoReturn, TypeVar

CAN_FORK = hasattr(os, "fork")

Result = TypeVar("Result")


@contextmanager
def in_background(work: Callable[..., Result]) -> Iterator[Callable[..., Callable[[], Result]]]:
    """Run calls of `work` in turn, in one forked process, or in this one where there is no fork.

    This gives `queue`. `get = queue(*arguments)` starts a call, and `get()` waits for its result.
    Queue every call before asking for any result, since asking closes the queue.
    """
    if not CAN_FORK:
        yield lambda *arguments: partial(work, *arguments)
        return
    ours, theirs = socket.socketpair()
    queued = itertools.count()

    def serve() -> Iterator[Result]:
        ours.close()
        return (work(*arguments) for arguments in _unpickled(theirs.makefile("rb")))

    def queue(*arguments: Any) -> Callable[[], Result]:
        position = next(queued)
        with suppress(ConnectionError):
            ours.sendall(pickle.dumps(arguments))
        # If it failed there, doing it again here reports the fault.
        return lambda: results()[position] if position < len(results()) else work(*arguments)

    @cache
    def results() -> list[Result]:
        ours.shutdown(socket.SHUT_WR)
        return finished()

    with ours, theirs, forked(serve) as finished:
        theirs.close()
        yield queue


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
            file.seek(0)
            return list(_unpickled(file))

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


def _unpickled(file: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(file)
