"""The YAML of a question in parts, and how one is drawn."""

import dataclasses
import json
import math
import operator
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property, reduce
from string import ascii_lowercase
from typing import Annotated, Any, Literal, Self

import numpy as np
from msgspec.structs import replace
from pydantic import Field, PlainValidator, ValidationInfo, create_model, model_validator

from gabarito.core.errors import UserError
from gabarito.core.messages import say
from gabarito.core.records.result import total
from gabarito.core.records.variant import Following, Part, Question
from gabarito.items.forms import format_of, key_of, worth
from gabarito.items.formula.comparing import relative_errors, tree_of, value_at_first_point
from gabarito.items.parts.following import followed, kind_of_part
from gabarito.items.question_spec import QuestionSpec, explained, keyed_question
from gabarito.items.registry import QUESTION_KINDS, spec_named
from gabarito.selfcheck.answers import read_answer
from gabarito.specs.fields import Name, OptionalText
from gabarito.specs.scope import Scope, UnfairDraw
from gabarito.specs.yamlfile import ErrorsWithin, SpecFile
from gabarito.values.encoding import encode_exactly
from gabarito.values.kind import Unsupported

_OWN_KEYS = {"type", "prompt", "points", "explanation", "guessable", "table"}
_SHARED_KEYS = [key for key in QuestionSpec.model_fields if key not in _OWN_KEYS]
_GIVEN_NAMES = ("np", "ref", "rng", "stats")


def _part_spec(kind: str) -> Any:
    """The kind's own keys, but with a `name`, and with no need of a title."""
    keys: dict[str, Any] = {
        "type": Literal[kind],
        "title": OptionalText,
        "name": (Name | None, None),
    }
    return create_model(f"{kind} part", __base__=spec_named(kind), **keys)


_PART_SPECS = {kind: _part_spec(kind) for kind in QUESTION_KINDS if kind != "parts"}


def _as_part(part: Any, info: ValidationInfo) -> Any:
    kind = str(part.get("type")).lower() if isinstance(part, dict) else ""
    if kind not in _PART_SPECS:
        kinds = ", ".join(f"'{name}'" for name in _PART_SPECS)
        raise ValueError(f"a part needs a `type`: one of {kinds}.")
    remedy = "belongs to the whole question. Move it above `parts`."
    if misplaced := [key for key in _SHARED_KEYS if key in part]:
        raise ErrorsWithin({(key,): f"`{key}` {remedy}" for key in misplaced})
    return _PART_SPECS[kind].model_validate(part | {"type": kind}, context=info.context)


_ANY_PART = reduce(operator.or_, _PART_SPECS.values())
PartSpec = Annotated[Any, PlainValidator(_as_part, json_schema_input_type=_ANY_PART)]


class PartsSpec(QuestionSpec):
    form = "parts"

    parts: Annotated[tuple[PartSpec, ...], Field(min_length=2, max_length=len(ascii_lowercase))]

    @model_validator(mode="after")
    def _has_distinct_names(self) -> Self:
        taken = {*_GIVEN_NAMES, *self.values}
        for index, part in enumerate(self.parts):
            if part.name and part.name in taken:
                message = f"`{part.name}` already names something else. Rename one."
                raise ErrorsWithin({("parts", index, "name"): message})
            taken.add(part.name)
        return self

    @property
    def needs_a_marker(self) -> bool:
        return any(part.needs_a_marker for part in self.parts)

    def part_ids(self, name: str) -> list[str]:
        return [f"{name}-{letter}" for letter in ascii_lowercase[: len(self.parts)]]

    @cached_property
    def _with_values(self) -> list[Any]:
        """A kind's checks ask which values are drawn."""
        shared = {"values": self.values, "require": self.require}
        return [part.model_copy(update=shared) for part in self.parts]

    def _files(self, file: SpecFile[Any]) -> Iterator[SpecFile[Any]]:
        """Each part as a file of its own, so that its kind places errors on the part's lines."""
        for index, name in enumerate(self.part_ids(file.id)):
            document = file.document.within("parts", index)
            yield dataclasses.replace(
                file, id=name, spec=self._with_values[index], document=document
            )

    def _scopes(self, scope: Scope) -> Iterator[Scope]:
        """They share their names, so that each part sees the answers of the earlier ones."""
        for file in self._files(scope.entry):
            own = copy(scope)
            own.entry = file
            yield own

    def with_key(self, question: Question, scope: Scope, rng: np.random.Generator) -> Question:
        parts: list[Question] = []
        earlier = _EarlierAnswers()
        for letter, own in zip(ascii_lowercase, self._scopes(scope), strict=False):
            spec = own.entry.spec
            drawn = keyed_question(own.entry, own, rng)
            # A bare "(a)" would look like one of a choice's options.
            label = say(scope.language, "Part ({letter}).", letter=letter)
            # A table or a list must start its own line.
            separator = " " if drawn.prompt[:1].isalnum() else "\n\n"
            prompt = f"**{label}**{separator}{drawn.prompt}"
            following = earlier.add(drawn, own)
            parts.append(
                replace(
                    explained(drawn, spec, own),
                    title=f"{question.title} ({letter})",
                    prompt=f"{question.prompt}\n\n{prompt}".lstrip(),
                    part=Part(
                        question.id, letter, question.prompt, prompt, spec.name or "", following
                    ),
                )
            )
        whole = replace(question, parts=tuple(parts), points=total(p.points for p in parts))
        return worth(whole, self.points) if "points" in self.model_fields_set else whole

    def verify_draw(self, scope: Scope, *, is_first: bool) -> None:
        for own in self._scopes(scope):
            own.entry.spec.verify_draw(own, is_first=is_first)

    def contradiction(self, scope: Scope) -> UserError | None:
        faults = (own.entry.spec.contradiction(own) for own in self._scopes(scope))
        return next(filter(None, faults), None)

    def verify_variety(self, file: SpecFile[Any], drawn: Sequence[Question]) -> None:
        for index, own in enumerate(self._files(file)):
            if not own.spec.guessable:
                own.spec.verify_variety(own, [question.parts[index] for question in drawn])

    def verified_detail(self) -> str:
        return f"{len(self.parts)} parts"


