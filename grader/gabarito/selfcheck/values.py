"""Plain data: the only thing that is compared, stored or passed out of a worker.

A plain value is None, a bool, a number, a string, a numeric array, a tuple of plain values, or
the name of a type that is none of these. No method of a student's object takes part in grading.
"""

import base64
import math
import numbers
import sys
from dataclasses import dataclass
from typing import Any

import numpy as np

MAX_NUMBERS = 500_000
MAX_DEPTH = 6
MAX_TEXT = 2_000
_DTYPES = {"b": "|b1", "i": "<i8", "u": "<i8", "f": "<f8"}


@dataclass(frozen=True)
class Opaque:
    type_name: str


Plain = None | bool | int | float | str | np.ndarray | tuple | Opaque


def plain(value: Any, depth: int = 0) -> Plain:
    """A copy of `value` as plain data."""
    if value is None or value is ...:
        return None
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, str):
        return value[:MAX_TEXT].encode(errors="replace").decode()
    if isinstance(value, numbers.Number):
        return _number(value)
    if depth < MAX_DEPTH:
        pandas = sys.modules.get("pandas")
        if pandas and isinstance(value, pandas.Series | pandas.DataFrame | pandas.Index):
            value = value.to_numpy()
        if isinstance(value, np.ndarray) and value.size <= MAX_NUMBERS:
            return _array(value, depth)
        if isinstance(value, list | tuple | range | set) and len(value) <= MAX_NUMBERS:
            parts = tuple(plain(part, depth + 1) for part in value)
            return parts if isinstance(value, tuple) else stacked(parts)
    return Opaque(type(value).__name__)


def _number(value: Any) -> Plain:
    if isinstance(value, numbers.Integral) and abs(int(value)) < 2**63:
        return int(value)
    try:
        number = complex(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf
    return number.real if number.imag == 0 else Opaque("complex")


def _array(array: np.ndarray, depth: int) -> Plain:
    if array.ndim == 0 or array.dtype.kind not in _DTYPES:
        return plain(array.tolist(), depth + 1)
    if type(array).__name__ == "MaskedArray":
        array = np.ma.filled(array.astype(float), np.nan)
    return np.array(array, dtype=_DTYPES[array.dtype.kind], order="C")


def is_numeric(value: Plain) -> bool:
    return isinstance(value, int | float | np.ndarray)


def stacked(value: Plain) -> Plain:
    """A tuple of numbers, or of arrays of one shape, as an array; anything else as it is."""
    if not isinstance(value, tuple):
        return value
    parts: list[Any] = [stacked(part) for part in value]
    shapes = {getattr(part, "shape", ()) for part in parts}
    if all(map(is_numeric, parts)) and len(shapes) <= 1:
        return np.array(parts)
    return value


def encode(value: Plain) -> Any:
    """Plain data as JSON data, exactly."""
    if isinstance(value, np.ndarray):
        dtype = _DTYPES[value.dtype.kind]
        data = base64.b64encode(value.astype(dtype, copy=False).tobytes()).decode()
        return {"dtype": dtype, "shape": list(value.shape), "data": data}
    if isinstance(value, tuple):
        return [encode(part) for part in value]
    if isinstance(value, Opaque):
        return {"opaque": value.type_name}
    if isinstance(value, float) and not math.isfinite(value):
        return {"float": str(value)}
    return value


def decode(data: Any, depth: int = 0) -> Plain:
    """The inverse of `encode`. Raises ValueError for anything that `encode` cannot give."""
    match data:
        case None | bool() | float():
            return data
        case int() if abs(data) < 2**63:
            return data
        case str():
            return data[:MAX_TEXT]
        case list() if depth < MAX_DEPTH:
            return tuple(decode(part, depth + 1) for part in data)
        case {"opaque": str(name)}:
            return Opaque(name[:80])
        case {"float": "nan" | "inf" | "-inf" as text}:
            return float(text)
        case {"dtype": "|b1" | "<i8" | "<f8" as dtype, "shape": list(shape), "data": str(text)}:
            sizes_fit = all(type(size) is int and 0 <= size <= MAX_NUMBERS for size in shape)
            if sizes_fit and 0 < len(shape) <= MAX_DEPTH:
                return np.frombuffer(base64.b64decode(text), dtype).reshape(shape).copy()
    raise ValueError("not plain data")


def show(value: Plain) -> str:
    """A value as a student would type it, shortened."""
    if isinstance(value, np.ndarray):
        numbers_shown: Any = {"float_kind": show}
        text = np.array2string(value, separator=", ", threshold=40, formatter=numbers_shown)
        return " ".join(text.split())
    if isinstance(value, tuple):
        return f"({', '.join(map(show, value[:12]))}{', ...' if len(value) > 12 else ''})"
    if isinstance(value, Opaque):
        return f"<{value.type_name}>"
    if isinstance(value, float):
        return f"{value + 0.0:.8g}"
    return repr(value)[:200]
