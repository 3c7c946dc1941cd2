"""Sets, whose members are compared exactly. A list with no repeats may be returned for one."""

from typing import Any

import numpy as np

from gabarito.values.kind import (
    ConformPart,
    DecodePart,
    EncodePart,
    Mismatch,
    ShowPart,
    ValueKind,
    WrongLabels,
    require_within_limit,
    safe_to_hash,
    shortened,
)
from gabarito.values.numeric import items_of


class _Set(ValueKind):
    def __init__(self, container: type) -> None:
        self.tag, self.types, self.container = container.__name__, (container,), container

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        require_within_limit(len(value))
        # A set's own order changes from one process to the next.
        return sorted(map(encode_part, value), key=repr)

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        return self.container(safe_to_hash([decode_part(member) for member in payload]))

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        members = got if isinstance(got, set | frozenset) else _distinct_members(got)
        if members is None:
            raise Mismatch("type", got, expected)
        if members != expected:
            missing, extra = expected - members, members - expected
            raise WrongLabels(sorted(missing, key=repr), sorted(extra, key=repr))
        return self.container(members)

    def show(self, value: Any, show_part: ShowPart) -> str:
        return f"{{{shortened(sorted(map(show_part, value)))}}}" if value else "set()"


def _distinct_members(sequence: Any) -> set[Any] | None:
    items = items_of(sequence)
    if items is None:
        return None
    try:
        members = set(safe_to_hash(items.tolist() if isinstance(items, np.ndarray) else items))
    except (TypeError, ValueError):
        return None
    return members if len(members) == len(items) else None


KINDS = (_Set(set), _Set(frozenset))
