"""Tuples and lists. Either one, or an array, may be returned where the other is expected."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from gabarito.core.messages import Message, plural
from gabarito.values.kind import (
    Arranging,
    ConformPart,
    DecodePart,
    EncodePart,
    Mismatch,
    ShowPart,
    ValueKind,
    require_within_limit,
    shortened,
)
from gabarito.values.numeric import items_of
from gabarito.values.pairing import pair_items


class _Sequence(ValueKind):
    def __init__(self, container: type, brackets: str) -> None:
        self.tag, self.types = container.__name__, (container,)
        self.container, self.brackets = container, brackets

    def takes(self, value_type: type) -> bool:
        return super().takes(value_type) or (self.container is list and value_type is range)

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        require_within_limit(len(value))
        return [encode_part(item) for item in value]

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        return self.container(map(decode_part, payload))

    def arrange(self, got: Any, expected: Any, how: Arranging) -> Any:
        """A tuple is a record, whose places have meanings, so its order always counts."""
        items = _listed(got)
        if items is None or len(items) != len(expected):
            return got
        if self.container is list and how.comparison.order == "ignored":
            how = how.in_usual_order()
            items = pair_items(items, expected, how.passes_arranged)
        return self.container(map(how.part, items, expected))

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        items = _listed(got)
        if items is None or len(items) != len(expected):
            raise Mismatch("type", got if items is None else items_of(got), expected)
        return self.container(map(conform_part, items, expected))

    def parts(self, value: Any) -> Iterable[tuple[str, Any]]:
        return ((f"[{position}]", item) for position, item in enumerate(value))

    def show(self, value: Any, show_part: ShowPart) -> str:
        return f"{self.brackets[0]}{shortened(map(show_part, value))}{self.brackets[1]}"

    def describe(self, value: Any) -> Message:
        return plural("a sequence of {count} value", "a sequence of {count} values", len(value))


def _listed(value: Any) -> Any:
    items = items_of(value)
    # A Series lists its own dates as dates, where numpy would make some of them numbers.
    return value.tolist() if isinstance(items, np.ndarray) and items.ndim == 1 else items


KINDS = (_Sequence(tuple, "()"), _Sequence(list, "[]"))
