"""Code from a YAML file is compiled under a name that says where it is, for its tracebacks."""

import re
from pathlib import Path

from gabarito.core.files import shown_path

_ORIGIN = re.compile(r"<yaml (\d+)(\+?) (.*)>")


def origin(path: Path, line: int, *, keeps_lines: bool) -> str:
    """`line` is the code's first. Only a literal block keeps the lines that follow as they are."""
    return f"<yaml {line}{'+' * keeps_lines} {path}>"


def place_in(filename: str, line: int | None) -> str:
    """`file:line` in the YAML of a line of code. Empty if the code is from elsewhere."""
    if not (found := _ORIGIN.fullmatch(filename)):
        return ""
    below = (line or 1) - 1 if found[2] else 0
    return f"{shown_path(Path(found[3]))}:{int(found[1]) + below}"
