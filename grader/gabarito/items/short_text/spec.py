"""The YAML of a short-text question, and how one is drawn.

A release grades the handouts of every language, and cannot tell which one a student had. So a
question holds the answers of all the course's languages. Those of the release's own language come
first, since the first is shown as the key.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from copy import copy

import numpy as np
from msgspec.structs import replace

from gabarito.core.messages import Language
from gabarito.core.records.variant import Question, Slip
from gabarito.items.forms import text_to_compare
from gabarito.items.question_spec import QuestionSpec
from gabarito.items.short_text.answer import Answers
from gabarito.items.short_text.spelling import spellings
from gabarito.specs.fields import Id, Spec, Text
from gabarito.specs.scope import Scope, UnfairDraw

_DRAWS_COMPARED = 100


class TextSlipSpec(Spec):
    id: Id
    answer: Answers
    hint: Text


class ShortTextSpec(QuestionSpec):
    form = "text"

    accepted: Answers
    case_sensitive: bool = False
    mistakes: tuple[TextSlipSpec, ...] = ()

    def with_key(self, question: Question, scope: Scope, rng: np.random.Generator) -> Question:
        answers = sorted(self._accepted(scope), key=lambda answer: answer[0] != scope.language)
        accepted = spellings(text for _, text in answers)
        return replace(
            question,
            accepted=accepted,
            case_sensitive=self.case_sensitive,
            slips=self._slips(scope, accepted),
        )

    def _normalised(self, text: str) -> str:
        return text_to_compare(text, case_sensitive=self.case_sensitive)

    def _accepted(self, scope: Scope) -> Iterator[tuple[Language, str]]:
        for index, answer in enumerate(self.accepted):
            yield from answer.filled(scope, "accepted", index).items()

    def _slips(self, scope: Scope, accepted: tuple[str, ...]) -> tuple[Slip, ...]:
        right = set(map(self._normalised, accepted))
        named: dict[str, str] = {}
        slips: list[Slip] = []
        for index, mistake in enumerate(self.mistakes):
            keys = ("mistakes", index, "answer")
            texts = spellings(
                text
                for position, answer in enumerate(mistake.answer)
                for text in answer.filled(scope, *keys, position).values()
            )
            for text in texts:
                clash = f"`{text}` is both the mistake `{mistake.id}` and"
                if self._normalised(text) in right:
                    raise self._clash(f"{clash} an accepted answer", scope, index)
                if (other := named.setdefault(self._normalised(text), mistake.id)) != mistake.id:
                    raise self._clash(f"{clash} the mistake `{other}`", scope, index)
            hint = scope.text(mistake.hint, "mistakes", index, "hint", explains=True)
            slips += (Slip(mistake.id, text, hint) for text in texts)
        return tuple(slips)

    def _clash(self, cause: str, scope: Scope, index: int) -> Exception:
        """Another draw can help only if some answer depends on the values."""
        answers = [*self.accepted, *(each for mistake in self.mistakes for each in mistake.answer)]
        if any(answer.uses_values for answer in answers):
            return UnfairDraw(cause)
        remedy = "Every language's answers count in every handout, so keep only one of the two."
        return scope.entry.error(f"{cause}. {remedy}", "mistakes", index)

    def verify_draw(self, scope: Scope, *, is_first: bool) -> None:
        if is_first and any(answer.uses_values for answer in self.accepted):
            self._refuse_clashes_between_languages(scope)

    def _refuse_clashes_between_languages(self, scope: Scope) -> None:
        """One language's right answer must not be what another calls a different draw's answer.

        With H or M in Portuguese and M or F in English, M would be right whatever was drawn.
        """
        draws = list(self._more_draws(scope))
        ever_right = {
            language: set[str]().union(*(draw[language] for draw in draws))
            for language in self.accepted[0].languages
        }
        for draw in draws:
            for language, right in ever_right.items():
                for other, answers in draw.items():
                    if both := (answers.keys() - draw[language].keys()) & right:
                        raise scope.entry.error(
                            f"`{answers[min(both)]}` is right in `{other}` for values that make "
                            f"it wrong in `{language}`, and every handout accepts every "
                            "language's answers. Ask for answers that cannot be confused.",
                            "accepted",
                        )

    def _more_draws(self, scope: Scope) -> Iterator[dict[Language, dict[str, str]]]:
        """For each of many draws, each language's accepted answers by their normalised text."""
        for _ in range(_DRAWS_COMPARED):
            again = copy(scope)
            again.names = dict(scope.names)
            with suppress(UnfairDraw):
                again.draw(self.values)
                if all(again.truth(code, "require", at) for at, code in enumerate(self.require)):
                    draw: dict[Language, dict[str, str]] = defaultdict(dict)
                    for language, text in self._accepted(again):
                        draw[language][self._normalised(text)] = text
                    yield draw


SPECS = {"short-text": ShortTextSpec}
