"""A variant as a notebook: blank, solved, or filled in with any other work."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from gabarito.core.handout import (
    code_cell,
    identity_cell,
    markdown_cell,
    opening_cell,
    self_check_cell,
)
from gabarito.core.messages import phrase, say
from gabarito.core.records.release import Item, Release
from gabarito.core.records.submission import Cell
from gabarito.core.records.variant import Question, Variant
from gabarito.core.text.images import embedded_in_cell
from gabarito.core.text.rules import write_points
from gabarito.course.assignment import QuizSpec
from gabarito.course.variants import VariantDrawer
from gabarito.items.forms import numbered_items
from gabarito.items.kind import Place
from gabarito.items.registry import kind_of
from gabarito.specs.fields import translate

WorkByItem = Mapping[str, str]
"""By item: a task's cell, a question's answer as Python, or a written answer's text."""

UNPACK_POSITION = 2
CLOSING = phrase(
    "## Before you hand in\n\nRestart the kernel and run everything. The cell below lists what is "
    "still blank or failing."
)
_INSTRUCTIONS = phrase(
    "Fill in your name and id, and run the cells in order. For each question, write your answer "
    "inside `answer(...)` and run the cell. At the end, save this `.ipynb` file and hand it in."
)
_TASK_INSTRUCTIONS = phrase(
    'For each task, complete the function and keep its name. `check("name")` tests it at once, on '
    "public cases; grading uses other inputs. A function may use earlier ones, and an error in one "
    "of them costs points only once."
)


def solved_work(release: Release, variant: Variant) -> dict[str, str]:
    items = release.items(variant)
    return {item.id: kind_of(item).solved_work(item, release.language) for item in items}


def notebook_cells(
    drawer: VariantDrawer,
    release: Release,
    variant: Variant,
    work: WorkByItem,
    name: str = "",
    student_id: str = "",
) -> list[Cell]:
    language = release.language
    points = release.points(variant)
    student_id = student_id or (variant.label if release.personal else "")
    cells = [
        markdown_cell(
            f"# {release.title}",
            drawer.entry.spec.intro[language],
            _INSTRUCTIONS(language),
            _TASK_INSTRUCTIONS(language) if release.tasks else "",
            say(
                language,
                "Total: {points}. Version `{variant}`.",
                points=write_points(points, language),
                variant=variant.id,
            ),
        ),
        identity_cell(name, student_id, language),
        *([code_cell(release.setup)] if release.setup else []),
        opening_cell(variant.id, variant.setup),
        *_body(drawer, release, variant, work),
        markdown_cell(CLOSING(language)),
        self_check_cell(None),
    ]
    return [Cell(cell.kind, embedded_in_cell(cell.source, release.images)) for cell in cells]


def _body(
    drawer: VariantDrawer, release: Release, variant: Variant, work: WorkByItem
) -> Iterator[Cell]:
    language, spec = release.language, drawer.entry.spec
    numbered: list[tuple[int, Item]] = [
        *enumerate(release.tasks, 1),
        *numbered_items(variant.questions),
    ]
    item_cells: dict[str, list[Cell]] = {}
    for number, item in numbered:
        cells = kind_of(item).cells(item, Place(number, variant.id, language), work.get(item.id))
        name = item.pergunta if isinstance(item, Question) else item.id
        item_cells.setdefault(name, []).extend(cells)
    if isinstance(spec, QuizSpec):
        yield from itertools.chain(*item_cells.values())
        return
    for block in spec.body:
        if block.text:
            yield markdown_cell(block.text[language])
        elif code := block.demo or block.code:
            yield code_cell(translate(code, language))
        elif block.item:
            yield from item_cells[block.item]


def notebook_file(notebook: Sequence[Cell]) -> bytes:
    document = {
        "cells": [_cell_json(cell, index) for index, cell in enumerate(notebook)],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return msgspec.json.encode(document)


def _cell_json(cell: Cell, index: int) -> dict[str, Any]:
    # Colab and JupyterLab each have their own way to fold a cell away.
    folded = {"cellView": "form", "jupyter": {"source_hidden": True}}
    fields: dict[str, Any] = {
        "cell_type": cell.kind,
        "id": f"cell-{index}",
        "metadata": folded if cell.source.startswith("# @title") else {},
        "source": cell.source,
    }
    return fields | ({"execution_count": None, "outputs": []} if cell.kind == "code" else {})
