"""Reading an answer as students type it. What is ambiguous is refused, never guessed."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase
from typing import Any, Literal

import numpy as np

from gabarito.core.messages import Language, decimal_mark, phrase, phrase_in, quoted, say
from gabarito.selfcheck.formulas.parser import readings
from gabarito.selfcheck.formulas.spelling import NotAFormula
from gabarito.selfcheck.formulas.tree import written
from gabarito.selfcheck.lists import (
    BLANKS,
    MAX_LENGTH,
    cells_in,
    letters_in,
    without_separating_hyphens,
)
from gabarito.values.numeric import as_float, items_of
from gabarito.values.showing import as_code, show

Choices = tuple[bool | None, ...]
"""For each statement or option in the order shown: true or chosen, false or not, or blank."""


@dataclass(frozen=True)
class Entries:
    """A table's numbers or a matching's letters, with None for a blank, or a formula's readings."""

    values: tuple[Any, ...]
    text: str
    """How they were understood, in their usual spelling."""


Answer = Choices | float | str | Entries

MAX_TEXT = 500
_MAX_ITEMS = 100
# These are understood in every handout. Its own language's words are understood as well.
_TRUTHS: dict[str, bool | None] = {
    **dict.fromkeys(["v", "t", "verdadeiro", "verdadeira", "true"], True),
    **dict.fromkeys(["f", "falso", "falsa", "false"], False),
    **dict.fromkeys(["-", "_", "?", "none"]),
}
_MINUS_SIGNS = str.maketrans("−–", "--")
_SEPARATORS = re.compile(r"[\s,;/|.:()\[\]'\"]+")
_DECIMAL = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<group>[., ])\d{3}((?P=group)\d{3})*(?P<end>[.,]\d+)?")


@dataclass(frozen=True)
class Format:
    """All that is needed to read an answer. It is public."""

    form: str
    """One of the forms in `records.variant.Form`."""
    options: int = 0
    decimals: int = 0
    rows: int = 0
    columns: int = 0
    variables: Sequence[str] = ()


class Unreadable(ValueError):
    """Its argument, if it has one, is the piece of a formula that could not be read."""


def read_answer(value: Any, layout: Format, language: Language) -> Answer | None:
    """The answer in a decoded value, or None if it is blank. Raises `Unreadable`."""
    if layout.form in _READERS_OF_ENTRIES:
        is_blank = value is None or (isinstance(value, str) and value.strip() in (*BLANKS, "…"))
        is_blank = is_blank or (isinstance(value, list | tuple | dict) and not value)
        return None if is_blank else _READERS_OF_ENTRIES[layout.form](value, layout, language)
    if layout.form == "numeric":
        value = _pair_as_decimal(value)
    value = _as_tuple(value)
    if isinstance(value, tuple) and len(value) == 1:
        return read_answer(value[0], layout, language)
    if isinstance(value, str):
        # NFKC reads any script's digits and letters, but in a text it would make 10² into 102.
        spelling: Literal["NFC", "NFKC"] = "NFC" if layout.form == "text" else "NFKC"
        value = " ".join(unicodedata.normalize(spelling, value).split())
    if value is None or (isinstance(value, str | tuple) and value in ("", (), "...", "…")):
        return None
    if layout.form == "text":
        return _text(value)
    if isinstance(value, str):
        value = value.lower().translate(_MINUS_SIGNS)
        if value == "-":
            return None
    if layout.form == "numeric":
        return _number(value, layout, language)
    if layout.form == "true-false":
        return _truths(_words(value), layout.options, language)
    return _choices(_words(value), layout, language)


def _pair_as_decimal(value: Any) -> Any:
    """To Python, an unquoted 0,75 is a pair of whole numbers."""
    is_pair = isinstance(value, tuple) and [*map(type, value)] == [int, int]
    return f"{value[0]},{value[1]}" if is_pair else value


def _as_tuple(value: Any) -> Any:
    """Any container as a tuple, and anything else as it is."""
    if isinstance(value, set | frozenset):
        return tuple(sorted(value, key=repr))
    items = items_of(value)
    if isinstance(items, np.ndarray):
        return tuple(items.ravel()[:_MAX_ITEMS].tolist())
    return value if items is None else tuple(items)


def _text(value: Any) -> str:
    if not isinstance(value, str | int | float) or len(text := str(value)) > MAX_TEXT:
        raise Unreadable
    return text


