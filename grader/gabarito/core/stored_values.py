"""Large values that a release keeps in files of their own, each named by a hash of its contents.

Variants that have the same table then share one file, and a report need not read any.
"""

import hashlib
from typing import Any

import msgspec


def value_file(value_id: str) -> str:
    return f"values/{value_id}.json"


class DrawnValues:
    """The value files of a release that is being built, still in memory."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def keep(self, encoded: Any) -> str:
        content = msgspec.json.encode(encoded)
        value_id = hashlib.sha256(content).hexdigest()[:24]
        self.files[value_file(value_id)] = content
        return value_id

    def read(self, value_id: str) -> Any:
        return msgspec.json.decode(self.files[value_file(value_id)])
