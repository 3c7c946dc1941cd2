"""Which items may have needed certain statements of the notebook."""

import ast
from collections.abc import Collection
from contextlib import suppress

from gabarito.core.calls import Failure
from gabarito.runtime.dependencies import Dependencies, names_read
from gabarito.runtime.protocol import Problem, RunCells, Step
from gabarito.runtime.statements import statements_in


def parsed_statements(request: RunCells) -> dict[Step, ast.stmt]:
    statements: dict[Step, ast.stmt] = {}
    for cell, source in request.cells.items():
        # A cell that cannot be parsed has been reported already.
        with suppress(Exception):
            statements |= {(cell, n): each for n, each in enumerate(statements_in(cell, source), 1)}
    return statements


def items_after_skipped(request: RunCells, namespace: dict[str, object]) -> tuple[str, ...]:
    """See `grading/endless.py`."""
    statements = parsed_statements(request) if request.skip else {}
    return items_that_need(request.skip, statements, request, namespace)


def items_that_need(
    steps: Collection[Step],
    statements: dict[Step, ast.stmt],
    request: RunCells,
    namespace: dict[str, object],
) -> tuple[str, ...]:
    """They are the items that would be spoiled if the statements at those steps had failed."""
    dependencies, found = Dependencies(namespace), set()
    for step, statement in statements.items():
        if step in steps or dependencies.cause_of(names_read(statement)):
            # An answer names its question in a text.
            texts = (node.value for node in ast.walk(statement) if isinstance(node, ast.Constant))
            found |= {text for text in texts if text in request.questions}
        problem = Problem(step[0], statement.lineno, Failure("supposed"))
        dependencies.note([statement], problem if step in steps else None)
    names = {item: observation.names for item, observation in request.variables.items()}
    names |= {task: (task,) for task in request.tasks}
    found |= {item for item in names if dependencies.cause_of(names[item])}
    return tuple(sorted(found))
