"""The values that stand-ins ask for. The reference runs here, on plain data of bounded size."""

import math
from typing import Any

import numpy as np

from gabarito.records.release import Task
from gabarito.release.store import StoredRelease
from gabarito.selfcheck.values import Plain, decode, encode, plain, stacked

MAX_AXIS = 1_000
MAX_NUMBERS = 50_000
MAX_COUNT = 50
"""A whole number may be a degree or a number of repeats, so it cannot far exceed the cases' own."""


def right_value(stored: StoredRelease, task: Task, encoded: list[Any]) -> Any:
    """NaN outside the task's domain, where a right optimiser may well stray."""
    reference = stored.reference.function(task.reference)
    if len(encoded) != len(task.parameters):
        return encode(math.nan)
    try:
        cases = zip(*(case.arguments for case in task.hidden), strict=True)
        arguments = [_bounded(decode(a), known) for a, known in zip(encoded, cases, strict=True)]
        with np.errstate(all="ignore"):
            return encode(plain(reference(*arguments)))
    except Exception:
        return encode(math.nan)


def _bounded(value: Plain, known: tuple[Any, ...]) -> Plain:
    value = value if isinstance(known[0], list) else stacked(value)
    if isinstance(value, np.ndarray):
        if value.size > MAX_NUMBERS or max(value.shape) > MAX_AXIS:
            raise ValueError("too large")
        if isinstance(known[0], int | float):
            value = value.item()
    if type(known[0]) is int and abs(value) > max(MAX_COUNT, 2 * max(known)):  # type: ignore[arg-type]
        raise ValueError("too large")
    return value
