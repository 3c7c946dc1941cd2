"""Finding the course's data under whatever address or path a student's computer had it."""

import ast
import re
from pathlib import Path

_DATA = Path("data")
_ELSEWHERE = re.compile(r"(?:\w+://|[A-Za-z]:[\\/]|[/~].*/|\.\.[\\/]|.*\\).*")
_NAME = re.compile(r"([^\\/?#]*)(?:[?#].*)?$")


def course_data() -> frozenset[str]:
    """The files' names. Call it before the student's code can add any."""
    return frozenset(path.name for path in _DATA.iterdir())


def use_local_data(statement: ast.stmt, names: frozenset[str]) -> None:
    """Point each whole path that ends in one of these names at the copy in the scratch folder."""
    for node in ast.walk(statement):
        # A text that is joined to another is only a part of a path, so it is left alone.
        match node:
            case ast.Call(args=values, keywords=keywords):
                values = [*values, *(keyword.value for keyword in keywords)]
            case ast.Assign(value=value) | ast.AnnAssign(value=ast.Constant() as value):
                values = [value]
            case _:
                continue
        for value in values:
            if isinstance(value, ast.Constant) and isinstance(value.value, str):
                value.value = _local(value.value, names)


def _local(path: str, names: frozenset[str]) -> str:
    if not any(name in path for name in names) or not _ELSEWHERE.fullmatch(path):
        return path
    found = _NAME.search(path)
    return str(_DATA / found[1]) if found and found[1] in names else path
