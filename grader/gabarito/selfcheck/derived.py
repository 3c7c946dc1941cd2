"""Recognising a derived mistake by a digest of its outputs.

A task has hundreds of them, so the outputs themselves would swell the release and the handout.
"""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from gabarito.values.comparing import conform, holds_table, numbers_in
from gabarito.values.kind import Mismatch
from gabarito.values.numeric import is_numeric_array, numeric_array
from gabarito.values.registry import kind_of_value

VAGUE_FINDINGS = frozenset(
    {"values", "values_at", "sometimes", "property", "near", "far", "fraction", "part"}
    | {"entries", "shape", "type"}
)
"""The findings that say less than a derived mistake does."""

_PRECISION = 1e-5
_SMALL = 1e-3
"""Below this share of the largest right number, rounding errors count as absolute ones."""


def derived_mistake(digests_by_id: Mapping[str, str], pairs: Sequence[tuple[Any, Any]]) -> str:
    """The id whose digests include that of the values, or else an empty string.

    Each pair is a value with the expected one.
    """
    # A fingerprint does not see the numbers in a table, so any two of one shape would match.
    if not digests_by_id or any(holds_table(_conformed(*pair)) for pair in pairs):
        return ""
    prints = [fingerprint(*pair) for pair in pairs]
    # A digest is of the public cases or of the hidden ones, which come last if both are given.
    for start in range(len(prints)):
        digest = digest_of(prints[start:])
        for mistake, digests in digests_by_id.items():
            if digest in digests:
                return mistake
    return ""


def digest_of(fingerprints: Sequence[str]) -> str:
    return hashlib.sha256(ascii(list(fingerprints)).encode()).hexdigest()[:10]


def fingerprint(value: Any, expected: Any) -> str:
    """Text that two values share if they have one form, and agree to about five digits.

    Rounding each number would part two near values whenever any of them lay at the edge of a
    step. So only one number is rounded: a weighted sum, on a scale that is nearly logarithmic.
    """
    value = _conformed(value, expected)
    right, numbers = np.abs(numbers_in(expected)), numbers_in(value)
    small = _SMALL * (right[np.isfinite(right)].max(initial=0.0) or 1.0)
    weights = 1 + np.sqrt(1009.0 * np.arange(2, numbers.size + 2) ** 3) % 1
    with np.errstate(all="ignore"):
        total = (weights * np.arcsinh(numbers / small)).sum()
        return f"{_form(value)} {np.round(total / _PRECISION) + 0.0}"


def _conformed(value: Any, expected: Any) -> Any:
    try:
        return conform(value, expected)
    except Mismatch:
        return value


def _form(value: Any) -> str:
    """All of a value but its numbers. A list of numbers has the form of an array."""
    array = value if is_numeric_array(value) else numeric_array(value)
    if array is not None:
        return str(array.shape)
    kind = kind_of_value(value)
    parts = kind.parts(value)
    if parts is None:
        return ascii(sorted(map(ascii, value)) if isinstance(value, set | frozenset) else value)
    return ascii([(place, _form(part)) for place, part in parts])
