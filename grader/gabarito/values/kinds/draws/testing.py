"""Testing whether two sets of draws have one distribution, with a known rate of false alarms.

Both sets are pooled, and the pool's quantiles mark out ranges. If the two have one distribution,
whatever it is, the number of the student's draws in a range is hypergeometric, as in Fisher's exact
test. The rate of false alarms is shared among all the tests that are made.
"""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gabarito.values.kinds.draws.measuring import (
    MOST_PAIRED,
    Draws,
    Measure,
    count_distinct,
    link_between,
)
from gabarito.values.pairing import finite
from gabarito.values.tolerance import Tolerance

FALSE_ALARMS = 1e-9
"""The most that the chance can be that a right answer fails one case."""
MODEL_DRAWS_PER_DRAW = 5
_TAILS = np.array([0.005, 0.025, 0.1, 0.25, 0.4, 0.5])
_TESTS_OF_A_MEASURE = 2 * (5 * len(_TAILS) + 1)
"""For each tail, four half-lines and a band. Then the repeats. Each is tested on both sides."""
_LOOKS = 2
"""A case that passes narrowly is tested once more, on more draws."""


class Tested(NamedTuple):
    """One measure, in the student's draws and in the model's."""

    measure: Measure
    mine: np.ndarray
    right: np.ndarray
    distance: float
    """At most 1 passes. It grows about in step with the difference, in standard errors."""
    is_about_repeats: bool = False


def tested_measures(got: Draws, expected: Draws, tolerance: Tolerance) -> list[Tested]:
    absent = np.full(got.runs, math.nan), np.full(expected.runs, math.nan)
    columns = [
        (each, got.measures.get(each, absent[0]), expected.measures.get(each, absent[1]), tolerance)
        for each in expected.measures | got.measures
        if not (got.ignores_order and each.depends_on_order)
    ]
    columns += _links(columns)
    enough = math.log(_LOOKS * _TESTS_OF_A_MEASURE * max(len(columns), 1) / FALSE_ALARMS)
    found = []
    for measure, mine, right, allowed in columns:
        surprise = _surprise_of_ranges(finite(mine), finite(right), allowed)
        found.append(Tested(measure, mine, right, math.sqrt(surprise / enough)))
        if expected.is_sample and measure.role != "link":
            surprise = _surprise_of_repeats(mine, right, got.runs, expected.runs, allowed)
            found.append(Tested(measure, mine, right, math.sqrt(surprise / enough), True))
    return found


_Column = tuple[Measure, np.ndarray, np.ndarray, Tolerance]


def _links(columns: list[_Column]) -> list[_Column]:
    """The product of each two parts of a draw, which shows whether they vary together."""
    scaled = []
    with np.errstate(all="ignore"):
        for measure, mine, right, tolerance in sorted(columns, key=lambda column: column[0]):
            pool = np.concatenate([mine, right])
            if measure.role in ("number", "text") and 0 < (spread := pool.std()) < math.inf:
                noise = tolerance.allowed_error(np.abs(pool).max()) / spread
                scaled.append((measure, (pool - pool.mean()) / spread, len(mine), noise))
    links = []
    for first, second in itertools.combinations(scaled[:MOST_PAIRED], 2):
        if len(first[1]) == len(second[1]):
            mine, right = np.split(first[1] * second[1], [first[2]])
            noise = first[3] * np.abs(second[1]).max() + second[3] * np.abs(first[1]).max()
            links.append((link_between(first[0], second[0]), mine, right, Tolerance(0, noise)))
    return links


def _surprise_of_ranges(mine: np.ndarray, right: np.ndarray, tolerance: Tolerance) -> float:
    """Minus the logarithm of the smallest p-value."""
    mine, pool = np.sort(mine), np.sort(np.concatenate([mine, right]))
    if pool[0] == pool[-1]:
        return 0.0
    places = (_TAILS * len(pool)).astype(int)
    cuts = pool[np.concatenate([places, -1 - places])]

    def counts(cells: np.ndarray) -> Iterator[int]:
        # Values within the tolerance of a cut are ties, however they were rounded.
        below = np.searchsorted(cells, cuts - tolerance.allowed_error(cuts), "left")
        up_to = np.searchsorted(cells, cuts + tolerance.allowed_error(cuts), "right")
        bands = (up_to[len(places) :] - below[: len(places)]).clip(0)
        return map(int, (*below, *up_to, *bands))

    drawn, size = len(mine), len(pool)
    return max(
        max(
            surprise_of_count(own, drawn, marked, size),
            surprise_of_count(drawn - own, drawn, size - marked, size),
        )
        for own, marked in set(zip(counts(mine), counts(pool), strict=True))
    )


def surprise_of_count(count: int, drawn: int, marked: int, size: int) -> float:
    """At most minus the logarithm of the chance of `count` or more marked items in a draw."""
    if count * size <= drawn * marked:
        return 0.0
    log_chance = _log_choose(marked, count) + _log_choose(size - marked, drawn - count)
    log_chance -= _log_choose(size, drawn)
    # Each further count is less likely by at least this ratio, so a geometric series bounds them.
    ratio = (marked - count) * (drawn - count) / ((count + 1) * (size - marked - drawn + count + 1))
    return max(0.0, math.log1p(-ratio) - log_chance)


def _log_choose(whole: int, part: int) -> float:
    return math.lgamma(whole + 1) - math.lgamma(part + 1) - math.lgamma(whole - part + 1)


def distinct_in_a_run(cells: np.ndarray, runs: int, tolerance: Tolerance) -> float:
    return float(
        np.mean([count_distinct(run, tolerance.absolute) for run in np.split(cells, runs)])
    )


def _surprise_of_repeats(
    mine: np.ndarray, right: np.ndarray, my_runs: int, runs: int, tolerance: Tolerance
) -> float:
    """Drawing with and without replacement differ in how many values are distinct.

    One draw changes that count by at most one, so McDiarmid's inequality bounds its variation.
    """
    gap = distinct_in_a_run(mine, my_runs, tolerance) - distinct_in_a_run(right, runs, tolerance)
    return 2 * gap**2 / (max(len(right) / runs, 1) * (1 / my_runs + 1 / runs))


def are_independent(cells: np.ndarray, runs: int) -> bool:
    """Whether a sample's items are unrelated to their neighbours, and to the run they came in."""
    ordered = np.sort(cells := finite(cells))
    ranks = np.searchsorted(ordered, cells, "left") + np.searchsorted(ordered, cells, "right")
    if not ranks.std():
        return True
    scores = ((ranks - ranks.mean()) / ranks.std()).reshape(runs, -1)
    products = scores[:, 1:] * scores[:, :-1]
    of_neighbours = products.sum() ** 2 / max((products**2).sum(), products.size)
    of_runs = scores.shape[1] * (scores.mean(axis=1) ** 2).sum()
    # Both are about chi-squared. These are Laurent and Massart's bounds on its tail.
    rare = -math.log(FALSE_ALARMS)
    return all(
        statistic <= freedom + 2 * math.sqrt(freedom * rare) + 2 * rare
        for statistic, freedom in ((of_neighbours, 1), (of_runs, runs))
    )
