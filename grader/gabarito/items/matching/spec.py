"""The YAML of a matching, and how one is drawn."""

from copy import copy
from string import ascii_lowercase
from typing import Annotated, Self

import numpy as np
from msgspec.structs import replace
from pydantic import Field, model_validator

from gabarito.core.records.variant import Option, Question, Slip
from gabarito.items.choice.guessing import reading_of
from gabarito.items.question_spec import QuestionSpec
from gabarito.specs.fields import Id, OptionalText, Spec, Text, Translations
from gabarito.specs.scope import Keys, Scope, UnfairDraw

_Identity = tuple[str, ...]
"""A match in every language, so that the same ones are the same in every release."""


class WrongMatchSpec(Spec):
    id: Id
    match: Text
    hint: Text


class PairSpec(Spec):
    text: Text
    match: Text
    explanation: OptionalText
    mistakes: tuple[WrongMatchSpec, ...] = ()


class MatchingSpec(QuestionSpec):
    form = "matching"

    pairs: Annotated[tuple[PairSpec, ...], Field(min_length=2)]
    distractors: tuple[Text, ...] = ()
    pick: Annotated[int, Field(ge=2)] | None = None

    @model_validator(mode="after")
    def _has_enough_to_pick(self) -> Self:
        if self.pick and self.pick > len(self.pairs):
            raise ValueError(f"there are only {len(self.pairs)} pairs. Add some, or `pick` fewer.")
        return self

    def with_key(self, question: Question, scope: Scope, rng: np.random.Generator) -> Question:
        matches = self._matches(scope)
        order = [list(matches)[place] for place in rng.permutation(len(matches))]
        picked = rng.permutation(len(self.pairs))[: self.pick].tolist()
        shown = {identity: matches[identity] for identity in order}
        share = question.points / len(picked)
        rows = tuple(self._row(scope, index, shown, share) for index in picked)
        if len({reading_of(row.prompt) for row in rows}) < len(rows):
            raise UnfairDraw("two pairs have the same text")
        listed = [f"**({number})** {row.prompt}" for number, row in enumerate(rows, 1)]
        lettered = zip(ascii_lowercase, shown.values(), strict=False)
        listed += ["***", *(f"**{letter})** {option.text}" for letter, option in lettered)]
        numbered = list(enumerate(rows, 1))
        return replace(
            question,
            prompt="\n\n".join([question.prompt, *listed]).lstrip(),
            parts=rows,
            slips=tuple(
                replace(s, value=f"{n}{s.value}") for n, row in numbered for s in row.slips
            ),
            explanation="\n\n".join(
                f"**({number})** {row.explanation}" for number, row in numbered if row.explanation
            ),
        )

    def _matches(self, scope: Scope) -> dict[_Identity, Option]:
        """Each distinct match. Those of the pairs that are not picked serve as distractors."""
        texts: list[tuple[Translations, Keys]] = [
            *((pair.match, ("pairs", index, "match")) for index, pair in enumerate(self.pairs)),
            *((text, ("distractors", index)) for index, text in enumerate(self.distractors)),
        ]
        for index, pair in enumerate(self.pairs):
            texts += [(wrong.match, ("pairs", index, "mistakes")) for wrong in pair.mistakes]
        matches: dict[_Identity, Option] = {}
        for number, (text, keys) in enumerate(texts, 1):
            option = Option(str(number), scope.text(text, *keys), False, "")
            matches.setdefault(_identity(text, scope, *keys), option)
        if len(matches) > len(ascii_lowercase):
            raise scope.entry.error("at most 26 matches can be shown. Remove some.", "pairs")
        if len(matches) < 2:
            raise UnfairDraw("there is only one match to choose from")
        if any(len(set(in_one)) < len(matches) for in_one in zip(*matches, strict=True)):
            raise UnfairDraw("two matches read the same in one language, but not in another")
        return matches

    def _row(
        self, scope: Scope, index: int, shown: dict[_Identity, Option], points: float
    ) -> Question:
        pair, keys = self.pairs[index], ("pairs", index)
        right = _identity(pair.match, scope, *keys)
        slips = []
        for mistake in pair.mistakes:
            if (wrong := _identity(mistake.match, scope, *keys)) == right:
                raise UnfairDraw(f"the mistake `{mistake.id}` is the right match")
            hint = scope.text(mistake.hint, *keys, "mistakes", explains=True)
            slips.append(Slip(mistake.id, ascii_lowercase[list(shown).index(wrong)], hint))
        return Question(
            id=str(index + 1),
            kind="single",
            form="single",
            title="",
            prompt=scope.text(pair.text, *keys, "text"),
            points=points,
            explanation=scope.text(pair.explanation, *keys, "explanation", explains=True),
            options=tuple(replace(o, truth=identity == right) for identity, o in shown.items()),
            slips=tuple(slips),
        )

    def verify_draw(self, scope: Scope, *, is_first: bool) -> None:
        """Fill in every pair, picked or not."""
        for index in range(len(self.pairs)):
            self._row(scope, index, self._matches(scope), 1.0)


def _identity(text: Translations, scope: Scope, *keys: str | int) -> _Identity:
    readings = []
    for language in text.languages:
        in_language = copy(scope)
        in_language.language = language
        readings.append(" ".join(in_language.text(text, *keys).split()))
    return tuple(readings)


SPECS = {"matching": MatchingSpec}
