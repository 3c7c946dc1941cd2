"""numpy arrays of numbers, text or other values. Shapes must agree: nothing is broadcast."""

import base64
import math
import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from gabarito.core.messages import Message, phrase
from gabarito.values.dtypes import require_same_family
from gabarito.values.kind import (
    MAX_ITEMS,
    Arranging,
    ConformPart,
    DecodePart,
    EncodePart,
    Mismatch,
    ShowPart,
    Unsupported,
    ValueKind,
    require_within_limit,
)
from gabarito.values.numeric import errors_in_tolerances, is_numeric_array, items_of, numeric_array
from gabarito.values.pairing import finite, one_group, pair_items, pair_rows
from gabarito.values.tolerance import Tolerance

_NUMERIC_DTYPE = re.compile(r"\|b1|\|[iu]1|[<>][iuf][248]")
_MAX_AXES = 8
_MAX_TEXT_BYTES = 64 << 20


class Array(ValueKind):
    tag = "array"
    types = (np.ndarray,)

    def takes(self, value_type: type) -> bool:
        """Another library's array or column is taken as the numpy array that it converts to."""
        return issubclass(value_type, np.ndarray) or hasattr(value_type, "to_numpy")

    def is_exact(self, value: Any) -> bool:
        return (
            type(value) is np.ndarray and value.dtype.kind != "c" and value.dtype != np.longdouble
        )

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        if isinstance(value, np.ndarray):
            require_within_limit(value.size)  # Making it plain could copy it.
        array = _plain_array(value)
        require_within_limit(array.size)
        if array.ndim > _MAX_AXES or max(array.shape, default=0) > MAX_ITEMS:
            raise Unsupported(f"its shape, {array.shape}, is too large")
        payload: dict[str, Any] = {"dtype": array.dtype.str, "shape": list(array.shape)}
        if _NUMERIC_DTYPE.fullmatch(array.dtype.str):
            return payload | {"data": base64.b64encode(array.tobytes()).decode()}
        if array.dtype.kind == "O" or (array.dtype.kind == "U" and array.nbytes <= _MAX_TEXT_BYTES):
            return payload | {"items": _converted(array.ravel().tolist(), encode_part)}
        raise Unsupported(f"arrays of type {array.dtype} are not supported")

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        dtype, shape = payload["dtype"], payload["shape"]
        if len(shape) > _MAX_AXES or not all(type(n) is int and 0 <= n <= MAX_ITEMS for n in shape):
            raise ValueError("not a shape")
        # An empty array costs nothing to send, however many rows it claims to have.
        require_within_limit(math.prod(filter(None, shape)))
        if _NUMERIC_DTYPE.fullmatch(dtype):
            array = np.frombuffer(base64.b64decode(payload["data"]), dtype).copy()
        else:
            array = _array_of_items(_converted(payload["items"], decode_part), dtype)
        # An array with no axes holds one value, and is used just like that value.
        return array.reshape(shape) if shape else array.item()

    def arrange(self, got: Any, expected: Any, how: Arranging) -> Any:
        array = numeric_array(got) if is_numeric_array(expected) else _object_array(got)
        if array is None:
            return got
        if how.comparison.types == "checked":
            require_same_family(got if isinstance(got, np.ndarray) else array, expected)
        if how.comparison.order != "ignored" or array.shape != expected.shape or not array.size:
            return got
        if is_numeric_array(expected):
            rows = (finite(each.reshape(len(each), -1).astype(float)) for each in (array, expected))
            return array[pair_rows(one_group(len(array)), *rows)]
        return pair_items(array.tolist(), expected.tolist(), how.passes)

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        array = numeric_array(got) if is_numeric_array(expected) else _object_array(got)
        if array is None:
            raise Mismatch("type", got, expected)
        if array.shape != expected.shape:
            raise Mismatch("shape", array if array.ndim else got, expected)
        if is_numeric_array(expected):
            return array
        items = map(conform_part, array.ravel().tolist(), expected.ravel().tolist())
        return _array_of_items(list(items), "|O").reshape(expected.shape)

    def parts(self, value: Any) -> Iterable[tuple[str, Any]] | None:
        """Numbers are compared all at once, and other items one by one."""
        if is_numeric_array(value):
            return None
        places = (str(list(index)) for index in np.ndindex(value.shape))
        return zip(places, value.ravel().tolist(), strict=True)

    def distance(self, got: Any, expected: Any, tolerance: Tolerance) -> float:
        return float(errors_in_tolerances(got, expected, tolerance).max(initial=0.0))

    def show(self, value: Any, show_part: ShowPart) -> str:
        formatter: Any = {
            "float_kind": lambda number: show_part(float(number)),
            "object": show_part,
            "numpystr": lambda text: show_part(str(text)),
        }
        text = np.array2string(value, separator=", ", threshold=40, formatter=formatter)
        return " ".join(text.split())

    def describe(self, value: Any) -> Message:
        return phrase("an array of shape `{shape}`", shape=str(value.shape))


def _plain_array(value: Any) -> np.ndarray:
    if type(value).__name__ == "MaskedArray":
        value = np.ma.filled(value.astype(float), np.nan)
    array = np.asarray(value if isinstance(value, np.ndarray) else value.to_numpy())
    # Routines such as `eig` give real results in a complex array.
    if array.dtype.kind == "c" and not array.imag.any():
        array = array.real
    return array.astype(float) if array.dtype == np.longdouble else array


def _converted(items: list[Any], convert: EncodePart | DecodePart) -> list[Any]:
    """A column repeats a few texts, and a simulation sends it to a stand-in thousands of times."""
    texts = {text: convert(text) for text in {item for item in items if type(item) is str}}
    return [texts[item] if type(item) is str else convert(item) for item in items]


def _array_of_items(items: list[Any], dtype: str) -> np.ndarray:
    if dtype == "|O":
        return np.fromiter(items, object, len(items))
    width = re.fullmatch(r"[<>]U(\d+)", dtype)
    if not width or 4 * int(width[1]) * len(items) > _MAX_TEXT_BYTES:
        raise ValueError("not an array of text")
    return np.fromiter(items, dtype, len(items))


def _object_array(value: Any) -> np.ndarray | None:
    items = items_of(value)
    if items is None:
        return None
    try:
        return np.array(items, dtype=object)
    except ValueError:
        return None  # Its rows differ in shape.


KINDS = (Array(),)
