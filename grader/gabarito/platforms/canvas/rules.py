"""The nearest that Canvas comes to each scoring rule."""

from gabarito.core.messages import Language, phrase
from gabarito.core.records.variant import Question
from gabarito.platforms.shared import wording
from gabarito.platforms.shared.keys import instruction
from gabarito.platforms.shared.rules import (
    Presentation,
    drop_down_changes,
    takes_tick_boxes,
    tick_boxes,
)

_WRONG_CHOICE_CANCELS = phrase(
    "Each earns an equal share of the question, and each incorrect one chosen cancels one.",
)


def in_canvas(question: Question, language: Language) -> Presentation:
    if question.case_sensitive:
        change = (
            "capital letters are ignored, so a mistake that differs only in them earns the points"
        )
        return Presentation("text", changes=(change,))
    if question.form == "matching":
        return Presentation("matching", instruction(question, language))
    if question.form not in ("true-false", "multiple"):
        return Presentation(question.form)
    if takes_tick_boxes(question):
        change = "each correct option chosen earns a share, and each incorrect one cancels a share"
        return tick_boxes(_WRONG_CHOICE_CANCELS(language), change, language)
    changes = drop_down_changes(question)
    if question.scoring.rule == "penalty" and question.scoring.penalty:
        changes.append("a wrong answer costs nothing")
    if question.form == "true-false" and question.scoring.blank:
        changes.append("a blank earns nothing")
    return Presentation("drop-downs", wording.EQUAL_SHARES(language), tuple(changes))


def needs_several_questions(question: Question) -> bool:
    """Canvas compares several blanks in one question only as text, with no tolerance."""
    return question.form in ("parts", "numbers")
