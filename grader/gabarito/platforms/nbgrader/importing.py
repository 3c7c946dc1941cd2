"""Reading an assignment in nbgrader's `source/` folder."""

import json
import re
from collections import Counter
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from gabarito.core.errors import Faults, UserError
from gabarito.core.existing_cells import without_tags
from gabarito.core.records.existing import Existing, SourceCell, SourceNotebook, Test, TestCase
from gabarito.core.records.variant import Question
from gabarito.intake.labels import NbgraderLabel
from gabarito.platforms.nbgrader.regions import (
    HIDDEN_TESTS,
    MARK_SCHEME,
    first_line_of,
    only,
    without,
    without_solution,
)
from gabarito.platforms.shared.importing import (
    Imported,
    digest_of,
    files_in,
    libraries_to_preload,
    marked_question,
    question_for,
    requirement_lines,
)

_LEFT_OUT = ("*.ipynb", ".ipynb_checkpoints", "*.pyc", "__pycache__", "feedback")
_AUTOTEST = re.compile(r"(?m)^\s*### *(HASHED )?AUTOTEST")


class _SolvedCell(NamedTuple):
    """A cell of the source, with its solution."""

    kind: Any
    source: str
    label: NbgraderLabel


def read_source(folder: Path) -> Imported:
    paths = sorted(folder.glob("*.ipynb"))
    read = {}
    with Faults() as faults:
        for path in paths:
            with faults.collect():
                read[path.stem] = _cells_of(path)
    graded = (cell.label for cells in read.values() for cell in cells)
    ids = Counter(label.grade_id for label in graded if label.grade or label.task)
    if not ids:
        raise UserError(
            f"{folder} is not a release, and no notebook in it has a cell that nbgrader grades. "
            "Give the folder that `gabarito build --out` wrote, or nbgrader's source/NAME."
        )
    notebooks, tests, questions = [], [], []
    for name, cells in read.items():
        released = [_released(cell, name, ids) for cell in cells]
        notebooks.append(SourceNotebook(name, tuple(released)))
        for position, (cell, source) in enumerate(zip(cells, released, strict=True)):
            if source.role == "test":
                tests.append(_test(cell, source.item, name))
                questions.append(question_for(tests[-1]))
            elif source.item:
                questions.append(_marked(cell, source, released[:position]))
    files = {
        name: path
        for name, path in files_in(folder).items()
        if not any(fnmatch(part, pattern) for part in name.split("/") for pattern in _LEFT_OUT)
    }
    lists = (place / "requirements.txt" for place in (folder, folder.resolve().parent.parent))
    requirements = tuple(next(filter(None, map(requirement_lines, lists)), ()))
    code = "\n".join(
        cell.source for cells in read.values() for cell in cells if cell.kind == "code"
    )
    existing = Existing(
        tool="nbgrader",
        digest=digest_of(paths),
        tests=tuple(tests),
        notebooks=tuple(notebooks),
        shows_hidden=True,
        requirements=requirements,
        libraries=libraries_to_preload(code, files, set(), ()),
    )
    return Imported(folder.resolve().name, existing, questions, files)


def _cells_of(path: Path) -> list[_SolvedCell]:
    try:
        notebook = _in_format_4(path.read_text("utf-8-sig"))
        sources = ["".join(cell["source"]) for cell in notebook["cells"]]
        kinds = ["code" if c["cell_type"] == "code" else "markdown" for c in notebook["cells"]]
        labels = [cell["metadata"].get("nbgrader", {}) for cell in notebook["cells"]]
        language = notebook["metadata"].get("kernelspec", {}).get("language") or "python"
        converted = msgspec.convert(labels, list[NbgraderLabel], strict=False)
    except Exception as error:
        raise UserError(f"{path} cannot be read ({error}). Save it again in Jupyter.") from None
    if not language.lower().startswith("python"):
        raise UserError(f"{path} is in {language}, which Gabarito does not run. Use nbgrader.")
    cells = list(map(_SolvedCell, kinds, sources, converted))
    seen: set[str] = set()
    for number, cell in enumerate(cells, 1):
        if fault := _fault_in(cell, seen):
            raise UserError(f"{path}, cell {number}: {fault}.")
    return cells


def _in_format_4(text: str) -> Any:
    """Importing nbformat can take seconds, so it is left for a notebook that is old or damaged."""
    with suppress(ValueError, LookupError, TypeError):
        if (notebook := json.loads(text))["nbformat"] == 4 and "cells" in notebook:
            return notebook
    import nbformat

    return nbformat.convert(nbformat.reader.reads(text), 4)


def _fault_in(cell: _SolvedCell, seen: set[str]) -> str | None:
    label = cell.label
    if cell.kind == "code" and _AUTOTEST.search(cell.source):
        return (
            "Gabarito does not run `AUTOTEST`. Run `nbgrader generate_assignment "
            "--source_with_tests`, and give the folder in source_with_tests/"
        )
    if not (label.grade or label.solution or label.locked or label.task):
        return None
    if not label.grade_id or label.grade_id in seen:
        return f"its id, `{label.grade_id}`, is empty or repeated. Give it one of its own"
    seen.add(label.grade_id)
    if (label.grade or label.task) and not (isinstance(label.points, float) and label.points >= 0):
        return "its points are not a number of zero or more. Give it some"
    return None


def _released(cell: _SolvedCell, notebook: str, graded_ids: Counter[str]) -> SourceCell:
    label, kind = cell.label, cell.kind
    # An id need only be unique within its notebook.
    item = label.grade_id if graded_ids[label.grade_id] == 1 else f"{notebook}/{label.grade_id}"
    if label.solution:
        stub = SourceCell(kind, without_solution(cell.source, kind), label.grade_id, "answer")
        return replace(stub, role="marked", item=item) if label.grade else stub
    if label.grade and kind == "code":
        return SourceCell(kind, without(HIDDEN_TESTS, cell.source), label.grade_id, "test", item)
    if label.grade or label.task:
        return SourceCell(kind, without(MARK_SCHEME, cell.source), label.grade_id, "task", item)
    if label.locked:
        return SourceCell(kind, cell.source, label.grade_id, "locked")
    return SourceCell(kind, cell.source)


def _test(cell: _SolvedCell, item: str, notebook: str) -> Test:
    hidden_from = first_line_of(HIDDEN_TESTS, cell.source)
    case = TestCase(
        name=item,
        points=float(cell.label.points or 0),
        code=cell.source,
        is_hidden=hidden_from is not None,
        public_lines=hidden_from or 0,
    )
    return Test(item, item, "cell", (case,), notebook=notebook)


def _marked(cell: _SolvedCell, released: SourceCell, above: list[SourceCell]) -> Question:
    points = float(cell.label.points or 0)
    if released.role == "task":
        return marked_question(
            released.item, released.source, points, only(MARK_SCHEME, cell.source)
        )
    texts = (one.source for one in reversed(above) if one.kind == "markdown" and not one.item)
    model = f"```python\n{cell.source}\n```" if cell.kind == "code" else cell.source
    return marked_question(released.item, without_tags(next(texts, "")), points, model)
