"""Calling a student's function once, and recording what happened as plain data."""

import io
import linecache
import re
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from types import FrameType
from typing import Any

import numpy as np

from gabarito.core.calls import AUTHOR_FILE, Attempt, Failure
from gabarito.selfcheck.conduct import Conduct
from gabarito.selfcheck.figures import result_or_drawing
from gabarito.selfcheck.lacks import what_lacked
from gabarito.selfcheck.loops import leaves_a_loop_at_once
from gabarito.selfcheck.unknown_names import unknown_name
from gabarito.values.arguments import decode_argument
from gabarito.values.encoding import encode

_VARIABLE = re.compile(r"(?<![\w.])\w+")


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
    function: Callable[..., Any],
    encoded_arguments: list[Any],
    watched: Sequence[str] = (),
    namespace: dict[str, Any] | None = None,
    before_repeat: Callable[[], None] = lambda: None,
) -> Attempt:
    """Call `function` on its own copy of the arguments. The value comes back encoded.

    `namespace` is the globals of the answer's own code, in which an error is placed.
    """
    arguments = [decode_argument(argument) for argument in encoded_arguments]
    conduct, sink = Conduct(function, encoded_arguments, watched, before_repeat), Sink()
    try:
        with redirect_stdout(sink):
            value = encode(result_or_drawing(conduct.call, arguments))
            changed = list(map(_was_changed, arguments, encoded_arguments))
            met = conduct.targets_met(value, changed)
    except (Exception, SystemExit) as error:
        return Attempt(failure=failure_of(error, namespace or {}))
    return Attempt(value, None, sink.used, any(changed), met, leaves_a_loop_at_once(function))


def _was_changed(argument: Any, sent: Any) -> bool:
    # Another version of a library may encode the very same argument differently.
    now = encode(argument)
    return bool(now != sent and now != encode(decode_argument(sent)))


def original_error(error: BaseException) -> BaseException:
    """Where compiled code carries on after an error, Python wraps that error in a SystemError."""
    while isinstance(error, SystemError) and error.__cause__:
        error = error.__cause__
    return error


def failure_of(error: BaseException, namespace: dict[str, Any]) -> Failure:
    cause = original_error(error)
    kind = "MemoryError" if isinstance(cause, MemoryError) else type(cause).__name__[:100]
    try:
        text = str(cause)[:300].encode(errors="replace").decode()
    except Exception:
        text = ""
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(frame, line) for frame, line in frames if frame.f_globals is namespace]
    lacked = what_lacked(error, namespace)
    classes = tuple(each.__name__[:100] for each in type(cause).__mro__[:20] if each is not object)
    if not own:
        is_in_steps = any(frame.f_code.co_filename == AUTHOR_FILE for frame, _ in frames)
        return Failure(
            kind, text, AUTHOR_FILE if is_in_steps else "", lacked=lacked, classes=classes
        )
    frame, line = own[-1]
    raiser = frame.f_code.co_name[:200] if frame is frames[-1][0] else ""
    code = linecache.getline(frame.f_code.co_filename, line or 0)
    variables = {**frame.f_globals, **frame.f_locals}
    return Failure(
        kind,
        text,
        *_place(frame, line),
        function=raiser,
        called_at=_place(*own[0]) if own[0] != own[-1] else ("", 0),
        shapes=_shapes_on_line(code, variables),
        lacked=lacked,
        classes=classes,
        unknown_name=unknown_name(cause, code, variables),
    )


def _place(frame: FrameType, line: int | None) -> tuple[str, int]:
    return frame.f_code.co_filename[-200:], line or 0


def _shapes_on_line(code: str, variables: dict[str, Any]) -> str:
    named = {name: variables.get(name) for name in _VARIABLE.findall(code)}
    arrays = {name: value for name, value in named.items() if isinstance(value, np.ndarray)}
    return ", ".join(f"{name}: {array.shape}" for name, array in arrays.items())[:200]