def _words(value: Any) -> list[str]:
    value = _as_tuple(value)
    if isinstance(value, str):
        return [word for word in _SEPARATORS.split(value.lower()) if word]
    if value is None:
        return ["-"]
    if isinstance(value, int) and value in (0, 1):
        return ["true" if value else "false"]
    if isinstance(value, tuple):
        return [word for part in value for word in _words(part) or ["-"]]
    raise Unreadable


@cache
def truth_letter(truth: bool, language: Language) -> str:
    if truth:
        return phrase_in("the letter for true", "T")(language)
    return phrase_in("the letter for false", "F")(language)


@cache
def _truth_words(language: Language) -> dict[str, bool | None]:
    spellings = {
        True: phrase_in("every spelling of true that students may type", "true")(language),
        False: phrase_in("every spelling of false that students may type", "false")(language),
    }
    return _TRUTHS | {
        word.lower(): truth
        for truth, words in spellings.items()
        for word in (*words.split(), truth_letter(truth, language))
    }


def _truths(words: list[str], count: int, language: Language) -> Choices | None:
    known = _truth_words(language)
    # The statements may be numbered, as in "1) T 2) F".
    numbers = [str(position + 1) for position in range(count)]
    if len(words) == 2 * count and words[::2] in (numbers, list(ascii_lowercase[:count])):
        words = words[1::2]
    words = [word for word in words if word not in _conjunctions(language)]
    signs = [sign for word in words for sign in ([word] if word in known else word)]
    signs = without_separating_hyphens(signs, count)
    if len(signs) != count or not set(signs) <= known.keys():
        raise Unreadable
    marks = tuple(known[sign] for sign in signs)
    return None if set(marks) == {None} else marks


def _conjunctions(language: Language) -> tuple[str, ...]:
    return "and", "e", phrase_in("between two options, as in: a and c", "and")(language)


def _choices(words: list[str], layout: Format, language: Language) -> Choices:
    letters = ascii_lowercase[: layout.options]
    # A word for "and", such as the Portuguese "e", is an option if one has that letter.
    chosen = "".join(
        word for word in words if word in letters or word not in _conjunctions(language)
    )
    distinct = set(chosen)
    if not distinct or not distinct <= set(letters) or len(distinct) < len(chosen):
        raise Unreadable
    if layout.form == "single" and len(chosen) > 1:
        raise Unreadable
    return tuple(letter in distinct for letter in letters)


def _number(value: Any, layout: Format, language: Language) -> float:
    if isinstance(value, str):
        value = _typed_fraction(value, layout, language)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise Unreadable
    if not math.isfinite(number := as_float(value)):
        raise Unreadable
    return number


def _typed_fraction(text: str, layout: Format, language: Language) -> float:
    top, bar, bottom = text.partition("/")
    divisor = _typed_number(bottom.strip(), layout, language) if bar else 1
    if not divisor:
        raise Unreadable
    return _typed_number(top.strip(), layout, language) / divisor


def _typed_number(text: str, layout: Format, language: Language) -> float:
    if grouped := _GROUPED.fullmatch(text):
        group = grouped["group"]
        if grouped["end"] and grouped["end"][0] == group:
            raise Unreadable
        if grouped["end"] or group == " " or text.count(group) > 1:
            text = text.replace(group, "")
        elif _may_separate_thousands(group, layout, language):
            raise Unreadable
    if not _DECIMAL.fullmatch(text):
        raise Unreadable
    return float(text.replace(",", "."))


def _may_separate_thousands(mark: str, layout: Format, language: Language) -> bool:
    """Whether a single mark before three digits, as in 1.234, is ambiguous."""
    if decimal_mark(language) == ".":
        return mark == ","
    # Python prints a decimal point in every language, so it is in doubt only for a whole number.
    return mark == "." and layout.decimals == 0


