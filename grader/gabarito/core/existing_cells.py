"""Recognising the parts of a notebook that was handed out by otter or by nbgrader."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from gabarito.core.records.existing import Existing, SourceNotebook
from gabarito.core.records.submission import Cell

BEGIN_QUESTION, _END_QUESTION = "<!-- BEGIN QUESTION -->", "<!-- END QUESTION -->"
_MARKER = re.compile(f"({BEGIN_QUESTION}|{_END_QUESTION})")
_CHECK = re.compile(r"""\.check\(\s{0,9}["']([^"'\n]{1,100})["']""")
_ONLY_CHECKS = re.compile(rf"(\s*\w+{_CHECK.pattern}\))*\s*")
_PLACEHOLDER = re.compile(
    r"[\s_*#.]*(type your answer here, replacing this text|your (answer|code) here)?[\s_*.]*"
    r"(raise NotImplementedError\(\))?\s*",
    re.IGNORECASE,
)
_LONGEST_PLACEHOLDER = 120
_STATED_NAME = re.compile(r"(?m)^name: *([\w.-]{1,60})$")
_NUMBER = re.compile(r"(?i)\b(?:question|quest[aã]o|exerc\w+|problema?|pregunta) (\d[\w.]{0,9})")
_MARKUP = re.compile(r"(?s)<!--.*?-->|<[^<>]*>")
_TAG = re.compile(r"</?(?:br|hr|div|span|p|b|i|em|strong|font|center|a)(?: \w+=[^<>]{0,300})? ?/?>")
_WORDS_IN_AN_ID = 5
_POINTS = re.compile(
    r"(?im)^[_*]*points:[_*]* *(?P<after>\d{1,4}(?:\.\d+)?)"
    r"|[(\[][_*]*(?P<before>\d{1,4}(?:[.,]\d+)?) *(?:p(?:oi|o|u)nto?s?|pts?|marks?)\.?[_*]*[)\]]"
)


class Region(NamedTuple):
    """What lies between otter's markers."""

    item: str
    """An id from the question's text, since otter's own name for it is not in the notebook."""
    prompt: str
    cells: list[Cell]
    """The first is the prompt's. The markers, and what lies outside them, are cut off."""
    positions: list[int]


def marked_regions(cells: Sequence[Cell]) -> Iterator[Region]:
    seen: Counter[str] = Counter()
    for pieces in _between_markers(cells):
        prompt = pieces[0][1].source.strip() if pieces[0][1].kind == "markdown" else ""
        if not prompt:
            pieces.insert(0, (pieces[0][0], Cell("markdown", "")))
        seen[item := _id_of(prompt)] += 1
        item = item if seen[item] == 1 else f"{item}-{seen[item]}"
        yield Region(
            item, without_tags(prompt), [cell for _, cell in pieces], [at for at, _ in pieces]
        )


def _between_markers(cells: Sequence[Cell]) -> list[list[tuple[int, Cell]]]:
    regions: list[list[tuple[int, Cell]]] = []
    is_inside = False
    for position, cell in enumerate(cells):
        has_marker = cell.kind == "markdown" and "QUESTION -->" in cell.source
        for piece in _MARKER.split(cell.source) if has_marker else [cell.source]:
            if has_marker and piece in (BEGIN_QUESTION, _END_QUESTION):
                is_inside = piece == BEGIN_QUESTION
                regions.append([])
            elif is_inside and piece.strip():
                regions[-1].append((position, replace(cell, source=piece)))
    return list(filter(None, regions))


def _id_of(prompt: str) -> str:
    start = prompt[:2000]
    if stated := _STATED_NAME.search(start):
        return f"manual-{stated[1]}"
    text = _MARKUP.sub(" ", start)
    if number := _NUMBER.search(text[:200]):
        return f"manual-{number[1].rstrip('._').lower()}"
    return "-".join(["manual", *re.findall(r"[^\W_]{1,20}", text.lower())[:_WORDS_IN_AN_ID]])


def without_tags(text: str) -> str:
    """Notebooks lay their questions out with HTML, which our pages would show as text."""
    return _TAG.sub("", text).strip()


def stated_points(prompt: str) -> float | None:
    """As in `Points: 2` or `(2 points)`. None unless the text gives just one such number."""
    found = {(one["after"] or one["before"]).replace(",", ".") for one in _POINTS.finditer(prompt)}
    return float(found.pop()) if len(found) == 1 else None


def cells_after_task(cells: Sequence[Cell], task: int) -> list[int]:
    """The positions of the cells between one of nbgrader's tasks and its next labelled cell."""
    return list(takewhile(lambda at: not cells[at].labels.grade_id, range(task + 1, len(cells))))


def is_placeholder(cell: Cell) -> bool:
    """Whether it holds only what either tool leaves in place of an answer, or only checks."""
    text = cell.source.strip()
    if len(text) > _LONGEST_PLACEHOLDER or (cell.attachments and cell.kind == "markdown"):
        return False
    return bool(_PLACEHOLDER.fullmatch(text) or _ONLY_CHECKS.fullmatch(text))


def looks_like(existing: Existing, cells: Sequence[Cell]) -> bool:
    """Whether these cells may be an answer to this assignment."""
    if existing.tool == "nbgrader":
        return any(likeness(notebook, cells) for notebook in existing.notebooks)
    named = cells[0].labels.assignment if cells else ""
    if named and existing.assignment_name:
        return named == existing.assignment_name
    checked = _checked(cells)
    return not checked or any(test.checked_as in checked for test in existing.tests)


def strange_checks(existing: Existing, cells: Sequence[Cell]) -> list[str]:
    """The checks that otter's zip lacks, if the notebook also lacks some of the zip's.

    Most labs have a `q1`, so a shared name shows little. And a test may have been dropped from the
    zip, or a check from the notebook, so only both together are a sign of another assignment.
    """
    checked, names = _checked(cells), {test.checked_as for test in existing.tests}
    public = {t.checked_as for t in existing.tests if not all(case.is_hidden for case in t.cases)}
    return sorted(checked - names) if existing.tool == "otter" and public - checked else []


def _checked(cells: Sequence[Cell]) -> set[str]:
    return {name for cell in cells if cell.kind == "code" for name in _CHECK.findall(cell.source)}


def likeness(notebook: SourceNotebook, cells: Sequence[Cell]) -> int:
    """How many of the source notebook's cells are among `cells`, by id or word for word.

    It is 0 if no id matches and at most a third of the texts do.
    """
    ids, texts = {cell.labels.grade_id for cell in cells}, {cell.source.strip() for cell in cells}
    by_id = sum(bool(cell.grade_id) and cell.grade_id in ids for cell in notebook.cells)
    by_text = sum(cell.source.strip() in texts for cell in notebook.cells if cell.source.strip())
    return by_id + by_text if by_id or 3 * by_text > len(notebook.cells) else 0


def notebooks_in(existing: Existing, cells: Sequence[Cell]) -> dict[str, list[Cell]]:
    """The cells of each notebook that a submission has, by the name of its source."""
    if not (cells and cells[0].labels.notebook):
        return {max(existing.notebooks, key=lambda one: likeness(one, cells)).name: list(cells)}
    found: dict[str, list[Cell]] = {}
    for cell in cells:
        if cell.labels.notebook:
            current = found[cell.labels.notebook] = []
        else:
            current.append(cell)
    return found
