"""A release's private part on disk."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gabarito.core.errors import UserError
from gabarito.core.records.correction import Correction
from gabarito.core.records.release import FORMAT, Release
from gabarito.core.records.variant import Variant
from gabarito.core.stored_values import value_file
from gabarito.release import corrections as overlay
from gabarito.release.migration import upgraded_release, upgraded_variant
from gabarito.specs.package import Package

Record = TypeVar("Record")
_VARIANTS_IN_MEMORY = 256


class _Versioned(msgspec.Struct):
    format: int


def release_files(release: Release, variants: list[Variant]) -> Iterator[tuple[str, bytes]]:
    """Names and contents, one at a time, since each of thousands of variants may hold plots."""
    for variant in variants:
        yield f"variants/{variant.id}.json", msgspec.json.encode(variant)
    yield "release.json", msgspec.json.encode(release)


class StoredRelease:
    def __init__(self, folder: Path, corrections: Sequence[Correction] | None = None) -> None:
        """`folder` is the one that `build` wrote, or its private part.

        `corrections` take the place of the stored ones, to try them out.
        """
        is_private = (folder / "release.json").is_file()
        self.private = (folder if is_private else folder / "private").resolve()
        if not (self.private / "release.json").is_file():
            raise UserError(
                f"{folder} is not a release: it has no private/release.json. "
                "Give the folder that `gabarito build --out` wrote, otter's autograder.zip, or "
                "nbgrader's source/NAME."
            )
        self._is_format_1 = self._format("release.json", FORMAT) == 1
        built = self._read("release.json", Release, upgraded_release)
        if corrections is None and (self.private / overlay.FILE).exists():
            self._format(overlay.FILE, overlay.FORMAT)
            corrections = self._read(overlay.FILE, overlay.Overlay).corrections
        self.corrections = tuple(corrections or ())
        self.release = overlay.corrected_release(built, self.corrections)
        self.variant = lru_cache(_VARIANTS_IN_MEMORY)(self._read_variant)

    @cached_property
    def reference(self) -> Package:
        return Package(self.private / "reference")

    def value(self, value_id: str) -> Any:
        """One of the values that a question's `Variable` refers to, encoded."""
        return self._read(value_file(value_id), object)

    @property
    def data(self) -> Path:
        return self.private / "data"

    @property
    def data_names(self) -> frozenset[str]:
        return frozenset(path.name for path in self.data.glob("*"))

    def _read_variant(self, variant: str) -> Variant:
        built = self._read(f"variants/{variant}.json", Variant, upgraded_variant)
        return overlay.corrected_variant(built, self.corrections, self.release.language)

    def _format(self, name: str, newest: int) -> int:
        if (version := self._read(name, _Versioned).format) > newest:
            path = self.private / name
            raise UserError(f"{path} has format {version}, from a newer Gabarito. Upgrade.")
        return version

    def _read(
        self, name: str, record: type[Record], upgrade: Callable[[Any], Any] | None = None
    ) -> Record:
        path = self.private / name
        try:
            if upgrade and self._is_format_1:
                return msgspec.convert(upgrade(msgspec.json.decode(path.read_bytes())), record)
            return msgspec.json.decode(path.read_bytes(), type=record)
        except (msgspec.MsgspecError, FileNotFoundError, KeyError, TypeError) as error:
            raise UserError(f"{path} is damaged ({error}). Restore it from a copy.") from None
