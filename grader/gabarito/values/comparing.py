"""Comparing a decoded value with the expected one: first its form, and then its contents.

The expected value's kind decides how.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from gabarito.values.kind import Mismatch
from gabarito.values.numeric import as_float, is_numeric_array, numeric_array
from gabarito.values.registry import kind_of_value
from gabarito.values.tolerance import Tolerance


def conform(got: Any, expected: Any) -> Any:
    """`got` in the type, shape and order of `expected`. Raises `Mismatch` if that cannot be."""
    return kind_of_value(expected).conform(got, expected, conform)


def conform_columns(got: Any, expected: Any) -> Any:
    """As `conform`, but a matrix of one column or one row may stand for a vector."""
    if is_numeric_array(expected) and expected.ndim == 1:
        array = numeric_array(got)
        if array is not None and array.shape in ((len(expected), 1), (1, len(expected))):
            got = array.ravel()
    return kind_of_value(expected).conform(got, expected, conform_columns)


def distance(got: Any, expected: Any, tolerance: Tolerance) -> float:
    """The worst error, in tolerances: at most 1 passes. Infinite for a wrong type or shape."""
    try:
        return _distance(conform(got, expected), expected, tolerance)
    except Mismatch:
        return math.inf


def _distance(got: Any, expected: Any, tolerance: Tolerance) -> float:
    pairs = _paired_parts(got, expected)
    if pairs is None:
        return kind_of_value(expected).distance(got, expected, tolerance)
    return max((_distance(part, right, tolerance) for _, part, right in pairs), default=0.0)


def _paired_parts(got: Any, expected: Any) -> Iterator[tuple[str, Any, Any]] | None:
    kind = kind_of_value(expected)
    right_parts = kind.parts(expected)
    if right_parts is None:
        return None
    pairs = zip(kind.parts(got) or (), right_parts, strict=True)
    return ((place, part, right) for (_, part), (place, right) in pairs)


def wrong_label(got: Any, expected: Any, tolerance: Tolerance) -> str | None:
    """Where a conformed value first differs, such as `['price']`, if a label leads there."""
    path, has_labels = "", False
    while pairs := _paired_parts(got, expected):
        has_labels |= kind_of_value(expected).has_labels
        wrong = (pair for pair in pairs if _distance(pair[1], pair[2], tolerance) > 1)
        if not (first := next(wrong, None)):
            return None
        place, got, expected = first
        path += place
    return path if has_labels else None


def numbers_in(value: Any) -> np.ndarray:
    """Every number in a value, as one vector."""
    if isinstance(value, int | float):
        return np.array([as_float(value)])
    if is_numeric_array(value):
        return value.astype(float, copy=False).ravel()
    parts = kind_of_value(value).parts(value) or ()
    return np.concatenate([np.empty(0), *(numbers_in(part) for _, part in parts)])
