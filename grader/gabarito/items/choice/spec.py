"""The YAML of the three kinds of choice, and how one is drawn."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from msgspec.structs import replace
from pydantic import BeforeValidator, Field, model_validator

from gabarito.core.errors import UserError
from gabarito.core.records.variant import Option, Question, Rule, Scoring
from gabarito.items.choice.guessing import predictable_position, predictable_rank, reading_of
from gabarito.items.choice.picking import Candidate, pick_options
from gabarito.items.question_spec import QuestionSpec
from gabarito.specs.fields import AnyCase, Code, Id, Spec, Text
from gabarito.specs.scope import Scope, UnfairDraw, names_used
from gabarito.specs.yamlfile import SpecFile

MAX_OPTIONS = 26
_BLOCK_MARK = re.compile(r"\A(?=(>.*|[-+*#]( .*)?)\Z)")
_TRUTHS = {
    **dict.fromkeys(["true", "yes", "verdadeiro", "sim"], "True"),
    **dict.fromkeys(["false", "no", "falso", "não"], "False"),
}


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


Pool = Annotated[tuple[OptionSpec, ...], Field(min_length=1)]


class ChoiceSpec(QuestionSpec):
    pool_key: ClassVar[str] = "options"
    """The key that lists its statements or options."""
    default_rule: ClassVar[Rule] = "all-or-nothing"

    pick: Pick | None = None

    @property
    def pool(self) -> tuple[OptionSpec, ...]:
        options: tuple[OptionSpec, ...] = getattr(self, self.pool_key)
        return options

    @model_validator(mode="after")
    def _has_a_letter_for_each(self) -> Self:
        if len(self.pool) > MAX_OPTIONS and not self.pick:
            raise ValueError(f"at most {MAX_OPTIONS} options can be shown. Add `pick`.")
        return self

    def with_key(self, question: Question, scope: Scope, rng: np.random.Generator) -> Question:
        truths = [self._truth(scope, index) for index in range(len(self.pool))]
        pool = [
            Candidate(truth, o.group, o.pinned) for truth, o in zip(truths, self.pool, strict=True)
        ]
        count, trues = (self.pick.count, self.pick.true) if self.pick else (None, None)
        picked = pick_options(self.form, pool, count, trues, rng)
        options = tuple(self.option(scope, index, truths[index]) for index in picked)
        if len({reading_of(option.text) for option in options}) < len(options):
            raise UnfairDraw("two options read the same")
        given = getattr(self, "scoring", None)
        scoring = (
            Scoring(given.rule, given.blank, given.penalty) if given else Scoring(self.default_rule)
        )
        return replace(question, options=options, scoring=scoring)

    def key_sources(self, question: Question) -> tuple[str, ...]:
        return tuple(self.pool[int(option.id) - 1].truth for option in question.options)

    def _truth(self, scope: Scope, index: int) -> bool:
        return scope.truth(self.pool[index].truth, self.pool_key, index, "truth")

    def option(self, scope: Scope, index: int, truth: bool) -> Option:
        option, keys = self.pool[index], (self.pool_key, index)
        # An option of one line, such as `> 7` or `+`, is not meant as a quotation or a list.
        text = _BLOCK_MARK.sub(r"\\", scope.text(option.text, *keys, "text"))
        explanation = scope.text(option.explanation, *keys, "explanation", explains=True)
        return Option(str(index + 1), text, truth, explanation, option.mistake)

    def verify_draw(self, scope: Scope, *, is_first: bool) -> None:
        """Fill in the whole pool, picked or not, and run the evidence that no value affects."""
        for index, option in enumerate(self.pool):
            self.option(scope, index, self._truth(scope, index))
            is_due = is_first and not self._varies(option)
            if is_due and (fault := self._against_evidence(scope, index)):
                raise fault

    def contradiction(self, scope: Scope) -> UserError | None:
        varying = (index for index, option in enumerate(self.pool) if self._varies(option))
        return next(filter(None, (self._against_evidence(scope, i) for i in varying)), None)

    def _varies(self, option: OptionSpec) -> bool:
        """Evidence and a truth that use no drawn value are a fixed experiment, to run once."""
        names = names_used(option.truth) | names_used(option.evidence or "")
        return not names.isdisjoint(self.values)

    def _against_evidence(self, scope: Scope, index: int) -> UserError | None:
        evidence, keys = self.pool[index].evidence, (self.pool_key, index)
        truth = self._truth(scope, index)
        if not evidence or scope.truth(evidence, *keys, "evidence") == truth:
            return None
        used = [name for name in self.values if name in names_used(evidence)]
        values = ", ".join(f"{name} = {scope.names[name]!s:.60}" for name in used)
        message = f"the key says {truth}, but the evidence finds {not truth}"
        message += f" for {values}. Correct one, or add a `require`." if used else ". Correct one."
        return scope.entry.error(message, *keys, "truth")

    def verify_variety(self, file: SpecFile[Any], drawn: Sequence[Question]) -> None:
        if fault := predictable_position(drawn) or (self.values and predictable_rank(drawn)):
            raise file.error(fault, self.pool_key)

    def verified_detail(self) -> str:
        evidenced = sum(bool(o.evidence) or o.truth not in ("True", "False") for o in self.pool)
        return f"evidence for {evidenced} of {len(self.pool)}"


class TrueFalseSpec(ChoiceSpec):
    form = "true-false"
    pool_key = "statements"
    default_rule = "by-statement"

    statements: Pool
    scoring: ScoringSpec | None = None


class SingleSpec(ChoiceSpec):
    form = "single"

    options: Pool


class MultipleSpec(ChoiceSpec):
    form = "multiple"

    options: Pool
    scoring: ScoringSpec | None = None


SPECS = {"true-false": TrueFalseSpec, "single": SingleSpec, "multiple": MultipleSpec}
