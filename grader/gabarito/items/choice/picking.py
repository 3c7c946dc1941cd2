"""Picking and shuffling a question's statements or options."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from gabarito.core.records.variant import Form
from gabarito.specs.scope import UnfairDraw

_TRIES = 60


class Candidate(NamedTuple):
    truth: bool
    group: str | None
    pinned: Literal["true", "false", "last"]


def pick_options(
    form: Form,
    pool: Sequence[Candidate],
    count: int | None,
    trues: tuple[int, int] | None,
    rng: np.random.Generator,
) -> list[int]:
    """Positions in the pool, in the order to show them. `count` and `trues` are from `pick`."""
    groups = len({option.group or index for index, option in enumerate(pool)})
    count = count or groups
    fewest, most = trues or {"single": (1, 1), "multiple": (1, count)}.get(form, (0, count))
    _require_answerable(form, count, fewest, most)
    true = sum(option.truth for option in pool)
    false = len(pool) - true
    feasible = range(max(fewest, count - false), min(most, count, true) + 1)
    for _ in range(_TRIES if feasible else 0):
        wanted = feasible[rng.integers(len(feasible))]
        order = rng.permutation(len(pool)).tolist()
        if chosen := _choose(pool, order, {True: wanted, False: count - wanted}):
            shuffled = rng.permutation(chosen).tolist()
            return sorted(shuffled, key=lambda index: pool[index].pinned == "last")
    noun = "statements" if form == "true-false" else "options"
    raise UnfairDraw(
        f"the pool is too small for {count} {noun} with {fewest} to {most} true: it has "
        f"{true} true and {false} false, in {groups} groups"
    )


def _require_answerable(form: Form, count: int, fewest: int, most: int) -> None:
    if form == "single" and (fewest, most) != (1, 1):
        raise UnfairDraw("a single choice has exactly one true option: remove `true` from `pick`")
    if form == "multiple" and fewest < 1:
        raise UnfairDraw("choosing nothing is a blank, so `true` in `pick` must be at least 1")
    if form != "true-false" and count < 2:
        raise UnfairDraw("only one option is shown")


def _choose(
    pool: Sequence[Candidate], order: list[int], wanted: dict[bool, int]
) -> list[int] | None:
    """The pinned ones and then the first that fit, or None if this order cannot give enough."""
    chosen, groups = [], set()
    for index in sorted(order, key=lambda index: pool[index].pinned == "false"):
        option = pool[index]
        group = option.group or index
        if wanted[option.truth] and group not in groups:
            chosen.append(index)
            groups.add(group)
            wanted[option.truth] -= 1
        elif option.pinned != "false":
            return None
    return None if any(wanted.values()) else chosen
