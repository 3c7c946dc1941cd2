"""The libraries that a grading container installs."""

import re
import sys
from collections.abc import Iterable
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_IMPORTED = re.compile(r"(?m)^[ \t]*(?:import|from) (\w+)")
_CONTAINER = {"sys_platform": "linux", "extra": ""}


def requirements(course_code: Iterable[str]) -> str:
    """Gabarito's own dependencies and what the course's code imports, at the versions here."""
    declared = map(Requirement, metadata.requires("gabarito") or ())
    names = {
        canonicalize_name(library.name)
        for library in declared
        if not library.marker or library.marker.evaluate(_CONTAINER)
    }
    modules = {module for source in course_code for module in _IMPORTED.findall(source)}
    # Finding which library provides a module is slow, so it is done only for unfamiliar ones.
    if others := modules - {*names, *sys.stdlib_module_names, "gabarito"}:
        providers = metadata.packages_distributions()
        names.update(canonicalize_name(name) for m in others for name in providers.get(m, ()))
    return "".join(f"{_pinned(name)}\n" for name in sorted(names))


def _pinned(name: str) -> str:
    try:
        # A local label, as in 2.1+mkl, names a build that no index has.
        return f"{name}=={metadata.version(name).partition('+')[0]}"
    except metadata.PackageNotFoundError:
        return name  # pyseccomp, where the zip is built on macOS or Windows.
