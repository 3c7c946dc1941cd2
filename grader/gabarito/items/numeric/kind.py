"""Judging and correcting a number."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, phrase, say
from gabarito.core.records.correction import Correction
from gabarito.core.records.result import ItemResult, unscored
from gabarito.core.records.variant import Question, Slip
from gabarito.core.text.numbers import FLOATING_POINT_SLACK, half_unit, rounded
from gabarito.items.question_kind import WAITING, Judgement, QuestionKind, with_corrected_key
from gabarito.items.work import Work

_WHOLE_NUMBER = re.compile(r"[-−]?[1-9](\d{0,20}|\d{0,2}([., ]\d{3}){1,6})")
_MOST_TIMES_TOO_LARGE = 10_000
"""An answer that is larger than this many keys is no honest slip, and is not followed."""
_MOST_TIMES_TOO_MANY = 100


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
        return unscored(item.id, item.points, "pending", WAITING(work.language))

    def judge(self, question: Question, answer: float, language: Language) -> Judgement:
        if is_right(question, answer):
            return Judgement(Fraction(1))
        if any(answer == round(question.key, digits) for digits in range(1, question.decimals)):
            hint = say(language, "The value is rounded more than the question allows.")
            return Judgement(Fraction(0), hint=hint)
        slips = slips_matching(question, answer)
        # A mistake in a task has been named at that task, so the question's own comes first.
        slips = [slip for slip in slips if not slip.task] or slips
        if len({slip.mistake for slip in slips}) == 1:
            return Judgement(Fraction(str(slips[0].credit)), slips[0].mistake, slips[0].hint)
        return Judgement(Fraction(0))

    def key_as_value(self, question: Question) -> float:
        return _whole_if_asked(question, question.key)

    def values_carried(self, question: Question, answer: float) -> list[float]:
        """A student may go on with more digits than they wrote down, or with fewer."""
        if abs(answer) > _MOST_TIMES_TOO_LARGE * max(abs(question.key), 1):
            return []
        decimals, exact = question.decimals, unrounded(question, answer)
        values = [answer, exact, *(float(rounded(exact, decimals + more)) for more in range(3))]
        # The next digit of a wrong answer is unknown, so each is tried.
        if decimals and exact == round(answer, decimals) and not is_right(question, answer):
            values += [answer + half_unit(decimals) * step / 5 for step in range(-5, 6)]
        return [_whole_if_asked(question, value) for value in dict.fromkeys(values)]

    def is_trivial(self, question: Question, value: float) -> bool:
        """One that the question cannot tell from 0, 1 or -1."""
        return min(abs(value), abs(abs(value) - 1)) <= question.tolerance

    def with_key_from(
        self,
        question: Question,
        sources: Sequence[str],
        names: Mapping[str, Any],
        evaluate: Callable[[str], Any],
    ) -> Question:
        if not math.isfinite(key := float(evaluate(sources[0]))):
            raise ValueError("the key is not finite")
        return replace(question, key=key, slips=())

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


def _whole_if_asked(question: Question, value: float) -> float:
    """A count stays an int, which `range` and indexes need.

    One that is far too large does not, since a loop or an exact power of it could take very long.
    """
    is_modest = abs(value) <= _MOST_TIMES_TOO_MANY * max(abs(question.key), 1)
    return int(value) if question.decimals == 0 and is_modest and value == int(value) else value


def is_right(question: Question, number: float) -> bool:
    return abs(number - question.key) <= question.tolerance * FLOATING_POINT_SLACK


def _is_key_without_decimal_mark(question: Question, typed: str) -> bool:
    """Whether a spreadsheet could have made this text of a right answer.

    It takes another language's decimal mark for a thousands separator if three or more digits
    follow, so that 0.593 becomes 593, and 0.5934 becomes 5934 or 5.934.
    """
    # Where zero is right, so would any small number be, once it is divided.
    if not _WHOLE_NUMBER.fullmatch(typed) or is_right(question, 0):
        return False
    whole = int(re.sub(r"[., ]", "", typed).replace("−", "-"))
    most_decimals = max(question.decimals, 3) + 2
    return any(is_right(question, whole / 10**shift) for shift in range(3, most_decimals + 1))


def unrounded(question: Question, number: float) -> float:
    """The key or the known mistake that this number stands for, or else the number itself."""
    if is_right(question, number):
        return question.key
    return next((float(slip.value) for slip in slips_matching(question, number)), number)


def slips_matching(question: Question, number: float) -> list[Slip]:
    near = half_unit(question.decimals) * FLOATING_POINT_SLACK
    return [slip for slip in question.slips if abs(number - float(slip.value)) <= near]


KIND = NumericKind()
