"""The random generators that code draws from without making one: seeding and sharing them."""

import copy
import json
import random
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

_ENTROPY = random.Random()
"""Where a generator that was given no seed gets one."""
_OF_PROCESS = {"<random>": random, "<np.random>": np.random, "<entropy>": _ENTROPY}
_TWISTER_WORDS = 624
_UNLIKELY_SEED = 3_141_592_653


def seed_generators(seed: int = 0) -> None:
    np.random.bit_generator.randbits = _ENTROPY.getrandbits  # type: ignore[attr-defined]
    for seed_one in (random.seed, np.random.seed, _ENTROPY.seed):
        seed_one(seed)


@contextmanager
def seeded(rng: np.random.Generator) -> Iterator[None]:
    """An author's random code gives the same values for the same `rng`, and leaves no trace."""
    before = random.getstate(), np.random.get_state(), _ENTROPY.getstate()
    entropy = np.random.bit_generator.randbits  # type: ignore[attr-defined]
    seed_generators(int(rng.integers(1, 2**32)))
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])
        _ENTROPY.setstate(before[2])
        np.random.bit_generator.randbits = entropy  # type: ignore[attr-defined]


def generators_in(namespace: dict[str, Any]) -> dict[str, Any]:
    kinds = (np.random.Generator, np.random.RandomState, random.Random)
    return {name: value for name, value in namespace.items() if isinstance(value, kinds)}


class SharedGenerators:
    """Keeps the generators of a worker and of its reference's process in step.

    A stand-in then draws the very numbers that a right function in the notebook would have drawn.
    """

    def __init__(self, namespace: dict[str, Any]) -> None:
        """`namespace` holds the set-up's names, which both processes have."""
        self._namespace = namespace
        self._names: Collection[str] = [*_OF_PROCESS, *generators_in(namespace)]
        self._at_other_end: dict[str, Any] = {}
        self._twins: dict[str, Any] = {}

    def changes(self) -> dict[str, Any]:
        """The states that the other end does not have yet. They must then be sent to it."""
        states = {name: _state_of(self._generator(name)) for name in self._names}
        changed = {n: s for n, s in states.items() if s and s != self._at_other_end.get(n)}
        self._at_other_end |= changed
        return changed

    def adopt(self, changes: dict[str, Any] | None) -> None:
        """None comes with a message that shares no states, so the next must share them all."""
        if changes is None:
            self._at_other_end.clear()
            return
        self._twins.clear()
        for name in changes.keys() & self._names:
            generator = self._generator(name)
            try:
                _set_state(generator, changes[name])
            except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
                continue  # The notebook has put another kind of generator under this name.
            self._at_other_end[name] = _state_of(generator)

    def watch_for_draws(self) -> None:
        """Give each generator a twin. Their states are then spoilt until the next `adopt`."""
        if not self._twins:
            seed_generators(_UNLIKELY_SEED)
            self._twins = {name: _twin_of(self._generator(name)) for name in self._names}

    def were_drawn_from(self) -> bool:
        """Drawing a number from each, and from its twin, is far quicker than reading its state."""
        twins = self._twins.items()
        try:
            return any(self._generator(name).random() != twin.random() for name, twin in twins)
        except AttributeError:
            return True  # One of the names holds something else now.

    def _generator(self, name: str) -> Any:
        return _OF_PROCESS.get(name) or self._namespace.get(name)


def _twin_of(generator: Any) -> Any:
    """The two modules cannot be copied, but they have just been seeded."""
    if generator is random:
        return random.Random(_UNLIKELY_SEED)
    if generator is np.random:
        return np.random.RandomState(_UNLIKELY_SEED)
    return copy.deepcopy(generator)


def _state_of(generator: Any) -> Any:
    """As data that JSON can hold, and that is quick to compare. None for any other object."""
    if generator is random or type(generator) is random.Random:
        return generator.getstate()
    if generator is np.random or isinstance(generator, np.random.RandomState):
        state = generator.get_state(legacy=False)
    elif isinstance(generator, np.random.Generator):
        state = generator.bit_generator.state
    else:
        return None
    return json.dumps(state, default=lambda words: words.tobytes().hex())


def _set_state(generator: Any, sent: Any) -> None:
    if generator is random or type(generator) is random.Random:
        generator.setstate((sent[0], tuple(sent[1]), sent[2]))
        return
    state = json.loads(sent)
    if state["bit_generator"] == "MT19937":
        twister = state["state"]
        twister["key"] = np.frombuffer(bytes.fromhex(twister["key"]), np.uint32)
        # numpy does not check the position, and would read whatever memory it points to.
        if not 0 <= twister["pos"] <= _TWISTER_WORDS:
            raise ValueError("not a position")
    elif state["bit_generator"] != "PCG64":
        raise ValueError("not one of numpy's default generators")
    if isinstance(generator, np.random.Generator):
        generator.bit_generator.state = state
    else:
        generator.set_state(state)
