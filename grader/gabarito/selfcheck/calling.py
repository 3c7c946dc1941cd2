"""Calling a student's function once, and recording what happened as plain data."""

import dis
import inspect
import io
import pkgutil
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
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


@dataclass(frozen=True)
class Attempt:
    value: Any = None
    failure: Failure | None = None
    printed: bool = False
    changed_arguments: bool = False
    called: tuple[str, ...] = ()
    form: str = ""
    """What the value was before it was made plain."""


class Sink(io.TextIOBase):
    """A stream that keeps nothing."""

    encoding = "utf-8"
    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


def attempt(
    function: Callable[..., Any], encoded_arguments: list[Any], watched: Sequence[str] = ()
) -> Attempt:
    """Call `function` on its own copy of the arguments. The value comes back encoded."""
    arguments = [decode(argument) for argument in encoded_arguments]
    watch, sink, tracer = _Watch(watched), Sink(), sys.gettrace()
    try:
        with redirect_stdout(sink):
            if watched:
                sys.settrace(watch)
            try:
                returned = function(*arguments)
            finally:
                if watched:
                    sys.settrace(tracer)
            value = encode(plain(returned))
    except (Exception, SystemExit) as error:
        namespace = getattr(inspect.unwrap(function), "__globals__", {})
        return Attempt(failure=failure_of(error, namespace))
    changed = [encode(argument) for argument in arguments] != encoded_arguments
    return Attempt(value, None, sink.used, changed, tuple(watch.called), form_of(returned))


def form_of(value: object) -> str:
    """Equal for values that other code can use in the same way, unlike a list and an array."""
    if type(value) is tuple and len(value) < 10:
        return f"({','.join('tuple' if type(p) is tuple else form_of(p) for p in value)})"
    if type(value) is np.ndarray:
        return f"{value.dtype.kind}{value.ndim}"
    return "scalar" if np.isscalar(value) else "other"


def failure_of(error: BaseException, namespace: dict[str, Any]) -> Failure:
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__[:100]
    try:
        text = str(plain(str(error)))[:300]
    except Exception:
        text = ""
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame.f_code, line) for frame, line in frames if frame.f_globals is namespace]
    if not own:
        return Failure(kind, text)
    code, line = own[-1]
    return Failure(kind, text, code.co_filename[-200:], line or 0, code.co_name[:200])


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

    def __call__(self, frame: FrameType, event: str, argument: object) -> None:
        module = f"{frame.f_globals.get('__name__')}."
        for name, target in list(self.unseen.items()):
            if module.startswith(target) if isinstance(target, str) else frame.f_code is target:
                self.called.append(name)
                del self.unseen[name]
        if not self.unseen:
            sys.settrace(None)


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
