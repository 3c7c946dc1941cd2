"""The rule for a near miss: the right method, with a small numerical departure.

A wrong answer is one if it stays within the task's `near` on every ordinary case. On an extreme
case, which is there to catch overflow and the like, it may give any number or an arithmetic error.
"""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from gabarito.core.calls import Attempt
from gabarito.values.comparing import conform, distance, numbers_in
from gabarito.values.encoding import decode
from gabarito.values.tolerance import Tolerance

if TYPE_CHECKING:
    from gabarito.selfcheck.diagnose import Example, Standard

# `math.log(0)` raises a ValueError.
_ARITHMETIC_ERRORS = ("OverflowError", "ZeroDivisionError", "FloatingPointError", "ValueError")
_ANY_FINITE_NUMBER = Tolerance(0, 1e300)
_DECIMALS_KEPT = range(2, 10)
_SMALLEST_SCALE = 0.01
"""An error in a number near zero is set against this share of the result's largest number."""


def near_miss_gap(
    standard: "Standard", examples: Sequence["Example"], attempts: Sequence[Attempt]
) -> float | None:
    """The largest `gap` on an ordinary case, or None if the answer is no near miss."""
    gaps = []
    for example, attempt in zip(examples, attempts, strict=True):
        if attempt.failure and not (example.extreme and attempt.failure.kind in _ARITHMETIC_ERRORS):
            return None
        if not example.extreme:
            value = decode(attempt.value)
            gaps.append(gap(standard, value, example))
            if gaps[-1] == math.inf or not (gaps[-1] <= standard.near or _rounded(value, example)):
                return None
    return max(gaps, default=None)


def gap(standard: "Standard", value: Any, example: "Example") -> float:
    """How far a value is from right: in its check's unit, or else as a share of the right value.

    It is 0 for a value that passes, and infinite for one that differs in more than its decimals.
    """
    error = standard.error(value, example)
    if error <= 1:
        return 0.0
    if standard.measure:
        return error * standard.check_allows
    if distance(value, example.expected, _ANY_FINITE_NUMBER) > 1:
        return math.inf
    got, right = _finite_numbers(value, example)
    # A count or a class is either right or wrong.
    if np.array_equal(right, right.round()) and np.array_equal(got, got.round()):
        return math.inf
    scale = np.maximum(np.abs(right), _SMALLEST_SCALE * np.abs(right).max())
    with np.errstate(all="ignore"):
        return float(np.nanmax(np.abs(got - right) / scale))


def _rounded(value: Any, example: "Example") -> bool:
    """Rounding can take a large share of a small number, and is still the same slip."""
    got, right = _finite_numbers(value, example)
    return bool(got.any()) and any(
        np.allclose(got, right.round(decimals), rtol=1e-12, atol=0) for decimals in _DECIMALS_KEPT
    )


def _finite_numbers(value: Any, example: "Example") -> tuple[np.ndarray, np.ndarray]:
    got, right = numbers_in(conform(value, example.expected)), numbers_in(example.expected)
    return got[np.isfinite(right)], right[np.isfinite(right)]
