"""What every kind of run does with its workers, so that no fault of the machine is ever scored."""

import tempfile
import time
from collections.abc import Callable
from typing import Protocol, TypeVar

from gabarito.core.calls import Failure
from gabarito.core.errors import GraderFault
from gabarito.runtime.protocol import Ready
from gabarito.sandbox import limits
from gabarito.sandbox.link import Link, MachineFault, Request, Stopped


class AnyRun(Protocol):
    @property
    def failures(self) -> list[Failure]: ...


SomeRun = TypeVar("SomeRun", bound=AnyRun)


def undisturbed(make_run: Callable[[], SomeRun]) -> SomeRun:
    """A run that the machine did not fail. No other kind is ever scored or kept."""
    for tried in range(limits.TRIES):
        time.sleep(tried * limits.SECONDS_BETWEEN_TRIES)
        try:
            run = make_run()
        except MachineFault as fault:
            cause = str(fault)
            continue
        if not any(failure.lacked == "disk" for failure in run.failures):
            return run
        cause = f"{tempfile.gettempdir()} is full. Free some space there, and grade again"
    raise GraderFault(cause)


def start_worker(link: Link, request: Request) -> None:
    """Until the worker is ready, only our own code has run in it."""
    try:
        link.send(request)
        while not isinstance(ready := link.receive(), Ready):
            pass
    except Stopped as stop:
        raise GraderFault(f"a worker did not start ({stop.reason})") from None
    if ready.fault:
        raise GraderFault(ready.fault)


def failure_from(stop: Stopped) -> Failure:
    return Failure(stop.reason, lacked="memory" if stop.reason == "short-of-memory" else "")