def _plain_text(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if len(value) > MAX_LENGTH:
        raise Unreadable
    return unicodedata.normalize("NFKC", value).lower().translate(_MINUS_SIGNS).strip()


def _table(value: Any, layout: Format, language: Language) -> Entries | None:
    """A cell that cannot be read is shown as a blank, so that the others keep their points."""
    cells = cells_in(_plain_text(value), layout.rows, layout.columns)
    if cells is None:
        raise Unreadable
    numbers = [_cell(cell, layout.decimals, language) for cell in cells]
    if any(number is not None for number in numbers):
        texts = ["-" if number is None else f"{number:.10g}" for number in numbers]
        return Entries(tuple(numbers), write_table(texts, layout))
    if all(str(cell).lower() in BLANKS for cell in cells):
        return None
    raise Unreadable


def _cell(value: Any, decimals: int, language: Language) -> Any:
    try:
        return read_answer(value, Format("numeric", decimals=decimals), language)
    except Unreadable:
        return None


def write_table(cells: Sequence[str], layout: Format) -> str:
    """As nested lists, or as one list for a vector."""
    if min(layout.rows, layout.columns) > 1:
        starts = range(0, len(cells), layout.columns)
        cells = [f"[{', '.join(cells[start : start + layout.columns])}]" for start in starts]
    return f"[{', '.join(cells)}]"


def _matching(value: Any, layout: Format, language: Language) -> Entries | None:
    letters = letters_in(_plain_text(value), layout.rows, _conjunctions(language))
    if letters is None or not set(letters) <= {*ascii_lowercase[: layout.options], "-"}:
        raise Unreadable
    if set(letters) == {"-"}:
        return None
    return Entries(tuple(None if x == "-" else x for x in letters), write_matching(letters))


def write_matching(letters: Sequence[str]) -> str:
    return " ".join(f"{number}{letter}" for number, letter in enumerate(letters, 1))


_READINGS_SHOWN = 4


def _formula(value: Any, layout: Format, language: Language) -> Entries:
    value = _pair_as_decimal(value)
    if isinstance(value, list | tuple) and len(value) == 1:
        value = value[0]
    try:
        trees = readings(_text(value), tuple(layout.variables))
    except NotAFormula as fault:
        raise Unreadable(*fault.args) from None
    joint = BETWEEN_READINGS(language)
    shown = [*map(written, trees[:_READINGS_SHOWN]), *["…"] * (len(trees) > _READINGS_SHOWN)]
    return Entries(trees, f" {joint} ".join(shown))


_READERS_OF_ENTRIES = {"numbers": _table, "matching": _matching, "formula": _formula}


def write_answer(answer: Answer, form: str, language: Language) -> str:
    """An answer in its usual spelling."""
    if isinstance(answer, str):
        return answer
    if isinstance(answer, Entries):
        return answer.text
    if not isinstance(answer, tuple):
        return f"{answer:.10g}"
    if form == "true-false":
        return "".join("-" if mark is None else truth_letter(mark, language) for mark in answer)
    return ", ".join(ascii_lowercase[index] for index, mark in enumerate(answer) if mark)


_HOW_TO_ANSWER = {
    "true-false": phrase(
        "Write {count} letters in quotes, T or F, in the order of the statements; `-` leaves one "
        "blank."
    ),
    "single": phrase("Write one letter from (a) to ({last}), in quotes."),
    "multiple": phrase(
        "Write the letters of all the right options, from (a) to ({last}), in quotes."
    ),
    "numeric": phrase("Write one number, with no thousands separator, such as `12.34`."),
    "text": phrase("Write a word or a short phrase, in quotes."),
    "numbers": phrase("Write the numbers in the form `{shape}`, or give an array."),
    "matching": phrase(
        "Write {count} letters from (a) to ({last}) in quotes, in the order of the numbered items; "
        "`-` leaves one blank."
    ),
    "formula": phrase(
        "Write a formula in quotes, in terms of {variables}. Use `*`, `/`, `^`, brackets, and "
        "functions such as `sqrt`, `exp` and `ln`."
    ),
}


def how_to_answer(layout: Format, language: Language) -> str:
    last = ascii_lowercase[layout.options - 1]
    return _HOW_TO_ANSWER[layout.form](
        language,
        count=layout.rows or layout.options,
        last=last,
        shape=write_table(["?"] * (layout.rows * layout.columns), layout),
        variables=quoted(layout.variables),
    )


def why_unreadable(value: Any, layout: Format, language: Language) -> str:
    given, how = as_code(show(value)), how_to_answer(layout, language)
    if layout.form == "formula":
        how = f"{_fault_in_formula(value, layout, language)} {how}".lstrip()
    return say(language, "Could not read `{given}`. {format}", given=given, format=how)


BETWEEN_READINGS = phrase_in("between two readings of a formula", "or")
UNEXPECTED_PIECE = phrase("`{piece}` is not expected there.")
ENDS_TOO_SOON = phrase("It ends too soon: a bracket or a term is missing.")


def _fault_in_formula(value: Any, layout: Format, language: Language) -> str:
    try:
        _formula(value, layout, language)
    except Unreadable as fault:
        for piece in fault.args:
            return (UNEXPECTED_PIECE if piece else ENDS_TOO_SOON)(language, piece=as_code(piece))
    return ""
