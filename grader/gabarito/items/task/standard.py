"""How a drawn task is judged. `verify` and the grader both get their `Standard` here."""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any

import numpy as np

from gabarito.core.author_code import last_value
from gabarito.core.calls import Calls
from gabarito.core.errors import GraderFault, UserError
from gabarito.core.records.release import Case, Task
from gabarito.selfcheck.checking import run_check
from gabarito.selfcheck.findings import CHECK_HINT
from gabarito.selfcheck.standard import Example, Measure, Standard
from gabarito.specs.package import Package, describe_error
from gabarito.values.encoding import plain
from gabarito.values.tolerance import DEFAULT_TOLERANCE, Tolerance

_FUNCTION_NAME = re.compile(r"\w+(\.\w+)+")


def judged_by(
    code: str, value: Any, expected: Any, names: dict[str, Any], reference: Package
) -> Any:
    """What an author's code makes of a student's value. It runs in the grader."""
    values = {"value": value, "expected": deepcopy(expected)}
    return last_value(code, {"np": np, "ref": reference, **names, **values})


def calls_of(task: Task, cases: Sequence[Case]) -> Calls:
    watched = tuple(rule.target for rule in task.rules)
    steps = tuple(case.steps for case in cases) if any(case.steps for case in cases) else ()
    arguments = [case.arguments for case in cases]
    return Calls(task.id, arguments, watched, steps, task.raises, task.repeats)


def examples_of(cases: Iterable[Case]) -> list[Example]:
    return [
        Example.decoded(case.arguments, case.expected, case.mistaken, case.steps, case.extreme)
        for case in cases
    ]


def hints_of(task: Task) -> dict[str, str]:
    return task.hints | {CHECK_HINT: task.check_hint} if task.check_hint else task.hints


def tolerance_of(task: Task) -> Tolerance:
    """With a `check`, the task's own tolerance bounds the check's distance, and not the values."""
    return DEFAULT_TOLERANCE if task.check else Tolerance(task.relative, task.absolute)


def import_checks(task: Task, reference: Package) -> None:
    """A check that cannot be imported is reported when it is needed, and not here."""
    for check in (task.check, *(mistake.check for mistake in task.mistakes)):
        if check and _FUNCTION_NAME.fullmatch(check):
            with suppress(UserError):
                reference.function(check)


def standard_of(task: Task, reference: Package) -> Standard:
    def checked(check: str, example: Example, value: Any, *arguments: Any) -> Any:
        if _FUNCTION_NAME.fullmatch(check):
            return reference.function(check)(value, *arguments)
        names = example.steps.names if example.steps else task.parameters
        given = dict(zip(names, arguments, strict=True))
        found = judged_by(check, value, example.expected, given, reference)
        return (0.0 if found else math.inf) if isinstance(found, bool | np.bool_) else found

    def measure(check: str) -> Measure:
        def error(value: Any, example: Example) -> float:
            try:
                found = run_check(
                    partial(checked, check, example), value, *example.arguments_to_use()
                )
            except Exception as fault:
                raise GraderFault(f"the check `{check}` fails: {describe_error(fault)}") from None
            distance = plain(found)
            if isinstance(distance, bool) or not isinstance(distance, int | float):
                raise GraderFault(f"the check `{check}` must give a distance, as one number")
            return math.inf if math.isnan(distance) else abs(distance) / task.absolute

        return error

    checks = {mistake.id: measure(mistake.check) for mistake in task.mistakes if mistake.check}
    check = measure(task.check) if task.check else None
    derived = {id: f"{task.derived[id]} {task.derived_public.get(id, '')}" for id in task.derived}
    return Standard(
        tolerance_of(task),
        task.rules,
        check,
        checks,
        task.near,
        task.absolute,
        derived,
        comparison=task.comparison,
        parameters=task.parameters,
    )
