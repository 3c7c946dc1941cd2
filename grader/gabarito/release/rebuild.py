"""Putting a new release in the place of an old one, with nothing lost."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from gabarito.core.errors import UserError
from gabarito.core.records.release import Release
from gabarito.release.stored import StoredRelease

_CHECKSUMS = "private/.checksums"
# What is made after the draft, and what running a notebook leaves beside it.
_DISPOSABLE = {"autograder.zip", "moodle-handouts.zip", "selfcheck", "__pycache__"}


class _Cell(msgspec.Struct):
    source: list[str] | str

    @property
    def text(self) -> str:
        # Joining a string would give the same text, but slowly, one character at a time.
        return self.source if isinstance(self.source, str) else "".join(self.source)


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def require_replaceable(out: Path, release: Release) -> None:
    """Students may hold the old release, so it gives way only to one that still grades them."""
    if not (out / "private").exists() and not (out / "student").exists():
        return
    if not (out / "private" / "release.json").exists():
        raise UserError(f"{out} has a student/ or private/ of its own. Choose another --out.")
    old = StoredRelease(out)
    lost = [label for id, label in old.release.variants.items() if id not in release.variants]
    if old.corrections:
        cause = "it has corrections"
    elif not lost:
        return
    elif old.release.seed != release.seed:
        cause = f"it was drawn with --seed {old.release.seed}"
    elif absent := [label for label in lost if label not in release.variants.values()]:
        cause = f"its variant {absent[0]} is not among the new ones"
    else:
        cause = f"the course has changed its variant {lost[0]}"
    raise UserError(
        f"{out} already holds a release, whose keys would be lost: {cause}. Choose another "
        "--out, or delete it if nobody has been given it."
    )


def move_into_place(draft: Path, out: Path) -> None:
    """Each part is replaced whole, so it must hold only what a build wrote."""
    parts = [part.name for part in draft.iterdir()]
    written = {_checksum(path) for path in _files(draft, parts)}
    (draft / _CHECKSUMS).write_text("\n".join(sorted(written)), encoding="ascii")
    with suppress(FileNotFoundError):
        written.update((out / _CHECKSUMS).read_text(encoding="ascii").split())
    for path in _files(out, parts):
        if _checksum(path) not in written:
            raise UserError(
                f"{path} was added or edited since the last build, and would be lost. "
                "Move it away, or delete it."
            )
    for part in parts:
        if (out / part).exists():
            (out / part).rename(draft / f"old-{part}")
        (draft / part).rename(out / part)


def _files(root: Path, parts: list[str]) -> Iterator[Path]:
    for part in parts:
        for folder, subfolders, files in os.walk(root / part):
            subfolders[:] = filter(_is_worth_keeping, subfolders)
            yield from (Path(folder, name) for name in filter(_is_worth_keeping, files))


def _is_worth_keeping(name: str) -> bool:
    return name not in _DISPOSABLE and not name.startswith(".")


def _checksum(path: Path) -> str:
    """Running a notebook and saving its outputs is no edit."""
    content = path.read_bytes()
    if path.suffix == ".ipynb":
        with suppress(msgspec.DecodeError, UnicodeError):
            cells = msgspec.json.decode(content, type=_Notebook).cells
            content = "".join(cell.text for cell in cells).encode()
    return hashlib.sha256(content).hexdigest()[:16]
