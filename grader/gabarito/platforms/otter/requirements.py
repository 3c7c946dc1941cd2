"""The libraries that an autograder's zip asks for, as pip spells them."""

import re
from pathlib import Path

from gabarito.core.errors import UserError
from gabarito.platforms.shared.importing import requirement_lines

_FOR_CONDA_ITSELF = re.compile(r"(python|pip|jupyter_server|nb_conda_kernels)(?![\w-])")
_CONDA_PIN = re.compile(r"([\w.-]+) *= *([\d.]*\d)(?:\.\*|=.*)?")
_OTTERS_EXTRAS = re.compile(r"(?<=^otter-grader)\[.*\]")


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
    # Notebooks may count on the libraries that otter brings, but not on its tools for Docker.
    return python, tuple(dict.fromkeys(_OTTERS_EXTRAS.sub("", line) for line in lines))


def _dependencies(path: Path, zip_path: Path) -> list[object]:
    if not path.is_file():
        return []
    import yaml

    try:
        return list(yaml.safe_load(path.read_bytes()).get("dependencies") or ())
    except (yaml.YAMLError, AttributeError, TypeError):
        raise UserError(f"{zip_path}: {path.name} is damaged. Generate the zip again.") from None
