"""A task's file in `solutions/`: its functions, and each one's source as a notebook cell."""

import ast
import re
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
    for node in source.tree.body:
        if not isinstance(node, ast.FunctionDef):
            continue
        function, where = getattr(module, node.name), f"{shown_path(path)}:{node.lineno}"
        if function.__code__.co_firstlineno > node.lineno:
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
    functions = [node.name for node in source.tree.body if isinstance(node, ast.FunctionDef)]
    unused = tuple(name for name in functions if name not in used)
    imported = frozenset(source.imported_tasks & source.needs(task))
    return Solutions(path, tuple(right), wrong, imported, unused)


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


class _Source:
    def __init__(self, text: str) -> None:
        self.lines = text.splitlines()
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
            case ast.FunctionDef():
                self.definitions[node.name] = text
                self.reads[node.name] = set().union(*map(names_in, [node.args, *node.body]))
                self.reads[node.name] |= names_in(node.returns or ast.Pass())
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                self.definitions[name], self.reads[name] = text, names_in(node)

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
