"""Judging and correcting a word or a short phrase."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, phrase, say
from gabarito.core.records.correction import Correction
from gabarito.core.records.result import ItemResult, unscored
from gabarito.core.records.variant import Question
from gabarito.items.forms import text_to_compare
from gabarito.items.question_kind import WAITING, Judgement, QuestionKind, with_corrected_key
from gabarito.items.short_text.spelling import spellings, why_unfit
from gabarito.items.work import Work
from gabarito.values.showing import as_code

_NUMBER = re.compile(r"[+-]?\d{1,20}([.,]\d{1,20})?")


class ShortTextKind(QuestionKind):
    def grade(self, item: Question, work: Work) -> ItemResult:
        result = super().grade(item, work)
        if not work.is_on_paper or result.outcome == "right" or item.voided:
            return result
        number = _as_number(result.given)
        if number is None or number not in map(_as_number, item.accepted):
            return result
        work.notices.append(
            phrase(
                "{item} is pending: the sheet has {typed}, which may be the right answer after a "
                "spreadsheet took it for a number. Check the paper, and give its mark in "
                "marks.csv.",
                item=item.id,
                typed=result.given,
            )
        )
        return unscored(item.id, item.points, "pending", WAITING(work.language))

    def judge(self, question: Question, answer: str, language: Language) -> Judgement:
        given = _normalised(question, answer)
        if given in _normalised_set(question, question.accepted):
            return Judgement(Fraction(1))
        others = _also_accepted(question, language)
        for slip in question.slips:
            if given == _normalised(question, str(slip.value)):
                return Judgement(Fraction(0), slip.mistake, f"{others} {slip.hint}".strip())
        return Judgement(Fraction(0), hint=others)

    def describe_key(self, item: Question) -> list[str]:
        return [
            *(f"accepted: {text}" for text in item.accepted),
            *(["capital letters matter"] if item.case_sensitive else []),
            *(f"mistake {slip.mistake}: {slip.value}" for slip in item.slips),
        ]

    def check_correction(self, versions: Sequence[Question], correction: Correction) -> bool:
        item, first = correction.item, versions[0]
        if correction.key is not None or correction.tolerance is not None:
            raise UserError(
                f"{item} is a {first.kind} question, so it has no numeric key or tolerance. "
                "Accept an answer with --true TEXT, or withdraw one with --false TEXT."
            )
        for text in correction.truths:
            if fault := why_unfit(text):
                raise UserError(f"{item}: {fault}")
        keys = {frozenset(_normalised_set(version, version.accepted)) for version in versions}
        added = _normalised_set(first, _said_to_be(True, correction))
        for text in _said_to_be(False, correction):
            withdrawn = _normalised(first, text)
            if withdrawn in added:
                raise UserError(f"To {item}, `{text}` is both --true and --false. Keep one.")
            if not any(withdrawn in key for key in keys):
                raise UserError(
                    f"{item} does not accept `{text}`. List what it accepts with "
                    f"`gabarito correct RELEASE {item}`."
                )
        return bool(correction.truths) and len(keys) > 1

    def corrected(self, item: Question, correction: Correction, language: Language) -> Question:
        withdrawn = _normalised_set(item, _said_to_be(False, correction))
        kept = tuple(text for text in item.accepted if _normalised(item, text) not in withdrawn)
        accepted = spellings([*kept, *_said_to_be(True, correction)])
        if accepted == item.accepted:
            return item
        right = _normalised_set(item, accepted)
        slips = [slip for slip in item.slips if _normalised(item, str(slip.value)) not in right]
        if kept != item.accepted:
            # The hints may point to an answer that is now wrong.
            slips = [replace(slip, hint="") for slip in slips]
        return with_corrected_key(
            replace(item, accepted=accepted, slips=tuple(slips)), correction, language
        )

    def why_unanswerable(self, item: Question) -> str | None:
        if item.accepted:
            return None
        return "it would accept no answer. Give the right one with --true, or void it."


def _as_number(text: str) -> float | None:
    """A spreadsheet keeps no more than this of `010` or `+1.50`."""
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _also_accepted(question: Question, language: Language) -> str:
    """Feedback shows only the first answer as the key."""
    if not (others := "; ".join(f"`{as_code(text)}`" for text in question.accepted[1:])):
        return ""
    sentence = say(language, "also accepted: {answers}", answers=others)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _said_to_be(truth: bool, correction: Correction) -> list[str]:
    return [text for text, said in correction.truths.items() if said == truth]


def _normalised(question: Question, text: str) -> str:
    return text_to_compare(text, case_sensitive=question.case_sensitive)


def _normalised_set(question: Question, texts: Iterable[str]) -> set[str]:
    return {_normalised(question, text) for text in texts}


KIND = ShortTextKind()
