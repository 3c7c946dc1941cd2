"""Students' notebooks as the store keeps them, for the desk to show."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import msgspec

from gabarito.core.handout import identity_fields
from gabarito.core.records.submission import Cell, Labels, Submission

HIDDEN = "▒▒▒"
_Kept = tuple[Literal["code", "markdown"], str, tuple[tuple[str, str], ...], Labels]


class PackedNotebooks(NamedTuple):
    """Most cells are the handout's own, so each different one is kept once."""

    cells: list[tuple[int, bytes]]
    notebooks: list[tuple[str, bytes]]
    """Each student, with the numbers of their cells."""


def packed_notebooks(submissions: Iterable[Submission]) -> PackedNotebooks:
    """Of those that count. A student's own modules follow the notebook's cells."""
    numbers: dict[_Kept, int] = {}
    notebooks = []
    for one in submissions:
        if one.status != "superseded" and one.cells:
            cells = [
                (c.kind, c.source, c.attachments, c.labels) for c in (*one.cells, *_modules(one))
            ]
            own = [numbers.setdefault(cell, len(numbers)) for cell in cells]
            notebooks.append((one.student, msgspec.json.encode(own)))
    records = [
        (number, msgspec.json.encode((kind, without_typed_identity(source), *rest)))
        for (kind, source, *rest), number in numbers.items()
    ]
    return PackedNotebooks(records, notebooks)


def without_typed_identity(source: str) -> str:
    """Where the LMS keeps its students anonymous, the store must not hold their names either."""
    for _, typed in identity_fields(source):
        if typed.strip():
            source = source.replace(f"={typed}", f"= {HIDDEN}")
    return source


def unpacked_cell(record: bytes) -> Cell:
    kind, source, attachments, labels = msgspec.json.decode(record, type=_Kept)
    return Cell(kind, source, attachments, labels=labels)


def _modules(submission: Submission) -> list[Cell]:
    return [
        Cell("code", f"# {path}\n{content.decode(errors='replace')}")
        for path, content in submission.files
        if path.endswith(".py")
    ]
