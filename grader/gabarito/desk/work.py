"""What a student handed in, for a marker to read."""

import re
from collections.abc import Sequence

from gabarito.core.handout import items_in
from gabarito.core.messages import ENGLISH
from gabarito.core.records.result import Result
from gabarito.core.records.submission import Cell
from gabarito.gradebook.notebooks import HIDDEN, without_typed_identity
from gabarito.items.notebook_text import NotebookText

_SHORTEST_ID = 5


def code_for(cells: Sequence[Cell], item: str) -> list[str]:
    """The cells that define or answer the item, or else the code just above its self-check."""
    text = NotebookText(cells, ENGLISH)
    if numbers := text.cells_with(item):
        return [text.code[number] for number in numbers]
    checks = [number for number, code in text.code.items() if item in items_in(code)]
    above = [code for number, code in text.code.items() if checks and number < checks[0]]
    return above[-1:]


def without_identity(text: str, result: Result) -> str:
    """A short id or a single name could be a number or a word of the answer, so those stay."""
    text = without_typed_identity(text)
    ids = {result.student, result.student_id}
    known = [one for one in ids if len(one) >= _SHORTEST_ID and any(map(str.isdigit, one))]
    for name in (*known, *([result.name] if " " in result.name else [])):
        text = re.sub(rf"(?<![\w.+/]){re.escape(name)}(?![\w+/])", HIDDEN, text, flags=re.I)
    return text
