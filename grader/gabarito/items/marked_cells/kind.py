"""Cells wait for a person, with the outputs that were saved, unless they are as handed out."""

import re
from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from gabarito.core.existing_cells import cells_after_task, is_placeholder, marked_regions
from gabarito.core.records.existing import SourceCell
from gabarito.core.records.result import ItemResult, unscored
from gabarito.core.records.submission import Cell
from gabarito.core.records.variant import Question
from gabarito.core.text.pictures import with_attachments
from gabarito.items.kind import Kind
from gabarito.items.notebook_test.wording import NOT_HANDED_IN
from gabarito.items.notebook_test.work import TestedWork
from gabarito.items.question_kind import WAITING
from gabarito.items.work import Work
from gabarito.items.written.kind import CELL_NOT_FOUND
from gabarito.selfcheck.findings import BLANK


class MarkedCellsKind(Kind[Question]):
    is_marked_by_hand = True
    has_key_by_variant = False

    def grade(self, item: Question, work: Work) -> ItemResult:
        tested, language = cast(TestedWork, work), work.language
        sources = ((n.name, cell) for n in tested.existing.notebooks for cell in n.cells)
        name, source = next((found for found in sources if found[1].item == item.id), ("", None))
        if not (notebook := tested.notebooks.get(name)):
            return unscored(item.id, item.points, "not_attempted", NOT_HANDED_IN(language))
        cells = list(notebook.text.cells.values())
        answer = _in_nbgrader(source, cells) if source else _in_otter(item, cells)
        if answer is None:
            return unscored(item.id, item.points, "pending", CELL_NOT_FOUND(language))
        written = [cell for cell in answer if not _is_blank(cell, source)]
        # A task is done anywhere in the notebook, so only a person can say that it was not.
        if not written and not (source and source.role == "task"):
            return unscored(item.id, item.points, "not_attempted", BLANK(language))
        waiting = unscored(item.id, item.points, "pending", WAITING(language))
        return replace(waiting, given="\n\n".join(map(_as_markdown, written)))


def _in_nbgrader(source: SourceCell, cells: Sequence[Cell]) -> list[Cell] | None:
    places = [at for at, cell in enumerate(cells) if cell.labels.grade_id == source.grade_id]
    if places and source.role == "task":
        return [cells[at] for at in cells_after_task(cells, places[-1])]
    return [cells[at] for at in places] or None


def _in_otter(item: Question, cells: Sequence[Cell]) -> list[Cell] | None:
    region = next((region for region in marked_regions(cells) if region.item == item.id), None)
    if not region:
        return None
    # Some students type their answer in the question's own cell.
    added = region.prompt
    for paragraph in item.prompt.split("\n\n"):
        added = added.replace(paragraph, "", 1)
    return [Cell("markdown", added, region.cells[0].attachments), *region.cells[1:]]


def _is_blank(cell: Cell, source: SourceCell | None) -> bool:
    is_as_released = (
        source and source.role == "marked" and cell.source.split() == source.source.split()
    )
    return bool(is_as_released) or cell.labels.is_as_released or is_placeholder(cell)


def _as_markdown(cell: Cell) -> str:
    if cell.kind == "markdown":
        return with_attachments(cell.source.strip(), dict(cell.attachments))
    parts = [_fenced(cell.source, "python")]
    parts += [_fenced(cell.outputs.text, "")] if cell.outputs.text.strip() else []
    return "\n\n".join([*parts, *(f"![]({address})" for _, address in cell.attachments)])


def _fenced(text: str, language: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return "\n".join([fence + language, text.strip("\n"), fence])


KIND = MarkedCellsKind()
