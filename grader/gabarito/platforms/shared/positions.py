"""Variants regrouped for a platform that draws each question of a quiz on its own."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import msgspec

from gabarito.core.records.variant import Question, Variant
from gabarito.core.streams import fingerprint
from gabarito.items.forms import perguntas_of, worth


@dataclass(frozen=True)
class Position:
    """The distinct versions that can fill one position. A student gets one of them."""

    number: int
    points: float
    versions: tuple[Question, ...]

    @property
    def name(self) -> str:
        first, *others = dict.fromkeys(version.id for version in self.versions)
        return f"{self.number:02} {first}" + (f" and {len(others)} more" if others else "")


def by_position(
    variants: Sequence[Variant], clashes: Callable[[str, list[str]], list[str]]
) -> list[Position]:
    """Each Pergunta goes to one position only, so independent draws cannot repeat it.

    Two that clash can only share a position. One for which that is impossible is left out.
    """
    drawn: dict[str, list[Question]] = defaultdict(list)
    seen_at: dict[str, set[int]] = defaultdict(set)
    for variant in variants:
        for index, question in enumerate(perguntas_of(variant.questions)):
            drawn[question.id].append(question)
            seen_at[question.id].add(index)
    # Starting from a whole variant leaves no position empty.
    first = perguntas_of(variants[0].questions)
    members = [[question.id] for question in first]
    others = drawn.keys() - {question.id for question in first}
    for name in sorted(others, key=lambda name: (len(seen_at[name]), name)):
        clashing = {index for index, names in enumerate(members) if clashes(name, names)}
        if allowed := [index for index in seen_at[name] if clashing <= {index}]:
            members[min(allowed, key=lambda index: (len(members[index]), index))].append(name)
    positions = []
    for index, names in enumerate(members):
        points = first[index].points
        versions = (worth(version, points) for name in names for version in drawn[name])
        positions.append(Position(index + 1, points, tuple(dict.fromkeys(versions))))
    return positions


def edition(name: str, positions: Sequence[Position]) -> str:
    """A name that keeps two different exports of a quiz from merging on import."""
    return f"{name}-{fingerprint(msgspec.json.encode(positions).decode())[:6]}"
