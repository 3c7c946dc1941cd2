"""Classical test statistics, each with a 95 % interval."""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

SMALLEST_GROUP = 20
"""Fewer students than this get no correlation, reliability or verdict."""
_LOW, _HIGH = 0.025, 0.975
_Z = NormalDist().inv_cdf(_HIGH)
_NO_SPREAD = 1e-12


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def proportion(successes: float, count: int) -> Estimate | None:
    """Wilson's interval. Partial credit varies less than all or nothing, so it errs wide."""
    if not count:
        return None
    value, weight = successes / count, _Z**2 / count
    centre = value + weight / 2
    margin = math.sqrt(max(value * (1 - value), 0.0) * weight + weight**2 / 4)
    low, high = (centre - margin) / (1 + weight), (centre + margin) / (1 + weight)
    return Estimate(value, max(low, 0.0), min(high, 1.0))


def correlation(x: Numbers, y: Numbers, z: float = _Z) -> Estimate | None:
    """Pearson's, with Fisher's interval of `z` standard errors, where `y` is not NaN."""
    known = ~np.isnan(y)
    x, y = x[known], y[known]
    if (count := len(x)) < SMALLEST_GROUP:
        return None
    x, y = x - x.sum() / count, y - y.sum() / count
    spreads = float(x @ x), float(y @ y)
    if min(spreads) < _NO_SPREAD:
        return None
    value = float(x @ y) / math.sqrt(math.prod(spreads))
    if abs(value) >= 1:
        return Estimate(*[math.copysign(1, value)] * 3)
    centre, margin = math.atanh(value), z / math.sqrt(count - 3)
    return Estimate(value, math.tanh(centre - margin), math.tanh(centre + margin))


def cronbach_alpha(scores: Numbers) -> Estimate | None:
    """Of a row for each student and a column for each part, with Feldt's interval."""
    students, parts = scores.shape
    if students < SMALLEST_GROUP or parts < 2:
        return None
    if (spread := float(scores.sum(axis=1).var())) < _NO_SPREAD:
        return None
    value = parts / (parts - 1) * (1 - float(scores.var(axis=0).sum()) / spread)
    freedom = students - 1, (students - 1) * (parts - 1)
    low, high = (1 - (1 - value) * _f_quantile(level, *freedom) for level in (_HIGH, _LOW))
    return Estimate(value, low, high)


def _f_quantile(level: float, numerator: int, denominator: int) -> float:
    """Paulson's approximation: the cube root of F is nearly a ratio of two normal variables.

    scipy has the exact quantile, but importing it would make a rerun a seventh slower.
    """
    z = NormalDist().inv_cdf(level)
    top, bottom = 2 / (9 * numerator), 2 / (9 * denominator)
    a = (1 - bottom) ** 2 - z**2 * bottom
    b = (1 - top) * (1 - bottom)
    c = (1 - top) ** 2 - z**2 * top
    return ((b + math.copysign(math.sqrt(b**2 - a * c), z)) / a) ** 3
