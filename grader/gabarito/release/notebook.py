"""A variant as a notebook: blank, solved, or filled in with any other work."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gabarito.course.assignment import QuizSpec
from gabarito.course.fields import translate
from gabarito.draw.variants import VariantDrawer
from gabarito.records.release import Release
from gabarito.records.submission import Cell
from gabarito.records.variant import Variant
from gabarito.release import cells, wording
from gabarito.text.rules import write_points

Work = Mapping[str, str]
"""By item: a task's cell, a question's answer as Python, or a written answer's text."""

UNPACK_POSITION = 2


def solved_work(release: Release, variant: Variant) -> dict[str, str]:
    answers = {q.id: cells.right_value(q, release.language) for q in variant.questions}
    return {task.id: task.solution for task in release.tasks} | answers


def notebook_cells(
    drawer: VariantDrawer,
    release: Release,
    variant: Variant,
    work: Work,
    name: str = "",
    student_id: str = "",
) -> list[Cell]:
    language = release.language
    points = release.points(variant)
    student_id = student_id or (variant.label if release.personal else "")
    spec = drawer.entry.spec
    return [
        cells.markdown(
            f"# {release.title}",
            spec.intro[language] if isinstance(spec, QuizSpec) else "",
            wording.INSTRUCTIONS(language),
            wording.TASK_INSTRUCTIONS(language) if release.tasks else "",
            wording.SUMMARY(language, points=write_points(points, language), variant=variant.id),
        ),
        cells.code(
            f"student_name = {json.dumps(name, ensure_ascii=False)}  # {wording.NAME(language)}",
            f"student_id = {json.dumps(student_id, ensure_ascii=False)}"
            f"  # {wording.STUDENT_ID(language)}",
        ),
        *([cells.code(release.setup)] if release.setup else []),
        cells.opening(variant.id, variant.setup),
        *_body(drawer, release, variant, work),
        cells.markdown(wording.CLOSING(language)),
        cells.self_check(None),
    ]


def _body(drawer: VariantDrawer, release: Release, variant: Variant, work: Work) -> Iterator[Cell]:
    language, spec = release.language, drawer.entry.spec
    questions = {q.id: (number, q) for number, q in enumerate(variant.questions, 1)}
    tasks = {task.id: (number, task) for number, task in enumerate(release.tasks, 1)}

    def question_cells(name: str) -> Iterator[Cell]:
        number, question = questions[name]
        yield cells.prompt(question, number, language)
        yield cells.answer_cell(question, variant.id, language, work.get(name))

    if isinstance(spec, QuizSpec):
        for name in questions:
            yield from question_cells(name)
        return
    for block in spec.body:
        if block.text:
            yield cells.markdown(block.text[language])
        elif block.demo:
            yield cells.code(translate(block.demo, language))
        elif block.task:
            number, task = tasks[block.task]
            title = cells.heading(wording.TASK, number, task.title, task.id, task.points, language)
            yield cells.markdown(title, task.statement)
            blank = cells.starter(task.id, task.parameters, language)
            yield cells.code(work[task.id]) if task.id in work else blank
            yield cells.self_check(task.id)
        elif block.item:
            yield from question_cells(block.item)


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
    return json.dumps(document, ensure_ascii=False).encode()


def _cell_json(cell: Cell, index: int) -> dict[str, Any]:
    # Colab and JupyterLab each have their own way to fold a cell away.
    folded = {"cellView": "form", "jupyter": {"source_hidden": True}}
    fields: dict[str, Any] = {
        "cell_type": cell.kind,
        "id": f"cell-{index}",
        "metadata": folded if cell.source.startswith("# @title") else {},
        "source": cell.source.splitlines(keepends=True),
    }
    return fields | ({"execution_count": None, "outputs": []} if cell.kind == "code" else {})
