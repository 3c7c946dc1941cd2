"""One end of the talk between a worker and the reference's process, which the grader relays.

Plain values cross as copies. Any other object stays where it is, and crosses as a handle, through
which the other end asks for things. While one end waits for a reply, it answers what it is asked,
and that is how a reference calls a student's own function.
"""

import builtins
import threading
import weakref
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gabarito.runtime.channel import Channel
from gabarito.runtime.generators import SharedGenerators
from gabarito.runtime.protocol import Ask, Reply
from gabarito.values.encoding import DecodeOthers, decode, encode
from gabarito.values.kind import DecodePart, EncodePart
from gabarito.values.kinds.tables.foreign import rebuilt_table

HANDLE = "_remote_handle"
"""The key, in a proxy's own dict, of the handle of the object that it stands for."""
RANDOM_STATE = "RandomState"
"""How a worker describes one of numpy's, which stays with it as any other object does."""
_CAUSE = "_remote_error"
_CALLS_TO_TRUST = 3
"""A function that has drawn no random number in this many calls is not expected to draw one."""


class Remote:
    def __init__(self, channel: Channel, namespace: dict[str, Any]) -> None:
        self.channel, self.namespace = channel, namespace
        self.decoders: DecodeOthers = {}
        """For what only this end may load."""
        self.objects: dict[int, Any] = {}
        """By handle, this end's objects that the other end has a proxy for."""
        self._proxies: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
        self._dropped: list[int] = []
        self._unwanted: set[int] = set()
        """What the other end has dropped. The very message that says so may still name them."""
        self._turn = threading.RLock()
        self._generators = SharedGenerators(namespace)
        self._calls_without_draws: Counter[str] = Counter()

    def answer(self, ask: Ask) -> Reply:
        """What it raises is raised at the other end."""
        raise NotImplementedError

    def describe(self, value: Any, encode_part: EncodePart) -> Any:
        """What the other end needs to make a proxy, or None if it may not have one."""
        raise NotImplementedError

    def new_proxy(self, description: Any, decode_part: DecodePart) -> Any:
        raise NotImplementedError

    def start_afresh(self) -> None:
        """The other end may be a new process from here on, which has none of the generators."""
        self._calls_without_draws.clear()
        self._generators.adopt(None)

    def encode(self, value: Any) -> Any:
        return encode(value, self._encode_other)

    def decode(self, data: Any) -> Any:
        others = {"mine": self._proxy, "yours": self._own, "iterator": _iterator}
        value = decode(data, {**others, "table": rebuilt_table, **self.decoders})
        return np.float64(value) if isinstance(value, float) else value

    def _encode_other(self, value: Any, encode_part: EncodePart) -> Any:
        if (handle := getattr(value, "__dict__", {}).get(HANDLE)) is not None:
            return {"yours": handle}
        if isinstance(value, Iterator):
            return {"iterator": encode_part(list(value))}
        if (description := self.describe(value, encode_part)) is None:
            return None
        self.objects[id(value)] = value
        self._unwanted.discard(id(value))
        return {"mine": [id(value), description]}

    def _own(self, handle: int, decode_part: DecodePart) -> Any:
        return self.objects[handle]

    def _proxy(self, payload: Any, decode_part: DecodePart) -> Any:
        handle, description = payload
        if (proxy := self._proxies.get(handle)) is None:
            proxy = self._proxies[handle] = self.new_proxy(description, decode_part)
            vars(proxy)[HANDLE] = handle
            weakref.finalize(proxy, self._dropped.append, handle)
        return proxy

    def ask(self, ask: Ask, arguments: Sequence[Any] = (), named: Any = None) -> Any:
        """The value that the other end gives, or the error that it raises."""
        named = named or {}
        with self._turn:
            encoded = {name: self.encode(value) for name, value in named.items()}
            ask = replace(ask, arguments=list(map(self.encode, arguments)), named=encoded)
            reply = self._reply_to(ask)
            value = self.decode(reply.value)
            for key, changed in reply.changed.items():
                _overwrite(
                    named[key] if key in named else arguments[int(key)], self.decode(changed)
                )
        if reply.raised:
            raise self._error(reply.raised, value)
        return value

    def _reply_to(self, ask: Ask) -> Reply:
        """Sharing the generators takes longer than the rest of a call, and most calls draw nothing.

        So an optimiser's thousands of calls go without them, unless one turns out to need them.
        """
        # A call that can reach an object might change it, and so could not be made again.
        is_repeatable = ask.action == "call" and not (ask.name or self.objects or self._proxies)
        if is_repeatable and self._calls_without_draws[ask.task] >= _CALLS_TO_TRUST:
            self.send(ask, with_generators=False)
            if not (reply := self.next_reply()).needs_generators:
                return reply
        self.send(ask)
        reply = self.next_reply()
        self._calls_without_draws[ask.task] += 1
        if reply.generators:
            self._calls_without_draws.clear()
        return reply

    def send(self, message: Ask | Reply, *, with_generators: bool = True) -> None:
        while self._unwanted:
            self.objects.pop(self._unwanted.pop(), None)
        if self._dropped:
            # Otherwise a loop that fits a thousand models would keep them all.
            dropped = (self._dropped.pop() for _ in range(len(self._dropped)))
            message = replace(message, dropped=[h for h in dropped if h not in self._proxies])
        if with_generators:
            message = replace(message, generators=self._generators.changes())
        self.channel.send(message)

    def next_reply(self) -> Reply:
        while True:
            name, fields = self.channel.receive()
            self._unwanted.update(fields["dropped"])
            self._generators.adopt(fields["generators"])
            if name == "Reply":
                return Reply(**fields)
            if fields["generators"] is None:
                self._answer_without_generators(Ask(**fields))
            else:
                self.send(self._answer_or_error(Ask(**fields)))

    def _answer_without_generators(self, ask: Ask) -> None:
        self._generators.watch_for_draws()
        reply = self._answer_or_error(ask)
        if self._generators.were_drawn_from():
            reply = Reply(None, needs_generators=True)
        self.send(reply, with_generators=False)

    def _answer_or_error(self, ask: Ask) -> Reply:
        try:
            return self.answer(ask)
        except BaseException as error:
            return self._report(error)

    def _report(self, error: BaseException) -> Reply:
        """Only its classes are told. The error itself is named if it began at the other end."""
        classes = [each.__name__ for each in type(error).__mro__ if each is not object]
        return Reply(self.encode(vars(error).get(_CAUSE, error)), raised=classes)

    def _error(self, classes: list[str], original: Any) -> BaseException:
        if isinstance(original, BaseException):
            return original
        kind = _exception_class(classes, self.namespace)
        error = kind.__new__(kind)
        vars(error)[_CAUSE] = original
        return error


def began_at_other_end(error: BaseException) -> bool:
    return _CAUSE in vars(error)


def _iterator(items: Any, decode_part: DecodePart) -> Iterator[Any]:
    return iter(decode_part(items))


def _exception_class(names: list[str], namespace: dict[str, Any]) -> type[BaseException]:
    """This end's class of the first name. The names of its bases follow that one."""
    if not names:
        return Exception
    for known in (namespace.get(names[0]), getattr(builtins, names[0], None)):
        if isinstance(known, type) and issubclass(known, BaseException):
            return known
    base = _exception_class(names[1:], namespace)
    of_libraries = (each for each in base.__subclasses__() if each.__name__ == names[0])
    return next(of_libraries, None) or type(names[0], (base,), {})


def _overwrite(argument: Any, changed: Any) -> None:
    """Do to an argument what the other end did to its copy."""
    if isinstance(argument, list | np.ndarray):
        argument[:] = changed
    elif isinstance(argument, dict | set):
        argument.clear()
        argument.update(changed)
    elif type(argument).__name__ in ("DataFrame", "Series"):
        argument.__init__(changed)
