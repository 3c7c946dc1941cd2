"""A notebook kept as Markdown (Quarto, R Markdown, MyST or jupytext), cut into its cells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gabarito.core.handout import VARIANT_ID, identity_fields
from gabarito.core.records.submission import Cell

_FRONT_MATTER = re.compile(r"\A\s*---\n.*?^---$", re.DOTALL | re.MULTILINE)
_FENCE = re.compile(
    r"^(?P<fence>`{3,}+|~{3,}+)(?P<info>[^`\n]*)\n(?P<body>.*?)(?:^(?P=fence)[`~]*[ \t]*$|\Z)",
    re.DOTALL | re.MULTILINE,
)
_CHUNK = re.compile(r"\{(python|code-cell)\b", re.IGNORECASE)
_PLAIN_PYTHON = re.compile(r"(i?python3?|py)\b", re.IGNORECASE)
_NOT_RUN = re.compile(r"\beval *= *F(ALSE)?\b|^#\| *eval: *false|\.noeval\b", re.MULTILINE)
# The lines at the top of a block in which MyST and Quarto keep its options, if it has any.
_OPTIONS = re.compile(r"---\n.*?^---\n|(?:(?::[\w-]+:|#\|)[^\n]*\n)*", re.DOTALL | re.MULTILINE)
_BETWEEN_TEXT_CELLS = re.compile(r"^(?:\+\+\+.*|<!-- #(?:end)?(?:region|md|raw)\b.*)$", re.M)
_REGION_START = re.compile(r"<!-- #(?:region|md|raw)\b")


class _Block(NamedTuple):
    start: int
    end: int
    info: str
    body: str


def split_markdown(text: str) -> Iterator[Cell]:
    """Gives no cells for a document that is not a notebook, such as a README."""
    front_matter = _FRONT_MATTER.match(text)
    header = front_matter[0] if front_matter else ""
    text = text[len(header) :]
    position = 0
    for block in _code_blocks(text, is_jupytext="jupytext" in header):
        yield from _text_cells(text[position : block.start])
        yield Cell("code", block.body.removeprefix(_options(block)))
        position = block.end
    if position:
        yield from _text_cells(text[position:])


def _code_blocks(text: str, *, is_jupytext: bool) -> list[_Block]:
    """The fenced blocks that are run. The others are examples within the text."""
    blocks = [block for block in _fenced_blocks(text) if not _NOT_RUN.search(block.info)]
    if chunks := [block for block in blocks if _CHUNK.match(block.info)]:
        return [chunk for chunk in chunks if not _NOT_RUN.search(_options(chunk))]
    plain = [block for block in blocks if _PLAIN_PYTHON.match(block.info)]
    is_handout = any(identity_fields(one.body) or VARIANT_ID.search(one.body) for one in plain)
    return plain if is_jupytext or is_handout else []


def _fenced_blocks(text: str) -> Iterator[_Block]:
    """Those outside the comments that jupytext puts around a text cell that has code in it."""
    position, is_in_region = 0, False
    for found in _FENCE.finditer(text):
        for mark in _BETWEEN_TEXT_CELLS.findall(text, position, found.start()):
            is_in_region = bool(_REGION_START.match(mark))
        position = found.end()
        if not is_in_region:
            yield _Block(*found.span(), found["info"].strip(), found["body"])


def _options(block: _Block) -> str:
    found = _OPTIONS.match(block.body)
    return found[0] if found else ""


def _text_cells(text: str) -> Iterator[Cell]:
    return (Cell("markdown", part) for part in _BETWEEN_TEXT_CELLS.split(text))
