"""Which items may have needed a statement that was skipped. See `grading/endless.py`."""

import ast
from contextlib import suppress

from gabarito.core.calls import Failure
from gabarito.runtime.dependencies import Dependencies, names_read
from gabarito.runtime.protocol import Problem, RunCells
from gabarito.runtime.statements import statements_in


def items_after_skipped(request: RunCells, namespace: dict[str, object]) -> tuple[str, ...]:
    dependencies, found = Dependencies(namespace), set()
    statements: dict[tuple[int, int], ast.stmt] = {}
    for cell, source in request.cells.items() if request.skip else ():
        with suppress(SyntaxError):
            statements |= {(cell, n): each for n, each in enumerate(statements_in(cell, source), 1)}
    for step, statement in statements.items():
        is_skipped = step in request.skip
        if is_skipped or dependencies.cause_of(names_read(statement)):
            # An answer names its question in a text.
            texts = (node.value for node in ast.walk(statement) if isinstance(node, ast.Constant))
            found |= {text for text in texts if text in request.questions}
        problem = Problem(step[0], statement.lineno, Failure("out-of-time"))
        dependencies.note([statement], problem if is_skipped else None)
    names = {item: observation.names for item, observation in request.variables.items()}
    names |= {task: (task,) for task in request.tasks}
    found |= {item for item in names if dependencies.cause_of(names[item])}
    return tuple(sorted(found))
