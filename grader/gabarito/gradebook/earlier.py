"""What a folder of results remembers of its last run, whichever version of Gabarito wrote it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import ENGLISH, verbatim
from gabarito.core.records.result import Result
from gabarito.gradebook.files import RESULTS
from gabarito.gradebook.store import ClassStore, LastRun, final_results
from gabarito.gradebook.timed_work import TimedWork
from gabarito.gradebook.typed_marks import MarkHistory, history_of

FORMAT_1_MEMORY = ".job.json"


class Earlier(NamedTuple):
    run: LastRun | None
    results: list[Result]
    history: MarkHistory
    timed: dict[str, TimedWork]
    """By student."""


def read_earlier(folder: Path) -> Earlier:
    store = ClassStore(folder)
    if run := store.last_run():
        graded, marks = store.graded(), store.marks()
        results = final_results(graded, marks, run.language, explained=run.job.feedback == "full")
        timed = {one.result.student: one.timed for one in graded if one.timed}
        return Earlier(run, results, history_of(marks), timed)
    return _from_format_1(folder)


def _from_format_1(folder: Path) -> Earlier:
    """Such a folder has no store. Its next run makes one from these two files."""
    with _naming_damage(folder / RESULTS) as content:
        results = [
            _format_1_result(json.loads(line)) for line in content.splitlines() if line.strip()
        ]
    with _naming_damage(folder / FORMAT_1_MEMORY) as content:
        if not content:
            return Earlier(None, results, {}, {})
        memory = json.loads(content)
        fields = memory | {"notices": (), "language": ENGLISH}
        run = msgspec.convert(fields, LastRun, dec_hook=lambda _, path: Path(path))
        run = replace(run, notices=tuple(map(verbatim, memory["notices"])))
        history = msgspec.convert(memory["marks"], dict[str, tuple[str, float]])
        return Earlier(run, results, history, {})


def _format_1_result(line: dict[str, Any]) -> Result:
    result = msgspec.convert(line, Result)
    return replace(result, notices=result.notices or tuple(map(verbatim, line.get("flags", ()))))


@contextmanager
def _naming_damage(path: Path) -> Iterator[bytes]:
    """Yields the file's content, or nothing if there is no such file."""
    try:
        yield path.read_bytes() if path.exists() else b""
    except (ValueError, KeyError, TypeError, msgspec.MsgspecError) as error:
        raise UserError(f"{path} is damaged ({error}). Delete it, and grade again.") from None
