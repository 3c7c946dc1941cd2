"""Reading an answer as students type it. What is ambiguous is refused, never guessed."""

import math
import re
import unicodedata
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from . import wording
from .phrase import Language
from .values import Plain, show

Marks = tuple[bool | None, ...]
"""For each statement or option in the order shown: true or chosen, false or not, or blank."""

_TRUTHS: dict[str, bool | None] = {
    **dict.fromkeys(["v", "t", "verdadeiro", "verdadeira", "true"], True),
    **dict.fromkeys(["f", "falso", "falsa", "false"], False),
    **dict.fromkeys(["-", "_", "?", "none"]),
}
_SEPARATORS = re.compile(r"[\s,;/|.:()\[\]'\"]+")
_DECIMAL = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<group>[., ])\d{3}((?P=group)\d{3})*(?P<end>[.,]\d+)?")


class Format(NamedTuple):
    kind: str
    options: int = 0
    decimals: int = 0


class Unreadable(ValueError):
    pass


def read_answer(value: Plain, form: Format, language: Language) -> Marks | float | None:
    """The answer, or None if it is blank."""
    if isinstance(value, np.ndarray):
        value = tuple(value.ravel()[:100].tolist())
    if isinstance(value, tuple) and len(value) == 1:
        return read_answer(value[0], form, language)
    if isinstance(value, str):
        value = unicodedata.normalize("NFKC", value).strip().lower()
        value = value.replace("−", "-").replace("–", "-")
    if value is None or (isinstance(value, str | tuple) and value in ("", (), "...", "-")):
        return None
    if form.kind == "numeric":
        return _number(value, form, language)
    words = _words(value)
    return _truths(words, form.options) if form.kind == "true-false" else _choices(words, form)


def _words(value: Plain) -> list[str]:
    if isinstance(value, str):
        return [word for word in _SEPARATORS.split(value.lower()) if word]
    if value is None:
        return ["-"]
    if isinstance(value, int) and value in (0, 1):
        return ["true" if value else "false"]
    if isinstance(value, tuple):
        return [word for part in value for word in _words(part) or ["-"]]
    raise Unreadable


def _truths(words: list[str], count: int) -> Marks | None:
    numbers = [str(position + 1) for position in range(count)]
    if len(words) == 2 * count and words[::2] in (numbers, list(ascii_lowercase[:count])):
        words = words[1::2]
    signs = [sign for word in words for sign in ([word] if word in _TRUTHS else word)]
    if len(signs) == 2 * count - 1 and set(signs[1::2]) == {"-"}:
        signs = signs[::2]
    if len(signs) != count or not set(signs) <= _TRUTHS.keys():
        raise Unreadable
    marks = tuple(_TRUTHS[sign] for sign in signs)
    return None if set(marks) == {None} else marks


def _choices(words: list[str], form: Format) -> Marks:
    letters = ascii_lowercase[: form.options]
    # The Portuguese "e" is "and" only where no option has that letter.
    chosen = "".join(word for word in words if word in letters or word not in ("and", "e"))
    distinct = set(chosen)
    if not distinct or not distinct <= set(letters) or len(distinct) < len(chosen):
        raise Unreadable
    if form.kind == "single" and len(chosen) > 1:
        raise Unreadable
    return tuple(letter in distinct for letter in letters)


def _number(value: Plain, form: Format, language: Language) -> float:
    if isinstance(value, str):
        value = _typed_number(value, form, language)
    if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
        raise Unreadable
    return float(value)


def _typed_number(text: str, form: Format, language: Language) -> float:
    if grouped := _GROUPED.fullmatch(text):
        group = grouped["group"]
        if grouped["end"] and grouped["end"][0] == group:
            raise Unreadable
        if grouped["end"] or group == " " or text.count(group) > 1:
            text = text.replace(group, "")
        # One mark before three digits could be a thousands separator.
        elif (language, group) == ("en", ",") or (language, group, form.decimals) == ("pt", ".", 0):
            raise Unreadable
    if not _DECIMAL.fullmatch(text):
        raise Unreadable
    return float(text.replace(",", "."))


def write_answer(answer: Marks | float, kind: str, language: Language) -> str:
    """An answer in its usual spelling."""
    if not isinstance(answer, tuple):
        return f"{answer:.10g}"
    if kind == "true-false":
        letters = {True: "V" if language == "pt" else "T", False: "F", None: "-"}
        return "".join(letters[mark] for mark in answer)
    return ", ".join(ascii_lowercase[index] for index, mark in enumerate(answer) if mark)


def how_to_answer(form: Format, language: Language) -> str:
    last = ascii_lowercase[form.options - 1]
    return wording.FORMATS[form.kind](language, count=form.options, last=last)


def why_unreadable(value: Plain, form: Format, language: Language) -> str:
    given = show(value).replace("`", "'")
    return wording.UNREADABLE(language, given=given, format=how_to_answer(form, language))
