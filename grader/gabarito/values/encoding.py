"""Values as JSON data and back. Nothing here decides whether a value is right.

None, text and ordinary numbers are written as JSON writes them, and any other value as
`{tag: payload}`.
"""

from collections.abc import Callable, Mapping
from typing import Any

from gabarito.values.kind import DecodePart, EncodePart, TooLarge, Unsupported
from gabarito.values.kinds.plots.finding import is_drawing
from gabarito.values.registry import KIND_BY_TAG, kind_of_value

MAX_DEPTH = 20
_NOT_DATA = ("function", "opaque")

EncodeOther = Callable[[Any, EncodePart], Any]
"""Is asked about each part that no kind can encode. It gives `{tag: payload}`, or else None."""
DecodeOthers = Mapping[str, Callable[[Any, DecodePart], Any]]
"""How to decode each of those tags."""


def encode(value: Any, other: EncodeOther | None = None) -> Any:
    """A student's value. Any part of it that cannot cross becomes an `Opaque`."""

    def encode_part(part: Any, depth: int = 0) -> Any:
        try:
            return _encoded(part, depth, encode_part, other)
        except TooLarge as error:
            return {"opaque": [type(part).__name__, error.size]}
        except (Unsupported, ArithmeticError, TypeError, ValueError):
            return {"opaque": type(part).__name__}

    return encode_part(value)


def encode_exactly(
    value: Any, *, allow_relatives: bool = False, other: EncodeOther | None = None
) -> Any:
    """An author's value. Raises `Unsupported` unless decoding gives the same value back.

    With `allow_relatives` its type may change, as from a named tuple to a tuple. That matters in
    an argument, which code uses, but not in a result, which is only compared.
    """

    def encode_part(part: Any, depth: int = 0) -> Any:
        encoded = _encoded(part, depth, encode_part, other)
        kind = kind_of_value(part)
        if not allow_relatives and kind.tag != "function" and not kind.is_exact(part):
            arrives_as = type(decode(encoded)).__name__
            raise Unsupported(f"its {type(part).__name__} would arrive as a plain {arrives_as}")
        return encoded

    return encode_part(value)


def _encoded(
    value: Any, depth: int, encode_part: Callable[[Any, int], Any], other: EncodeOther | None
) -> Any:
    if depth > MAX_DEPTH:
        raise Unsupported(f"it is nested more than {MAX_DEPTH} deep")
    # An array or a tuple of Axes is one plot, which its type alone does not tell.
    kind = KIND_BY_TAG["plot"] if is_drawing(value) else kind_of_value(value)

    def encode_inner(part: Any) -> Any:
        return encode_part(part, depth + 1)

    if other and kind.tag in _NOT_DATA and (encoded := other(value, encode_inner)):
        return encoded
    payload = kind.encode(value, encode_inner)
    # A number that JSON lacks, such as NaN, has text for its payload, and needs its tag.
    is_native = kind.tag in ("none", "text") or (kind.tag == "number" and type(payload) is not str)
    return payload if is_native else {kind.tag: payload}


def decode(data: Any, others: DecodeOthers | None = None) -> Any:
    """The inverse of `encode`. Raises ValueError for anything that `encode` cannot give."""
    try:
        return _decoded(data, 0, others or {})
    except Exception as error:
        raise ValueError(f"not an encoded value ({type(error).__name__}: {error})") from None


def _decoded(data: Any, depth: int, others: DecodeOthers) -> Any:
    if data is None or type(data) in (bool, float):
        return data
    if type(data) in (int, str):
        data = {"number" if type(data) is int else "text": data}
    if depth > MAX_DEPTH + 1:
        raise ValueError("nested too deep")
    ((tag, payload),) = data.items()
    decode_payload = others.get(tag) or KIND_BY_TAG[tag].decode
    return decode_payload(payload, lambda part: _decoded(part, depth + 1, others))


def plain(value: Any) -> Any:
    """A copy of a student's value, as the grader would receive it."""
    return decode(encode(value))
