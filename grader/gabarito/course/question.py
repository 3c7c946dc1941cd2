"""The schema of a Pergunta."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from gabarito.course.fields import (
    NO_TEXT,
    AnyCase,
    Code,
    Decimals,
    Difficulty,
    Id,
    Ids,
    Points,
    Spec,
    Text,
    Values,
)
from gabarito.records.result import total
from gabarito.records.variant import Kind, Rule

MAX_OPTIONS = 26
_TRUTHS = {
    **dict.fromkeys(["true", "yes", "verdadeiro", "sim"], "True"),
    **dict.fromkeys(["false", "no", "falso", "não"], "False"),
}
_OPTIONAL = {"pick", "scoring"}
_KEYS_BY_TYPE = {
    "true-false": ({"statements"}, _OPTIONAL),
    "single": ({"options"}, {"pick"}),
    "multiple": ({"options"}, _OPTIONAL),
    "numeric": ({"key", "decimals", "explanation"}, {"tolerance", "mistakes"}),
    "written": ({"rubric", "explanation"}, set()),
}
_SPECIFIC = {key for keys in _KEYS_BY_TYPE.values() for key in keys[0] | keys[1]} - {"explanation"}


def _as_python(truth: Any) -> Any:
    return _TRUTHS.get(truth.lower(), truth) if isinstance(truth, str) else truth


def _as_range(count: Any) -> Any:
    return [count, count] if isinstance(count, str) else count


class OptionSpec(Spec):
    text: Text
    truth: Annotated[Code, BeforeValidator(_as_python, json_schema_input_type=bool | str)]
    explanation: Text
    evidence: Code | None = None
    mistake: Id | None = None
    group: Id | None = None
    pinned: Annotated[
        Literal["true", "false", "last"],
        BeforeValidator(
            lambda pin: str(pin).lower(), json_schema_input_type=bool | Literal["last"]
        ),
    ] = "false"


class Pick(Spec):
    count: Annotated[int, Field(ge=1, le=MAX_OPTIONS)]
    true: Annotated[
        tuple[int, int] | None,
        BeforeValidator(_as_range, json_schema_input_type=tuple[int, int] | int),
    ] = None


class ScoringSpec(Spec):
    rule: Annotated[Rule, AnyCase]
    blank: Annotated[float, Field(ge=0, lt=1)] = 0.0
    penalty: Annotated[float, Field(ge=0)] = 1.0

    @model_validator(mode="after")
    def _applies_its_penalty(self) -> Self:
        if "penalty" in self.model_fields_set and self.rule != "penalty":
            raise ValueError(f"`{self.rule}` has no `penalty`. Remove it, or use `rule: penalty`.")
        return self


class SlipSpec(Spec):
    id: Id
    value: Code
    hint: Text


class CriterionSpec(Spec):
    text: Text
    points: Points


class Column(Spec):
    header: Text
    values: Code


class Plot(Spec):
    code: Code
    alt: Text
    versions: Annotated[int, Field(ge=1)] = 24


class QuestionSpec(Spec):
    type: Annotated[Kind, AnyCase]
    title: Text
    prompt: Text
    topics: Ids = ()
    difficulty: Difficulty = "medium"
    points: Points = 1.0
    reserved: bool = False
    explanation: Text = NO_TEXT
    values: Values = {}  # noqa: RUF012
    require: tuple[Code, ...] = ()
    table: tuple[Column, ...] = ()
    plot: Plot | None = None
    statements: tuple[OptionSpec, ...] = ()
    options: tuple[OptionSpec, ...] = ()
    pick: Pick | None = None
    scoring: ScoringSpec | None = None
    key: Code = ""
    decimals: Decimals = 0
    tolerance: Annotated[float, Field(ge=0)] = 0.0
    mistakes: tuple[SlipSpec, ...] = ()
    rubric: tuple[CriterionSpec, ...] = ()

    @model_validator(mode="after")
    def _has_the_keys_of_its_type(self) -> Self:
        needed, optional = _KEYS_BY_TYPE[self.type]
        given = {key for key in self.model_fields_set if getattr(self, key) not in ((), None)}
        if missing := sorted(needed - given):
            raise ValueError(f"a {self.type} question needs `{missing[0]}`. Add it.")
        if foreign := sorted((given & _SPECIFIC) - needed - optional):
            raise ValueError(f"a {self.type} question takes no `{foreign[0]}`. Remove it.")
        if self.rubric and "points" in given and self.points != self.rubric_points:
            raise ValueError(
                "`points` is not the sum of the rubric. Remove it, or make them agree."
            )
        if len(self.pool) > MAX_OPTIONS and not self.pick:
            raise ValueError(f"at most {MAX_OPTIONS} options can be shown. Add `pick`.")
        return self

    @property
    def rubric_points(self) -> float:
        return total(part.points for part in self.rubric)

    @property
    def pool_key(self) -> str:
        return "statements" if self.statements else "options"

    @property
    def pool(self) -> tuple[OptionSpec, ...]:
        return self.statements or self.options
