"""A task's file in `solutions/`: its functions, and each one's source as a notebook cell."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from gabarito.authoring import MistakeLabel
from gabarito.core.errors import UserError
from gabarito.core.files import shown_path
from gabarito.core.messages import Language
from gabarito.core.notebook_lines import plain_python
from gabarito.items.task.source_file import SourceFile


@dataclass(frozen=True)
class Solution:
    function: Callable[..., Any]
    name: str
    where: str
    cell: str
    """The source that a student would write for it, under the task's name."""
    mistake: MistakeLabel | None

    @property
    def python(self) -> str:
        """Its cell, without the lines that only IPython reads."""
        return plain_python(self.cell)

    def hint(self, language: Language) -> str:
        return (self.mistake and self.mistake.hint(language)) or ""


@dataclass(frozen=True)
class Solutions:
    path: Path
    right: tuple[Solution, ...]
    """The model answer comes first."""
    wrong: dict[str, Solution]
    imported_tasks: frozenset[str]
    """The other tasks that the model answer calls."""
    unused: tuple[str, ...]
    """Functions with no label that nothing calls."""

    @property
    def model(self) -> Solution:
        return self.right[0]


def read_solutions(module: ModuleType, task: str, languages: Sequence[Language]) -> Solutions:
    path = Path(module.__file__ or "")
    source = SourceFile(path.read_text(encoding="utf-8-sig", errors="replace"))
    right, used = [], set()
    wrong: dict[str, Solution] = {}
    definitions = (ast.FunctionDef, ast.ClassDef)
    functions = [node for node in source.statements if isinstance(node, definitions)]
    for position, node in enumerate(functions, 1):
        function, where = getattr(module, node.name), f"{shown_path(path)}:{node.lineno}"
        if any(later.name == node.name for later in functions[position:]):
            raise UserError(f"{where}: `{node.name}` is defined again below. Rename one of them.")
        label = getattr(function, "__dict__", {}).get("label")
        if label is None and node.name != task:
            continue
        used |= source.names_needed_by(node.name)
        mistake = label if isinstance(label, MistakeLabel) else None
        answer = Solution(function, node.name, where, source.cell(node.name, task), mistake)
        if mistake and (missing := [each for each in languages if not mistake.hint(each)]):
            raise UserError(
                f"{where}: the mistake `{mistake.id}` has no hint in `{missing[0]}`. Add one, or "
                "list in course.yaml only the `languages` that the course is written in."
            )
        if mistake is None:
            right.append(answer)
        elif wrong.setdefault(mistake.id, answer) is not answer:
            raise UserError(f"{where}: the mistake `{mistake.id}` is repeated. Rename one.")
    right.sort(key=lambda answer: answer.name != task)
    if not right or right[0].name != task:
        raise UserError(f"{shown_path(path)}: add the model answer, a function named `{task}`.")
    unused = tuple(
        node.name
        for node in functions
        if node.name not in used and isinstance(node, ast.FunctionDef)
    )
    imported = frozenset(source.imported_tasks & source.names_needed_by(task))
    return Solutions(path, tuple(right), wrong, imported, unused)
