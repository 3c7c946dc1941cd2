"""Booleans, whole numbers of any size, and floats. numpy's scalars become Python's."""

import math
import numbers
from fractions import Fraction
from typing import Any

import numpy as np

from gabarito.core.messages import Message, phrase
from gabarito.values.kind import (
    ConformPart,
    DecodePart,
    EncodePart,
    Mismatch,
    ShowPart,
    Unsupported,
    ValueKind,
)
from gabarito.values.numeric import as_float, numeric_array
from gabarito.values.tolerance import WHOLE_NUMBER_SLACK, Tolerance

_JSON_INTEGERS = 2**63
_MAX_BITS = 10_000


class Number(ValueKind):
    tag = "number"
    types = (bool, int, float)

    def takes(self, value_type: type) -> bool:
        return (
            issubclass(value_type, numbers.Number | np.bool_) and value_type is not np.timedelta64
        )

    def is_exact(self, value: Any) -> bool:
        return type(value) in self.types or isinstance(value, np.bool_ | np.integer | np.floating)

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        if isinstance(value, bool | np.bool_):
            return bool(value)
        if isinstance(value, numbers.Integral):
            whole = int(value)
            if whole.bit_length() > _MAX_BITS:
                raise Unsupported(f"it has more than {_MAX_BITS:,} bits")
            return whole if abs(whole) < _JSON_INTEGERS else hex(whole)
        number = complex(value)
        if number.imag != 0:
            raise Unsupported("complex numbers are not supported")
        return number.real if math.isfinite(number.real) else str(number.real)

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        if payload in ("nan", "inf", "-inf"):
            return float(payload)
        number = int(payload, 16) if isinstance(payload, str) else payload
        if type(number) not in self.types or (
            type(number) is int and number.bit_length() > _MAX_BITS
        ):
            raise ValueError("not a number")
        return number

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        """An array or a list with a single number in it serves as that number."""
        if type(got) in self.types:
            return got
        array = numeric_array(got)
        if array is None:
            raise Mismatch("type", got, expected)
        if array.size != 1:
            raise Mismatch("shape", array, expected)
        return array.item()

    def distance(self, got: Any, expected: Any, tolerance: Tolerance) -> float:
        if got == expected or (got != got and expected != expected):
            return 0.0
        allowed: float = tolerance.allowed_error(as_float(expected))
        if isinstance(expected, float) or not tolerance.demands_exact_whole_numbers:
            error = abs(as_float(got) - as_float(expected))
        else:
            # A float cannot hold every large whole number, so subtract them as fractions.
            is_finite = isinstance(got, int) or math.isfinite(got)
            error = as_float(abs(Fraction(got) - expected)) if is_finite else math.inf
            allowed = min(allowed, WHOLE_NUMBER_SLACK + tolerance.absolute)
        return error / allowed if math.isfinite(error) and allowed > 0 else math.inf

    def show(self, value: Any, show_part: ShowPart) -> str:
        # Adding zero turns -0.0 into 0.0.
        return f"{value + 0.0:.8g}" if isinstance(value, float) else repr(value)[:200]

    def describe(self, value: Any) -> Message:
        return phrase("a number")


KINDS = (Number(),)
