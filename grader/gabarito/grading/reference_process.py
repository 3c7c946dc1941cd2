"""Relaying a worker's stand-ins to the reference, which runs in a confined process of its own."""

import math
import time
from collections.abc import Callable, Collection
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gabarito.core.errors import GraderFault
from gabarito.core.records.release import Release
from gabarito.grading.conversations import Conversation, KnownReplies
from gabarito.items.task.stand_ins import served_task
from gabarito.runtime.protocol import (
    REPEATED_CALL,
    Ask,
    Progress,
    Reply,
    ServedTask,
    ServeReference,
)
from gabarito.sandbox import limits
from gabarito.sandbox.link import Link, MachineFault, Stopped
from gabarito.sandbox.sandbox import Sandbox
from gabarito.values.encoding import encode

_REFUSAL = Reply(encode(math.nan))
_FAREWELL = Reply(None)
"""A reply to no question tells the reference's process that its worker is gone."""
_SHARE_REMEMBERED = 0.05
"""The share of the timeout that remembered replies may save. More could change a grade."""


class _Process(NamedTuple):
    link: Link
    life: ExitStack
    """Closing it ends the process."""
    is_reusable: bool


class References:
    """A release's right functions and classes, prepared once for a whole class."""

    def __init__(
        self,
        release: Release,
        folder: Path,
        sandbox: Callable[[], Sandbox],
        libraries: Collection[str],
    ) -> None:
        """`libraries` are those that the warm server may load, once a reference has needed them."""
        self._tasks, self._folder, self._sandbox = release.tasks, folder, sandbox
        self._code_for_answers = release.code_for_answers
        self._libraries = list(libraries)
        self._needed: list[str] = []
        self._idle: list[_Process] = []
        self._known = KnownReplies()

    @cached_property
    def served(self) -> dict[str, ServedTask]:
        return {task.id: served_task(task) for task in self._tasks}

    @cached_property
    def _files(self) -> dict[str, bytes]:
        files = (path for path in self._folder.rglob("*") if path.is_file())
        return {path.relative_to(self._folder).as_posix(): path.read_bytes() for path in files}

    @cached_property
    def _has_class(self) -> bool:
        """An instance lives in one process, so no other could go on from its handle."""
        return any(task.is_class for task in self.served.values())

    def are_package_functions(self, names: Collection[str]) -> bool:
        """Whether all are functions of `src/reference/`, which see none of the set-up's data."""
        return not self._has_class and all(t.reference for t in self._tasks if t.id in names)

    def conversation(self, names: Collection[str], timeout: float) -> Conversation:
        # Which model answers are loaded may change what one gives. A package is always the same.
        topic = "" if self.are_package_functions(names) else " ".join(sorted(names))
        seconds = 0 if self._has_class else _SHARE_REMEMBERED * timeout
        return Conversation(self._known, topic, seconds)

    def start(self, names: Collection[str]) -> _Process:
        """One that serves these tasks, with the course's code freshly loaded."""
        # A model answer may use whatever the tasks before it define.
        last = max(
            (at for at, t in enumerate(self._tasks) if t.id in names and not t.reference),
            default=-1,
        )
        tasks = [task for at, task in enumerate(self._tasks) if at <= last or task.id in names]
        served = {task.id: self.served[task.id] for task in tasks}
        request = ServeReference(served, {}, self._libraries)
        # A package is reset by importing it again. A model answer may change the set-up's data,
        # which cannot be reset, so a process that runs one is not used twice.
        is_reusable = last < 0
        if is_reusable and (process := self._reused(request)):
            return process
        if any(task.reference for task in tasks):
            request = replace(request, files=self._files)
        if not is_reusable:
            request = replace(request, code_for_answers=self._code_for_answers)
        with ExitStack() as life:
            link = life.enter_context(self._sandbox().worker(self._needed, has_place=True))
            self._load(link, request)
            return _Process(link, life.pop_all(), is_reusable)

    def _reused(self, request: ServeReference) -> _Process | None:
        """None if no process is idle, or if anything has happened to the one that was."""
        with suppress(IndexError, GraderFault, MachineFault, OSError), ExitStack() as life:
            process = self._idle.pop()
            life.enter_context(process.life)
            process.link.start_clock(limits.STARTUP_SECONDS, math.inf)
            self._load(process.link, _FAREWELL, request)
            return process._replace(life=life.pop_all())
        return None

    def _load(self, link: Link, *messages: Reply | ServeReference) -> None:
        try:
            for message in messages:
                link.send(message)
            started = link.receive()
        except Stopped as stop:
            raise GraderFault(f"the reference did not start ({stop.reason})") from None
        if not isinstance(started, Reply) or started.raised:
            raise GraderFault(f"the reference cannot be loaded: {getattr(started, 'value', '')}")
        self._needed = started.value

    def take_back(self, process: _Process, *, is_sound: bool) -> None:
        """Starting a process takes longer than most runs spend in it, so a sound one is kept."""
        if is_sound and process.is_reusable:
            self._idle.append(process)
        else:
            process.life.close()

    def close(self) -> None:
        while self._idle:
            with suppress(GraderFault):  # The server may have stopped, which has been reported.
                self._idle.pop().life.close()


