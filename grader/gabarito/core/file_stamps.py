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
    for parent, folders, files in os.walk(folder, followlinks=True):
        here = Path(parent)
        if here.is_symlink() and here.resolve() in (above.resolve() for above in here.parents):
            # A link to a folder around it would be followed without end.
            folders.clear()
            continue
        folders[:] = sorted(f for f in folders if f != "__pycache__" and not is_left_out(here / f))
        yield from (path for name in sorted(files) if not is_left_out(path := here / name))


@cache
def engine_stamps() -> tuple[str, ...]:
    """Of Gabarito's code, templates and catalogues.

    They are taken once, since a process goes on running the code that it has loaded.
    """
    return tuple(map(stamp, files_under(ENGINE, lambda path: path.name.startswith("."))))
