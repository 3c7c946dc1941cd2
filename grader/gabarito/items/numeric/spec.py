"""The YAML of a numeric question, and how one is drawn."""

import math
from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from msgspec.structs import replace
from pydantic import Field

from gabarito.core.records.variant import Question, Slip
from gabarito.items.numeric.keys import accepted_distance, is_confusable, rounding_notice
from gabarito.items.question_spec import QuestionSpec
from gabarito.specs.fields import Code, Decimals, Id, Spec, Text
from gabarito.specs.scope import Scope, UnfairDraw
from gabarito.specs.yamlfile import SpecFile


class SlipSpec(Spec):
    id: Id
    value: Code
    hint: Text


class NumericSpec(QuestionSpec):
    form = "numeric"

    key: Code
    decimals: Decimals
    explanation: Text
    tolerance: Annotated[float, Field(ge=0)] = 0.0
    mistakes: tuple[SlipSpec, ...] = ()

    def with_key(self, question: Question, scope: Scope, rng: np.random.Generator) -> Question:
        key = scope.number(self.key, "key")
        accepted = accepted_distance(key, self.decimals, self.tolerance)
        slips = []
        for index, mistake in enumerate(self.mistakes):
            value = scope.number(mistake.value, "mistakes", index)
            if not math.isfinite(value):
                continue
            if is_confusable(value, key, self.decimals, accepted):
                raise UnfairDraw(f"the mistake `{mistake.id}` is within the key's tolerance")
            hint = scope.text(mistake.hint, "mistakes", index, explains=True)
            slips.append(Slip(mistake.id, value, hint))
        notice = rounding_notice(self.decimals, self.tolerance, scope.language)
        return replace(
            question,
            prompt=f"{question.prompt}\n\n{notice}".lstrip(),
            key=key,
            decimals=self.decimals,
            tolerance=accepted,
            slips=tuple(slips),
        )

    def key_sources(self, question: Question) -> tuple[str, ...]:
        return (self.key,)

    def verify_variety(self, file: SpecFile[Any], drawn: Sequence[Question]) -> None:
        if sum(0 < abs(question.key) <= question.tolerance for question in drawn) > len(drawn) / 2:
            remedy = "Ask for more `decimals`, or other units."
            raise file.error(f"the key is so small that 0 is accepted. {remedy}", "key")


SPECS = {"numeric": NumericSpec}
