"""Harmless shell commands on files, done in Python, since a worker may start no process.

They act only inside the scratch folder, also where submissions are trusted.
"""

import gzip
import os
import shlex
import shutil
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def _make_folders(paths: list[Path]) -> None:
    for path in paths:
        path.mkdir(parents=True, exist_ok=True)


def _touch(paths: list[Path]) -> None:
    for path in paths:
        path.open("a").close()


def _copy(paths: list[Path]) -> None:
    *sources, target = paths
    for source in sources:
        shutil.copyfile(source, target / source.name if target.is_dir() else target)


def _move(paths: list[Path]) -> None:
    *sources, target = paths
    for source in sources:
        source.replace(target / source.name if target.is_dir() else target)


def _gunzip(paths: list[Path]) -> None:
    for path in paths:
        path.with_suffix("").write_bytes(gzip.decompress(path.read_bytes()))


def _unzip(paths: list[Path]) -> None:
    with zipfile.ZipFile(paths[0]) as archive:
        archive.extractall(paths[1] if paths[1:] else None)


COMMANDS: dict[str, Callable[[list[Path]], None]] = {
    "mkdir": _make_folders,
    "touch": _touch,
    "cp": _copy,
    "mv": _move,
    "gunzip": _gunzip,
    "unzip": _unzip,
}


def is_in_scratch(path: Path) -> bool:
    """A worker's temporary folder is its scratch folder, wherever `%cd` has gone since."""
    # Links are not followed, since the course's data is linked in from outside.
    return Path(os.path.normpath(path.absolute())).is_relative_to(tempfile.gettempdir())


def run_file_commands(command_line: str) -> None:
    """As in Jupyter, a command that fails raises nothing."""
    for command in command_line.split("&&"):
        with suppress(OSError, ValueError, IndexError, EOFError, zipfile.BadZipFile):
            name, *words = shlex.split(command, comments=True)
            paths = [Path(word) for word in words if not word.startswith("-")]
            is_inside = all(map(is_in_scratch, paths))
            if name in COMMANDS and is_inside:
                COMMANDS[name](paths)
