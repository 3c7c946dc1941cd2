"""The standard that a drawn task is judged by, alike in verifying and in grading."""

import math
from collections.abc import Iterable

import numpy as np

from gabarito.course.package import Package, describe_error
from gabarito.errors import GraderFault
from gabarito.records.release import Case, Task
from gabarito.selfcheck.compare import DEFAULT_TOLERANCE, Tolerance, numbers_in
from gabarito.selfcheck.diagnose import Example, Measure, Standard
from gabarito.selfcheck.values import Plain, plain


def examples_of(cases: Iterable[Case]) -> list[Example]:
    return [Example.decoded(case.arguments, case.expected, case.mistaken) for case in cases]


def standard_of(task: Task, reference: Package) -> Standard:
    def measure(check: str) -> Measure:
        def error(value: Plain, example: Example) -> float:
            if not np.isfinite(numbers_in(value)).all():
                return math.inf
            try:
                with np.errstate(all="ignore"):
                    found = reference.function(check)(
                        _as_numbers(value), *map(plain, example.arguments)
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


def _as_numbers(value: Plain) -> Plain:
    """Booleans pass for numbers, but numpy refuses to negate or subtract them."""
    if isinstance(value, tuple):
        return tuple(map(_as_numbers, value))
    return value.astype(int) if isinstance(value, np.ndarray) and value.dtype == bool else value
