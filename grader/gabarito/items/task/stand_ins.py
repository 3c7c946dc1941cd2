"""What the reference's process is told of a task, so that it can stand in for it."""

import ast
from collections.abc import Iterator
from typing import Any

from gabarito.core.notebook_lines import plain_python
from gabarito.core.records.release import Case, Task
from gabarito.items.task.signatures import optional_parameters
from gabarito.runtime.protocol import Parameters, ServedTask
from gabarito.values.arguments import argument_to_show
from gabarito.values.numeric import is_numeric_array


def served_task(task: Task) -> ServedTask:
    """What is sent holds no case and no key."""
    named = (
        n
        for n in reversed(ast.parse(plain_python(task.solution)).body)
        if getattr(n, "name", "") == task.id
    )
    definition = next(named, None)
    parameters = Parameters(list(task.parameters), [], is_open=False)
    if isinstance(definition, ast.FunctionDef):
        is_open = bool(definition.args.vararg or definition.args.kwarg)
        parameters = Parameters(parameters.names, optional_parameters(definition), is_open)
    forms: dict[str, Any] = {}
    for case in task.hidden:
        for name, encoded in _arguments_by_parameter(task, case):
            if name not in forms:
                forms[name] = _form_of(argument_to_show(encoded))
    return ServedTask(
        reference=task.reference,
        solution="" if task.reference else task.solution,
        is_class=isinstance(definition, ast.ClassDef),
        parameters=vars(parameters),
        forms=forms,
        raises=task.raises,
    )


def _arguments_by_parameter(task: Task, case: Case) -> Iterator[tuple[str, Any]]:
    if not case.steps:
        yield from zip(task.parameters, case.arguments, strict=False)
        return
    values = dict(zip(case.steps.names, case.arguments, strict=True))
    for node in ast.walk(ast.parse(case.steps.code)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == task.id:
            passed = dict(zip(task.parameters, node.args, strict=False))
            passed |= {keyword.arg: keyword.value for keyword in node.keywords if keyword.arg}
            for name, argument in passed.items():
                if isinstance(argument, ast.Name) and argument.id in values:
                    yield name, values[argument.id]


def _form_of(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(map(_form_of, value))
    if isinstance(value, int | float):
        return "number"
    return "array" if is_numeric_array(value) else None
