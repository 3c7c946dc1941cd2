"""Finding options that read the same, and keys that a student could guess."""

import re
from collections import Counter
from collections.abc import Sequence

from gabarito.core.records.variant import Question

MOST_ABOVE_CHANCE = 0.3
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def reading_of(text: str) -> float | str:
    """An option's value if it is just a number, and otherwise its text."""
    bare = _with_decimal_points(text.strip("$ ."))
    return float(bare) if _NUMBER.fullmatch(bare) else text


def predictable_position(drawn: Sequence[Question]) -> str | None:
    """The fault, if the true options are too often in the same places."""
    keys = Counter(tuple(option.truth for option in question.options) for question in drawn)
    if len(drawn[0].options) < 2 or not _beats_chance(max(keys.values()), drawn):
        return None
    return "the key's position is predictable. Mix true and false, and pin no key last."


def predictable_rank(drawn: Sequence[Question]) -> str | None:
    """The fault, if the right one of several numbers is too often, say, the middle one."""
    ranks = Counter(rank for q in drawn if q.form == "single" and (rank := _rank(q)))
    for rank, count in ranks.most_common(1):
        if _beats_chance(count, drawn):
            return (
                f"the key's rank is predictable: number {rank} from the smallest in {count} of "
                f"{len(drawn)} draws. Pick from more distractors, both above and below it."
            )
    return None


def _beats_chance(count: int, drawn: Sequence[Question]) -> bool:
    chance = 1 / len(drawn[0].options) if drawn[0].form == "single" else 0.5
    return count / len(drawn) > chance + MOST_ABOVE_CHANCE


def _rank(question: Question) -> int | None:
    shown = [(_numbers_in(option.text), option.truth) for option in question.options]
    # A number in every option is part of a unit or a name, as in m/s^2.
    shared = set.intersection(*(found for found, _ in shown))
    numbers = sorted(
        (own.pop(), truth) for found, truth in shown if len(own := found - shared) == 1
    )
    ranks = [rank for rank, (_, truth) in enumerate(numbers, 1) if truth]
    return ranks[0] if ranks and len(numbers) > 2 else None


def _numbers_in(text: str) -> set[float]:
    return set(map(float, _NUMBER.findall(_with_decimal_points(text))))


def _with_decimal_points(text: str) -> str:
    return text.replace("{,}", ".").replace(",", ".").replace("−", "-")
