"""The grader's end of the channel to one worker. Nothing that arrives here is trusted."""

import os
import socket
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, Literal, get_args

import msgspec

from gabarito.core.calls import Failure
from gabarito.runtime.faithful.protocol import NotebookDone, RunNotebook, RunTest, TestRun, WantTest
from gabarito.runtime.protocol import (
    PROGRESS,
    REPEATED_CALL,
    TAG,
    WHAT_IS_RUNNING,
    Ask,
    Attempts,
    CellsReport,
    Progress,
    Ready,
    Reply,
    RunCalls,
    RunCells,
    ServeReference,
)
from gabarito.sandbox import limits
from gabarito.sandbox.inside.messages import Guarantees, Probe
from gabarito.sandbox.memory import MemoryBudget
from gabarito.sandbox.usage import cpu_and_sleep, is_overfull
from gabarito.values.encoding import decode
from gabarito.values.sizes import has_too_many_parts

Reason = Literal[
    "out-of-time", "out-of-total-time", "MemoryError", "short-of-memory", "crash", "bad-reply"
]
"""`MemoryError` is for our own limit, and `short-of-memory` for a container that has less."""
TICK_SECONDS = 0.1
_SHORT_TICK_SECONDS = 0.01
"""For watching memory, of which filling an array touches 20 MB in this time, and short limits."""
_MAX_TEXT = 1500
_LONGEST_REMEMBERED_LINE = 1 << 17
Request = RunCells | RunCalls | ServeReference | Ask | Reply | Probe | RunNotebook | RunTest
Response = (
    Ready | CellsReport | Attempts | Ask | Reply | Guarantees | WantTest | TestRun | NotebookDone
)
_DECODERS = {kind.__name__.encode(): msgspec.json.Decoder(kind) for kind in get_args(Response)}


