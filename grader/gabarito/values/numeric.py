"""Reading a value as numbers, whichever container they come in."""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from gabarito.values.tolerance import WHOLE_NUMBER_SLACK, Tolerance

_NUMERIC_DTYPES = "biuf"


def as_float(number: int | float | Fraction) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def is_numeric_array(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind in _NUMERIC_DTYPES


def widened(array: np.ndarray) -> np.ndarray:
    """A numeric array in a type in which arithmetic does not overflow early."""
    if array.dtype == bool:
        return array
    return array.astype(np.int64 if np.can_cast(array.dtype, np.int64) else float, copy=False)


def numeric_array(value: Any) -> np.ndarray | None:
    """A decoded value as a numeric array, if it is a number or a regular grid of them."""
    if isinstance(value, int | float):
        return np.array(value if abs(value) < 2**63 else as_float(value))
    items = items_of(value)
    if items is None:
        return None
    if is_numeric_array(items):
        return widened(items)
    if isinstance(items, np.ndarray) and items.dtype != object:
        return None
    rows = [numeric_array(item) for item in items]
    if any(row is None or row.shape != getattr(rows[0], "shape", None) for row in rows):
        return None
    return np.array(rows)


def items_of(value: Any) -> Any:
    """A list, a tuple or an array as it is, and anything else that numpy can read as an array."""
    if isinstance(value, list | tuple | np.ndarray):
        return value
    return np.asarray(value) if hasattr(value, "__array__") else None


def errors_in_tolerances(got: np.ndarray, expected: np.ndarray, tolerance: Tolerance) -> np.ndarray:
    """For each pair of numbers in two arrays of one shape. NaN equals only NaN."""
    mine, right = got.astype(float, copy=False), expected.astype(float, copy=False)
    with np.errstate(all="ignore"):
        gaps, allowed = np.abs(mine - right), tolerance.allowed_error(right)
        if expected.dtype.kind != "f" and tolerance.demands_exact_whole_numbers:
            allowed = np.minimum(allowed, WHOLE_NUMBER_SLACK + tolerance.absolute)
            if got.dtype.kind != "f":
                # As floats, two large whole numbers that differ can look the same.
                gaps = np.maximum(gaps, got != expected)
        errors = gaps / allowed
    undefined = np.isnan(errors)
    if not undefined.any():
        return errors
    same = (mine == right) | (np.isnan(mine) & np.isnan(right))
    return np.where(same, 0.0, np.where(undefined, np.inf, errors))
