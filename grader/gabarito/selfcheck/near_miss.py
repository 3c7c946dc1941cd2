"""How near a value is to the right one, where it may differ only by a numerical departure."""

import math
from typing import Any

import numpy as np

from gabarito.values.comparing import conform, distance, numbers_in, wrong_parts
from gabarito.values.tolerance import Tolerance

# `math.log(0)` raises a ValueError.
ARITHMETIC_ERRORS = ("OverflowError", "ZeroDivisionError", "FloatingPointError", "ValueError")
_ANY_FINITE_NUMBER = Tolerance(0, 1e300)
_DECIMALS_KEPT = range(2, 10)
_SMALLEST_SCALE = 0.01
"""An error in a number near zero is set against this share of the largest in its array."""


def relative_gap(value: Any, expected: Any, tolerance: Tolerance) -> float:
    """The largest error, as a share of the right number. Infinite if more than decimals differ."""
    if distance(value, expected, _ANY_FINITE_NUMBER) > 1:
        return math.inf
    wrong = list(wrong_parts(conform(value, expected), expected, tolerance))
    if not wrong or not all(_has_decimals(*pair) for pair in wrong):
        return math.inf
    return max(_gap(*pair) for pair in wrong)


def _gap(part: Any, expected: Any) -> float:
    """Each part has its own scale, or a large one would excuse any error in a small one."""
    got, right = _finite_numbers(part, expected)
    scale = np.maximum(np.abs(right), _SMALLEST_SCALE * np.abs(right).max())
    with np.errstate(all="ignore"):
        return float(np.nanmax(np.abs(got - right) / scale))


def _has_decimals(part: Any, expected: Any) -> bool:
    """False for counts, classes, tables and plots, each of which is either right or wrong."""
    numbers = np.concatenate(_finite_numbers(part, expected))
    return not np.array_equal(numbers, numbers.round())


def is_rounding(value: Any, expected: Any) -> bool:
    """Rounding can take a large share of a small number, and is still the same slip."""
    got, right = _finite_numbers(value, expected)
    return bool(got.any()) and any(
        np.allclose(got, right.round(decimals), rtol=1e-12, atol=0) for decimals in _DECIMALS_KEPT
    )


def _finite_numbers(value: Any, expected: Any) -> tuple[np.ndarray, np.ndarray]:
    got, right = numbers_in(conform(value, expected)), numbers_in(expected)
    return got[np.isfinite(right)], right[np.isfinite(right)]
