"""Picking and shuffling a question's statements or options."""

from collections.abc import Sequence

import numpy as np

from gabarito.course.question import OptionSpec, QuestionSpec
from gabarito.draw.scope import Flaw

_TRIES = 60


def pick_options(spec: QuestionSpec, truths: Sequence[bool], rng: np.random.Generator) -> list[int]:
    """Positions in the pool, in the order to show them."""
    pool = spec.pool
    groups = {option.group or index for index, option in enumerate(pool)}
    count = spec.pick.count if spec.pick else len(groups)
    defaults = {"single": (1, 1), "multiple": (1, count)}
    fewest, most = (spec.pick and spec.pick.true) or defaults.get(spec.type, (0, count))
    if spec.type == "single" and (fewest, most) != (1, 1):
        raise Flaw("a single choice has exactly one true option: remove `true` from `pick`")
    if spec.type == "multiple" and fewest < 1:
        raise Flaw("choosing nothing is a blank, so `true` in `pick` must be at least 1")
    if spec.type != "true-false" and count < 2:
        raise Flaw("only one option is shown")
    feasible = range(max(fewest, count - truths.count(False)), min(most, count, sum(truths)) + 1)
    for _ in range(_TRIES if feasible else 0):
        trues = feasible[rng.integers(len(feasible))]
        order = rng.permutation(len(pool)).tolist()
        if chosen := _fill(pool, truths, order, {True: trues, False: count - trues}):
            shuffled = rng.permutation(chosen).tolist()
            return sorted(shuffled, key=lambda index: pool[index].pinned == "last")
    raise Flaw(
        f"the pool is too small for {count} {spec.pool_key} with {fewest} to {most} true: it has "
        f"{sum(truths)} true and {truths.count(False)} false, in {len(groups)} groups"
    )


def _fill(
    pool: Sequence[OptionSpec], truths: Sequence[bool], order: list[int], wanted: dict[bool, int]
) -> list[int] | None:
    chosen, groups = [], set()
    for index in sorted(order, key=lambda index: pool[index].pinned == "false"):
        group = pool[index].group or index
        if wanted[truths[index]] and group not in groups:
            chosen.append(index)
            groups.add(group)
            wanted[truths[index]] -= 1
        elif pool[index].pinned != "false":
            return None
    return None if any(wanted.values()) else chosen
