"""Choosing which Perguntas of the bank a variant of a quiz has."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from gabarito.core.errors import UserError, require_known
from gabarito.core.streams import stream
from gabarito.course.assignment import QuizItem, QuizSpec
from gabarito.course.course import Course
from gabarito.specs.yamlfile import SpecFile

Choice = list[list[str]]
"""For each of a quiz's items, the Perguntas that fill it."""

_TRIES = 500


def clashes(course: Course, name: str, others: Iterable[str]) -> list[str]:
    """Those of the others that this Pergunta gives away, or that give it away."""
    own = course.traits(name).gives_away
    return [other for other in others if other in own or name in course.traits(other).gives_away]


def require_no_clash(
    course: Course, entry: SpecFile[Any], key: str, names: Sequence[str | None]
) -> None:
    """`names` has the Pergunta that each entry under `key` names, if it names one."""
    for index, name in enumerate(names):
        if name and (found := clashes(course, name, filter(None, names[:index]))):
            message = f"one of `{found[0]}` and `{name}` gives the other away. Keep only one."
            raise entry.error(message, key, index)


class Selection:
    """`excluded` are the Perguntas of earlier sittings."""

    def __init__(
        self, course: Course, entry: SpecFile[QuizSpec], excluded: Collection[str] = ()
    ) -> None:
        self.course, self.entry, self.excluded = course, entry, excluded
        self.slots = entry.spec.items
        self._fixed = [slot.question for slot in self.slots if slot.question]

    def choose(self, rng: np.random.Generator) -> Choice:
        # A quiz that has been proved must never fail for an unlucky student.
        proved = self.prove()
        return self._search(rng) or proved

    def prove(self) -> Choice:
        """One way to fill the quiz, which depends on no seed."""
        if self._example is None:
            raise self.entry.error(
                f"in {_TRIES} tries, no way was found to fill the draws without a Pergunta that "
                "gives another away. Draw fewer, or widen the topics.",
                "items",
            )
        return self._example

    @cached_property
    def _example(self) -> Choice | None:
        return self._search(stream(0, "items"))

    def _search(self, rng: np.random.Generator) -> Choice | None:
        return next(filter(None, (self._try(rng) for _ in range(_TRIES))), None)

    def _try(self, rng: np.random.Generator) -> Choice | None:
        """None if the earlier draws leave a later one too little."""
        choice: Choice = []
        taken: list[str] = []
        for slot, pool in zip(self.slots, self.pools, strict=True):
            if not slot.draw:
                choice.append(pool)
                continue
            free, before = [name for name in pool if name not in taken], len(taken)
            for position in rng.permutation(len(free)):
                is_short = len(taken) - before < slot.draw
                if is_short and not clashes(self.course, free[position], taken):
                    taken.append(free[position])
            if len(taken) - before < slot.draw:
                return None
            choice.append(taken[before:])
        return choice

    @cached_property
    def pools(self) -> list[list[str]]:
        """For each of the quiz's items, the Perguntas that can fill it."""
        require_no_clash(self.course, self.entry, "items", [s.question for s in self.slots])
        pools: list[list[str]] = []
        for index, slot in enumerate(self.slots):
            if slot.question:
                self._require_allowed(slot.question, index)
            pools.append([slot.question] if slot.question else self._pool(index, pools))
        return pools

    def _require_allowed(self, name: str, index: int) -> None:
        if reason := self._why_barred(name):
            message = f"`{name}` cannot be asked: it {reason}. Replace it, or make this a `draw`."
            raise self.entry.error(message, "items", index)

    def _why_barred(self, name: str) -> str | None:
        if name in self.excluded:
            return "was in an earlier sitting"
        if self.entry.spec.lectures_only and self.course.traits(name).beyond_lectures:
            return "goes beyond the lectures"
        if found := clashes(self.course, name, (each for each in self._fixed if each != name)):
            return f"cannot stand beside `{found[0]}`"
        return None

    def _pool(self, index: int, earlier_pools: list[list[str]]) -> list[str]:
        course, slot = self.course, self.slots[index]
        topics = sorted({t for name in course.question_files for t in course.traits(name).topics})
        for topic in slot.topics:
            require_known(topic, topics, "topic", self.entry.document.where("items", index))
        fitting = [n for n in course.question_files if n not in self._fixed and self._fits(n, slot)]
        barred = {name: reason for name in fitting if (reason := self._why_barred(name))}
        pool = [name for name in fitting if name not in barred]
        # In the worst case, each earlier draw takes all that it can from this pool.
        earlier = zip(self.slots, earlier_pools, strict=False)
        lost = sum(min(s.draw or 0, len(set(other) & set(pool))) for s, other in earlier)
        if len(pool) - lost < (slot.draw or 0):
            raise self._too_small(index, len(pool), lost, barred)
        return pool

    def _too_small(self, index: int, size: int, lost: int, barred: dict[str, str]) -> UserError:
        reasons = "".join(f" `{name}` {reason}." for name, reason in barred.items())
        return self.entry.error(
            f"the pool is too small: {size} Perguntas fit this draw of {self.slots[index].draw}, "
            f"and earlier draws can take {lost}.{reasons} Draw fewer, or widen the topics.",
            "items",
            index,
        )

    def _fits(self, name: str, slot: QuizItem) -> bool:
        traits = self.course.traits(name)
        return (
            not traits.needs_a_marker
            and (slot.reserved or not traits.reserved)
            and (not slot.difficulty or traits.difficulty in slot.difficulty)
            and (not slot.topics or not set(slot.topics).isdisjoint(traits.topics))
        )
