"""Checks on the arguments that several parts of the API take."""

import math
from os import PathLike
from pathlib import Path
from typing import Literal

from gabarito.core.errors import UserError, require_known

PathName = str | PathLike[str]
FeedbackLevel = Literal["safe", "full"]
MAX_VARIANTS = 10_000


def optional_path(name: PathName | None) -> Path | None:
    return None if name is None else Path(name)


def require_positive(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not (math.isfinite(number) and number > 0):
            raise UserError(f"`{name}` is {number}. Give a number above zero.")


def require_grading_options(timeout: float, feedback: str) -> None:
    require_positive(timeout=timeout)
    require_known(feedback, ("safe", "full"), "level of feedback")


def variant_count(wanted: int | None, default: int) -> int:
    if wanted is not None and not 1 <= wanted <= MAX_VARIANTS:
        raise UserError(f"`variants` is {wanted}. Give from 1 to {MAX_VARIANTS:,}.")
    return wanted or default
