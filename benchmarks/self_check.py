"""What a student waits for: the notebook's own cells, timed in a real kernel."""

from collections.abc import Iterator
from datetime import datetime
from statistics import median

import nbformat
from nbclient import NotebookClient

from benchmarks.classes import Assignment


def self_checks(lab: Assignment) -> Iterator[tuple[str, str]]:
    solved = next((lab.stored.private / "solutions").glob("*.ipynb"))
    notebook = nbformat.read(solved, 4)
    handout = lab.stored.private.parent / "student"
    NotebookClient(notebook, resources={"metadata": {"path": str(handout)}}).execute()
    times = [_seconds(cell) for cell in notebook.cells if cell.source.startswith("check(")]
    figure = f"median {median(times) * 1000:.0f} ms, at most {max(times) * 1000:.0f} ms"
    yield f"{lab.stored.release.name}: its {len(times)} self-checks", figure


def _seconds(cell: nbformat.NotebookNode) -> float:
    stamps = cell.metadata.execution
    started, ended = (datetime.fromisoformat(stamps[f"iopub.status.{s}"]) for s in ("busy", "idle"))
    return (ended - started).total_seconds()
