"""Relations between wrong outputs and right ones that hold in every case."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from gabarito.values.comparing import distance, holds_table, numbers_in
from gabarito.values.numeric import is_numeric_array
from gabarito.values.tolerance import Tolerance

Pattern = tuple[str, dict[str, Any]]
Change = Callable[[np.ndarray, int], np.ndarray]
"""Turns the right numbers of a case with n observations into the numbers returned."""

_FIXED: dict[str, Change] = {
    "sign": lambda right, n: -right,
    "times_n": lambda right, n: right * n,
    "over_n": lambda right, n: right / n,
    "root": lambda right, n: np.sqrt(right),
    "square": lambda right, n: right**2,
    "exponential": lambda right, n: np.exp(right),
    "logarithm": lambda right, n: np.log(right),
    "reciprocal": lambda right, n: 1 / right,
    "complement": lambda right, n: 1 - right,
    "magnitude": lambda right, n: np.abs(right),
    "clipped": lambda right, n: np.maximum(right, 0),
}


def find_pattern(
    values: Sequence[Any],
    expected: Sequence[Any],
    arguments: Sequence[Sequence[Any]],
    tolerance: Tolerance,
    shown: int,
) -> Pattern | None:
    """`shown` is the case that the student will see."""
    mine, right = [numbers_in(v) for v in values], [numbers_in(v) for v in expected]
    sizes = [first_size(case) for case in arguments]
    # One true or false that is wrong is always zero, or 1 minus the right value.
    if not all(numbers.size for numbers in mine) or (
        len(values) == 1 and type(expected[0]) is bool
    ):
        return None
    with np.errstate(all="ignore"):
        # If the numbers are right, it is some text beside them that is wrong.
        pairs = zip(mine, right, strict=True)
        are_right = all(distance(got, want, tolerance) <= 1 for got, want in pairs)
        # `numbers_in` leaves out the cells of tables, of which no pattern here would be true.
        if are_right or any(map(holds_table, expected)):
            return _wrong_part(values, expected, tolerance)
        if all(map(_is_zero, mine, right)):
            return "zero", {}
        # Any one number is some multiple of another, so such a pattern needs several to be seen.
        has_several = len(values) > 1 or len(np.unique(right[0])) > 2
        for pattern, change in _candidates(mine[0], right[0], sizes[0]):
            if pattern[1] and not has_several:
                continue
            cases = zip(mine, right, sizes, strict=True)
            if all(_agrees(got, change(want, n), tolerance) for got, want, n in cases):
                return pattern
        return _wrong_part(values, expected, tolerance) or _by_size(mine, right, sizes, shown)


def _is_zero(mine: np.ndarray, right: np.ndarray) -> bool:
    """What should cancel exactly leaves a trace of rounding."""
    return bool(np.abs(mine).max() <= 1e-13 * np.abs(right[np.isfinite(right)]).max(initial=0))


def _by_size(
    mine: list[np.ndarray], right: list[np.ndarray], sizes: list[int], shown: int
) -> Pattern | None:
    """What can still be said when no one formula fits: how the error compares with the value."""
    pairs = list(zip(mine, right, strict=True))
    # Any count is some fraction of another.
    are_counts = all((numbers % 1 == 0).all() for numbers in (*mine, *right))
    if len(mine) > 1 and all(got.size == 1 for got in mine) and not are_counts:
        ratios = [float((got / want)[0]) for got, want in pairs]
        fractions = [_as_fraction(ratio, size) for ratio, size in zip(ratios, sizes, strict=True)]
        if all(fractions) and 1 not in fractions:
            return "fraction", {"number": str(fractions[shown])}
    errors = [np.abs(got - want).max() / np.abs(want).max() for got, want in pairs]
    if min(errors) > 1000:
        return "far", {}
    if max(errors) < 0.05:
        return "near", {"number": f"{100 * errors[shown]:.2g}%"}
    return None


def _as_fraction(ratio: float, size: int) -> Fraction | None:
    if not 0 < ratio < 1e6:
        return None
    fraction = Fraction(ratio).limit_denominator(min(max(size, 4) ** 2, 2000))
    return fraction if abs(fraction - ratio) < 1e-11 * ratio else None


def _agrees(got: np.ndarray, predicted: np.ndarray, tolerance: Tolerance) -> bool:
    # The absolute tolerance is left out, because any two tiny numbers would agree within it.
    strict = Tolerance(max(tolerance.relative, 1e-9), min(tolerance.absolute, 1e-12))
    return distance(got, predicted, strict) <= 1


def _candidates(mine: np.ndarray, right: np.ndarray, size: int) -> Iterator[tuple[Pattern, Change]]:
    for kind, change in _FIXED.items():
        yield (kind, {}), change
    for digits in range(7):
        yield ("rounded", {}), lambda want, n, digits=digits: np.round(want, digits)  # type: ignore[misc]
    yield ("rounded", {}), lambda want, n: np.trunc(want)
    largest = np.argmax(np.abs(right))
    factor, offset = mine[largest] / right[largest], mine[largest] - right[largest]
    yield ("factor", {"number": _factor(factor)}), lambda want, n: want * factor
    yield ("offset", {"number": f"{offset:+.4g}"}), lambda want, n: want + offset
    if size:
        each = offset / size
        yield ("offset_each", {"number": f"{each:+.4g}"}), lambda want, n: want + each * n


def _factor(factor: float) -> str:
    """With enough digits not to read as 1."""
    return f"{factor:.10g}" if abs(factor - 1) < 0.01 else f"{factor:.4g}"


def _wrong_part(
    values: Sequence[Any], expected: Sequence[Any], tolerance: Tolerance
) -> Pattern | None:
    if not all(isinstance(value, tuple) for value in expected):
        return None
    wrong = {
        position
        for got, want in zip(values, expected, strict=True)
        for position, parts in enumerate(zip(got, want, strict=True))
        if distance(parts[0], parts[1], tolerance) > 1
    }
    return ("part", {"number": min(wrong) + 1}) if len(wrong) == 1 < len(expected[0]) else None


def few_wrong_entries(values: Sequence[Any], expected: Sequence[Any], tolerance: Tolerance) -> str:
    """The first wrong place of the first case, if half or more of every array is right."""
    places = []
    for got, want in zip(values, expected, strict=True):
        if not is_numeric_array(want):
            return ""
        wrong = ~np.isclose(got, want, tolerance.relative, tolerance.absolute, equal_nan=True)
        if not 0 < wrong.mean() <= 0.5:
            return ""
        places.append(np.argwhere(wrong)[0].tolist())
    return str(places[0])


def first_size(arguments: Sequence[Any]) -> int:
    """The number of observations in a case: the length of its first array or list, or 0."""
    is_data = (value for value in arguments if isinstance(value, list) or hasattr(value, "shape"))
    return len(next(is_data, ()))
