"""Times as Moodle, Gradescope and instructors write them."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Literal

from gabarito.core.messages import available_languages
from gabarito.intake.spelling import fold, words

DateOrder = Literal["day first", "month first"]

_MONTH_LANGUAGES = ("en", "pt", "es", "fr", "de", "it")
_SHORTEST_MONTH = 3
_ISO = re.compile(r"(\d{4}-\d\d-\d\d)[T ]+(\d\d?)(:\d\d[\d:.]*) ?(Z|UTC|[+-][\d:]+)?", re.I)
_CLOCK = re.compile(r"\b(\d\d?)[:h](\d\d)(?::(\d\d))? ?(?:([ap])\.? ?m\.?)?$")
_YEAR_FIRST = re.compile(r"\b(\d{4})[/.-](\d\d?)[/.-](\d\d?)\b")
_YEAR_LAST = re.compile(r"\b(\d\d?)[/.-](\d\d?)[/.-](\d{4})\b")
_YEAR = re.compile(r"\b\d{4}\b")
_DAY = re.compile(r"\b\d\d?\b")
_SERIAL = re.compile(r"([3-7]\d{4})[.,](\d{1,20})")
"""A spreadsheet's own form of a time: the days since `_SERIAL_START`, here from 1982 to 2119."""
_SERIAL_START = datetime(1899, 12, 30)
_DECIMALS_OF_A_SECOND = 5


def read_time(text: str, order: DateOrder | None = None) -> datetime | None:
    """None unless it has only one reading, as 13/02/2026 has. 01/02/2026 needs an `order`."""
    text = " ".join(text.split())
    try:
        if iso := _ISO.fullmatch(text):
            zone = (iso[4] or "").upper().replace("UTC", "Z")
            return datetime.fromisoformat(f"{iso[1]}T{iso[2]:0>2}{iso[3]}{zone}")
        if serial := _SERIAL.fullmatch(text):
            return _from_serial(int(serial[1]), serial[2])
        return _date_and_clock(text.lower(), order)
    except ValueError:
        # Also raised where the text has no year, day or month, or more than one.
        return None


def date_order(texts: Iterable[str]) -> DateOrder | None:
    """The order that the dates of one column show, if some do and they all agree."""
    dates = [date for text in texts if (date := _YEAR_LAST.search(text))]
    day_first, month_first = (any(int(date[part]) > 12 for date in dates) for part in (1, 2))
    if day_first == month_first:
        return None
    return "day first" if day_first else "month first"


def _from_serial(days: int, decimals: str) -> datetime | None:
    """None if it shows only a day, or has been rounded so far that it could pass a deadline."""
    seconds = round(float(f"0.{decimals}") * 86400)
    if not seconds or (len(decimals) < _DECIMALS_OF_A_SECOND and seconds % 60):
        return None
    return _SERIAL_START + timedelta(days, seconds)


def _date_and_clock(text: str, order: DateOrder | None) -> datetime | None:
    if not (clock := _CLOCK.search(text)):
        return None
    year, month, day = _date(text[: clock.start()], order)
    hour = int(clock[1])
    if clock[4] and hour <= 12:
        hour = hour % 12 + (12 if clock[4] == "p" else 0)
    return datetime(year, month, day, hour, int(clock[2]), int(clock[3] or 0))


def _date(text: str, order: DateOrder | None) -> tuple[int, int, int]:
    if found := _YEAR_FIRST.search(text):
        return int(found[1]), int(found[2]), int(found[3])
    if found := _YEAR_LAST.search(text):
        first, second, number = map(int, found.groups())
        order = date_order([text]) or order
        if not order and first != second:
            raise ValueError("either number may be the month")
        return (number, second, first) if order == "day first" else (number, first, second)
    (year,), (day,) = _YEAR.findall(text), _DAY.findall(text)
    (month,) = {month for word in words(text) for month in _months_starting_with(word)}
    return int(year), month, int(day)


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
