"""The reference's process, which answers one worker at a time, and runs none of a student's code.

It is forked and confined as a worker is, so no argument can make it hang or exhaust the grader.
Nothing that it is asked is trusted: only values, libraries' objects and handles leave it.
"""

import base64
import copy
import importlib
import inspect
import io
import math
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from gabarito.core.notebook_lines import plain_python
from gabarito.runtime.channel import Channel
from gabarito.runtime.parameters import parameters_of
from gabarito.runtime.protocol import Ask, Parameters, Reply, ServedTask, ServeReference
from gabarito.runtime.remote import HANDLE, RANDOM_STATE, Remote, began_at_other_end
from gabarito.values.kind import DecodePart, EncodePart
from gabarito.values.numeric import numeric_array

_PACKAGE = "_reference"
_ORIGIN = "_student_class"
_ARITHMETIC = ("add", "sub", "mul", "truediv", "matmul", "pow")
_OPERATORS = frozenset(
    f"__{name}__"
    for name in (
        *("init", "call", "len", "iter", "contains", "getitem", "setitem", "str", "repr", "neg"),
        *("eq", "lt", "le", "gt", "ge", "hash", "bool", *_ARITHMETIC),
        *(f"r{name}" for name in _ARITHMETIC),
    )
)
"""Python's syntax calls these, so they are as public as a method with a plain name."""


def serve_reference(channel: Channel, namespace: dict[str, Any], request: ServeReference) -> None:
    """Returns when the grader says that the worker is gone."""
    np.seterr(all="ignore")
    tasks = {name: ServedTask(**fields) for name, fields in request.tasks.items()}
    try:
        right = _load(request, tasks, namespace)
    except (Exception, SystemExit) as error:
        channel.send(Reply(repr(error), raised=[type(error).__name__]))
        return
    channel.send(Reply([name for name in request.libraries if name in sys.modules]))
    _Reference(channel, namespace, tasks, right).next_reply()


def _load(
    request: ServeReference, tasks: dict[str, ServedTask], namespace: dict[str, Any]
) -> dict[str, Any]:
    for name, content in request.files.items():
        path = Path(_PACKAGE, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(content))
    # Whatever the package kept of an earlier student's calls goes with its modules.
    for name in [name for name in sys.modules if name.startswith(f"{_PACKAGE}.")]:
        del sys.modules[name]
    # With its bytecode kept, importing it again for the next student needs no compiling.
    sys.dont_write_bytecode = False
    sys.modules[_PACKAGE] = ModuleType(_PACKAGE)
    sys.modules[_PACKAGE].__path__ = [str(Path(_PACKAGE).resolve())]
    exec(request.code_for_answers, namespace)
    for name, task in tasks.items():
        if task.reference:
            module, _, function = task.reference.rpartition(".")
            namespace[name] = getattr(importlib.import_module(f"{_PACKAGE}.{module}"), function)
        else:
            exec(plain_python(task.solution), namespace)
    return {name: namespace[name] for name in tasks}


class _Reference(Remote):
    def __init__(
        self,
        channel: Channel,
        namespace: dict[str, Any],
        tasks: dict[str, ServedTask],
        right: dict[str, Any],
    ) -> None:
        super().__init__(channel, namespace)
        self.tasks, self.right = tasks, right
        self.classes = {kind: name for name, kind in right.items() if isinstance(kind, type)}
        self.methods = {name: _public_methods(kind) for kind, name in self.classes.items()}

    def answer(self, ask: Ask) -> Reply:
        arguments = list(map(self.decode, ask.arguments))
        named = {name: self.decode(value) for name, value in ask.named.items()}
        if ask.task in self.methods:
            value = self._on_class(ask, arguments, named)
        else:
            value = self._call(ask.task, arguments, named)
        if value is not None:
            return Reply(self.encode(value))
        # A function that returns nothing may have been called to change its arguments.
        sent = {str(at): each for at, each in enumerate(ask.arguments)} | ask.named
        now = zip(sent, map(self.encode, (*arguments, *named.values())), strict=True)
        return Reply(None, changed={key: each for key, each in now if each != sent[key]})

    def _call(self, name: str, arguments: list[Any], named: dict[str, Any]) -> Any:
        """It gives NaN outside the function's domain, where an optimiser may stray."""
        task, function = self.tasks[name], self.right[name]
        parameters = Parameters(**task.parameters)
        # A reference may take more than its task does, and so solve a later task too.
        takes_them = len(arguments) <= len(parameters.names) and named.keys() <= {
            *parameters.optional
        }
        if not (takes_them or parameters.is_open):
            return math.nan
        # A model answer treats a table just as a student's right answer would.
        has_table = any(hasattr(type(each), "iloc") for each in (*arguments, *named.values()))
        for keep_tables in (True, False) if has_table and not task.reference else (False,):
            forms = [*map(task.forms.get, parameters.names), *[None] * len(arguments)]
            try:
                return function(
                    *(_in_form(*pair, keep_tables) for pair in zip(arguments, forms, strict=False)),
                    **{k: _in_form(v, task.forms.get(k), keep_tables) for k, v in named.items()},
                )
            except Exception as error:
                classes = {each.__name__ for each in type(error).__mro__}
                if began_at_other_end(error) or classes & {"MemoryError", *task.raises}:
                    raise
        return math.nan

    def _on_class(self, ask: Ask, arguments: list[Any], named: dict[str, Any]) -> Any:
        kind, methods = self.right[ask.task], self.methods[ask.task]
        if ask.action == "describe":
            return {"methods": {name: _described(method) for name, method in methods.items()}}
        if ask.action == "new":
            made: Any = _derived(kind, methods, *arguments) if arguments else kind
            return made.__new__(made)
        if ask.action == "call" and _is_static(methods[ask.name]):
            return getattr(kind, ask.name)(*arguments, **named)
        instance = self.objects[ask.handle]
        if self._task_of(instance) != ask.task:
            raise TypeError(ask.task)
        if ask.action == "call":
            return methods[ask.name](instance, *arguments, **named)
        if ask.action == "copy":
            return copy.deepcopy(instance)
        if ask.name.startswith("_"):
            raise AttributeError(ask.name)
        if ask.action == "set":
            return setattr(instance, ask.name, *arguments)
        return getattr(instance, ask.name)

    def _task_of(self, value: Any) -> str | None:
        return next((self.classes[k] for k in type(value).__mro__ if k in self.classes), None)

    def describe(self, value: Any, encode_part: EncodePart) -> Any:
        task = self._task_of(value)
        return task and [task, encode_part(getattr(type(value), _ORIGIN, None))]

    def _encode_other(self, value: Any, encode_part: EncodePart) -> Any:
        return super()._encode_other(value, encode_part) or _pickled(value)

    def new_proxy(self, description: Any, decode_part: DecodePart) -> Any:
        return _StudentRandomState(self) if description == RANDOM_STATE else _StudentObject(self)


