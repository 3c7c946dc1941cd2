"""Telling whether files have changed, for whatever keeps work from one run to the next."""

import os
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from gabarito.core.imports import ENGINE


def stamp(path: Path) -> str:
    """It changes whenever the file is written or replaced, even with what it held before."""
    try:
        status = path.stat()
    except OSError as error:
        return f"error {error.errno}"
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def files_under(folder: Path, is_left_out: Callable[[Path], bool]) -> Iterator[Path]:
    """In a fixed order, and without Python's bytecode. Links to folders are followed."""
    for _, files in _walk(folder, is_left_out, follow_links=True):
        yield from files


def stamps_under(top: Path, is_left_out: Callable[[Path], bool]) -> list[tuple[str, str]]:
    """Of a file, or of all that a folder holds, for what students may have put there.

    Folders count, since an empty one can be a whole submission. A link to one is not followed.
    """
    levels = _walk(top, is_left_out, follow_links=False) if top.is_dir() else [([], [top])]
    return [(str(path), stamp(path)) for folders, files in levels for path in (*folders, *files)]


def _walk(
    top: Path, is_left_out: Callable[[Path], bool], *, follow_links: bool
) -> Iterator[tuple[list[Path], list[Path]]]:
    """For each folder, the folders and the files that it holds."""
    for parent, folders, files in os.walk(top, followlinks=follow_links):
        here = Path(parent)
        if here.is_symlink() and here.resolve() in (above.resolve() for above in here.parents):
            # A link to a folder around it would be followed without end.
            folders.clear()
            continue
        folders[:] = sorted(f for f in folders if f != "__pycache__" and not is_left_out(here / f))
        kept = [path for name in sorted(files) if not is_left_out(path := here / name)]
        yield [here / name for name in folders], kept


@cache
def engine_stamps() -> tuple[str, ...]:
    """Of Gabarito's code, templates and catalogues.

    They are taken once, since a process goes on running the code that it has loaded.
    """
    return tuple(map(stamp, files_under(ENGINE, lambda path: path.name.startswith("."))))
