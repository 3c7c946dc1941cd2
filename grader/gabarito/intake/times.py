"""Times as Moodle, Gradescope and instructors write them."""

import re
from datetime import datetime
from functools import lru_cache

from gabarito.core.messages import available_languages
from gabarito.intake.spelling import fold, words

_MONTH_LANGUAGES = ("en", "pt", "es", "fr", "de", "it")
_SHORTEST_MONTH = 3
_ISO = re.compile(r"(\d{4}-\d\d-\d\d)[T ]+(\d\d?)(:\d\d[\d:.]*) ?(Z|UTC|[+-][\d:]+)?", re.I)
_CLOCK = re.compile(r"\b(\d\d?)[:h](\d\d)(?::(\d\d))? ?(?:([ap])\.?m\.?)?$")
_YEAR = re.compile(r"\b\d{4}\b")
_DAY = re.compile(r"\b\d\d?\b")


def read_time(text: str) -> datetime | None:
    """An ISO time, or one that names its month. None for all else, such as 01/02/2026."""
    text = " ".join(text.split())
    try:
        if iso := _ISO.fullmatch(text):
            zone = (iso[4] or "").upper().replace("UTC", "Z")
            return datetime.fromisoformat(f"{iso[1]}T{iso[2]:0>2}{iso[3]}{zone}")
        return _spelled_out(text.lower())
    except ValueError:
        # Also raised where the text has no year, day or month, or more than one.
        return None


def _spelled_out(text: str) -> datetime | None:
    if not (clock := _CLOCK.search(text)):
        return None
    date = text[: clock.start()]
    (year,), (day,) = _YEAR.findall(date), _DAY.findall(date)
    (month,) = {month for word in words(date) for month in _months_starting_with(word)}
    hour = int(clock[1])
    if clock[4] and hour <= 12:
        hour = hour % 12 + (12 if clock[4] == "p" else 0)
    return datetime(int(year), month, int(day), hour, int(clock[2]), int(clock[3] or 0))


@lru_cache(maxsize=256)
def _months_starting_with(word: str) -> set[int]:
    if len(word) < _SHORTEST_MONTH or word.isdigit():
        return set()
    # Babel loads a language slowly, so stop at the first that knows the word.
    from babel.dates import get_month_names

    for language in (*_MONTH_LANGUAGES, *available_languages()):
        names = get_month_names("wide", locale=language)
        if months := {month for month, name in names.items() if fold(name).startswith(word)}:
            return months
    return set()
