"""Dicts, which are compared key by key, in any order."""

from collections.abc import Iterable, Mapping
from typing import Any

from gabarito.values.kind import (
    Arranging,
    ConformPart,
    DecodePart,
    EncodePart,
    Mismatch,
    ShowPart,
    ValueKind,
    require_same_labels,
    require_within_limit,
    safe_to_hash,
    shortened,
)


class Dict(ValueKind):
    tag = "dict"
    types = (dict,)
    has_labels = True

    def takes(self, value_type: type) -> bool:
        return issubclass(value_type, Mapping)

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        require_within_limit(len(value))
        return [[encode_part(key), encode_part(item)] for key, item in value.items()]

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        keys = safe_to_hash([decode_part(key) for key, _ in payload])
        return dict(zip(keys, (decode_part(item) for _, item in payload), strict=True))

    def arrange(self, got: Any, expected: Any, how: Arranging) -> Any:
        if not isinstance(got, dict):
            return got
        known = {key: how.part(got[key], item) for key, item in expected.items() if key in got}
        return known if how.comparison.extra == "allowed" else got | known

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        if not isinstance(got, dict):
            raise Mismatch("type", got, expected)
        require_same_labels(got, expected)
        return {key: conform_part(got[key], item) for key, item in expected.items()}

    def parts(self, value: Any) -> Iterable[tuple[str, Any]]:
        return ((f"[{key!r}]", item) for key, item in value.items())

    def show(self, value: Any, show_part: ShowPart) -> str:
        pairs = (f"{show_part(key)}: {show_part(item)}" for key, item in value.items())
        return f"{{{shortened(pairs)}}}"


KINDS = (Dict(),)
