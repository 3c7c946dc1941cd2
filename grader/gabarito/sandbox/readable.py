"""The files that a worker may read: Python and its libraries, less any secret that lies in them."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from gabarito.sandbox.environment import Python

_SYSTEM = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/share/fonts",
    "/usr/share/zoneinfo",
    "/etc/ld.so.cache",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
)
_SAMPLES_OF_EACH_SECRET = 3


def library_folders(python: Python) -> list[Path]:
    """The outermost of the folders that hold this Python's libraries and the system's."""
    paths = (*python.library_folders, *_SYSTEM)
    found = {Path(path).resolve() for path in paths if os.access(path, os.F_OK)}
    return sorted(path for path in found if found.isdisjoint(path.parents))


def installed_courses(python: Python) -> list[Path]:
    """The bundled course of each Gabarito among the libraries.

    It is a secret like any course: a notebook that ran its solutions would earn full marks, and a
    wheel that was built in a teacher's own clone holds that teacher's course.
    """
    places = ("gabarito/bundled", "python*/*-packages/gabarito/bundled")
    folders = library_folders(python)
    return [path for folder in folders for place in places for path in folder.glob(place)]


def readable_paths(python: Python, secrets: Iterable[Path]) -> tuple[list[str], list[str]]:
    """What may be read, and the folders around a secret that may only be listed.

    Landlock can only allow, so a folder that holds a secret is replaced by its other entries.
    """
    waiting = library_folders(python)
    hidden = {path.resolve() for path in secrets}
    holders = {parent for path in hidden for parent in path.parents}
    readable, listable = [], []
    while waiting:
        path = waiting.pop()
        if path in hidden:
            continue
        if path in holders:
            listable.append(str(path))
            waiting += [entry for entry in path.iterdir() if not entry.is_symlink()]
        else:
            readable.append(str(path))
    return readable, listable


def sample_files(python: Python, secrets: Iterable[Path], public: Path) -> list[str]:
    """A few files of each secret, for the canary to try.

    A library folder may lie inside a secret one, as `.venv` lies in a course, and is left out.
    """
    open_to_all = {*library_folders(python), public}

    def files_in(secret: Path) -> Iterator[str]:
        if secret.is_file():
            yield str(secret)
        for folder, folders, files in os.walk(secret):
            folders[:] = [name for name in folders if Path(folder, name) not in open_to_all]
            paths = (Path(folder, name) for name in files)
            yield from (str(path) for path in paths if path.is_file() and not path.is_symlink())

    samples = (islice(files_in(path.resolve()), _SAMPLES_OF_EACH_SECRET) for path in secrets)
    return [path for sample in samples for path in sample]
