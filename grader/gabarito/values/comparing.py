"""Comparing a decoded value with the expected one: first its form, and then its contents.

The expected value's kind decides how.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from gabarito.core.comparison import DEFAULT_COMPARISON, Comparison
from gabarito.values.kind import Arranging, Mismatch
from gabarito.values.numeric import as_float, is_numeric_array, numeric_array
from gabarito.values.registry import kind_of_value
from gabarito.values.tolerance import Tolerance


def arrange(
    got: Any, expected: Any, tolerance: Tolerance, comparison: Comparison, **purpose: bool
) -> Any:
    """The step before `conform`, which applies the options. `purpose` is as in `Arranging`."""

    def passes(part: Any, right: Any) -> bool:
        return distance(part, right, tolerance) <= 1

    return _arrange(got, expected, Arranging(comparison, tolerance, passes, _arrange, **purpose))


def _arrange(got: Any, expected: Any, how: Arranging) -> Any:
    return kind_of_value(expected).arrange(got, expected, how)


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


def distance(
    got: Any, expected: Any, tolerance: Tolerance, comparison: Comparison = DEFAULT_COMPARISON
) -> float:
    """The worst error, in tolerances: at most 1 passes. Infinite for a wrong type or shape."""
    try:
        if comparison != DEFAULT_COMPARISON:
            got = arrange(got, expected, tolerance, comparison)
        return _distance(conform(got, expected), expected, tolerance)
    except Mismatch:
        return math.inf


def distance_to_wrong(
    got: Any, wrong: Any, expected: Any, tolerance: Tolerance, comparison: Comparison
) -> float:
    """How far a value is from what a known mistake gives."""
    # A mistake may consist in leaving something out, so a value that has more is not that mistake.
    strict = replace(comparison, extra="refused")
    try:
        # The right value's form decides the comparison, wherever the mistake can be put in it.
        conformed = conform(arrange(wrong, expected, tolerance, comparison), expected)
    except Mismatch:
        return distance(got, wrong, tolerance, strict)
    error = distance(got, conformed, tolerance, comparison)
    if error > 1 and comparison != DEFAULT_COMPARISON:
        # Conforming may have changed a dtype that the options look at.
        return min(error, distance(got, wrong, tolerance, strict))
    return error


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
    path += kind_of_value(expected).place_of_error(got, expected, tolerance)
    return path if has_labels else None


def wrong_parts(got: Any, expected: Any, tolerance: Tolerance) -> Iterator[tuple[Any, Any]]:
    """The innermost parts of a conformed value that do not pass, each with the expected one."""
    if (pairs := _paired_parts(got, expected)) is not None:
        for _, part, right in pairs:
            yield from wrong_parts(part, right, tolerance)
    elif _distance(got, expected, tolerance) > 1:
        yield got, expected


def holds_table(value: Any) -> bool:
    """Whether a Series or a DataFrame is in the value. `numbers_in` leaves their cells out."""
    if isinstance(value, dict | tuple | list):
        return any(map(holds_table, value.values() if isinstance(value, dict) else value))
    return hasattr(value, "iloc")


def numbers_in(value: Any) -> np.ndarray:
    """Every number in a value, as one vector, except for those in tables and plots."""
    if isinstance(value, int | float):
        return np.array([as_float(value)])
    if is_numeric_array(value):
        return value.astype(float, copy=False).ravel()
    parts = kind_of_value(value).parts(value) or ()
    return np.concatenate([np.empty(0), *(numbers_in(part) for _, part in parts)])
