"""Cutting one function out of a file in `solutions/`, with all that it needs, as a cell."""

import ast
import re
import symtable
from dataclasses import dataclass

from gabarito.runtime.names import names_bound, names_changed, root_name
from gabarito.selfcheck.origins import globals_read

_LABELS_MODULE = "gabarito.authoring"


@dataclass(frozen=True)
class _Piece:
    """A top-level statement, or one name of an import."""

    text: str
    provides: frozenset[str]
    """The names that it binds, or whose objects it changes."""
    reads: frozenset[str] = frozenset()
    is_import: bool = False


class SourceFile:
    def __init__(self, text: str) -> None:
        self.statements = ast.parse(text).body
        self.imported_tasks: set[str] = set()
        """What it imports from its neighbours. In a notebook, those are other cells."""
        self._lines = text.split("\n")
        self._labels: set[str] = set()
        """The names under which the file has `right` and `mistake`."""
        self._pieces: list[_Piece] = []
        for statement in self.statements:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                self._add_import(statement)
            else:
                self._add(statement)

    def names_needed_by(self, name: str) -> set[str]:
        found, waiting = set(), [name]
        while waiting:
            found.add(current := waiting.pop())
            for piece in self._pieces:
                if current in piece.provides:
                    waiting += piece.reads - found
        return found

    def cell(self, name: str, task: str) -> str:
        """The function `name`, renamed to `task`, below the imports and helpers that it uses."""
        needed = self.names_needed_by(name) | {"*"}
        pieces = [piece for piece in self._pieces if piece.provides & needed]
        imports = "\n".join(piece.text for piece in pieces if piece.is_import)
        others = dict.fromkeys(piece.text for piece in pieces if not piece.is_import)
        cell = "\n\n\n".join(filter(None, [imports, *others]))
        if name == task:
            return cell
        # The function may call the model answer, which must then give up its name.
        return _renamed(_renamed(cell, task, f"_{task}"), name, task)

    def _add_import(self, statement: ast.Import | ast.ImportFrom) -> None:
        origin = statement.module if isinstance(statement, ast.ImportFrom) else None
        for alias in statement.names:
            name = alias.asname or alias.name.partition(".")[0]
            if getattr(statement, "level", 0):
                self.imported_tasks.add(alias.name)
            elif _LABELS_MODULE in (origin, alias.name, f"{origin}.{alias.name}"):
                self._labels.add(name)
            else:
                text = f"from {origin} " * bool(origin) + f"import {ast.unparse(alias)}"
                self._pieces.append(_Piece(text, frozenset([name]), is_import=True))

    def _add(self, statement: ast.stmt) -> None:
        decorators = getattr(statement, "decorator_list", [])
        kept = [each for each in decorators if root_name(each) not in self._labels]
        text = "\n".join(
            line
            for node in (*kept, statement)
            for line in self._lines[node.lineno - 1 : node.end_lineno]
        )
        reads = globals_read(symtable.symtable(text, "cell", "exec"))
        provides = names_bound(text) | names_changed(statement)
        self._pieces.append(_Piece(text, provides, frozenset(reads)))


def _renamed(cell: str, old: str, new: str) -> str:
    """Where the name is defined, called, or the base of a class."""
    cell = re.sub(r"(?m)^class .*", lambda line: re.sub(rf"(?<![.\w]){old}\b", new, line[0]), cell)
    return re.sub(rf"(?<![.\w]){old}\(", f"{new}(", cell)
