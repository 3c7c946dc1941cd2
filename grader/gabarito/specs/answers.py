"""The YAML of answers that are written as code: a model answer's mistakes, and a tolerance."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from gabarito.specs.fields import Code, Id, Spec, Text, require_python
from gabarito.specs.yamlfile import ErrorsWithin
from gabarito.values.tolerance import DEFAULT_TOLERANCE


class ToleranceSpec(Spec):
    relative: Annotated[float, Field(ge=0)] = DEFAULT_TOLERANCE.relative
    absolute: Annotated[float, Field(gt=0)] = DEFAULT_TOLERANCE.absolute


class CodeMistakeSpec(Spec):
    id: Id
    hint: Text
    credit: Annotated[float, Field(ge=0, lt=1)] = 0.0
    solution: Code | None = None
    replace: tuple[str, str] | None = None

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.solution is None) == (self.replace is None):
            raise ValueError("give the mistake's whole `solution`, or `replace: [OLD, NEW]`.")
        return self

    def code(self, model_answer: str) -> str:
        if not self.replace:
            return self.solution or ""
        old, new = self.replace
        if old not in model_answer:
            raise ValueError(f"the mistake `{self.id}` replaces `{old}`, which the solution lacks.")
        return require_python(model_answer.replace(old, new))


def require_sound_mistakes(mistakes: tuple[CodeMistakeSpec, ...], model_answer: str) -> None:
    faults: dict[tuple[str | int, ...], str] = {}
    for position, mistake in enumerate(mistakes):
        try:
            mistake.code(model_answer)
        except ValueError as error:
            faults["mistakes", position, "replace"] = str(error)
        if any(mistake.id == earlier.id for earlier in mistakes[:position]):
            faults["mistakes", position] = f"the mistake `{mistake.id}` is repeated. Rename one."
    if faults:
        raise ErrorsWithin(faults)
