"""The values that stand-ins ask for. The reference runs in the grader, on bounded inputs."""

import math
from typing import Any

import numpy as np

from gabarito.core.records.release import Task
from gabarito.selfcheck.conduct import IGNORES_SEED, subjects
from gabarito.specs.package import Package
from gabarito.values.comparing import numbers_in
from gabarito.values.encoding import decode, encode
from gabarito.values.numeric import is_numeric_array, numeric_array

MAX_AXIS = 1_000
MAX_NUMBERS = 50_000
MAX_COUNT = 50
"""A whole number may be a degree or a number of repeats, so it cannot far exceed the cases' own."""


def stand_in_value(task: Task, reference: Package, encoded: list[Any]) -> Any:
    """The task's right value, encoded. NaN outside its domain, where an optimiser may stray."""
    function = reference.function(task.reference)
    try:
        # For each parameter, its values in the hidden cases.
        usual = zip(*(case.arguments for case in task.hidden), strict=True)
        seeds = subjects(IGNORES_SEED, [rule.target for rule in task.rules])
        arguments = [
            _argument(decode(argument), known, is_seed=str(position) in seeds)
            for position, (argument, known) in enumerate(zip(encoded, usual, strict=True))
        ]
        with np.errstate(all="ignore"):
            return encode(function(*arguments))
    except Exception:
        return encode(math.nan)


def _argument(value: Any, known: tuple[Any, ...], *, is_seed: bool) -> Any:
    value = _in_type_of(decode(known[0]), value)
    if (
        numbers_in(value).size > MAX_NUMBERS
        or max(getattr(value, "shape", ()), default=0) > MAX_AXIS
    ):
        raise ValueError("too large")
    if type(known[0]) is int and not is_seed and abs(value) > max(MAX_COUNT, 2 * max(known)):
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
