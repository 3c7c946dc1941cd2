"""Judging and correcting a choice."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language
from gabarito.core.records.correction import Correction
from gabarito.core.records.variant import Option, Question
from gabarito.core.scoring import block_fraction
from gabarito.items.question_kind import Judgement, QuestionKind, with_corrected_key
from gabarito.selfcheck.answers import Choices


class ChoiceKind(QuestionKind):
    def judge(self, question: Question, answer: Choices, language: Language) -> Judgement:
        fraction = block_fraction(question.scoring, [o.truth for o in question.options], answer)
        # A statement shows its mistake however it is misjudged, but an option only if chosen.
        revealing = (True, False) if question.form == "true-false" else (True,)
        mistakes = (
            option.mistake
            for option, mark in zip(question.options, answer, strict=True)
            if option.mistake and mark in revealing and mark != option.truth
        )
        return Judgement(fraction, next(mistakes, None))

    def key_as_value(self, question: Question) -> int | None:
        """A single choice gives its option's place in the author's file."""
        chosen = self.values_carried(question, tuple(option.truth for option in question.options))
        return chosen[0] if chosen else None

    def values_carried(self, question: Question, answer: Choices) -> list[int]:
        marked = zip(question.options, answer, strict=True)
        return [int(option.id) for option, mark in marked if mark and question.form == "single"]

    def with_key_from(
        self,
        question: Question,
        sources: Sequence[str],
        names: Mapping[str, Any],
        evaluate: Callable[[str], Any],
    ) -> Question:
        options = zip(question.options, sources, strict=True)
        return replace(
            question, options=tuple(replace(o, truth=bool(evaluate(code))) for o, code in options)
        )

    def describe_key(self, item: Question) -> list[str]:
        return [
            f"id {option.id}: {str(option.truth).lower():<5} {' '.join(option.text.split())}"
            for option in item.options
        ]

    def check_correction(self, versions: Sequence[Question], correction: Correction) -> bool:
        item = correction.item
        if correction.key is not None or correction.tolerance is not None:
            raise UserError(
                f"{item} is a {versions[0].kind} question, so it has no numeric key or tolerance."
            )
        differs = False
        for name in correction.truths:
            truths = {o.truth for question in versions for o in question.options if o.id == name}
            if not truths:
                raise UserError(
                    f"{item} shows no option with the id '{name}'. An id is not a letter or "
                    f"position in a handout: list them with `gabarito correct RELEASE {item}`."
                )
            differs |= len(truths) > 1
        return differs

    def corrected(self, item: Question, correction: Correction, language: Language) -> Question:
        options = _corrected_options(item, correction.truths)
        if options == item.options:
            return item
        return with_corrected_key(replace(item, options=options), correction, language)

    def why_unanswerable(self, item: Question) -> str | None:
        right = sum(option.truth for option in item.options)
        if (item.form == "single" and right != 1) or (item.form == "multiple" and not right):
            return (
                f"it would have {right} right options, so no answer could earn its points. "
                "Say which is right with --true, or void it."
            )
        return None


def _corrected_options(question: Question, truths: dict[str, bool]) -> tuple[Option, ...]:
    shown = question.options
    if question.form == "single" and any(truths.get(option.id) for option in shown):
        truths = {option.id: truths.get(option.id, False) for option in shown}
    flipped = {o.id for o in shown if truths.get(o.id, o.truth) != o.truth}
    # Statements stand alone, but an option is often explained by pointing to the right one.
    if flipped and question.form != "true-false":
        shown = tuple(replace(option, explanation="") for option in shown)
    return tuple(
        replace(o, truth=not o.truth, explanation="", mistake=None) if o.id in flipped else o
        for o in shown
    )


KIND = ChoiceKind()
