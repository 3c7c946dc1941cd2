"""Judging and correcting a number."""

import re
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, phrase, say
from gabarito.core.records.correction import Correction
from gabarito.core.records.result import ItemResult, unscored
from gabarito.core.records.variant import Question, Slip
from gabarito.core.text.numbers import FLOATING_POINT_SLACK, half_unit
from gabarito.items.question_kind import Judgement, QuestionKind, with_corrected_key
from gabarito.items.work import Work

_WHOLE_NUMBER = re.compile(r"[-−]?[1-9](\d{0,20}|\d{0,2}([., ]\d{3}){1,6})")


class NumericKind(QuestionKind):
    def grade(self, item: Question, work: Work) -> ItemResult:
        result = super().grade(item, work)
        if not work.is_on_paper or result.outcome == "right" or item.voided:
            return result
        typed = work.answer(item.id) or ""
        if not _is_key_without_decimal_mark(item, typed):
            return result
        work.notices.append(
            phrase(
                "{item} is pending: the sheet has {typed}, which may be the right answer after a "
                "spreadsheet dropped its decimal mark. Check the paper. Then correct the sheet, "
                "or give its mark in marks.csv.",
                item=item.id,
                typed=typed,
            )
        )
        waiting = say(work.language, "Waiting to be marked.")
        return unscored(item.id, item.points, "pending", waiting)

    def judge(self, question: Question, answer: float, language: Language) -> Judgement:
        if _is_right(question, answer):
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


def _is_right(question: Question, number: float) -> bool:
    return abs(number - question.key) <= question.tolerance * FLOATING_POINT_SLACK


def _is_key_without_decimal_mark(question: Question, typed: str) -> bool:
    """Whether a spreadsheet could have made this text of a right answer.

    It takes another language's decimal mark for a thousands separator if three or more digits
    follow, so that 0.593 becomes 593, and 0.5934 becomes 5934 or 5.934.
    """
    # Where zero is right, so would any small number be, once it is divided.
    if not _WHOLE_NUMBER.fullmatch(typed) or _is_right(question, 0):
        return False
    whole = int(re.sub(r"[., ]", "", typed).replace("−", "-"))
    most_decimals = max(question.decimals, 3) + 2
    return any(_is_right(question, whole / 10**shift) for shift in range(3, most_decimals + 1))


def slips_matching(question: Question, number: float) -> list[Slip]:
    near = half_unit(question.decimals) * FLOATING_POINT_SLACK
    return [slip for slip in question.slips if abs(number - float(slip.value)) <= near]


KIND = NumericKind()