class _EarlierAnswers:
    """The answers of the named parts, as one question is drawn."""

    def __init__(self) -> None:
        self.exact: dict[str, Any] = {}
        self.rounded: dict[str, Any] = {}
        """Each key as it is shown."""
        self.by_hand: dict[str, Any] = {}
        """Each answer of a student who always goes on from the rounded number that they wrote."""

    def add(self, question: Question, scope: Scope) -> Following | None:
        """Gives what this part needs to follow the earlier ones, and names its answer."""
        following, by_hand = self._following(question, scope), question
        if following:
            reference = scope.names["ref"]
            exact, shown, by_hand = (
                followed(question, following, answers, reference) or by_hand
                for answers in (self.exact, self.rounded, self.by_hand)
            )
            is_same = exact is not question and exact.options == question.options
            if not is_same or _distance(exact, question) > question.tolerance / 100:
                raise scope.entry.error(
                    "this key comes out otherwise when it is worked out again, so no error could "
                    "follow through to it. Draw from `rng` only in `values`."
                )
            if not shown.options == by_hand.options == question.options:
                raise UnfairDraw("rounding an earlier answer changes which option is right")
            drift = max(_distance(shown, question), _distance(by_hand, question))
            following = replace(following, drift=drift)
        if name := scope.entry.spec.name:
            self.exact[name] = scope.names[name] = _key_as_value(question, scope)
            self.rounded[name], self.by_hand[name] = map(_as_shown, (question, by_hand))
        return following

    def _following(self, question: Question, scope: Scope) -> Following | None:
        spec = scope.entry.spec
        used = spec.names_in_key(question, scope)
        if not (names := tuple(name for name in self.exact if name in used)):
            return None
        values = {name: _encoded(name, scope) for name in spec.values if name in used}
        return Following(spec.key_sources(question), names, json.dumps(values))


def _encoded(name: str, scope: Scope) -> Any:
    try:
        return encode_exactly(scope.names[name], allow_relatives=True)
    except Unsupported as reason:
        raise scope.entry.error(
            f"this key follows an earlier part, so a release must hold `{name}`, but {reason}. "
            "Make it inside the key, from values that are numbers, arrays or tables."
        ) from None


def _key_as_value(question: Question, scope: Scope) -> Any:
    value = None if question.form == "written" else kind_of_part(question).key_as_value(question)
    if value is None:
        remedy = "Only a numeric, numbers, formula or single part has one. Remove it."
        raise scope.entry.error(f"`name` gives an answer to later keys. {remedy}", "name")
    return value


def _as_shown(question: Question) -> Any:
    kind = kind_of_part(question)
    answer = read_answer(key_of(question, "en"), format_of(question), "en")
    values = kind.values_carried(question, answer)
    return values[0] if values else kind.key_as_value(question)


def _distance(one: Question, other: Question) -> float:
    """The most by which a number in one key differs from the other's."""
    if one.form == "formula":  # Its tolerance is relative.
        mine, theirs = (value_at_first_point(each.accepted[0], each) for each in (one, other))
        tree, key = (tree_of(each.accepted[0], each) for each in (one, other))
        errors = relative_errors(tree, key, other)
        return max(filter(math.isfinite, [0, abs(mine - theirs) / (abs(theirs) or 1), *errors]))
    return max([abs(one.key - other.key), *map(_distance, one.parts, other.parts)])


SPECS = {"parts": PartsSpec}
