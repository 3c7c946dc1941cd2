"""Whether two formulas are the same function, as far as a question's points can tell."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import median
from typing import Any

from gabarito.core.records.variant import Question
from gabarito.selfcheck.formulas.parser import readings
from gabarito.selfcheck.formulas.tree import Tree, names_in, substituted, value_at

LEAST_TOLERANCE = 1e-8
"""Relative. It allows for floating-point error, and for no rounding by hand."""
_LEAST_SHARE_IN_RANGE = 1 / 3


@dataclass(frozen=True)
class Formula:
    """A formula as the keys of later parts see it. Python calls it: `loss(w=2)`."""

    tree: Tree

    def __call__(self, **point: float) -> float:
        return value_at(self.tree, {name: float(value) for name, value in point.items()})


def variables_of(question: Question) -> tuple[str, ...]:
    return tuple(name for name, _ in question.samples)


def points_of(question: Question) -> list[dict[str, float]]:
    columns = zip(*(values for _, values in question.samples), strict=True)
    return [dict(zip(variables_of(question), point, strict=True)) for point in columns]


def tree_of(text: str, question: Question) -> Tree:
    """For a key or a mistake, whose text has only one reading."""
    return readings(text, variables_of(question))[0]


def filled_in(tree: Tree, variables: tuple[str, ...], names: Mapping[str, Any]) -> Tree:
    """With a drawn value or an earlier answer in place of each name that is not a variable."""
    used = names_in(tree).difference(variables)
    return substituted(tree, {name: _as_tree(names[name]) for name in used})


def _as_tree(value: Any) -> Tree:
    if isinstance(value, Formula):
        return value.tree
    return ("negative", -float(value)) if value < 0 else abs(float(value))


def value_or_nan(tree: Tree, point: Mapping[str, float]) -> float:
    try:
        return value_at(tree, point)
    except (ValueError, ArithmeticError):
        return math.nan


def value_at_first_point(text: str, question: Question) -> float:
    """A platform that cannot read a formula asks for this."""
    return value_or_nan(tree_of(text, question), points_of(question)[0])


def agrees(tree: Tree, key: Tree, question: Question) -> bool:
    """It must be defined wherever the key is, but may overflow at some of those points."""
    agreeing = 0
    for error in relative_errors(tree, key, question):
        if error > question.tolerance:
            return False
        agreeing += 1
    return agreeing >= _LEAST_SHARE_IN_RANGE * len(points_of(question))


def relative_errors(tree: Tree, key: Tree, question: Question) -> Iterator[float]:
    """At each point where the key is defined and neither overflows."""
    values = [(point, value_or_nan(key, point)) for point in points_of(question)]
    expected = [(point, value) for point, value in values if math.isfinite(value)]
    # Where the key passes through zero, its usual size says what a small error is.
    usual = median([abs(value) for _, value in expected] or [0.0]) or 1.0
    for point, value in expected:
        try:
            yield abs(value_at(tree, point) - value) / max(abs(value), usual)
        except ArithmeticError:
            continue
        except ValueError:
            yield math.inf
