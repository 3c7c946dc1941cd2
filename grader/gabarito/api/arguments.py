"""Checks on the arguments that several parts of the API take."""

import math
from os import PathLike
from pathlib import Path

from gabarito.core.errors import UserError, require_known
from gabarito.core.feedback_level import FEEDBACK_LEVELS

PathName = str | PathLike[str]
MAX_VARIANTS = 10_000


def optional_path(name: PathName | None) -> Path | None:
    return None if name is None else Path(name)


def require_positive(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not (math.isfinite(number) and number > 0):
            raise UserError(f"`{name}` is {number}. Give a number above zero.")


def require_grading_options(timeout: float, feedback: str) -> None:
    require_positive(timeout=timeout)
    require_known(feedback, FEEDBACK_LEVELS, "level of feedback")


def variant_count(wanted: int | None, default: int) -> int:
    if wanted is not None and not 1 <= wanted <= MAX_VARIANTS:
        raise UserError(f"`variants` is {wanted}. Give from 1 to {MAX_VARIANTS:,}.")
    return wanted or default
