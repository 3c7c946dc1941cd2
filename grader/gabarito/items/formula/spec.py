"""The YAML of a formula, and how one is drawn."""

import math
from typing import Annotated, Any, Self

import numpy as np
from msgspec.structs import replace
from pydantic import BeforeValidator, Field, model_validator

from gabarito.core.messages import say
from gabarito.core.records.variant import Question, Slip
from gabarito.core.text.numbers import write_number
from gabarito.items.formula.comparing import LEAST_TOLERANCE, agrees, filled_in, value_or_nan
from gabarito.items.question_spec import QuestionSpec
from gabarito.selfcheck.formulas.parser import readings
from gabarito.selfcheck.formulas.spelling import NotAFormula
from gabarito.selfcheck.formulas.tree import Tree, names_in, written
from gabarito.specs.fields import Id, Spec, Text, listed
from gabarito.specs.scope import Scope, UnfairDraw
from gabarito.specs.yamlfile import ErrorsWithin

POINTS = 24
_MOST_TRIES = 20 * POINTS
_USUAL_RANGE = (0.5, 5.0)
_NOT_VALUES = ("np", "ref", "rng")
_GAPS = (0.02, 1e-5)
"""The relative gap between the key and each mistake at the one point that an LMS asks about.

The second is for when the first cannot be had.
"""

_Point = dict[str, float]


def _with_ranges(variables: Any) -> Any:
    names = listed(variables)
    is_list = isinstance(names, list) and all(isinstance(name, str) for name in names)
    return dict.fromkeys(names, _USUAL_RANGE) if is_list else variables


class FormulaSlipSpec(Spec):
    id: Id
    value: str
    hint: Text


class FormulaSpec(QuestionSpec):
    form = "formula"

    variables: Annotated[
        dict[str, tuple[float, float]],
        BeforeValidator(
            _with_ranges, json_schema_input_type=dict[str, tuple[float, float]] | list[str] | str
        ),
        Field(min_length=1),
    ]
    key: str
    explanation: Text
    tolerance: Annotated[float, Field(ge=0, lt=1)] = 0.0
    mistakes: tuple[FormulaSlipSpec, ...] = ()

    @model_validator(mode="after")
    def _has_usable_variables(self) -> Self:
        for name, (low, high) in self.variables.items():
            if not (name.isidentifier() and _reads_as_itself(name, tuple(self.variables))):
                fault = f"`{name}` cannot be told apart in a typed formula. Rename it."
            elif low >= high:
                fault = f"`{name}` needs a range. Write its lowest value, and then a higher one."
            else:
                continue
            raise ErrorsWithin({("variables", name): fault})
        return self

    def with_key(self, question: Question, scope: Scope, rng: np.random.Generator) -> Question:
        key = self._formula(self.key, scope, "key")
        wrong = [self._formula(m.value, scope, "mistakes", n) for n, m in enumerate(self.mistakes)]
        points = self._points(key, rng)
        points.insert(0, self._round_point(key, wrong, rng) or points.pop())
        question = replace(
            question,
            prompt="\n\n".join(filter(None, [question.prompt, self._notice(scope)])),
            accepted=(written(key),),
            tolerance=max(self.tolerance, LEAST_TOLERANCE),
            samples=tuple((name, tuple(p[name] for p in points)) for name in self.variables),
        )
        slips = []
        for index, (mistake, tree) in enumerate(zip(self.mistakes, wrong, strict=True)):
            if agrees(tree, key, question):
                raise UnfairDraw(f"the mistake `{mistake.id}` is the same function as the key")
            hint = scope.text(mistake.hint, "mistakes", index, explains=True)
            slips.append(Slip(mistake.id, written(tree), hint))
        return replace(question, slips=tuple(slips))

    def _notice(self, scope: Scope) -> str:
        if not self.tolerance:
            return ""
        margin = f"{write_number(100 * self.tolerance, scope.language)}%"
        return say(scope.language, "An error of up to {margin} is accepted.", margin=margin)

    def _as_written(self, text: str, scope: Scope, *keys: str | int) -> Tree:
        """It may name drawn values and earlier answers, besides its variables."""
        values = (name for name in scope.names if name not in _NOT_VALUES)
        try:
            first, *others = readings(text, tuple(dict.fromkeys([*self.variables, *values])))
        except NotAFormula as fault:
            cause = f"`{fault}` is not expected in" if str(fault) else "something is missing from"
            remedy = "Use only its `variables`, drawn values, numbers and the usual functions."
            raise scope.entry.error(f"{cause} this formula. {remedy}", *keys) from None
        if others:
            meanings = f"`{written(first)}` or `{written(others[0])}`"
            raise scope.entry.error(f"this may be {meanings}. Write the one you mean.", *keys)
        return first

    def _formula(self, text: str, scope: Scope, *keys: str | int) -> Tree:
        variables = tuple(self.variables)
        try:
            tree = filled_in(self._as_written(text, scope, *keys), variables, scope.names)
            # A release holds the text, so the tree is the one that the text gives back.
            return readings(written(tree), variables)[0]
        except (TypeError, ValueError):
            raise scope.entry.error(
                "this formula is too long, or names something that is neither one number nor a "
                "formula in the same `variables`. Mend it.",
                *keys,
            ) from None

    def _point(self, rng: np.random.Generator) -> _Point:
        ranges = self.variables.items()
        return {name: float(f"{rng.uniform(low, high):.9g}") for name, (low, high) in ranges}

    def _points(self, key: Tree, rng: np.random.Generator) -> list[_Point]:
        points = []
        for _ in range(_MOST_TRIES):
            if math.isfinite(value_or_nan(key, point := self._point(rng))):
                points.append(point)
            if len(points) == POINTS:
                return points
        raise UnfairDraw("the key is hardly ever defined within the ranges of its `variables`")

    def _round_point(self, key: Tree, wrong: list[Tree], rng: np.random.Generator) -> _Point | None:
        """One that is easy to work with by hand, for a platform that can ask only for a number."""
        for gap in sorted(_GAPS * POINTS, reverse=True):
            point = {name: self._round(name, value) for name, value in self._point(rng).items()}
            right, *others = (value_or_nan(tree, point) for tree in (key, *wrong))
            is_plain = not {0, 1}.isdisjoint(point.values()) or len({*point.values()}) < len(point)
            rivals = (0, 1, *others)
            is_confusable = any(
                math.isclose(right, r, rel_tol=gap + self.tolerance) for r in rivals
            )
            if math.isfinite(right) and not is_plain and not is_confusable:
                return point
        return None

    def _round(self, name: str, value: float) -> float:
        low, high = self.variables[name]
        near = round(value, max(0, -math.floor(math.log10((high - low) / 4))))
        return near if low <= near <= high else value

    def key_sources(self, question: Question) -> tuple[str, ...]:
        return (self.key,)

    def names_in_key(self, question: Question, scope: Scope) -> set[str]:
        return names_in(self._as_written(self.key, scope, "key")).difference(self.variables)


def _reads_as_itself(name: str, variables: tuple[str, ...]) -> bool:
    try:
        return readings(name, variables) == (name,)
    except NotAFormula:
        return False


SPECS = {"formula": FormulaSpec}