class _StudentObject:
    """Stands for a function, a model or another object that stays in the worker."""

    def __init__(self, remote: Remote) -> None:
        vars(self)["_remote"] = remote

    def _ask(self, action: str, name: str = "", *call: Any) -> Any:
        return self._remote.ask(Ask("", action, vars(self)[HANDLE], name), *call)

    def __call__(self, /, *arguments: Any, **named: Any) -> Any:
        return self._ask("call", "", arguments, named)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._ask("get", name)

    def __setattr__(self, name: str, value: Any) -> None:
        self._ask("set", name, (value,))

    def __deepcopy__(self, memo: Any = None) -> Any:
        return self._ask("copy")

    __copy__ = __sklearn_clone__ = __deepcopy__


class _StudentRandomState(_StudentObject):
    """scikit-learn and scipy draw only from what passes for one of numpy's own."""

    __class__ = np.random.RandomState  # type: ignore[assignment]


class _LibraryPickler(pickle.Pickler):
    def persistent_id(self, value: Any) -> int | None:
        """A model may hold what the student passed, such as a `random_state` or a kernel."""
        return vars(value)[HANDLE] if isinstance(value, _StudentObject) else None

    def reducer_override(self, value: Any) -> Any:
        owner = value if isinstance(value, type) or inspect.isfunction(value) else type(value)
        is_ours = str(owner.__module__).partition(".")[0] in ("__main__", "gabarito", _PACKAGE)
        if is_ours or isinstance(value, BaseException):
            raise pickle.PicklingError
        return NotImplemented


def _pickled(value: Any) -> Any:
    """A library's object, such as a fitted model, unless it holds anything of the course's code."""
    file = io.BytesIO()
    try:
        _LibraryPickler(file).dump(value)
    except Exception:
        return None
    return {"pickle": base64.b64encode(file.getvalue()).decode()}


def _public_methods(kind: type) -> dict[str, Any]:
    names = (name for name in dir(kind) if not name.startswith("_") or name in _OPERATORS)
    members = {name: inspect.getattr_static(kind, name) for name in names}
    return {name: m for name, m in members.items() if inspect.isfunction(m) or _is_static(m)}


def _is_static(method: Any) -> bool:
    return isinstance(method, staticmethod | classmethod)


def _described(method: Any) -> list[Any]:
    function = getattr(method, "__func__", method)
    parameters = parameters_of(function, skip=0 if isinstance(method, staticmethod) else 1)
    return [_is_static(method), vars(parameters)]


def _derived(kind: type, methods: dict[str, Any], origin: Any, overrides: dict[str, Any]) -> type:
    """The counterpart of a student's class that derives from a task's."""

    def as_method(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *arguments, **named: function(*arguments, **named)

    members = {name: as_method(own) for name, own in overrides.items() if name in methods}
    return type(kind.__name__, (kind,), members | {_ORIGIN: origin})


def _in_form(value: Any, form: Any, keep_tables: bool) -> Any:
    """A student's caller may pass a list or a Series where the reference takes an array."""
    if isinstance(form, list):
        if isinstance(value, tuple) and len(value) == len(form):
            return tuple(_in_form(*pair, keep_tables) for pair in zip(value, form, strict=True))
        return value
    stays = isinstance(value, int | float) or (keep_tables and hasattr(type(value), "iloc"))
    if not form or stays or (array := numeric_array(value)) is None:
        return value
    return array.item() if form == "number" and array.size == 1 else array
