"""A question's result, from the value that the student gave."""

from fractions import Fraction

from gabarito.grading import wording
from gabarito.grading.scoring import block_fraction
from gabarito.records.result import ItemResult, Outcome, share
from gabarito.records.variant import Question, Slip
from gabarito.release.cells import format_of, key_of
from gabarito.selfcheck import wording as public_wording
from gabarito.selfcheck.answers import Marks, Unreadable, read_answer, why_unreadable, write_answer
from gabarito.selfcheck.phrase import Language
from gabarito.selfcheck.values import Plain
from gabarito.text.numbers import half_unit

_FLOATING_POINT_SLACK = 1 + 1e-9


def plain_result(item: str, points: float, outcome: Outcome, message: str) -> ItemResult:
    """A result that earns nothing, or is pending, for a reason that is no secret."""
    score = None if outcome in ("pending", "grader_fault") else 0.0
    return ItemResult(item, score, points, outcome, message=message, safe_message=message)


def grade_question(question: Question, value: Plain, language: Language) -> ItemResult:
    form = format_of(question)
    try:
        answer = read_answer(value, form, language)
    except Unreadable:
        reason = why_unreadable(value, form, language)
        return plain_result(question.id, question.points, "unreadable", reason)
    if answer is None:
        blank = public_wording.BLANK(language)
        return plain_result(question.id, question.points, "not_attempted", blank)
    marks = {}
    if isinstance(answer, tuple):
        fraction, mistake, hint = _judge_marks(question, answer)
        marks = {option.id: mark for option, mark in zip(question.options, answer, strict=True)}
    else:
        fraction, mistake, hint = _judge_number(question, answer, language)
    given = write_answer(answer, question.kind, language)
    recorded = wording.YOU_ANSWERED(language, given=given)
    key = wording.THE_KEY_IS(language, key=key_of(question, language)) if fraction < 1 else ""
    outcome: Outcome = "known_mistake" if mistake else "wrong"
    if fraction > 0:
        outcome = "right" if fraction == 1 else "partly_right"
    return ItemResult(
        id=question.id,
        score=share(question.points, fraction),
        max_score=question.points,
        outcome=outcome,
        mistake=mistake,
        message=" ".join(filter(None, [recorded, key, hint])),
        safe_message=recorded,
        given=given,
        marks=marks,
    )


def _judge_marks(question: Question, marks: Marks) -> tuple[Fraction, str | None, str]:
    fraction = block_fraction(question.scoring, [o.truth for o in question.options], marks)
    pairs = zip(question.options, marks, strict=True)
    # A choice shows its mistake in what was chosen, not in what was left.
    telling = (True, False) if question.kind == "true-false" else (True,)
    named = [o.mistake for o, mark in pairs if o.mistake and mark in telling and mark != o.truth]
    return fraction, named[0] if named else None, ""


def _judge_number(
    question: Question, number: float, language: Language
) -> tuple[Fraction, str | None, str]:
    if abs(number - question.key) <= question.tolerance * _FLOATING_POINT_SLACK:
        return Fraction(1), None, ""
    if any(number == round(question.key, digits) for digits in range(1, question.decimals)):
        return Fraction(0), None, wording.TOO_ROUNDED(language)
    slips = slips_matching(question, number)
    if len({slip.mistake for slip in slips}) == 1:
        return Fraction(0), slips[0].mistake, slips[0].hint
    return Fraction(0), None, ""


def slips_matching(question: Question, number: float) -> list[Slip]:
    near = half_unit(question.decimals) * _FLOATING_POINT_SLACK
    return [slip for slip in question.slips if abs(number - slip.value) <= near]
