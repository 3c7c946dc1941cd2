"""What a sandbox's workers run in. All of it is public."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import Struct

from gabarito.core.errors import UserError
from gabarito.sandbox.inside import interpreter

OLDEST_PYTHON = (3, 10)
_DESCRIBE_SECONDS = 60


class Python(Struct, frozen=True):
    """An interpreter and its libraries, as `inside/interpreter.py` describes them."""

    executable: str
    version: tuple[int, int, int]
    library_folders: tuple[str, ...]
    installed: tuple[str, ...]
    """The name and version of each library."""
    missing: tuple[str, ...]
    """What a worker needs and would not find."""
    packages: tuple[str, ...] = ()
    """The folders that its libraries are installed in."""

    def version_of(self, library: str) -> str | None:
        # This is slow to import, and most runs never ask.
        from importlib import metadata

        found = metadata.distributions(name=library, path=list(self.packages))
        return next((each.version for each in found), None)


@dataclass(frozen=True)
class Environment:
    python: Python
    setup: str = ""
    """Code that runs once, before any worker starts. Each inherits its imports and variables."""
    data: tuple[Path, ...] = ()
    """Files and folders that each worker finds in `data/`."""
    known_cells: tuple[str, ...] = ()
    """Other cells that most notebooks will have, which are analysed once for all of them."""
    is_faithful: bool = False
    """Whether cells run as under otter and nbgrader, with `data` beside the notebook."""
    libraries: tuple[str, ...] = ()
    """For faithful workers, the modules that are imported once for all of them."""
    borrowed: tuple[str, ...] = ()
    """Another Python's `packages`, from which it imports the libraries that it lacks."""


def find_python(path: Path | None = None) -> Python:
    """The Python at `path`, which may be an environment's folder, or else the grader's own."""
    if path is None:
        return msgspec.convert(interpreter.describe(), Python)
    inside = (path / "bin" / "python", path / "Scripts" / "python.exe", path / "python.exe")
    executable = next(filter(Path.is_file, inside), path).absolute()
    try:
        command = [str(executable), "-E", interpreter.__file__]
        said = subprocess.run(command, capture_output=True, check=True, timeout=_DESCRIBE_SECONDS)
        python = msgspec.json.decode(said.stdout, type=Python)
    except (OSError, subprocess.SubprocessError, msgspec.DecodeError):
        python = None
    if python is None or python.version < OLDEST_PYTHON:
        raise UserError(
            f"{path} is not Python 3.10 or later. Give --python an interpreter or its environment."
        )
    if python.missing:
        names = " ".join(python.missing).lower()
        raise UserError(f"{path} lacks a library. Run: {executable} -m pip install {names}")
    return python


@contextmanager
def borrowing(packages: Sequence[str]) -> Iterator[None]:
    """Let this process import what it lacks from another Python's `packages`."""
    added = [folder for folder in packages if folder not in sys.path]
    sys.path += added
    try:
        yield
    finally:
        for folder in added:
            sys.path.remove(folder)