class Stopped(Exception):
    """The worker died, or must be killed."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class StoppedEarly(Stopped):
    """The worker passed the shorter limit that one of these running tasks has."""

    def __init__(self, running: frozenset[str]) -> None:
        super().__init__("out-of-time")
        self.running = running


class MachineFault(Exception):
    """The machine failed the worker, which says nothing about the submission."""


class Cancelled(BaseException):
    """Grading was interrupted, which says nothing about the submission."""


def decode_response(line: bytes) -> Response | None:
    """None for anything but a well-formed response."""
    # Right answers give the very same line, and checking a table takes longer than making it.
    is_worth_keeping = line.startswith(b"Attempts ") and len(line) <= _LONGEST_REMEMBERED_LINE
    return (_remembered_response if is_worth_keeping else _checked_response)(line)


def _checked_response(line: bytes) -> Response | None:
    name, _, fields = line.partition(b" ")
    if name not in _DECODERS:
        return None
    try:
        response: Response = _DECODERS[name].decode(fields)
        failures: list[Failure | None] = []
        match response:
            case Ask() | Reply():
                # What stand-ins send is only relayed, and is never decoded in the grader.
                return response
            case Attempts(attempts):
                values = [attempt.value for attempt in attempts]
                failures = [attempt.failure for attempt in attempts]
            case CellsReport(answers=answers, problems=problems):
                values = list(answers.values())
                failures = [problem.failure for problem in problems]
            case TestRun(cases):
                values = []
                failures = [failure for case in cases for failure in case.failures]
            case NotebookDone(problems):
                values, failures = [], [problem.failure for problem in problems]
            case _:
                values = []
        for value in values:
            decode(value)
    except (ValueError, RecursionError, msgspec.MsgspecError):
        return None
    lengths = [
        len(f.kind + f.text + f.file + f.function + f.called_at[0] + f.shapes)
        for f in failures
        if f
    ]
    return response if max(lengths, default=0) <= _MAX_TEXT else None


_remembered_response = lru_cache(maxsize=64)(_checked_response)


class Link:
    def __init__(
        self,
        channel: socket.socket,
        pid: int,
        scratch: Path,
        progress_file: BinaryIO,
        is_cancelled: Callable[[], bool],
        was_killed: Callable[[int], bool],
        budget: MemoryBudget | None = None,
    ) -> None:
        self._channel, self._pid, self._scratch = channel, pid, scratch
        self._progress_file, self._is_cancelled = progress_file, is_cancelled
        self._was_killed, self._budget = was_killed, budget
        self._received = bytearray()
        self._looked = self._looked_at_memory = time.monotonic()
        self._step: Progress | None = None
        self._cpu = self._step_cpu = self._step_idle = 0.0
        self.timeout = self.allowance = limits.STARTUP_SECONDS
        self.spent = 0.0
        self._stretch = 0.0
        """How long the present step has gone on without hearing from a stand-in."""
        self._exchanges = 0
        """How often it has heard from one."""
        self.stop_early({})

    def stop_early(self, shares: Mapping[str, float], *, promptly: bool = False) -> None:
        """While one of these tasks is running, a step gets only its share of the timeout."""
        self._shares = shares
        self._tick = _SHORT_TICK_SECONDS if promptly else TICK_SECONDS
        self._channel.settimeout(_SHORT_TICK_SECONDS if self._budget else self._tick)

    def start_clock(self, timeout: float, allowance: float) -> None:
        """Call this when the student's code is about to start. Until then, only ours has run."""
        self.timeout, self.allowance = timeout, allowance
        self._step, self.spent = None, 0.0

    def start_step(self, timeout: float) -> None:
        """For a process that reports no progress of its own, as the reference's does not."""
        self.timeout = timeout
        self._step_cpu = self._step_idle = 0.0
        self._exchanges = 0

    def progress(self) -> Progress:
        return Progress(*self._reported()[:-1])

    def _reported(self) -> tuple[Any, ...]:
        self._progress_file.seek(0)
        content = self._progress_file.read(PROGRESS.size)
        return PROGRESS.unpack(content.ljust(PROGRESS.size, b"\0"))

    def send(self, request: Request) -> None:
        name = type(request).__name__.encode()
        unsent = memoryview(b"%s %s\n" % (name, msgspec.json.encode(request)))
        while unsent:
            self._watch()
            try:
                unsent = unsent[self._channel.send(unsent) :]
            except TimeoutError:
                continue
            except ConnectionError:
                raise self._death() from None
        if isinstance(request, Ask | Reply):
            # The worker was waiting for this message, which does not count as its own sleep.
            self._step_idle = self._stretch = 0.0
            self._exchanges += 1

    def receive(self) -> Response | None:
        """None for a line that is malformed."""
        unread, searched = limits.REPLY_BYTES, 0
        while True:
            start = self._received.find(TAG)
            end = self._received.find(b"\n", max(start, searched)) if start >= 0 else -1
            if end >= 0:
                line = bytes(self._received[start + len(TAG) : end])
                del self._received[:end]
                if has_too_many_parts(line):
                    raise Stopped("bad-reply")
                return decode_response(line)
            if start < 0:
                del self._received[: -len(TAG)]
            searched = len(self._received)
            if unread < 0:
                raise Stopped("bad-reply")
            self._watch()
            try:
                chunk = self._channel.recv(1 << 16)
            except TimeoutError:
                continue
            except ConnectionError:
                chunk = b""
            if not chunk:
                raise self._death()
            self._received += chunk
            unread -= len(chunk)

    def _death(self) -> BaseException:
        if self._is_cancelled():
            return Cancelled()
        if self.progress().out_of_memory:
            return Stopped("MemoryError")
        if not self._was_killed(self._pid):
            return Stopped("crash")
        # The kernel may find the container full before we do.
        if self._budget and self._budget.is_large(self._pid):
            return Stopped("short-of-memory")
        return MachineFault("its worker was killed from outside, perhaps for want of memory")

    def _watch_memory(self, now: float) -> None:
        if self._budget and now - self._looked_at_memory >= _SHORT_TICK_SECONDS:
            self._looked_at_memory = now
            if self._budget.must_stop(self._pid):
                raise Stopped("short-of-memory")

    def _watch(self) -> None:
        """Enforce the limits. Time spent waiting for a CPU counts towards none of them."""
        now = time.monotonic()
        self._watch_memory(now)
        elapsed = now - self._looked
        if elapsed < self._tick:
            return
        if self._is_cancelled():
            raise Cancelled
        cpu, asleep = cpu_and_sleep(self._pid, self._cpu)
        used = cpu - self._cpu
        idle = max(min(elapsed, 2 * self._tick) - used, 0.0) if asleep else 0.0
        self._looked, self._cpu = now, cpu
        if self._step is not None:
            self.spent += used + idle / limits.IDLE_TIMEOUTS
        if (step := self.progress()) != self._step:
            self._step, self._step_cpu, self._step_idle = step, 0.0, 0.0
            self._stretch, self._exchanges = 0.0, 0
        else:
            self._stretch += used + idle / limits.IDLE_TIMEOUTS
            self._step_cpu += used
            self._step_idle += idle
        is_slowed = step.line == REPEATED_CALL or self._exchanges > limits.MANY_STAND_IN_CALLS
        timeout = self.timeout * (limits.REPEAT_TIMEOUTS if is_slowed else 1)
        if self._step_cpu > timeout or self._step_idle > timeout * limits.IDLE_TIMEOUTS:
            raise Stopped("out-of-time")
        self._watch_shares(timeout)
        if self.spent > self.allowance:
            raise Stopped("out-of-total-time")
        if is_overfull(self._scratch, self._pid):
            raise Stopped("MemoryError")

    def _watch_shares(self, timeout: float) -> None:
        overdue = {task for task, share in self._shares.items() if self._stretch > share * timeout}
        if not overdue or not WHAT_IS_RUNNING:
            return
        running = frozenset(self._reported()[-1].decode(errors="replace").split())
        if overdue & running:
            raise StoppedEarly(running)
        # The answer is read at the next tick.
        with suppress(ProcessLookupError):
            os.kill(self._pid, WHAT_IS_RUNNING)
