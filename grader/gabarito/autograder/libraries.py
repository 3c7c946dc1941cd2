"""The libraries that a grading container installs."""

import re
import sys
from collections.abc import Iterable
from importlib import metadata

_BY_MODULE = {
    "IPython": "ipython",
    "charset_normalizer": "charset-normalizer",
    "jinja2": "jinja2",
    "markdown_it": "markdown-it-py",
    "math_core": "math-core",
    "matplotlib": "matplotlib",
    "mdit_py_plugins": "mdit-py-plugins",
    "msgspec": "msgspec",
    "numpy": "numpy",
    "otter": "otter-grader",
    "pandas": "pandas",
    "psutil": "psutil",
    "pyseccomp": "pyseccomp",
    "scipy": "scipy",
    "yaml": "pyyaml",
}
_IMPORTED = re.compile(r"(?m)^[ \t]*(?:import|from) (\w+)")


def requirements(course_code: Iterable[str]) -> str:
    """Those of the engine and those that the course's code imports, at the versions here."""
    modules = {module for source in course_code for module in _IMPORTED.findall(source)}
    names = set(_BY_MODULE.values())
    if others := modules - {*_BY_MODULE, *sys.stdlib_module_names, "gabarito"}:
        providers = metadata.packages_distributions()
        names.update(name for module in others for name in providers.get(module, ()))
    return "".join(f"{_pinned(name)}\n" for name in sorted(names))


def _pinned(name: str) -> str:
    try:
        # A local label, as in 2.1+mkl, names a build that no index has.
        return f"{name}=={metadata.version(name).partition('+')[0]}"
    except metadata.PackageNotFoundError:
        return name  # pyseccomp, where the zip is built on macOS or Windows.
