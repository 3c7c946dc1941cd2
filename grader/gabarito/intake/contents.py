"""What a notebook's text shows, without parsing it: who typed it, and how much of it is done."""

import re
from typing import NamedTuple

from gabarito.core.handout import answers_in, has_starter_body, identity_fields
from gabarito.core.records.submission import Cell
from gabarito.intake.spelling import fold, tidy

_QUOTED = re.compile(
    r"""[(\[ ]*[rfu]?("{3}|'{3}|["'“”‘’])(?P<text>.*?)(?:\1|[”’])[)\] ]*(?:#.*)?$"""
)
_BARE = {"id": re.compile(r"[\w./-]*\d[\w./-]*"), "name": re.compile(r"[^\W\d_]+( [^\W\d_]+)+")}
_FUNCTION = re.compile(r"(?m)^def (\w+)")
_RESULT = re.compile(r"\b(return|lambda)\b")


class Typed(NamedTuple):
    name: str = ""
    id: str = ""


class Completeness(NamedTuple):
    blanks: int
    """Starters and answers that are still as they were handed out."""
    work: frozenset[str]
    """The answers given, and the cells that return something."""


def typed_identity(cells: tuple[Cell, ...]) -> Typed:
    """The last name and id that are filled in."""
    fields = (
        field for cell in cells if cell.kind == "code" for field in identity_fields(cell.source)
    )
    values = ((name, _typed_value(name, text)) for name, text in fields)
    return Typed(**{name: value for name, value in values if fold(value)})


def _typed_value(field: str, text: str) -> str:
    """Students also use curly quotes, or none."""
    text = tidy(text[:300])
    if in_quotes := _QUOTED.match(text):
        return in_quotes["text"].strip()[:120]
    bare = text.partition("#")[0].strip(" \"'")
    return bare[:120] if _BARE[field].fullmatch(bare) else ""


def completeness(cells: tuple[Cell, ...]) -> Completeness:
    blanks: set[str] = set()
    filled: set[str] = set()
    work = set()
    for source in (cell.source for cell in cells if cell.kind == "code"):
        if _RESULT.search(source):
            work.add(source)
        parts = _FUNCTION.split(source)
        for name, body in zip(parts[1::2], parts[2::2], strict=True):
            is_starter = has_starter_body(body) and not _RESULT.search(body)
            (blanks if is_starter else filled).add(name)
        for item, value in answers_in(source):
            if value is None:
                blanks.add(item)
            else:
                filled.add(item)
                work.add(f"{item}: {value}")
    return Completeness(len(blanks - filled), frozenset(work))
