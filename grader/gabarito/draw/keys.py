"""What makes a numeric key fair."""

import math

from gabarito.draw import wording
from gabarito.draw.scope import Flaw
from gabarito.selfcheck.phrase import Language
from gabarito.text.numbers import half_unit, rounded, write_number

EDGE = 0.02
"""A key this near a tie, in units of its last place, could round either way in honest work."""


def accepted_distance(key: float, decimals: int, tolerance: float) -> float:
    if not math.isfinite(key):
        raise Flaw("the key is not finite")
    if tolerance <= half_unit(decimals) and abs(abs(key) * 10**decimals % 1 - 0.5) < EDGE:
        raise Flaw("the key is on a rounding edge")
    accepted = max(half_unit(decimals), tolerance)
    if abs(float(rounded(key, None)) - key) > accepted * EDGE:
        raise Flaw("the key has more than 10 digits")
    return accepted


def rounding_notice(decimals: int, tolerance: float, language: Language) -> str:
    notice = wording.ROUNDING[min(decimals, 2)](language, decimals=decimals)
    if tolerance > half_unit(decimals):
        margin = write_number(tolerance, language)
        notice += f" {wording.MARGIN(language, margin=margin)}"
    return notice


def is_confusable(wrong: float, key: float, decimals: int, accepted: float) -> bool:
    """Whether a wrong value, exact or rounded as asked, would be accepted."""
    return min(abs(wrong - key), abs(round(wrong, decimals) - key)) <= accepted * (1 + EDGE)
