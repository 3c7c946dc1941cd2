"""The files as they were handed in. The store keeps no outputs, so those are read from here."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gabarito.core.records.submission import Cell
from gabarito.gradebook.files import RESULTS
from gabarito.gradebook.job import Job
from gabarito.gradebook.notebooks import without_typed_identity
from gabarito.intake.notebooks import UnreadableFile, read_cells
from gabarito.intake.unpack import unpack

Readers = dict[str, Callable[[], bytes | None] | None]
_MOST_FILES_BESIDE = 50
_PICTURES = ("image/png", "image/jpeg", "image/gif")
_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class Output(NamedTuple):
    kind: Literal["text", "html", "markdown", "picture"]
    content: str
    """As the student's file has it, so nothing in it can be trusted. A picture is an address."""


def original_file(job: Job, source: str) -> bytes | None:
    """None if the download is no longer there, or no longer has it."""
    return read() if (read := _files_of(job).get(source)) else None


def _files_of(job: Job) -> Readers:
    if job.is_on_paper or not job.submissions.exists():
        return {}
    paths = (job.submissions, job.out / RESULTS)
    last_changes = tuple(path.stat().st_mtime_ns for path in paths if path.exists())
    return _readers(job.submissions, job.out, last_changes)


@lru_cache(maxsize=1)
def _readers(submissions: Path, out: Path, last_changes: object) -> Readers:
    """Listing a large download takes seconds. `last_changes` is only part of the cache's key."""
    return {file.source: file.read for file in unpack(submissions, [out])}


def saved_outputs(job: Job, source: str, graded: Sequence[Cell]) -> dict[int, list[Output]]:
    """By the position of each cell, if its file is a notebook that is still as it was graded."""
    starts = [at + 1 for at, cell in enumerate(graded) if cell.labels.notebook]
    # The notebooks that make up one of nbgrader's submissions lie side by side.
    folder = source.rpartition("/")[0]
    beside = (name for name in _files_of(job) if name.rpartition("/")[0] == folder)
    texts = [cell.source for cell in graded]
    found: dict[int, list[Output]] = {}
    for name in islice(beside, _MOST_FILES_BESIDE) if starts else [source]:
        sources, outputs = _read_notebook(original_file(job, name) or b"", name)
        for start in starts or [0]:
            if sources == texts[start : start + len(sources)]:
                found.update(enumerate(outputs, start))
    return found


def _read_notebook(content: bytes, name: str) -> tuple[list[str], list[list[Output]]]:
    # Any shape of JSON may be here, and a file that is odd in any way is shown with no outputs.
    odd = (UnreadableFile, ValueError, LookupError, TypeError, AttributeError, RecursionError)
    with suppress(*odd):
        sources = [without_typed_identity(cell.source) for cell in read_cells(content, name)]
        cells = json.loads(content)["cells"]
        return sources, [list(map(_output, cell.get("outputs") or ())) for cell in cells]
    return [], []


def _output(saved: dict[str, Any]) -> Output:
    data = {kind: "".join(map(str, text)) for kind, text in saved.get("data", {}).items()}
    for kind in _PICTURES:
        if kind in data:
            return Output("picture", f"data:{kind};base64,{''.join(data[kind].split())}")
    if "<table" in data.get("text/html", ""):
        return Output("html", data["text/html"])
    if text := data.get("text/markdown") or data.get("text/latex"):
        return Output("markdown", text)
    text = "".join(saved.get("text", "")) or "\n".join(saved.get("traceback", ()))
    return Output("text", _COLOURS.sub("", text or data.get("text/plain", "")))
