"""Seeing which library functions an answer calls, for a task's `calls` rules."""

import inspect
import pkgutil
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from functools import cache
from types import CodeType, FrameType, ModuleType


@cache
def watch_target(name: str) -> str | CodeType:
    """What identifies a call of `name`: a module's prefix, or a Python function's code."""
    target = pkgutil.resolve_name(name)
    if isinstance(target, ModuleType):
        return f"{name}."
    code: CodeType = inspect.unwrap(target).__code__
    return code


class CallWatcher:
    """A trace function that notes which targets run, under whatever name they were imported."""

    def __init__(
        self, names: Sequence[str], on_first_call: Callable[[str, FrameType], None]
    ) -> None:
        self.on_first_call = on_first_call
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
            if runs(frame, target):
                self.unseen.pop(name, "")
                self.called.append(name)
                self.on_first_call(name, frame)
        if not self.unseen:
            sys.settrace(None)


def runs(frame: FrameType, target: str | CodeType) -> bool:
    """Whether the frame is a call of the target, or of a public function of a target module.

    Calls that are made while a module is being imported do not count.
    """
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
