"""A task's file in `solutions/`: its functions, and each one's source as a notebook cell."""

import ast
import re
import symtable
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from gabarito.authoring import MistakeLabel
from gabarito.course.yamlfile import shown_path
from gabarito.errors import UserError


@dataclass(frozen=True)
class Answer:
    function: Callable[..., Any]
    name: str
    where: str
    cell: str
    """The source that a student would write for it, under the task's name."""
    mistake: MistakeLabel | None


@dataclass(frozen=True)
class Solutions:
    path: Path
    right: tuple[Answer, ...]
    """The model answer comes first."""
    wrong: dict[str, Answer]
    imported_tasks: frozenset[str]
    unused: tuple[str, ...]

    @property
    def model(self) -> Answer:
        return self.right[0]


def read_solutions(module: ModuleType, task: str) -> Solutions:
    path = Path(module.__file__ or "")
    source = _Source(path.read_text(encoding="utf-8-sig", errors="replace"))
    right, used = [], set()
    wrong: dict[str, Answer] = {}
    functions = [node for node in source.tree.body if isinstance(node, ast.FunctionDef)]
    for position, node in enumerate(functions, 1):
        function, where = getattr(module, node.name), f"{shown_path(path)}:{node.lineno}"
        if any(later.name == node.name for later in functions[position:]):
            raise UserError(f"{where}: `{node.name}` is defined again below. Rename one of them.")
        label = getattr(function, "label", None)
        if label is None and node.name != task:
            continue
        used |= source.needs(node.name)
        mistake = label if isinstance(label, MistakeLabel) else None
        answer = Answer(function, node.name, where, source.cell(node.name, task), mistake)
        if mistake is None:
            right.append(answer)
        elif wrong.setdefault(mistake.id, answer) is not answer:
            raise UserError(f"{where}: the mistake `{mistake.id}` is repeated. Rename one.")
    right.sort(key=lambda answer: answer.name != task)
    if not right or right[0].name != task:
        raise UserError(f"{shown_path(path)}: add the model answer, a function named `{task}`.")
    copied = {*source.definitions, *source.imported_tasks}
    if left_out := sorted((source.needs(task) & vars(module).keys()) - copied):
        raise UserError(
            f"{right[0].where}: the solved notebook would lack `{left_out[0]}`. Define it with a "
            "plain `import`, `def` or `name = value`."
        )
    unused = tuple(node.name for node in functions if node.name not in used)
    imported = frozenset(source.imported_tasks & source.needs(task))
    return Solutions(path, tuple(right), wrong, imported, unused)


def _globals_read(table: symtable.SymbolTable) -> set[str]:
    """Not a local variable, such as `right`, that shares its name with something in the file."""
    own = {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return own.union(*map(_globals_read, table.get_children()))


class _Source:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.tree = ast.parse(text)
        self.imported_tasks: set[str] = set()
        self.definitions: dict[str, str] = {}
        self.reads: dict[str, set[str]] = {}
        for node in self.tree.body:
            self._add(node)

    def _add(self, node: ast.stmt) -> None:
        # A function's own lines start below its decorators.
        text = "\n".join(self.lines[node.lineno - 1 : node.end_lineno])
        match node:
            case ast.ImportFrom(level=1):
                self.imported_tasks |= {alias.name for alias in node.names}
            case ast.Import() | ast.ImportFrom():
                prefix = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
                for alias in node.names:
                    name = alias.asname or alias.name.partition(".")[0]
                    self.definitions[name] = f"{prefix}import {ast.unparse(alias)}"
            case (
                ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name))
            ):
                self.definitions[name] = text
                self.reads[name] = _globals_read(symtable.symtable(text, "cell", "exec"))

    def needs(self, name: str) -> set[str]:
        found, waiting = set(), [name]
        while waiting:
            found.add(current := waiting.pop())
            waiting += self.reads.get(current, set()) - found
        return found

    def cell(self, name: str, task: str) -> str:
        needed = self.needs(name)
        parts = [text for defined, text in self.definitions.items() if defined in needed]
        imports = [part for part in parts if part.startswith(("import ", "from "))]
        others = [part for part in parts if part not in imports]
        cell = "\n\n\n".join(filter(None, ["\n".join(imports), *others]))
        if name == task:
            return cell
        cell = re.sub(rf"(?<![.\w]){task}\(", f"_{task}(", cell)
        return re.sub(rf"(?<![.\w]){name}\(", f"{task}(", cell)
