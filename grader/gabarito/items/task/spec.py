"""The schema of a coding task."""

import ast
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from gabarito.specs.fields import Dotted, Id, Ids, Points, Setting, Spec, Text
from gabarito.values.tolerance import DEFAULT_TOLERANCE


class Cases(Spec):
    generator: Dotted
    public: Annotated[tuple[dict[str, Setting], ...], Field(min_length=1)]
    hidden: Annotated[tuple[dict[str, Setting], ...], Field(min_length=2)]


class ToleranceSpec(Spec):
    relative: Annotated[float, Field(ge=0)] = DEFAULT_TOLERANCE.relative
    absolute: Annotated[float, Field(gt=0)] = DEFAULT_TOLERANCE.absolute


class CallSpec(Spec):
    require: str = ""
    forbid: str = ""
    search: str = ""
    keep: str = ""
    seed: str = ""
    mistake: Id

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if sum(map(bool, (self.require, self.forbid, self.search, self.keep, self.seed))) != 1:
            raise ValueError(
                "a rule has `require`, `forbid`, `search`, `keep` or `seed`. Give exactly one."
            )
        return self


class TaskSpec(Spec):
    title: Text
    statement: Text
    signature: str
    topics: Ids = ()
    points: Points = 1.0
    requires: Ids = ()
    reference: Dotted
    check: Dotted | None = None
    cases: Cases
    tolerance: ToleranceSpec = ToleranceSpec()
    calls: tuple[CallSpec, ...] = ()

    @field_validator("signature")
    @classmethod
    def _is_a_plain_call(cls, signature: str) -> str:
        try:
            call = ast.parse(signature, mode="eval").body
        except SyntaxError:
            call = None
        match call:
            case ast.Call(ast.Name(), names, []) if all(type(n) is ast.Name for n in names):
                return ast.unparse(call)
        raise ValueError("write the signature as `name(a, b)`, with no `def` and no defaults.")

    @property
    def name(self) -> str:
        return self.signature.partition("(")[0]

    @property
    def parameters(self) -> tuple[str, ...]:
        return tuple(self.signature.partition("(")[2].strip(")").replace(",", " ").split())
