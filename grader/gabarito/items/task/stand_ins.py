"""The values that stand-ins ask for. The reference runs in the grader, on bounded inputs."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from gabarito.core.records.release import Task
from gabarito.selfcheck.conduct import IGNORES_SEED, subjects
from gabarito.values.comparing import numbers_in
from gabarito.values.encoding import decode, encode
from gabarito.values.numeric import is_numeric_array, numeric_array

MAX_AXIS = 1_000
MAX_NUMBERS = 50_000
MAX_COUNT = 50
"""A whole number may be a degree or a number of repeats, so it cannot far exceed the cases' own."""


class StandIn:
    """One task's right function. An optimiser may ask it for thousands of values."""

    def __init__(self, task: Task, function: Callable[..., Any]) -> None:
        self._function = function
        seeds = subjects(IGNORES_SEED, [rule.target for rule in task.rules])
        # For each parameter, its values in the hidden cases.
        known = list(zip(*(case.arguments for case in task.hidden if not case.steps), strict=True))
        self._usual = [decode(values[0]) for values in known]
        self._largest = [
            math.inf if str(position) in seeds else _largest_count(values)
            for position, values in enumerate(known)
        ]

    def value(self, encoded: list[Any]) -> Any:
        """The right value, encoded. NaN outside its domain, where an optimiser may stray."""
        try:
            # Where every case has steps, nothing is known of the usual arguments.
            usual = self._usual or [None] * len(encoded)
            largest = self._largest or [math.inf] * len(encoded)
            parameters = zip(map(decode, encoded), usual, largest, strict=True)
            with np.errstate(all="ignore"):
                return encode(self._function(*(_argument(*one) for one in parameters)))
        except Exception:
            return encode(math.nan)


def _largest_count(values: tuple[Any, ...]) -> float:
    if type(values[0]) is not int:
        return math.inf
    return max(MAX_COUNT, *(2 * value for value in values if type(value) is int))


def _argument(value: Any, usual: Any, largest: float) -> Any:
    value = _in_type_of(usual, value)
    size = value.size if is_numeric_array(value) else numbers_in(value).size
    is_long = max(getattr(value, "shape", ()), default=0) > MAX_AXIS
    if size > MAX_NUMBERS or is_long or (largest < math.inf and abs(value) > largest):
        raise ValueError("too large")
    return value


def _in_type_of(usual: Any, value: Any) -> Any:
    """A student's caller may pass a list or a Series where the reference takes an array."""
    if isinstance(usual, tuple) and isinstance(value, tuple) and len(usual) == len(value):
        return tuple(map(_in_type_of, usual, value))
    if isinstance(value, int | float):
        return value
    wants_numbers = isinstance(usual, int | float) or is_numeric_array(usual)
    if not wants_numbers or (array := numeric_array(value)) is None:
        return value
    return array if is_numeric_array(usual) else array.item()
