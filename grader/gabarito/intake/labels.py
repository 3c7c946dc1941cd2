"""What otter and nbgrader keep in a notebook's metadata, and the outputs that a marker needs."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from gabarito.core.existing_cells import BEGIN_QUESTION, cells_after_task, marked_regions
from gabarito.core.records.submission import Cell, Labels
from gabarito.intake.outputs import shown_outputs

_SIGNS = (b'"nbgrader"', b'"otter', BEGIN_QUESTION[5:-4].encode())


class NbgraderLabel(Struct):
    grade_id: str = ""
    grade: bool = False
    solution: bool = False
    locked: bool = False
    task: bool = False
    points: float | str | None = None
    checksum: str = ""


class _OtterLabel(Struct):
    tests: Any = None
    ignore: bool = False
    assignment_name: str | None = None


class _Metadata(Struct):
    nbgrader: NbgraderLabel = field(default_factory=NbgraderLabel)
    otter: _OtterLabel = field(default_factory=_OtterLabel)
    tags: list[Any] = []


def may_have_labels(notebook: bytes) -> bool:
    return any(sign in notebook for sign in _SIGNS)


def with_labels(
    cells: Sequence[Cell], saved: Sequence[tuple[msgspec.Raw, msgspec.Raw]], top: msgspec.Raw
) -> list[Cell]:
    """`saved` has each cell's metadata and outputs, and `top` the notebook's own metadata."""
    metadata = [_read(raw) for raw, _ in saved]
    labelled = list(map(_labelled, cells, metadata))
    if labelled and (name := _read(top).otter.assignment_name):
        labelled[0] = replace(labelled[0], labels=replace(labelled[0].labels, assignment=name))
    marked = {position for region in marked_regions(cells) for position in region.positions}
    for position, label in enumerate(one.nbgrader for one in metadata):
        if label.task:
            marked.update(cells_after_task(labelled, position))
        elif label.grade and label.solution:
            marked.add(position)
    for position in (position for position in marked if cells[position].kind == "code"):
        cell, (text, pictures) = labelled[position], shown_outputs(saved[position][1])
        outputs = replace(cell.outputs, text=text)
        labelled[position] = replace(cell, attachments=pictures, outputs=outputs)
    return labelled


def _read(metadata: msgspec.Raw) -> _Metadata:
    # Metadata that cannot be read must not cost the student the notebook.
    with suppress(msgspec.DecodeError, ValueError, RecursionError):
        return msgspec.json.decode(metadata, type=_Metadata, strict=False)
    return _Metadata()


def _labelled(cell: Cell, metadata: _Metadata) -> Cell:
    otter, nbgrader = metadata.otter, metadata.nbgrader
    labels = Labels(
        grade_id=nbgrader.grade_id,
        is_as_released=nbgrader.solution and nbgrader.checksum == _checksum(cell, nbgrader),
        is_ignored=otter.ignore or "otter_ignore" in metadata.tags,
        checks=tuple(map(str, otter.tests)) if isinstance(otter.tests, list) else (),
    )
    return replace(cell, labels=labels) if labels != cell.labels else cell


def _checksum(cell: Cell, label: NbgraderLabel) -> str:
    """As nbgrader works it out for an answer's cell, when it releases the notebook."""
    points = float(label.points) if label.grade and isinstance(label.points, float) else ""
    text = f"{cell.source}{cell.kind}{label.grade}TrueFalse{label.grade_id}{points}"
    return hashlib.md5(text.encode(errors="replace"), usedforsecurity=False).hexdigest()
