"""Whether a task's hidden cases catch the single edits of its right answers."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass

from gabarito.core.records.release import Case, Task
from gabarito.items.task.derived.bounded import bounded_map
from gabarito.items.task.derived.programs import Program, output_of, quick_answers, single_edits
from gabarito.items.task.proof import WRONG_BEYOND
from gabarito.items.task.solutions import Solution
from gabarito.items.task.standard import examples_of, standard_of
from gabarito.items.task.task_set import TaskSet
from gabarito.runtime.editing.edits import Edit
from gabarito.selfcheck.standard import Example

_OTHER_DRAWS = 3


@dataclass(frozen=True)
class Coverage:
    caught: int
    missed: tuple[str, ...]
    """The place and the change of each edit that passes, though other cases show it wrong."""


def edit_coverage(tasks: TaskSet, draws: Sequence[Task]) -> Coverage:
    """How many edits the first draw's hidden cases catch, and which they miss.

    An edit that raises, or changes nothing, is not counted.
    """
    task, standard = draws[0], standard_of(draws[0], tasks.reference)
    others = [*task.public, *(c for draw in draws[1 : 1 + _OTHER_DRAWS] for c in draw.hidden)]
    hidden, elsewhere = (
        list(zip(cases, examples_of(cases), strict=True)) for cases in (task.hidden, others)
    )

    def verdict(program: Program) -> str:
        function = program.load(task.id)

        def fails(cases: list[tuple[Case, Example]], margin: float) -> bool:
            pairs = ((output_of(tasks, task, function, case), example) for case, example in cases)
            return not all(standard.error(*pair) <= margin for pair in pairs)

        if fails(hidden, 1):
            return "caught"
        return "missed" if fails(elsewhere, WRONG_BEYOND) else "harmless"

    edits = single_edits(quick_answers(tasks, task))
    verdicts = bounded_map(verdict, [program for program, _ in edits])
    missed = (
        f"{_place(program.answer, task.id, edit)}: {edit.change}"
        for (program, edit), found in zip(edits, verdicts, strict=True)
        if found == "missed"
    )
    return Coverage(verdicts.count("caught"), tuple(dict.fromkeys(missed)))


def _place(answer: Solution, task: str, edit: Edit) -> str:
    """The edit's own line, or the answer's first line if the edit is in one of its helpers."""
    file, _, first_line = answer.where.rpartition(":")
    for node in ast.parse(answer.python).body:
        holds_edit = node.lineno <= edit.line <= (node.end_lineno or 0)
        if getattr(node, "name", "") == task and holds_edit and first_line.isdigit():
            return f"{file}:{int(first_line) + edit.line - node.lineno}"
    return answer.where
