"""The libraries that an autograder's zip asks for, as pip spells them."""

import re
from pathlib import Path

from gabarito.core.errors import UserError
from gabarito.platforms.shared.importing import requirement_lines

_FOR_CONDA_ITSELF = re.compile(r"(python|pip|jupyter_server|nb_conda_kernels)(?![\w-])")
_CONDA_PIN = re.compile(r"([\w.-]+) *= *([\d.]*\d)(?:\.\*|=.*)?")
_RESPELT = {
    # Notebooks may count on the libraries that otter brings. No worker runs otter itself, so its
    # version and its tools for Docker do not matter.
    r"otter-grader\b.*": "otter-grader",
    # Older versions of otter wrote this name, which PyPI has since withdrawn.
    r"sklearn": "scikit-learn",
    # That file has been read already.
    r"-r +requirements.txt": "",
}


def requirements_in(folder: Path, zip_path: Path) -> tuple[str, tuple[str, ...]]:
    """The version of Python, if it names one, and the requirements."""
    python, lines = "", requirement_lines(folder / "requirements.txt")
    for entry in _dependencies(folder / "environment.yml", zip_path):
        if isinstance(entry, dict):
            lines += map(str, entry.get("pip") or ())
            continue
        name = str(entry).rpartition("::")[2]
        pin = _CONDA_PIN.fullmatch(name)
        if pin and pin[1] == "python":
            python = pin[2]
        elif not _FOR_CONDA_ITSELF.match(name):
            lines.append(f"{pin[1]}=={pin[2]}.*" if pin else name)
    return python, tuple(dict.fromkeys(filter(None, map(_respelt, lines))))


def _respelt(line: str) -> str:
    return next((new for old, new in _RESPELT.items() if re.fullmatch(old, line)), line)


def _dependencies(path: Path, zip_path: Path) -> list[object]:
    if not path.is_file():
        return []
    import yaml

    try:
        return list(yaml.safe_load(path.read_bytes()).get("dependencies") or ())
    except (yaml.YAMLError, AttributeError, TypeError):
        raise UserError(f"{zip_path}: {path.name} is damaged. Generate the zip again.") from None
