"""The wrong answers that take longest to grade: endless loops, and slips that nobody foresaw."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks.classes import ALL_RIGHT, Assignment
from benchmarks.measure import GABARITO, JOBS, median_seconds
from gabarito.core.files import write_file
from gabarito.release.handout import notebook_cells, notebook_file, solved_work
from gabarito.sandbox.limits import DEFAULT_TIMEOUT

MUCH_CALLED, UNRELATED = "design_matrix", "sigma2_unbiased"


def _loop(task: str) -> dict[str, str]:
    return {task: f"def {task}(*arguments):\n    while True:\n        pass"}


def _notebook(lab: Assignment, name: str, changes: dict[str, str]) -> Path:
    """The solved notebook, but for the answers in `changes`."""
    release = lab.stored.release
    work = solved_work(release, lab.variant) | changes
    path = lab.folder / "costly" / f"{name}.ipynb"
    write_file(
        path, notebook_file(notebook_cells(lab.simulator.drawer, release, lab.variant, work))
    )
    return path


def _grading_seconds(lab: Assignment, sent: Path, repeats: int = 1) -> float:
    out = f"{sent.with_suffix('')}-results-{{}}"
    command = (GABARITO, "grade", lab.stored.private, sent, "--jobs", JOBS, "--out", out)
    return median_seconds(*command, repeats=repeats)


def endless_loops(lab: Assignment) -> Iterator[tuple[str, str]]:
    usual = _grading_seconds(lab, _notebook(lab, "right", {}))
    changes = {task.id: _loop(task.id) for task in lab.stored.release.tasks}
    constant = {UNRELATED: f"def {UNRELATED}(*arguments):\n    return 1.0"}
    changes[f"{MUCH_CALLED}, beside another mistake"] = _loop(MUCH_CALLED) | constant
    for name, change in changes.items():
        taken = _grading_seconds(lab, _notebook(lab, name, change))
        yield f"An endless loop in {name}", f"{(taken - usual) / DEFAULT_TIMEOUT:.2f} timeouts"

    without = lab.write_class("without-loop", ALL_RIGHT)
    with_loop = Path(shutil.copytree(without, lab.folder / "with-loop"))
    shutil.copy(_notebook(lab, "first", _loop(MUCH_CALLED)), with_loop)
    times = [_grading_seconds(lab, sent) for sent in (without, with_loop)]
    yield "A class, and the same with one endless loop", "{:.1f} s, {:.1f} s".format(*times)


def unforeseen_slips(lab: Assignment) -> Iterator[tuple[str, str]]:
    """No known mistake fits these answers, so the grader searches for an edit that mends them."""
    solved = solved_work(lab.stored.release, lab.variant)
    usual = _grading_seconds(lab, _notebook(lab, "no-slip", {}), repeats=3)
    for task in lab.stored.release.tasks:
        before, _, after = solved[task.id].rpartition("return ")
        slip = {task.id: f"{before}return 0.37 + 1.9 * {after}"}
        taken = _grading_seconds(lab, _notebook(lab, f"slip-{task.id}", slip), repeats=3)
        yield f"An unforeseen slip in {task.id}", f"{taken - usual:.2f} s more"
