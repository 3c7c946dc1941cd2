"""The schema of a coding task."""

import ast
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, field_validator, model_validator

from gabarito.items.task.signatures import last_definition, parse_signature, signature_of
from gabarito.specs.answers import CodeMistakeSpec, ToleranceSpec, require_sound_mistakes
from gabarito.specs.compare import CompareSpec
from gabarito.specs.fields import (
    Code,
    Dotted,
    Id,
    Ids,
    OptionalText,
    Points,
    PointsOrZero,
    Spec,
    Text,
    listed,
    require_python,
    typed_setting,
)
from gabarito.specs.scope import Keys
from gabarito.specs.yamlfile import Bare, NotPython


def _as_case(case: Any) -> str | dict[str, Any]:
    if isinstance(case, dict):
        return {str(name): typed_setting(value) for name, value in case.items()}
    if not isinstance(case, str):
        raise ValueError("write a case as Python, such as `f([1, 2])`, or as settings: `{n: 5}`.")
    try:
        return require_python(case)
    except NotPython as error:
        if isinstance(case, Bare) and case.count("(") != case.count(")"):
            remedy = "Within [brackets], a comma ends a case: put each case in single quotes."
            raise NotPython(f"{error} {remedy}", error.line) from None
        raise


CaseSpec = Annotated[
    str | dict[str, Any], PlainValidator(_as_case, json_schema_input_type=str | dict[str, Any])
]


_OneOrSeveral = BeforeValidator(listed, json_schema_input_type=list[str | dict[str, Any]] | str)


def _at_least_two(cases: Any) -> Any:
    if isinstance(cases, str) or (isinstance(cases, list) and len(cases) < 2):
        raise ValueError(
            "a task needs at least two `hidden` cases, with different results, so that a constant "
            "answer earns nothing. Add another."
        )
    return cases


class GroupSpec(Spec):
    name: Text
    weight: Points = 1.0
    hidden: Annotated[tuple[CaseSpec, ...], Field(min_length=1), _OneOrSeveral]


DEFAULT_NEAR = 0.001
DEFAULT_REPEATS = 1_000


class Cases(Spec):
    generator: Dotted | None = None
    steps: Code = ""
    public: Annotated[tuple[CaseSpec, ...], Field(min_length=1), _OneOrSeveral]
    hidden: Annotated[
        tuple[CaseSpec, ...], Field(min_length=2), BeforeValidator(_at_least_two)
    ] = ()
    groups: Annotated[tuple[GroupSpec, ...], Field(min_length=2)] = ()

    @model_validator(mode="after")
    def _has_hidden_cases(self) -> Self:
        if bool(self.hidden) == bool(self.groups):
            raise ValueError("give either `hidden` or, for partial credit, `groups`.")
        return self

    @property
    def code(self) -> list[str]:
        """The steps, and each case that is written as Python."""
        cases = (case for kind in ("public", "hidden") for _, case in self.with_places(kind))
        return [self.steps, *(case for case in cases if isinstance(case, str))]

    def with_places(self, kind: str) -> list[tuple[Keys, str | dict[str, Any]]]:
        """The `public` or `hidden` cases, each with its place under `cases`."""
        lists: dict[Keys, tuple[Any, ...]] = {(kind,): getattr(self, kind)}
        if kind == "hidden":
            lists |= {("groups", at, kind): group.hidden for at, group in enumerate(self.groups)}
        return [((*keys, at), case) for keys, some in lists.items() for at, case in enumerate(some)]


_ONE_PLAIN_CALL = Cases.model_construct(public=(), hidden=({},))
"""The cases of a function with no arguments. A public one would give its key away."""


class TaskToleranceSpec(ToleranceSpec):
    near: Annotated[float, Field(ge=0)] | None = None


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
    title: OptionalText
    statement: Text
    signature: str = ""
    starter: Code = ""
    topics: Ids = ()
    points: PointsOrZero = 1.0
    requires: Ids = ()
    reference: Dotted | None = None
    solution: Code = ""
    right: tuple[Code, ...] = ()
    mistakes: tuple[CodeMistakeSpec, ...] = ()
    check: Code | None = None
    public_check: Dotted | None = None
    check_hint: Text | None = None
    cases: Cases = Field(default_factory=lambda: _ONE_PLAIN_CALL)
    random: Literal["draw", "sample"] | None = None
    repeats: Annotated[int, Field(ge=100, le=100_000)] = DEFAULT_REPEATS
    raises: Ids = ()
    tolerance: TaskToleranceSpec = Field(default_factory=TaskToleranceSpec)
    compare: CompareSpec = Field(default_factory=CompareSpec)
    calls: tuple[CallSpec, ...] = ()

    @field_validator("signature")
    @classmethod
    def _is_a_signature(cls, signature: str) -> str:
        try:
            return signature_of(parse_signature(signature))
        except SyntaxError:
            raise ValueError("write the signature as `name(a, b=1)`, with no `def`.") from None

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if not self.solution:
            if not (self.reference and self.signature) or self.right or self.mistakes:
                raise ValueError(
                    "give the model answer as `solution`. Or give a `signature` and a "
                    "`reference`, and put the answers and mistakes in solutions/."
                )
        elif not (self.signature or last_definition(self.solution)):
            raise ValueError("`solution` defines no function or class. Add one.")
        require_sound_mistakes(self.mistakes, self.solution)
        return self

    @property
    def definition(self) -> ast.FunctionDef:
        """How it is called. That of a class is its constructor's."""
        found = None if self.signature else last_definition(self.solution)
        return found or parse_signature(self.signature)

    @model_validator(mode="after")
    def _has_the_check_that_others_need(self) -> Self:
        if not self.check and (self.public_check or self.check_hint):
            raise ValueError("`public_check` and `check_hint` need a `check`. Add one.")
        return self

    @model_validator(mode="after")
    def _has_cases_if_it_has_arguments(self) -> Self:
        if "cases" not in self.model_fields_set and self.parameters:
            raise ValueError("`cases` is missing. Only a function with no arguments needs none.")
        if f"{self.name}()" in self.cases.public and not (self.parameters or self.cases.steps):
            raise ValueError("a public case would give away the only result. Remove `cases`.")
        return self

    @model_validator(mode="after")
    def _is_random_in_one_way(self) -> Self:
        if self.random and (self.check or self.tolerance.near):
            raise ValueError("`random` judges by the distribution. Remove `check` and `near`.")
        if "repeats" in self.model_fields_set and self.random != "draw":
            raise ValueError("`repeats` goes with `random: draw`. Add that, or remove this.")
        return self

    @property
    def calls_per_case(self) -> int:
        """0 unless each call is one random draw."""
        return self.repeats if self.random == "draw" else 0

    @property
    def answers(self) -> list[str]:
        """The code of each one that is written in the YAML, right or wrong."""
        mistakes = (mistake.code(self.solution) for mistake in self.mistakes)
        return [self.solution, *self.right, *mistakes]

    @property
    def near(self) -> float:
        if self.tolerance.near is not None:
            return self.tolerance.near
        # Only its author knows what is small in the unit of a check.
        return 0.0 if self.check or self.random else DEFAULT_NEAR

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def parameters(self) -> tuple[str, ...]:
        arguments = self.definition.args
        return tuple(argument.arg for argument in (*arguments.posonlyargs, *arguments.args))
