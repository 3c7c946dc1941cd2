"""The nearest that Moodle comes to each scoring rule."""

from gabarito.core.messages import Language, phrase
from gabarito.core.records.variant import Question
from gabarito.core.text.rules import scoring_notice
from gabarito.platforms.shared import wording
from gabarito.platforms.shared.keys import instruction
from gabarito.platforms.shared.rules import (
    Presentation,
    drop_down_changes,
    takes_tick_boxes,
    tick_boxes,
)

_WRONG_COSTS = phrase(
    "Each wrong one takes away {percent}% of a share, and the question's score can be negative.",
)
_NOT_SURE_EARNS = phrase("“Not sure” earns {percent}% of a share.")
_WRONG_CHOICE_VOIDS = phrase(
    "Each earns an equal share of the question, but choosing an incorrect one scores zero.",
)
# Moodle reads a comma only if the student's interface has one, and a point in every language.
_TYPE_A_POINT = phrase("Type a decimal point, not a comma, and no thousands separator: 1234.5")
# Moodle takes a fraction only from a fixed list, which has 1/k up to this k.
_MOST_SHARES = 10


def in_moodle(question: Question, language: Language) -> Presentation:
    if question.parts:
        return Presentation("gaps", _notice_for_gaps(question, language))
    if question.form == "numeric":
        return Presentation("numeric", _TYPE_A_POINT(language))
    if question.form not in ("true-false", "multiple"):
        return Presentation(question.form, scoring_notice(question, language))
    options = question.options
    if question.part:
        return _drop_downs(question, language)
    if question.form == "true-false" and len(options) == 1:
        return Presentation("true-false", changes=_half_credit_changes(question))
    if takes_tick_boxes(question) and sum(option.truth for option in options) <= _MOST_SHARES:
        change = "each correct option chosen earns a share, and any incorrect one scores zero"
        return tick_boxes(_WRONG_CHOICE_VOIDS(language), change, language)
    return _drop_downs(question, language)


def needs_several_questions(question: Question) -> bool:
    """A Cloze question holds any part but an essay."""
    return any(part.form == "written" for part in question.parts)


def _notice_for_gaps(question: Question, language: Language) -> str:
    notices = [instruction(question, language), _TYPE_A_POINT(language) if question.grid else ""]
    return " ".join(filter(None, notices))


def _drop_downs(question: Question, language: Language) -> Presentation:
    scoring = question.scoring
    notices, changes = [wording.EQUAL_SHARES(language)], drop_down_changes(question)
    wrong = round(100 * scoring.penalty) if scoring.rule == "penalty" else 0
    if wrong:
        notices.append(_WRONG_COSTS(language, percent=wrong))
        changes.append(f"a wrong answer costs {wrong}% of a share, and the score can be negative")
    not_sure = round(100 * scoring.blank) if question.form == "true-false" else 0
    if not_sure:
        notices.append(_NOT_SURE_EARNS(language, percent=not_sure))
        changes.append(
            f"a blank earns nothing, and a third choice, 'not sure', earns {not_sure}% of a "
            "share, even if it is chosen throughout"
        )
    return Presentation("drop-downs", " ".join(notices), tuple(changes), wrong, not_sure)


def _half_credit_changes(question: Question) -> tuple[str, ...]:
    halved = question.scoring.rule == "half-for-one-error"
    return ("a wrong answer earns nothing",) if halved else ()
