"""Times as Moodle, Gradescope and instructors write them."""

import re
from datetime import datetime

_MONTHS = {
    name: number
    for names in (
        "jan fev mar abr mai jun jul ago set out nov dez",
        "jan feb mar apr may jun jul aug sep oct nov dec",
    )
    for number, name in enumerate(names.split(), 1)
}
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
        return None


def _spelled_out(text: str) -> datetime | None:
    if not (clock := _CLOCK.search(text)):
        return None
    date = text[: clock.start()]
    (year,), (day,) = _YEAR.findall(date), _DAY.findall(date)
    (month,) = (_MONTHS[word[:3]] for word in re.findall(r"\w+", date) if word[:3] in _MONTHS)
    hour = int(clock[1])
    if clock[4] and hour <= 12:
        hour = hour % 12 + (12 if clock[4] == "p" else 0)
    return datetime(int(year), month, int(day), hour, int(clock[2]), int(clock[3] or 0))
