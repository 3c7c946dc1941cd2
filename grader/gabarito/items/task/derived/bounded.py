"""Running edited code, which may hang inside a library, crash or ask for all of the memory.

A signal handler cannot interrupt compiled code, so the work is done in a forked process.
"""

import os
import signal
import sys
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any, TypeVar

from gabarito.core.forking import CAN_FORK, forked

Job = TypeVar("Job")
Result = TypeVar("Result")

_SECONDS_EACH = 0.5
_SECONDS_IN_ALL = 10.0
_SECONDS_ASLEEP = 10
_MOST_RESTARTS = 10
_EXTRA_MEMORY = 256 << 20


def bounded_map(work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result | None]:
    """The result of each job, or None if it raised, passed a limit, or was not reached."""
    results: list[Result | None] = []
    for _ in range(_MOST_RESTARTS if CAN_FORK else 0):
        if len(results) >= len(jobs):
            break
        with forked(partial(_until_killed, work, jobs[len(results) :])) as finished:
            results += [*finished(), None]
    return (results + [None] * len(jobs))[: len(jobs)]


@contextmanager
def call_limit(most: int) -> Iterator[None]:
    """Raises TimeoutError after so many calls. Unlike time, that is the same in every build."""
    left, importing = most, 0

    def count(frame: FrameType, event: str, argument: object) -> None:
        nonlocal left, importing
        # This event is frequent, and changes neither count.
        if event == "c_return":
            return
        # A library may import on first use, and whether it must depends on what ran before.
        if frame.f_code.co_name == "<module>" and frame.f_code.co_filename.endswith(".py"):
            importing += (event == "call") - (event == "return")
        if not importing:
            left -= event in ("call", "c_call")
        if left < 0:
            raise TimeoutError

    sys.setprofile(count)
    try:
        yield
    finally:
        sys.setprofile(None)


def _until_killed(work: Callable[[Job], Any], jobs: Sequence[Job]) -> Iterator[Any]:
    _limit_this_process()
    for job in jobs:
        signal.setitimer(signal.ITIMER_PROF, _SECONDS_EACH)
        signal.alarm(_SECONDS_ASLEEP)
        result = None
        with suppress(Exception, SystemExit):
            result = work(job) if time.process_time() < _SECONDS_IN_ALL else None
        yield result


def _limit_this_process() -> None:
    import resource

    for timer in (signal.SIGPROF, signal.SIGALRM):
        signal.signal(timer, signal.SIG_DFL)
    warnings.simplefilter("ignore")
    # LAPACK complains of bad input straight to the terminal.
    sys.stdout = sys.stderr = nowhere = Path(os.devnull).open("w")  # noqa: SIM115
    for descriptor in (1, 2):
        os.dup2(nowhere.fileno(), descriptor)
    # Only Linux says how much is in use. Elsewhere the time limit also bounds the memory touched.
    with suppress(OSError, ValueError):
        pages = int(Path("/proc/self/statm").read_text().split()[0])
        most = pages * resource.getpagesize() + _EXTRA_MEMORY
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
