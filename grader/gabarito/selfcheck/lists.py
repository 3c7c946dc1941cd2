"""Splitting an answer that has several entries: the cells of a table, or the rows of a matching."""

import re
from collections.abc import Mapping
from itertools import chain
from typing import Any

import numpy as np

from gabarito.values.numeric import items_of

_NOTATION = re.compile(r"\\(?:begin|end)\{\w+\}|\b(?:np\.)?(?:array|matrix|c)(?=\()|\^?[tᵀ]$")
_TRANSPOSE = re.compile(r"(?<=[\])}])\s*\^?[tᵀ]$")
_END_OF_ROW = re.compile(r"[\])]|\\\\|[;\n]")
_BETWEEN_CELLS = re.compile(r"(?:[\s;|&\\\[\](){}'\"]|(?<!\d),|,(?!\d)|\b(?:and|e|y)\b)+")
_NUMBERED_ROW = re.compile(r"(\d+)[\s\-=>→:.,)(]*([a-z])")
_NUMBERED_AFTER = re.compile(r"([a-z])[\s\-=>→:.,)(]*(\d+)")
_BETWEEN_LETTERS = re.compile(r"[\s,;/|.:()\[\]{}'\"]+")
MAX_LENGTH = 2500
BLANKS = ("", "-", "_", "?", "none", "nan", "...")


def cells_in(value: Any, height: int, width: int) -> list[Any] | None:
    """The entries row by row, or None if the value has another shape."""
    if isinstance(value, str) and min(height, width) > 1 and _TRANSPOSE.search(value):
        by_column = cells_in(_TRANSPOSE.sub("", value), width, height)
        return by_column and [cell for row in range(height) for cell in by_column[row::height]]
    rows = _rows_in_text(value, height * width) if isinstance(value, str) else _rows_in(value)
    if height != width and min(height, width) > 1 and list(map(len, rows)) == [height] * width:
        return None
    cells = list(chain.from_iterable(rows))
    # To Python, an unquoted [1,5, 2,5] is four whole numbers.
    is_typed = isinstance(value, list | tuple) and all(type(cell) is int for cell in cells)
    if is_typed and len(cells) == 2 * height * width:
        return [f"{whole},{part}" for whole, part in zip(cells[::2], cells[1::2], strict=True)]
    return cells if len(cells) == height * width else None


def _rows_in(value: Any) -> list[list[Any]]:
    return [_listed(row) for row in _listed(value)]


def _listed(value: Any) -> list[Any]:
    items = items_of(list(value.values()) if isinstance(value, Mapping) else value)
    if isinstance(items, np.ndarray):
        return list(np.atleast_1d(items).tolist())
    return [value] if items is None else list(items)


def _rows_in_text(text: str, count: int) -> list[list[str]]:
    """A comma between digits is a decimal mark, unless that leaves too few cells."""
    text = re.sub(r" */ *", "/", _NOTATION.sub("", text.replace("{,}", ",")))
    for commas in (text, text.replace(",", " ")):
        lines = (_BETWEEN_CELLS.split(line) for line in _END_OF_ROW.split(commas))
        rows = [cells for line in lines if (cells := list(filter(None, line)))]
        if sum(map(len, rows)) >= count:
            break
    if sum(map(len, rows)) == 2 * count and re.fullmatch(r"\[?-?\d+,\d+(,-?\d+,\d+)*\]?", text):
        return [re.findall(r"-?\d+,\d+", text)]
    return rows


def letters_in(value: Any, count: int, conjunctions: tuple[str, ...]) -> list[str] | None:
    """What was given for each of the numbered rows, or None if that cannot be told."""
    text = _as_text(value).lower()
    if len(text) > MAX_LENGTH:
        return None
    if re.search(r"\d", text):
        return _numbered_letters(text, count, conjunctions)
    words = ["-" if word in BLANKS else word for word in _BETWEEN_LETTERS.split(text) if word]
    if len(words) == count + 1 and words[-2] in conjunctions:
        del words[-2]
    letters = without_separating_hyphens(list("".join(words)), count)
    return letters if len(letters) == count else None


def without_separating_hyphens(signs: list[str], count: int) -> list[str]:
    """In "b-c-a" or "T-F-T" the hyphens separate the `count` letters, and are not blanks."""
    are_separators = len(signs) == 2 * count - 1 and set(signs[1::2]) == {"-"}
    return signs[::2] if are_separators else signs


def _as_text(value: Any) -> str:
    if isinstance(value, Mapping):
        value = list(value.items())
    if isinstance(value, set | frozenset) and not all(re.search(r"\d", str(v)) for v in value):
        return "0"  # A set has no order, and no row has this number.
    if isinstance(value, set | frozenset):
        value = list(value)
    if items_of(value) is None:
        return "-" if value in (None, "") else str(value)
    return " ".join(map(_as_text, _listed(value)))


def _numbered_letters(text: str, count: int, conjunctions: tuple[str, ...]) -> list[str] | None:
    """As in "1-b, 2-a" or "b1 a2", in any order. A row that is left out is blank."""
    is_number_first = bool(re.match(r"\W*\d", text))
    pattern = _NUMBERED_ROW if is_number_first else _NUMBERED_AFTER
    pairs = [pair if is_number_first else pair[::-1] for pair in pattern.findall(text)]
    letters, rows = dict(pairs), [str(number) for number in range(1, count + 1)]
    left_over = set(re.findall(r"[^\W_]+", pattern.sub(" ", text)))
    if len(letters) < len(pairs) or not (left_over | letters.keys()) <= {*rows, *conjunctions}:
        return None
    return [letters.get(row, "-") for row in rows]
