"""Putting the course's files in a worker's scratch folder."""

import os
import shutil
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

_COPIED_BYTES = 16 << 20
_MOST_ENTRIES = 300
"""A folder that would take the count past this is linked whole, and cannot be written in."""


class CourseFiles:
    """A copy of the course's files that every user can read, since workers may be other users."""

    def __init__(self, files: Sequence[Path], folder: Path) -> None:
        folder.mkdir()
        folder.chmod(0o755)
        self._folder = folder
        self._files = [_copy(file, folder / file.name) for file in files]
        for copy in folder.rglob("*"):
            copy.chmod(0o755 if copy.is_dir() else 0o644)

    def put_in_data(self, scratch: Path, *, can_link: bool) -> None:
        _make_open_folder(scratch / "data")
        for file in self._files:
            (os.symlink if can_link else _copy)(file, scratch / "data" / file.name)

    def put_beside_notebook(self, scratch: Path, *, can_link: bool) -> None:
        """A notebook may write over them, so the small ones are copied and only the rest linked."""
        folders, copied, linked = self._plan
        for path in folders:
            _make_open_folder(scratch / path)
        for path in copied:
            _copy(self._folder / path, scratch / path).chmod(0o666)
        for path in linked:
            (os.symlink if can_link else _copy)(self._folder / path, scratch / path)

    @cached_property
    def _plan(self) -> tuple[list[Path], list[Path], list[Path]]:
        """The folders to make, and the paths to copy and to link."""
        folders, copied, linked = list[Path](), list[Path](), list[Path]()
        entries, room = list(self._files), _COPIED_BYTES
        for entry in entries:
            inside = sorted(entry.iterdir()) if entry.is_dir() else []
            if entry.is_dir() and len(entries) + len(inside) <= _MOST_ENTRIES:
                folders.append(entry.relative_to(self._folder))
                entries += inside
        for entry in sorted(
            set(entries) - {self._folder / path for path in folders},
            key=lambda one: (one.stat().st_size, one),
        ):
            room -= entry.stat().st_size
            (copied if entry.is_file() and room >= 0 else linked).append(
                entry.relative_to(self._folder)
            )
        return folders, copied, linked


def _make_open_folder(path: Path) -> None:
    path.mkdir()
    path.chmod(0o777)


def _copy(source: Path, target: Path) -> Path:
    (shutil.copytree if source.is_dir() else shutil.copyfile)(source, target)
    return target
