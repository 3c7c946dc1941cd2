"""Environments that are built to match a course's or a student's, and kept for later runs.

A student's versions come from a notebook, which anybody may have edited. So only released wheels
of the usual libraries are installed for them. No Python is ever downloaded.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from packaging.version import InvalidVersion, Version
from platformdirs import user_cache_path
from uv import find_uv_bin

from gabarito.core.errors import UserError
from gabarito.core.saved_checks import USUAL_LIBRARIES, Versions
from gabarito.sandbox.environment import OLDEST_PYTHON, Python

_VERSIONS_FILE = "versions.json"
_REQUIREMENTS_FILE = "requirements.txt"
"""One of these is written last, so a folder without it is not used."""
_BUILD_SECONDS = 900


def installable(versions: Versions) -> Versions:
    """Those that may be installed, in their plain spelling. Python's is cut to two numbers."""
    kept = {}
    for name in sorted(versions.keys() & {"python", *USUAL_LIBRARIES.values()}):
        with suppress(InvalidVersion):
            version = Version(versions[name][:50])
            if name == "python":
                kept[name] = f"{version.major}.{version.minor}"
            elif not version.is_prerelease:
                kept[name] = version.public
    return kept


def versions_not_in(python: Python, versions: Versions) -> Versions:
    """Those that could be installed, and are not just what this Python has."""
    wanted = installable(versions)
    own = {"python": ".".join(map(str, python.version))}
    for name in wanted.keys() - own.keys():
        if version := python.version_of(name):
            own[name] = version
    return dict(wanted.items() - installable(own).items())


def fewest_environments(wanted: Iterable[Versions]) -> list[Versions]:
    """Students with the same computer import different libraries, and can share one."""
    merged: list[Versions] = []
    for versions in wanted:
        fitting = (other for other in merged if other | versions == versions | other)
        if (other := next(fitting, None)) is None:
            merged.append(dict(versions))
        else:
            other.update(versions)
    return merged


def find_built(versions: Versions) -> Path | None:
    fitting = [
        file.parent
        for file in sorted(_home().glob(f"*/{_VERSIONS_FILE}"))
        if versions.items() <= json.loads(file.read_bytes()).items()
    ]
    return max(fitting, key=lambda folder: has_its_python(folder, versions), default=None)


def has_its_python(folder: Path, versions: Versions) -> bool:
    """False if the grader's Python stands in for one that could be installed."""
    if not (wanted := _wanted_python(versions)):
        return True
    settings = (folder / "pyvenv.cfg").read_text(encoding="utf-8")
    return bool(re.search(rf"(?m)^version\w* *= *{re.escape(wanted)}\b", settings))


def needs_building(versions: Versions) -> bool:
    """Also if the student's Python has been installed since the environment was built."""
    if not (folder := find_built(versions)):
        return True
    return not has_its_python(folder, versions) and bool(_find_python(versions["python"]))


def build_environment(versions: Versions) -> Path:
    """It has the student's version of Python if that is installed, and otherwise the grader's."""
    description = json.dumps(versions, sort_keys=True)
    folder = _home() / hashlib.sha256(description.encode()).hexdigest()[:16]
    pins = [f"{name}=={version}" for name, version in versions.items() if name != "python"]
    _install(folder, _interpreter(versions), ["--only-binary", ":all:", "ipython", *pins])
    (folder / _VERSIONS_FILE).write_text(description, encoding="utf-8")
    return folder


def course_environment(requirements: Sequence[str], python_version: str) -> Path:
    """These come from the course and not from a student, so they may name any library."""
    interpreter = _interpreter(installable({"python": python_version}))
    description = json.dumps([interpreter, sorted(requirements)])
    folder = _home() / f"course-{hashlib.sha256(description.encode()).hexdigest()[:16]}"
    if not (listed := folder / _REQUIREMENTS_FILE).exists():
        # Compiling one of these takes many minutes, and seldom ends well.
        wheels = [f"--only-binary={name}" for name in USUAL_LIBRARIES.values()]
        arguments = [*wheels, "numpy", "ipython", "--", *requirements]
        try:
            _install(folder, interpreter, arguments)
        except UserError:
            if interpreter == sys.executable:
                raise
            # otter names its own default Python, which may be too new for the course's libraries.
            _install(folder, sys.executable, arguments)
        listed.write_text("\n".join(requirements), encoding="utf-8")
    return folder


def _install(folder: Path, interpreter: str, arguments: Sequence[str]) -> None:
    try:
        _uv("venv", "--clear", "--python", interpreter, folder)
        # Workers cannot write bytecode, and would each compile what they import.
        _uv("pip", "install", "--python", folder, "--compile-bytecode", *arguments)
    except UserError:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _interpreter(versions: Versions) -> str:
    wanted = _wanted_python(versions)
    return (wanted and _find_python(wanted)) or sys.executable


def _wanted_python(versions: Versions) -> str | None:
    version = versions.get("python")
    return version if version and Version(version).release >= OLDEST_PYTHON else None


def _find_python(version: str) -> str | None:
    # pyenv's launchers refuse to start any of its Pythons but the one that is selected.
    for selected in ({}, {"PYENV_VERSION": version}):
        with suppress(UserError):
            return _uv("python", "find", "--system", "--no-project", version, **selected).strip()
    return None


def _home() -> Path:
    return user_cache_path("gabarito") / "environments"


def _uv(*arguments: str | Path, **variables: str) -> str:
    # uv reads settings and Pythons from the current folder, which may hold submissions.
    _home().mkdir(parents=True, exist_ok=True)
    command = [find_uv_bin(), "--no-python-downloads", "--color", "never", *arguments]
    try:
        done = subprocess.run(
            command,
            cwd=_home(),
            env=os.environ | variables,
            capture_output=True,
            text=True,
            timeout=_BUILD_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise UserError(f"it took more than {_BUILD_SECONDS} seconds") from None
    if done.returncode:
        raise UserError(" ".join(done.stderr.split())[-400:])
    return done.stdout