class Relay:
    """Between one worker and its reference. The two take turns, so each message gets one back."""

    def __init__(self, references: References, names: Collection[str], worker: Link) -> None:
        """`names` are all the tasks that have a stand-in at some point of the run."""
        self._references, self._names, self._worker = references, names, worker
        self._process: _Process | None = None
        self._conversation: Conversation | None = None
        self._is_sound = True
        """False once a call has failed or been cut off, which may leave anything behind."""
        self._step: Progress | None = None
        self.calls_back = 0
        """How many of the reference's own questions the worker has yet to answer."""

    def close(self) -> None:
        if self._process:
            is_sound = self._is_sound and not self.calls_back
            self._references.take_back(self._process, is_sound=is_sound)

    def start_calls(self) -> None:
        """A package's functions start afresh for each task's cases.

        What a task asks of it then does not depend on the rest of the notebook, so far more
        students have the same conversation.
        """
        if self._conversation and self._references.are_package_functions(self._names):
            self.close()
            self._process, self._conversation, self._step, self._is_sound = None, None, None, True

    def response_to(self, message: Ask | Reply, allowed: Collection[str]) -> Ask | Reply:
        """Raises `Stopped` where the student's own right version would have been stopped too."""
        if isinstance(message, Reply):
            self.calls_back -= 1
        elif (task := self._references.served.get(message.task)) is None:
            return _REFUSAL
        elif message.action == "describe" and not task.is_class:
            return Reply(encode(task.parameters))
        elif message.task not in allowed:
            return _REFUSAL
        response = self._recalled_or_asked(message)
        self.calls_back += isinstance(response, Ask)
        return response

    def _recalled_or_asked(self, message: Ask | Reply) -> Ask | Reply:
        timeout = self._worker.timeout
        if not self._conversation:
            self._conversation = self._references.conversation(self._names, timeout)
        if not self._process:
            if reply := self._conversation.recall(message):
                return reply
            self._process = self._references.start(self._names)
            self._process.link.start_clock(timeout, math.inf)
            for earlier in self._conversation.unheard:
                if not isinstance(self._exchange(self._process.link, earlier), Reply):
                    raise GraderFault("the reference answers the same calls in different ways")
        started = time.monotonic()
        response = self._exchange(self._process.link, message)
        self._conversation.note(message, response, time.monotonic() - started)
        return response

    def _exchange(self, link: Link, message: Ask | Reply) -> Ask | Reply:
        worker, was_sound, self._is_sound = self._worker, self._is_sound, False
        # The reference has as long as the worker for each statement, and spends the run's time.
        if (step := worker.progress()) != self._step:
            self._step = step
            repeats = limits.REPEAT_TIMEOUTS if step.line == REPEATED_CALL else 1
            link.start_step(worker.timeout * repeats)
        link.spent, link.allowance = worker.spent, worker.allowance
        try:
            link.send(message)
            response = link.receive()
        finally:
            worker.spent = link.spent
        if not isinstance(response, Ask | Reply):
            raise Stopped("bad-reply")
        self._is_sound = was_sound and not (isinstance(response, Reply) and response.raised)
        return response
