"""A worker's side of stand-ins: right versions of tasks, which ask the reference for each value."""

import base64
import copy
import functools
import inspect
import io
import pickle
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np

from gabarito.runtime.channel import Channel
from gabarito.runtime.own_files import replace_in_modules
from gabarito.runtime.parameters import in_terms_of
from gabarito.runtime.protocol import Ask, Parameters, Reply
from gabarito.runtime.remote import HANDLE, RANDOM_STATE, Remote
from gabarito.values.kind import DecodePart, EncodePart


class _Unpickler(pickle.Unpickler):
    """What it loads comes from the reference, which a worker may trust."""

    def __init__(self, payload: str, own_objects: dict[int, Any]) -> None:
        super().__init__(io.BytesIO(base64.b64decode(payload)))
        self._own_objects = own_objects

    def persistent_load(self, handle: int) -> Any:
        return self._own_objects[handle]


class StandIns(Remote):
    def __init__(self, channel: Channel, namespace: dict[str, Any]) -> None:
        super().__init__(channel, namespace)
        self.decoders = {"pickle": lambda payload, _: _Unpickler(payload, self.objects).load()}
        self.displaced: dict[str, Any] = {}
        """The student's own version of each task that has a stand-in."""
        self._made: dict[str, Any] = {}

    def of(self, task: str) -> Any:
        if task not in self._made:
            described = self.ask(Ask(task, "describe"))
            if "methods" in described:
                self._made[task] = self._class(task, described["methods"])
            else:
                self._made[task] = self._function(task, Parameters(**described))
        return self._made[task]

    @contextmanager
    def in_place_of(self, tasks: Collection[str], every_task: Collection[str]) -> Iterator[None]:
        """Stand-ins under each name of these tasks, as after `ols = normal_equations`."""
        own = {task: self.namespace.get(task) for task in tasks}
        self.displaced.update({t: one for t, one in own.items() if one is not self.of(t)})
        right = {id(one): self.of(task) for task, one in own.items() if callable(one)}
        aliases = {
            name: value
            for name, value in self.namespace.items()
            if id(value) in right and name not in every_task
        }
        derived = {
            value: value.__bases__
            for value in self.namespace.values()
            if isinstance(value, type) and any(id(base) in right for base in value.__bases__)
        }
        self.namespace.update({name: right[id(value)] for name, value in aliases.items()})
        self.namespace.update({task: self.of(task) for task in tasks})
        for kind, bases in derived.items():
            _rebase(kind, tuple(right.get(id(base), base) for base in bases))
        in_modules = replace_in_modules(map(self.namespace.get, every_task), right)
        yield
        for scope, held in in_modules:
            scope.update(held)
        self.namespace.update(aliases | own)
        for kind, bases in derived.items():
            _rebase(kind, bases)

    def _function(self, task: str, parameters: Parameters) -> Callable[..., Any]:
        def stand_in(*arguments: Any, **named: Any) -> Any:
            call = in_terms_of(parameters, self.displaced.get(task), arguments, named)
            return self.ask(Ask(task), *call)

        stand_in.__name__ = task
        return stand_in

    def _class(self, task: str, methods: dict[str, Any]) -> type:
        """A proxy's public attributes are those of an instance in the reference's process."""

        def new(kind: type, *arguments: Any, **named: Any) -> Any:
            # The right `score` must call the `predict` of a student's class that derives from it.
            overrides = {
                name: getattr(kind, name)
                for name, (is_static, _) in methods.items()
                if not is_static and getattr(kind, name) is not getattr(stand_in, name)
            }
            return self.ask(Ask(task, "new"), () if kind is stand_in else (kind, overrides))

        def get(proxy: Any, name: str) -> Any:
            if name.startswith("_"):
                raise AttributeError(name)
            return self.ask(Ask(task, "get", vars(proxy)[HANDLE], name))

        def set_(proxy: Any, name: str, value: Any) -> None:
            if name.startswith("_") or hasattr(type(proxy), name):
                object.__setattr__(proxy, name, value)
            else:
                self.ask(Ask(task, "set", vars(proxy)[HANDLE], name), (value,))

        def duplicate(proxy: Any, memo: Any = None) -> Any:
            twin = self.ask(Ask(task, "copy", vars(proxy)[HANDLE]))
            vars(twin).update(copy.deepcopy(vars(proxy)) | vars(twin))
            return twin

        members: dict[str, Any] = {
            name: self._method(task, name, is_static, Parameters(**parameters))
            for name, (is_static, parameters) in methods.items()
        }
        members |= {"__new__": new, "__getattr__": get, "__setattr__": set_}
        stand_in = type(task, (), members | {"__copy__": duplicate, "__deepcopy__": duplicate})
        return stand_in

    def _method(self, task: str, name: str, is_static: bool, parameters: Parameters) -> Any:
        def method(proxy: Any, /, *arguments: Any, **named: Any) -> Any:
            own = getattr(self.displaced.get(task), name, None)
            if inspect.isfunction(own) and not is_static:
                own = functools.partial(own, None)
            handle = 0 if is_static else vars(proxy)[HANDLE]
            call = in_terms_of(parameters, own, arguments, named)
            return self.ask(Ask(task, "call", handle, name), *call)

        return classmethod(method) if is_static else method

    def describe(self, value: Any, encode_part: EncodePart) -> Any:
        return RANDOM_STATE if isinstance(value, np.random.RandomState) else "anything"

    def new_proxy(self, description: Any, decode_part: DecodePart) -> Any:
        task, derived = description
        return object.__new__(decode_part(derived) or self.of(task))

    def answer(self, ask: Ask) -> Reply:
        """The reference uses a function, or another object, that the student's code gave it."""
        target, arguments = self.objects[ask.handle], list(map(self.decode, ask.arguments))
        named = {name: self.decode(value) for name, value in ask.named.items()}
        actions: dict[str, Callable[[], Any]] = {
            "call": lambda: target(*arguments, **named),
            "get": lambda: getattr(target, ask.name),
            "set": lambda: setattr(target, ask.name, *arguments),
            "copy": lambda: copy.deepcopy(target),
        }
        return Reply(self.encode(actions[ask.action]()))


def _rebase(kind: type, bases: tuple[type, ...]) -> None:
    # Python refuses where the classes' layouts differ, and the student's own base then stays.
    with suppress(TypeError):
        kind.__bases__ = bases
