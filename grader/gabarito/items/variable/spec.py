"""The YAML of a variable."""

import ast
import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from gabarito.core.notebook_lines import plain_python
from gabarito.core.records.result import total
from gabarito.core.records.variant import Band
from gabarito.items.written.spec import CriterionSpec
from gabarito.runtime.names import names_bound, root_name
from gabarito.specs.answers import CodeMistakeSpec, ToleranceSpec, require_sound_mistakes
from gabarito.specs.compare import CompareSpec
from gabarito.specs.fields import Code, Id, Name, OptionalText, PointsOrZero, Spec, Text, listed
from gabarito.specs.scope import names_used

_Listed = BeforeValidator(listed, json_schema_input_type=list[str] | str)
_FOR_THE_GRADER = {
    "observe",
    "check",
    "score",
    "held_out",
    "mistakes",
    "right",
    "alternatives",
    "public",
    "compare",
}


class BandSpec(Spec):
    at_least: float | None = None
    at_most: float | None = None
    credit: Annotated[float, Field(gt=0, le=1)] = 1.0

    @model_validator(mode="after")
    def _has_a_limit(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("give the band `at_least`, `at_most` or both.")
        return self

    def band(self) -> Band:
        return Band(self.at_least, self.at_most, self.credit)


def _set_by_last_line(code: str) -> tuple[str, ...]:
    """The `a` and `b` of `a, b = ...`, or the `table` of `table[key] = ...`."""
    match ast.parse(plain_python(code)).body:
        case [*_, ast.Assign([target]) | ast.AnnAssign(target) | ast.AugAssign(target)]:
            parts = target.elts if isinstance(target, ast.Tuple) else [target]
            names = dict.fromkeys(map(root_name, parts))
            return tuple(name for name in names if name and not name.startswith("_"))
    return ()


class VariableSpec(Spec):
    written_id: Annotated[Id, Field(alias="id")] = ""
    title: OptionalText
    prompt: Text
    solution: Code
    names: Annotated[tuple[Name, ...], _Listed] = ()
    starter: str = ""
    observe: Code = ""
    points: PointsOrZero = 1.0
    explanation: OptionalText
    tolerance: ToleranceSpec = Field(default_factory=ToleranceSpec)
    compare: CompareSpec = Field(default_factory=CompareSpec)
    public: Annotated[tuple[Code, ...], _Listed] = ()
    right: Annotated[tuple[Code, ...], _Listed] = ()
    alternatives: Annotated[tuple[Code, ...], _Listed] = ()
    mistakes: tuple[CodeMistakeSpec, ...] = ()
    random: Literal["sample"] | None = None
    check: Code = ""
    held_out: Code = ""
    try_with: Code = ""
    score: Code = ""
    bands: tuple[BandSpec, ...] = ()
    rubric: tuple[CriterionSpec, ...] = ()

    @model_validator(mode="after")
    def _is_judged_in_one_way(self) -> Self:
        given = self.model_fields_set
        if self.rubric and (extra := sorted(given & _FOR_THE_GRADER)):
            raise ValueError(f"a person marks what has a `rubric`. Remove `{extra[0]}`.")
        if self.rubric and "points" in given and self.points != self.worth:
            raise ValueError("`points` is not the sum of the rubric. Remove it.")
        if bool(self.score) != bool(self.bands) or (self.score and self.check):
            raise ValueError("give `score` together with `bands`, or else `check`, or neither.")
        if self.alternatives and self.judging:
            raise ValueError("`check` or `score` decides what is right. Remove `alternatives`.")
        if self.random and (self.judging or self.alternatives or self.held_out):
            raise ValueError(
                "`random` judges by the distribution. Remove `check`, `score`, `held_out` and "
                "`alternatives`."
            )
        if self.try_with and not self.held_out:
            raise ValueError("`try_with` stands for `held_out` data. Add that, or remove this.")
        if shared := sorted(self.held_out_in(self.observe) & self.held_out_in(self.judging)):
            raise ValueError(
                f"`observe` gives `{shared[0]}` to the student's code, so it cannot also be what "
                "the answer is judged against. Keep the labels under a name of their own."
            )
        require_sound_mistakes(self.mistakes, self.solution)
        return self

    @model_validator(mode="after")
    def _has_an_id(self) -> Self:
        if self.written_id or self.names:
            return self
        if not self.variables:
            raise ValueError(
                "`id` is missing, and the solution's last line sets no variable to name it after. "
                "Add it."
            )
        said = " ".join([self.starter, *map(self.prompt.as_written, self.prompt.languages)])
        for name in self.variables:
            if not re.search(rf"\b{name}\b", said):
                raise ValueError(
                    f"the solution's last line sets `{name}`, which the prompt does not mention. "
                    "Say which variable you ask for, under `id` or `names`."
                )
        return self

    @property
    def id(self) -> str:
        return self.written_id or "-".join(self.variables)

    @property
    def worth(self) -> float:
        return total(part.points for part in self.rubric) if self.rubric else self.points

    @property
    def judging(self) -> str:
        return self.check or self.score

    @property
    def variables(self) -> tuple[str, ...]:
        """With none, the answer is the figure that the cell draws."""
        if self.names or not self.written_id:
            return self.names or _set_by_last_line(self.solution)
        mentioned = names_used(self.solution) | names_bound(self.solution)
        return (self.written_id,) if self.written_id in mentioned else ()

    def held_out_in(self, code: str) -> frozenset[str]:
        return names_bound(self.held_out) & names_used(code)
