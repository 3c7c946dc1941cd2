"""What makes a numeric key fair."""

import math

from gabarito.core.messages import Language, phrase, plural, say
from gabarito.core.text.numbers import half_unit, rounded, write_number
from gabarito.specs.scope import UnfairDraw

EDGE = 0.02
"""A key this near a tie, in units of its last place, could round either way in honest work."""
EITHER_WAY = 0.5 + EDGE
"""In units of the last place, a distance that takes such a key rounded either way."""


def accepted_distance(key: float, decimals: int, tolerance: float) -> float:
    if not math.isfinite(key):
        raise UnfairDraw("the key is not finite")
    if tolerance <= half_unit(decimals) and abs(abs(key) * 10**decimals % 1 - 0.5) < EDGE:
        raise UnfairDraw("the key is on a rounding edge")
    accepted = max(half_unit(decimals), tolerance)
    if abs(float(rounded(key, None)) - key) > accepted * EDGE:
        raise UnfairDraw("the key has more than 10 digits")
    return accepted


def rounding_notice(decimals: int, tolerance: float, language: Language) -> str:
    places = plural(
        "Give at least {count} decimal place.", "Give at least {count} decimal places.", decimals
    )
    whole = phrase("Give a whole number, rounding if necessary.")
    notice = (places if decimals else whole)(language)
    if tolerance > half_unit(decimals):
        margin = write_number(tolerance, language)
        notice += " " + say(language, "An error of up to {margin} is accepted.", margin=margin)
    return notice


def is_confusable(wrong: float, key: float, decimals: int, accepted: float) -> bool:
    """Whether a wrong value, exact or rounded as asked, would be accepted."""
    return min(abs(wrong - key), abs(round(wrong, decimals) - key)) <= accepted * (1 + EDGE)
