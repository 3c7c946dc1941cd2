"""Judging and correcting a number."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, say
from gabarito.core.records.correction import Correction
from gabarito.core.records.variant import Question, Slip
from gabarito.core.text.numbers import FLOATING_POINT_SLACK, half_unit
from gabarito.items.question_kind import Judgement, QuestionKind, with_corrected_key


class NumericKind(QuestionKind):
    def judge(self, question: Question, answer: float, language: Language) -> Judgement:
        if abs(answer - question.key) <= question.tolerance * FLOATING_POINT_SLACK:
            return Judgement(Fraction(1))
        if any(answer == round(question.key, digits) for digits in range(1, question.decimals)):
            hint = say(language, "The value is rounded more than the question allows.")
            return Judgement(Fraction(0), hint=hint)
        slips = slips_matching(question, answer)
        if len({slip.mistake for slip in slips}) == 1:
            return Judgement(Fraction(0), slips[0].mistake, slips[0].hint)
        return Judgement(Fraction(0))

    def describe_key(self, item: Question) -> list[str]:
        return [f"key {item.key:.10g}, tolerance {item.tolerance:g}"]

    def check_correction(self, versions: Sequence[Question], correction: Correction) -> bool:
        if correction.truths:
            raise UserError(f"{correction.item} has no options. Give its right number with --key.")
        return correction.key is not None and len({question.key for question in versions}) > 1

    def corrected(self, item: Question, correction: Correction, language: Language) -> Question:
        if correction.tolerance is not None:
            item = replace(item, tolerance=correction.tolerance)
        if correction.key is None:
            return item
        # The hints were written for the old key.
        slips = tuple(
            replace(slip, hint="")
            for slip in item.slips
            if abs(float(slip.value) - correction.key) > item.tolerance
        )
        return with_corrected_key(
            replace(item, key=correction.key, slips=slips), correction, language
        )

    def why_unanswerable(self, item: Question) -> str | None:
        least = half_unit(item.decimals)
        if item.tolerance * FLOATING_POINT_SLACK >= least:
            return None
        return (
            f"it asks for {item.decimals} decimal(s), so a tolerance under {least:g} would fail "
            "right answers."
        )


def slips_matching(question: Question, number: float) -> list[Slip]:
    near = half_unit(question.decimals) * FLOATING_POINT_SLACK
    return [slip for slip in question.slips if abs(number - float(slip.value)) <= near]


KIND = NumericKind()
