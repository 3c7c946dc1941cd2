"""Calling an author's check, and the standard by which a notebook judges itself."""

import dataclasses
import math
from collections.abc import Callable
from copy import deepcopy
from typing import Any

import numpy as np

from gabarito.core.calls import CallRule
from gabarito.core.comparison import Comparison
from gabarito.selfcheck.standard import Example, Measure, Standard
from gabarito.values.comparing import numbers_in
from gabarito.values.tolerance import Tolerance


def run_check(check: Callable[..., Any], value: Any, *arguments: Any) -> Any:
    """What the check gives, or infinity for a value that it cannot judge."""
    if not np.isfinite(numbers_in(value)).all():
        return math.inf
    try:
        with np.errstate(all="ignore"):
            return check(_as_numbers(value), *deepcopy(arguments))
    except (ValueError, ArithmeticError):
        # A check refuses values outside its domain, such as a negative variance.
        return math.inf


def _as_numbers(value: Any) -> Any:
    """Booleans pass for numbers, but numpy refuses to negate or subtract them."""
    if isinstance(value, tuple):
        return tuple(map(_as_numbers, value))
    return value.astype(int) if isinstance(value, np.ndarray) and value.dtype == bool else value


def public_standard(task: dict[str, Any]) -> Standard:
    """`task` is the part of a task that a handout carries."""
    tolerance, rules = Tolerance(**task["tolerance"]), [CallRule(**rule) for rule in task["rules"]]
    standard = Standard(
        tolerance,
        rules,
        derived=task["derived"],
        comparison=Comparison(**task["comparison"]),
        parameters=task["parameters"],
    )
    if task["form_only"]:
        # The task's `check` is secret, so here any value of the right form passes.
        return dataclasses.replace(standard, measure=lambda value, example: 0.0)
    if check := task["public_check"]:
        standard = dataclasses.replace(
            standard, measure=_measure(**check), check_allows=check["allows"]
        )
    return dataclasses.replace(standard, near=task["near"])


def _measure(source: str, name: str, allows: float) -> Measure:
    module: dict[str, Any] = {"__name__": "public_check"}
    exec(compile(source, "<public check>", "exec"), module)

    def error(value: Any, example: Example) -> float:
        found = float(run_check(module[name], value, example.expected, *example.arguments_to_use()))
        return math.inf if math.isnan(found) else abs(found) / allows

    return error
