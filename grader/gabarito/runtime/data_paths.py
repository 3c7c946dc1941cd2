"""Finding the course's data under whatever address or path a student's computer had it."""

import ast
import re
from pathlib import Path

from gabarito.runtime.file_commands import is_in_scratch
from gabarito.runtime.older_habits import call_of

LOCATOR = "__located__"
"""The name by which rewritten code calls `located`."""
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
            case ast.Call():
                node.args = [_pointed(value, names) for value in node.args]
            case ast.Assign() | ast.AnnAssign() | ast.keyword() if node.value:
                node.value = _pointed(node.value, names)


def _pointed(value: ast.expr, names: frozenset[str]) -> ast.expr:
    """A path that is put together from parts is known only when it runs."""
    if isinstance(value, ast.Constant) and isinstance(value.value, str):
        value.value = _local(value.value, names)
    elif isinstance(value, ast.Call | ast.BinOp | ast.JoinedStr):
        texts = [str(part.value) for part in ast.walk(value) if isinstance(part, ast.Constant)]
        if any(name in text for name in names for text in texts):
            return call_of(LOCATOR, value)
    return value


def located(names: frozenset[str], value: object) -> object:
    """The value as it is, unless it is another computer's path to one of the course's files."""
    if not isinstance(value, str | Path) or (local := _local(str(value), names)) == str(value):
        return value
    is_own_copy = Path(value).is_absolute() and is_in_scratch(Path(value))
    return value if is_own_copy else type(value)(local)


def _local(path: str, names: frozenset[str]) -> str:
    if not any(name in path for name in names) or not _ELSEWHERE.fullmatch(path):
        return path
    found = _NAME.search(path)
    return str(_DATA / found[1]) if found and found[1] in names else path
