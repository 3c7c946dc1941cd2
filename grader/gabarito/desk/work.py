"""What a student handed in, for a marker to read."""

import re
from collections.abc import Sequence
from itertools import takewhile

from gabarito.core.messages import ENGLISH
from gabarito.core.records.existing import Existing
from gabarito.core.records.result import Result
from gabarito.core.records.submission import Cell
from gabarito.desk.current import CurrentClass
from gabarito.gradebook.notebooks import HIDDEN, without_typed_identity
from gabarito.items.notebook_text import NotebookText

_SHORTEST_ID = 5
_CELLS_SHOWN = 4
_OTTER_CHECK = re.compile(r"""\b\w+\.check\(\s*["']([^"'\n]+)["']\s*\)""")


def code_for(current: CurrentClass, student: str, item: str) -> list[str]:
    """The student's cells that an autograded item judges."""
    cells, existing = current.store.notebook(student), current.stored.release.existing
    if not existing:
        text = NotebookText(cells, ENGLISH)
        return [text.code[number] for number in text.cells_with(item)]
    if existing.tool == "nbgrader":
        return _answer_above_test(cells, existing, item)
    name = next(test.checked_as for test in existing.tests if test.item == item)
    return _code_before_check(cells, name)


def _answer_above_test(cells: Sequence[Cell], existing: Existing, item: str) -> list[str]:
    notebook = next(one for one in existing.notebooks if any(c.item == item for c in one.cells))
    above = takewhile(lambda cell: cell.item != item, notebook.cells)
    nearest = [cell.grade_id for cell in above if cell.role == "answer"][-1:]
    found, inside = [], notebook.name
    for cell in cells:
        inside = cell.labels.notebook or inside
        if inside == notebook.name and cell.labels.grade_id in nearest:
            found.append(cell.source)
    return found


def _code_before_check(cells: Sequence[Cell], name: str) -> list[str]:
    """Back to the check before it. Checks that follow one another share their code."""
    code: list[str] = []
    was_checked = False
    for cell in (cell for cell in cells if cell.kind == "code"):
        if _OTTER_CHECK.sub("", cell.source).strip():
            code, was_checked = [cell.source] if was_checked else [*code, cell.source], False
        checks = [*cell.labels.checks, *_OTTER_CHECK.findall(cell.source)]
        if name in checks:
            return code[-_CELLS_SHOWN:]
        was_checked |= bool(checks)
    return []


def without_identity(text: str, result: Result) -> str:
    """A short id or a single name could be a number or a word of the answer, so those stay."""
    text = without_typed_identity(text)
    ids = {result.student, result.student_id}
    known = [one for one in ids if len(one) >= _SHORTEST_ID and any(map(str.isdigit, one))]
    for name in (*known, *([result.name] if " " in result.name else [])):
        text = re.sub(rf"(?<![\w.+/]){re.escape(name)}(?![\w+/])", HIDDEN, text, flags=re.I)
    return text
