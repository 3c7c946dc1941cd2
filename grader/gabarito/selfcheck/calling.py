"""Calling a student's function once, and recording what happened as plain data."""

import dis
import inspect
import io
import pkgutil
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, redirect_stdout
from dataclasses import dataclass
from functools import cache
from types import CodeType, FrameType, ModuleType
from typing import Any

import numpy as np

from .values import Plain, decode, encode, plain


@dataclass(frozen=True)
class Failure:
    """An exception, placed at the innermost line of the student's own code."""

    kind: str
    text: str = ""
    file: str = ""
    line: int = 0
    function: str = ""
    """The student's function that raised it, unless a library did."""


@dataclass(frozen=True)
class Attempt:
    value: Any = None
    failure: Failure | None = None
    printed: bool = False
    changed_arguments: bool = False
    called: tuple[str, ...] = ()


class Sink(io.TextIOBase):
    """A stream that keeps nothing."""

    encoding = "utf-8"
    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        pass


def attempt(
    function: Callable[..., Any], encoded_arguments: list[Any], watched: Sequence[str] = ()
) -> Attempt:
    """Call `function` on its own copy of the arguments. The value comes back encoded."""
    arguments = [decode(argument) for argument in encoded_arguments]
    watch, sink = _Watch(watched), Sink()
    try:
        with redirect_stdout(sink):
            with watch if watched else nullcontext():
                returned = function(*arguments)
            value = encode(plain(returned))
    except (Exception, SystemExit) as error:
        namespace = getattr(inspect.unwrap(function), "__globals__", {})
        return Attempt(failure=failure_of(error, namespace))
    changed = [encode(argument) for argument in arguments] != encoded_arguments
    return Attempt(value, None, sink.used, changed, tuple(watch.called))


def failure_of(error: BaseException, namespace: dict[str, Any]) -> Failure:
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__[:100]
    try:
        text = str(plain(str(error)))[:300]
    except Exception:
        text = ""
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(frame, line) for frame, line in frames if frame.f_globals is namespace]
    if not own:
        return Failure(kind, text)
    frame, line = own[-1]
    raiser = frame.f_code.co_name[:200] if frame is frames[-1][0] else ""
    return Failure(kind, text, frame.f_code.co_filename[-200:], line or 0, raiser)


@cache
def watch_target(name: str) -> str | CodeType:
    """What identifies a call of `name`: a module's prefix, or a Python function's code."""
    target = pkgutil.resolve_name(name)
    if isinstance(target, ModuleType):
        return f"{name}."
    code: CodeType = inspect.unwrap(target).__code__
    return code


class _Watch:
    """A trace function that notes which targets run, under whatever name they were imported."""

    def __init__(self, names: Sequence[str]) -> None:
        self.unseen = {name: watch_target(name) for name in names}
        self.called: list[str] = []

    def __enter__(self) -> None:
        self.earlier = sys.gettrace(), threading.gettrace()
        sys.settrace(self)
        threading.settrace(self)

    def __exit__(self, *error: object) -> None:
        sys.settrace(self.earlier[0])
        threading.settrace(self.earlier[1])

    def __call__(self, frame: FrameType, event: str, argument: object) -> None:
        for name, target in list(self.unseen.items()):
            if _runs(frame, target):
                self.unseen.pop(name, "")
                self.called.append(name)
        if not self.unseen:
            sys.settrace(None)


def _runs(frame: FrameType, target: str | CodeType) -> bool:
    """In a module, only its public functions count. Nothing counts that an import runs."""
    code = frame.f_code
    if isinstance(target, str):
        if not f"{frame.f_globals.get('__name__')}.".startswith(target):
            return False
        if code.co_name.startswith(("_", "<")) or code.co_name not in frame.f_globals:
            return False
    elif code is not target:
        return False
    callers = (caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame))
    return not any(file.startswith("<frozen importlib") for file in callers)


def data_read_from_outside(function: Callable[..., Any]) -> tuple[str, ...]:
    """The notebook variables holding data, or a size of data, that `function` reads."""
    function = inspect.unwrap(function)
    if not inspect.isfunction(function):
        return ()
    namespace = function.__globals__
    shapes = {name: shape for name, value in namespace.items() if (shape := _shape(value))}
    sizes = {size - less for shape in shapes.values() for size in shape for less in (0, 1)}
    return tuple(
        name
        for name in dict.fromkeys(_global_reads(function.__code__))
        if name in shapes
        or (isinstance(namespace.get(name), int | np.integer) and namespace[name] in sizes)
    )


def _shape(value: object) -> tuple[int, ...]:
    is_data = isinstance(value, np.ndarray) or type(value).__name__ in ("Series", "DataFrame")
    return getattr(value, "shape", ()) if is_data else ()


def _global_reads(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _global_reads(constant)


def first_size(arguments: Sequence[Plain]) -> int:
    """The number of observations in a case: the length of its first array, or 0."""
    return next((len(value) for value in arguments if isinstance(value, np.ndarray)), 0)
