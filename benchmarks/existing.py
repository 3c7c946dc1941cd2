"""Assignments that were written for otter and nbgrader, graded by those tools and by Gabarito."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks import rivals
from benchmarks.existing_assignments import (
    NAME,
    Step,
    simulated_class,
    write_for_nbgrader,
    write_for_otter,
)
from benchmarks.measure import GABARITO, JOBS, median_seconds


def side_by_side(
    title: str, steps: tuple[Step, ...], size: int, sample: int, folder: Path, seed: int
) -> Iterator[tuple[str, str]]:
    """Gabarito grades all `size` notebooks, and each tool the first `sample`."""
    students = simulated_class(steps, size, seed)
    is_right = [cells[1:] == [step.right for step in steps[1:]] for cells in students.values()]

    def row(tool: str, theirs: float, assignment: Path, submissions: Path) -> tuple[str, str]:
        out = folder / f"{tool}-results"
        command = (GABARITO, "grade", assignment, submissions, "--jobs", JOBS)
        ours = median_seconds(*command, "--out", f"{out}-{{}}") / size
        results = map(json.loads, Path(f"{out}-0/results.jsonl").read_bytes().splitlines())
        if [r["score"] == r["max_score"] and len(r["isolation"]) == 5 for r in results] != is_right:
            raise RuntimeError(f"the {tool} assignment was graded wrongly")
        figure = f"{ours * 1000:.1f} ms each; {tool} {theirs * 1000:.0f}, {theirs / ours:.3g} times"
        return f"{title}, {size}, for {tool}", figure

    write_for_otter(steps, students, folder)
    autograder, sent = folder / "autograder.zip", folder / "submissions"
    theirs = rivals.otter_api_seconds(autograder, sorted(sent.iterdir())[:sample])
    yield row("otter", theirs, autograder, sent)

    write_for_nbgrader(steps, students, folder / "course")
    courses = [folder / "nbgrader" / str(job) for job in range(JOBS)]
    for job, course in enumerate(courses):
        write_for_nbgrader(steps, dict(list(students.items())[job:sample:JOBS]), course)
    theirs = rivals.autograde_seconds(courses, sample)
    yield row("nbgrader", theirs, folder / "course/source" / NAME, folder / "course/submitted")
