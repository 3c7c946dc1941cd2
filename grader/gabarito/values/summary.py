"""A few numbers that sum a value up, to tell whether two computers got the same one."""

import math
import zlib
from typing import Any

import numpy as np

from gabarito.values.numeric import as_float, is_numeric_array
from gabarito.values.registry import kind_of_value


def summary(value: Any) -> list[float]:
    """The count of its numbers, their sum and sum of sizes, and a sum over its other parts.

    Order and labels do not enter it.
    """
    totals = np.zeros(4)
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, int | float) or is_numeric_array(part):
            numbers = np.asarray(part if is_numeric_array(part) else as_float(part), dtype=float)
            numbers = numbers[np.isfinite(numbers)]
            with np.errstate(all="ignore"):
                totals[:3] += numbers.size, numbers.sum(), np.abs(numbers).sum()
        elif hasattr(part, "columns"):
            waiting += [column for _, column in part.items()]
        elif hasattr(part, "to_numpy") and np.ndim(part):
            column = part.to_numpy()
            waiting.append(column if is_numeric_array(column) else part.tolist())
        elif (inner := kind_of_value(part).parts(part)) is not None:
            waiting += [each for _, each in inner]
        elif isinstance(part, str):
            totals[3] += zlib.crc32(part.encode(errors="replace"))
    return [float(total) if math.isfinite(total) else 0.0 for total in totals]


def are_alike(first: Any, second: list[float]) -> bool:
    """`first` comes from a student's notebook, and may be anything."""
    if not isinstance(first, list) or [*map(type, first)] != [float] * len(second):
        return False
    count, total, size, text = np.abs(np.subtract(first, second))
    return bool(count == text == 0 and max(total, size) <= 1e-7 * second[2])
