"""What earlier runs of `verify` worked out, kept in a hidden folder of the course.

It only saves time. One that is missing, damaged or read-only makes `verify` do the work again.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from gabarito.core.errors import UserError
from gabarito.core.files import write_file
from gabarito.course.course import Course
from gabarito.verify.inputs import Inputs

FOLDER = ".gabarito_cache"
Value = TypeVar("Value")


class _Entry(msgspec.Struct, frozen=True):
    fingerprint: str
    value: msgspec.Raw


class Memory:
    """With `fresh`, it recalls nothing, and what is worked out replaces what it had."""

    def __init__(self, course: Course, inputs: Inputs, *, fresh: bool) -> None:
        self._course, self._inputs, self._fresh = course, inputs, fresh
        self._path = course.root / FOLDER / "verified.json"
        self._stored = _read(self._path)
        self._entries = dict(self._stored)

    def recall(
        self,
        name: str,
        fingerprint: Callable[[], str],
        kind: type[Value],
        work: Callable[[], Value],
    ) -> Value:
        """What `work` gave when its inputs last had this fingerprint, or else what it gives now.

        If `work` raises an error, nothing is left under this name.
        """
        entry = self._entries.pop(name, None)
        try:
            current = fingerprint()
        except UserError:
            # A file that it depends on is at fault, and the work says so in its own words.
            return work()
        if entry and entry.fingerprint == current and not self._fresh:
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                value = msgspec.json.decode(entry.value, type=kind)
                self._entries[name] = entry
                return value
        value = work()
        if self._inputs.cover(self._course.images.paths):
            self._entries[name] = _Entry(current, msgspec.Raw(msgspec.json.encode(value)))
        return value

    def save(self) -> None:
        if self._entries != self._stored:
            with suppress(OSError):
                write_file(self._path.with_name(".gitignore"), "*\n")
                write_file(self._path, msgspec.json.encode(self._entries), private=True)


def _read(path: Path) -> dict[str, _Entry]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, _Entry])
    except (OSError, msgspec.DecodeError, UnicodeDecodeError):
        return {}
