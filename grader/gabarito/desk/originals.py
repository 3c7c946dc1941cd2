"""The files as they were handed in. The store keeps no outputs, so those are read from here."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gabarito.core.records.submission import Cell
from gabarito.gradebook.files import RESULTS
from gabarito.gradebook.job import Job
from gabarito.gradebook.notebooks import without_typed_identity
from gabarito.intake.notebooks import UnreadableFile, read_cells
from gabarito.intake.unpack import unpack

_PICTURES = ("image/png", "image/jpeg", "image/gif")
_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class Output(NamedTuple):
    kind: Literal["text", "html", "markdown", "picture"]
    content: str
    """As the student's file has it, so nothing in it can be trusted. A picture is an address."""


def original_file(job: Job, source: str) -> bytes | None:
    """None if the download is no longer there, or no longer has it."""
    if job.is_on_paper or not job.submissions.exists():
        return None
    readers = _readers(job.submissions, job.out, _last_changes(job))
    return read() if (read := readers.get(source)) else None


def _last_changes(job: Job) -> tuple[int, ...]:
    paths = (job.submissions, job.out / RESULTS)
    return tuple(path.stat().st_mtime_ns for path in paths if path.exists())


@lru_cache(maxsize=1)
def _readers(
    submissions: Path, out: Path, last_changes: object
) -> dict[str, Callable[[], bytes | None] | None]:
    """Listing a large download takes seconds, so it is done again only after `last_changes`."""
    return {file.source: file.read for file in unpack(submissions, [out])}


def saved_outputs(job: Job, source: str, graded: Sequence[Cell]) -> list[list[Output]] | None:
    """For each cell. None unless the file is a notebook whose cells are still the graded ones."""
    content = original_file(job, source)
    # Any shape of JSON may be here, and a file that is odd in any way is shown with no outputs.
    with suppress(
        UnreadableFile, ValueError, LookupError, TypeError, AttributeError, RecursionError
    ):
        now = [without_typed_identity(cell.source) for cell in read_cells(content or b"", source)]
        if now == [cell.source for cell in graded[: len(now)]]:
            cells = json.loads(content or b"")["cells"]
            return [[_output(saved) for saved in cell.get("outputs") or ()] for cell in cells]
    return None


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
