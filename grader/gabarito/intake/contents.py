"""What a notebook's text shows, without parsing it: who typed it, and how much of it is done."""

import re
from typing import NamedTuple

from gabarito.records.submission import Cell

from .spelling import fold, tidy

_FIELD = re.compile(
    r"(?m)(?:^|;)[ \t]{0,20}student_(?P<field>name|id)(?: *: *\w+)?[ \t]*=(?!=)(?P<value>[^;\n]*)"
)
_QUOTED = re.compile(r"""[( ]*[rfu]?("{3}|'{3}|["'“”‘’])(?P<text>.*?)(?:\1|[”’])[) ]*(?:#.*)?$""")
_BARE = {"id": re.compile(r"[\w./-]*\d[\w./-]*"), "name": re.compile(r"[^\W\d_]+( [^\W\d_]+)+")}
_ANSWER = re.compile(
    r"""(?m)^answer\(\s{0,20}["'](?P<id>[^"'\n]{1,200})["'] *,\s{0,20}(?P<value>.*)"""
)
_BLANK = re.compile(r"""(\.\.\.|None|" *"|' *'|"\.\.\.") *\)""")
_FUNCTION = re.compile(r"(?m)^def (\w+)")
_RESULT = re.compile(r"\b(return|lambda)\b")


class Typed(NamedTuple):
    name: str = ""
    id: str = ""


class Progress(NamedTuple):
    blanks: int
    """Starters and answers that are still as they were handed out."""
    work: frozenset[str]
    """The answers given, and the cells that return something."""


def typed_identity(cells: tuple[Cell, ...]) -> Typed:
    """The last name and id that are filled in."""
    found = {}
    for cell in cells:
        if cell.kind == "code" and "student_" in cell.source:
            for line in _FIELD.finditer(cell.source):
                field, value = line["field"], tidy(line["value"][:300])
                if quoted := _QUOTED.match(value):
                    value = quoted["text"]
                elif not _BARE[field].fullmatch(value := value.partition("#")[0].strip(" \"'")):
                    continue
                if fold(value):
                    found[field] = value.strip()[:120]
    return Typed(**found)


def progress(cells: tuple[Cell, ...]) -> Progress:
    blanks: set[str] = set()
    filled: set[str] = set()
    work = set()
    for source in (cell.source for cell in cells if cell.kind == "code"):
        if _RESULT.search(source):
            work.add(source)
        parts = _FUNCTION.split(source)
        for name, body in zip(parts[1::2], parts[2::2], strict=True):
            is_starter = "raise NotImplementedError" in body and not _RESULT.search(body)
            (blanks if is_starter else filled).add(name)
        for answer in _ANSWER.finditer(source):
            if _BLANK.match(answer["value"]):
                blanks.add(answer["id"])
            else:
                filled.add(answer["id"])
                work.add(answer[0])
    return Progress(len(blanks - filled), frozenset(work))
