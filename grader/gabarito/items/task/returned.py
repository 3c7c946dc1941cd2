"""A digest of what wrong code gave, which is the same for code that is wrong in the same way.

A marker gives a whole group credit at once, so all of a result counts, labels and text too.
Only its numbers are rounded, since two right ways to compute one differ in the last digits.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import is_dataclass
from typing import Any

import numpy as np

from gabarito.core.calls import Attempt
from gabarito.values.encoding import decode
from gabarito.values.numeric import numeric_array
from gabarito.values.registry import kind_of_value

_BITS_KEPT = 20
"""About six digits."""
_NOISE = 1e-12
"""Below this share of an array's largest number, a number is taken for a rounding error."""


def returned_digest(attempts: Sequence[Attempt]) -> str:
    cases = [
        (one.failure.kind, one.failure.text) if one.failure else _outline(decode(one.value))
        for one in attempts
    ]
    return hashlib.sha256(ascii(cases).encode()).hexdigest()[:16]


def _outline(value: Any) -> object:
    """All of a value, with its numbers rounded, as something whose `ascii` leaves nothing out."""
    if hasattr(value, "columns"):
        return value.index.tolist(), [(name, _outline(one.tolist())) for name, one in value.items()]
    if hasattr(value, "axes"):
        return value.index.tolist(), _outline(value.tolist())
    if (numbers := numeric_array(value)) is not None:
        return numbers.shape, hashlib.sha256(_rounded(numbers).tobytes()).hexdigest()
    if isinstance(value, np.ndarray):
        return _outline(value.tolist())
    if is_dataclass(value):
        return _outline(vars(value))
    if isinstance(value, set | frozenset):
        return sorted(map(ascii, value))
    parts = kind_of_value(value).parts(value)
    return value if parts is None else [(place, _outline(part)) for place, part in parts]


def _rounded(numbers: np.ndarray) -> np.ndarray:
    numbers = np.atleast_1d(numbers).astype(float)
    with np.errstate(all="ignore"):
        sizes = np.abs(numbers)
        numbers[sizes < _NOISE * sizes[np.isfinite(sizes)].max(initial=0.0)] = 0.0
        fraction, exponent = np.frexp(numbers)
        rounded = np.ldexp(np.round(np.ldexp(fraction, _BITS_KEPT)), exponent - _BITS_KEPT)
    return np.where(np.isnan(rounded), np.nan, rounded + 0.0)
