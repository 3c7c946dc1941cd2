"""Points and scoring rules, in a student's words."""

from gabarito.core.messages import Language, phrase, phrase_in, say
from gabarito.core.records.variant import Question
from gabarito.core.text.numbers import write_number

_RULES = {
    "by-statement": phrase(
        "Each one that you get right earns an equal share of the points.",
    ),
    "penalty": phrase(
        "Each one that you get right earns an equal share of the points, and each error takes "
        "away {penalty}% of a share.",
    ),
    "all-or-nothing": phrase("Only an answer with no error earns points."),
    "half-for-one-error": phrase(
        "With one error the answer earns half; with more, nothing.",
    ),
}
_BLANK_EARNS = phrase(
    "A blank statement earns {blank}% of a share.",
)
_BLANK_IS_SAFE = phrase("A blank takes nothing away.")
_BLANK_COSTS = phrase(
    "A blank statement counts as {cost}% of an error.",
)
_BLANK_IS_ERROR = phrase("A blank counts as an error.")


def scoring_notice(question: Question, language: Language) -> str:
    if question.case_sensitive:
        return say(language, "Capital letters matter.")
    if question.form in ("numbers", "matching"):
        return _RULES["by-statement"](language)
    if question.form not in ("true-false", "multiple"):
        return ""
    scoring = question.scoring
    percent = {"penalty": scoring.penalty, "blank": scoring.blank, "cost": 1 - scoring.blank}
    values = {name: write_number(round(100 * part, 1), language) for name, part in percent.items()}
    phrases = [_RULES[scoring.rule]]
    if question.form == "true-false":
        if scoring.rule in ("all-or-nothing", "half-for-one-error"):
            phrases.append(_BLANK_COSTS if scoring.blank else _BLANK_IS_ERROR)
        elif scoring.blank or scoring.rule == "penalty":
            phrases.append(_BLANK_EARNS if scoring.blank else _BLANK_IS_SAFE)
    return " ".join(sentence(language, **values) for sentence in phrases)


def write_points(points: float, language: Language) -> str:
    number = write_number(points, language)
    if points == 1:
        return say(language, "{points} point", points=number)
    # gettext counts only whole numbers, and some languages put 0.5 and 1.5 in the singular.
    if 0 < points < 2:
        return phrase_in("a fraction below two", "{points} points")(language, points=number)
    return say(language, "{points} points", points=number)
