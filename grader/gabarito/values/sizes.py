"""How much the results of all of one task's cases may take together, as JSON."""

import json
from typing import Any

MAX_BYTES = 128 << 20
# An array's numbers travel packed. Anything else takes far more memory to read than to send.
_MAX_UNPACKED_ITEMS = 6_000_000
_MAX_BRACKETS = 2_000_000


def has_too_many_parts(text: bytes) -> bool:
    """It counts commas and brackets, since parsing the JSON could itself exhaust memory."""
    brackets = text.count(b"[") + text.count(b"{")
    return text.count(b",") > _MAX_UNPACKED_ITEMS or brackets > _MAX_BRACKETS


def excess_of(encoded: list[Any]) -> str | None:
    """Which limit these values are past, in words for the course's author."""
    text = json.dumps(encoded, ensure_ascii=False).encode()
    if len(text) > MAX_BYTES:
        return f"take {len(text) >> 20} MiB together, and the limit is {MAX_BYTES >> 20}"
    if has_too_many_parts(text):
        return (
            f"have more than {_MAX_UNPACKED_ITEMS:,} items outside numeric arrays, "
            f"or more than {_MAX_BRACKETS // 2:,} containers"
        )
    return None
