"""The YAML of a written question, and how one is drawn."""

from typing import Annotated, Self

import numpy as np
from msgspec.structs import replace
from pydantic import Field, model_validator

from gabarito.core.records.result import total
from gabarito.core.records.variant import Criterion, Question
from gabarito.items.question_spec import QuestionSpec
from gabarito.specs.fields import Points, Spec, Text
from gabarito.specs.scope import Scope


class CriterionSpec(Spec):
    text: Text
    points: Points


class WrittenSpec(QuestionSpec):
    form = "written"

    explanation: Text
    rubric: Annotated[tuple[CriterionSpec, ...], Field(min_length=1)]

    @property
    def rubric_points(self) -> float:
        return total(part.points for part in self.rubric)

    @model_validator(mode="after")
    def _is_worth_its_rubric(self) -> Self:
        if "points" in self.model_fields_set and self.points != self.rubric_points:
            raise ValueError(
                "`points` is not the sum of the rubric. Remove it, or make them agree."
            )
        return self

    def with_key(self, question: Question, scope: Scope, rng: np.random.Generator) -> Question:
        rubric = tuple(
            Criterion(scope.text(part.text, "rubric", index, explains=True), part.points)
            for index, part in enumerate(self.rubric)
        )
        return replace(question, rubric=rubric, points=self.rubric_points)


SPECS = {"written": WrittenSpec}
