"""How a drawn task is judged. `verify` and the grader both get their `Standard` here."""

import math
from collections.abc import Iterable
from copy import deepcopy
from typing import Any

import numpy as np

from gabarito.core.errors import GraderFault
from gabarito.core.records.release import Case, Task
from gabarito.selfcheck.diagnose import Example, Measure, Standard
from gabarito.specs.package import Package, describe_error
from gabarito.values.comparing import numbers_in
from gabarito.values.encoding import plain
from gabarito.values.tolerance import DEFAULT_TOLERANCE, Tolerance


def examples_of(cases: Iterable[Case]) -> list[Example]:
    return [Example.decoded(case.arguments, case.expected, case.mistaken) for case in cases]


def standard_of(task: Task, reference: Package) -> Standard:
    def measure(check: str) -> Measure:
        def error(value: Any, example: Example) -> float:
            if not np.isfinite(numbers_in(value)).all():
                return math.inf
            try:
                with np.errstate(all="ignore"):
                    found = reference.function(check)(
                        _as_numbers(value), *deepcopy(example.arguments)
                    )
            except (ValueError, ArithmeticError):
                # The reference refuses values outside its domain, such as a negative variance.
                return math.inf
            except Exception as fault:
                raise GraderFault(f"the check `{check}` fails: {describe_error(fault)}") from None
            distance = plain(found)
            if isinstance(distance, bool) or not isinstance(distance, int | float):
                raise GraderFault(f"the check `{check}` must give a distance, as one number")
            return math.inf if math.isnan(distance) else abs(distance) / task.absolute

        return error

    checks = {mistake.id: measure(mistake.check) for mistake in task.mistakes if mistake.check}
    if task.check:
        return Standard(DEFAULT_TOLERANCE, task.rules, measure(task.check), checks)
    return Standard(Tolerance(task.relative, task.absolute), task.rules, None, checks)


def _as_numbers(value: Any) -> Any:
    """Booleans pass for numbers, but numpy refuses to negate or subtract them."""
    if isinstance(value, tuple):
        return tuple(map(_as_numbers, value))
    return value.astype(int) if isinstance(value, np.ndarray) and value.dtype == bool else value
