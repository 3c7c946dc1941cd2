"""Comparing one value with the expected one: type, then shape, then values."""

import math
from typing import NamedTuple

import numpy as np

from .values import Plain, is_numeric, stacked


class Tolerance(NamedTuple):
    """A number passes within `absolute + relative * |expected|`."""

    relative: float
    absolute: float


DEFAULT_TOLERANCE = Tolerance(1e-6, 1e-9)


class Misfit(Exception):
    """The value has the wrong type or shape, so its numbers cannot be compared."""

    def __init__(self, kind: str, got: Plain, expected: Plain) -> None:
        self.kind, self.got, self.expected = kind, got, expected


def conform(got: Plain, expected: Plain, *, squeeze: bool = False) -> Plain:
    """`got` in the form of `expected`. Nothing is broadcast; `squeeze` drops axes of length 1."""
    if isinstance(expected, tuple):
        if not isinstance(got, tuple | np.ndarray) or len(got) != len(expected):
            raise Misfit("type", got, expected)
        pairs = zip(got if isinstance(got, tuple) else _rows(got), expected, strict=True)
        return tuple(conform(part, wanted, squeeze=squeeze) for part, wanted in pairs)
    if not is_numeric(expected):
        if type(got) is not type(expected):
            raise Misfit("type", got, expected)
        return got
    got = stacked(got)
    if not is_numeric(got):
        raise Misfit("type", got, expected)
    array = np.asarray(got)
    if not isinstance(expected, np.ndarray):
        if array.size == 1:
            return array.item()
    elif array.shape == expected.shape:
        return array
    elif squeeze and expected.ndim == 1 and array.shape in ((len(expected), 1), (1, len(expected))):
        return array.ravel()
    raise Misfit("shape", got, expected)


def _rows(array: np.ndarray) -> list[Plain]:
    return array.tolist() if array.ndim == 1 else list(array)


def distance(got: Plain, expected: Plain, tolerance: Tolerance) -> float:
    """The worst error, in tolerances: at most 1 passes. Infinite for a wrong type or shape."""
    try:
        return _distance(conform(got, expected), expected, tolerance)
    except Misfit:
        return math.inf


def _distance(got: Plain, expected: Plain, tolerance: Tolerance) -> float:
    if isinstance(got, tuple) and isinstance(expected, tuple):
        pairs = zip(got, expected, strict=True)
        return max((_distance(part, wanted, tolerance) for part, wanted in pairs), default=0.0)
    if not is_numeric(expected):
        return 0.0 if got == expected else math.inf
    if isinstance(got, float) and isinstance(expected, float):
        # Most answers are one finite number, for which numpy costs ten times as much.
        allowed = tolerance.absolute + tolerance.relative * abs(expected)
        if math.isfinite(got - expected) and allowed > 0:
            return abs(got - expected) / allowed
    mine, theirs = np.asarray(got, dtype=float), np.asarray(expected, dtype=float)
    with np.errstate(all="ignore"):
        errors = np.abs(mine - theirs) / (tolerance.absolute + tolerance.relative * np.abs(theirs))
    worst = float(errors.max(initial=0.0))
    if not math.isnan(worst):
        return worst
    same = (mine == theirs) | (np.isnan(mine) & np.isnan(theirs))
    return float(np.where(same, 0.0, np.where(np.isnan(errors), np.inf, errors)).max())


def numbers_in(value: Plain) -> np.ndarray:
    """Every number in a value, as one vector."""
    if isinstance(value, tuple):
        return np.concatenate([np.empty(0), *map(numbers_in, value)])
    return np.asarray(value, dtype=float).ravel() if is_numeric(value) else np.empty(0)
