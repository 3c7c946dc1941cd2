"""Finding a written answer, wherever near its question the student typed it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from gabarito.core.handout import (
    headings_in,
    is_self_check,
    items_in,
    labels_in,
    without_labels,
    work_in,
)
from gabarito.core.records.release import Release
from gabarito.core.records.submission import Cell
from gabarito.core.records.variant import Question
from gabarito.core.text.pictures import without_picture_data
from gabarito.items.kind import Place
from gabarito.items.question_kind import prompt_cell


def written_answer(question: Question, cells: Iterable[Cell], release: Release) -> str | None:
    """None if neither the question's cell nor its answer's is left, and nothing else is written."""
    own, elsewhere = _sort_cells(question.id, _separated(cells, release), release)
    text = without_labels("\n\n".join(dict.fromkeys(own)))
    prompt = prompt_cell(question, Place(1, "", release.language)).source
    # The first two paragraphs are the heading, which is gone already.
    for paragraph in prompt.split("\n\n")[2:]:
        text = text.replace(paragraph, "").replace(without_picture_data(paragraph), "")
    # With nothing under the question, any other prose may be the answer, and a person will judge.
    return text.strip() or "\n\n".join(elsewhere).strip() or ("" if own else None)


def _separated(cells: Iterable[Cell], release: Release) -> Iterator[Cell]:
    """Exports join adjacent text cells, so cut one wherever another part of the handout starts."""
    for cell in cells:
        if cell.kind == "code" or not headings_in(cell.source):
            yield cell
            continue
        paragraphs = cell.source.split("\n\n")
        starts = [
            index
            for index in range(1, len(paragraphs))
            if _starts_part("\n\n".join(paragraphs[index : index + 2]).strip(), release)
        ]
        for start, end in pairwise([0, *starts, len(paragraphs)]):
            yield Cell("markdown", "\n\n".join(paragraphs[start:end]))


def _starts_part(text: str, release: Release) -> bool:
    if text.startswith("#") and headings_in(text):
        return True
    # A first line with no words, such as `$$`, could as well be the student's.
    return _starts_passage(text, release) and any(map(str.isalpha, text.partition("\n")[0]))


def _sort_cells(item: str, cells: Iterable[Cell], release: Release) -> tuple[list[str], list[str]]:
    """The cells that stand under this question, and the student's prose that is under none."""
    own, elsewhere = [], []
    current_item = None
    for cell in cells:
        source = cell.source
        labels, headings = labels_in(source), headings_in(source)
        if item in (*labels, *headings):
            current_item = item
        elif cell.kind == "code" and item in source and item in work_in(source):
            own.append(source)
            continue
        elif labels or headings or _is_from_handout(cell, release):
            current_item = labels[0] if labels else None
            continue
        if current_item == item:
            own.append(source)
        elif current_item is None and cell.kind == "markdown":
            elsewhere.append(source)
    return own, elsewhere


def _is_from_handout(cell: Cell, release: Release) -> bool:
    source = cell.source.strip()
    if cell.kind == "code":
        is_given = source in release.demonstrations or is_self_check(source)
        return is_given or not items_in(source).isdisjoint(release.order)
    return _starts_passage(source, release)


def _starts_passage(text: str, release: Release) -> bool:
    first_line = text.partition("\n")[0]
    return first_line in release.passages or first_line == f"# {release.title}"
