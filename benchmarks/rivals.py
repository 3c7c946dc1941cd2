"""otter and nbgrader, set up as their users would: plain tests of the same hidden cases."""

import json
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import nbformat

from benchmarks.measure import JOBS, seconds
from gabarito.core.files import write_file, zipped
from gabarito.core.records.release import Task
from gabarito.release.stored import StoredRelease

_TEST = """\
import numpy as np
from selfcheck.values.comparing import numbers_in
from selfcheck.values.encoding import decode, plain
for arguments, expected in {cases!r}:
    got = numbers_in(plain({function}(*map(decode, arguments))))
    assert {comparison}
"""


def _test(task: Task, function: str) -> str:
    cases = [(case.arguments, case.expected) for case in task.hidden]
    close = f"np.allclose(got, numbers_in(decode(expected)), {task.relative}, {task.absolute})"
    return _TEST.format(
        cases=cases, function=function, comparison="got.size" if task.check else close
    )


def _support_files(stored: StoredRelease) -> dict[str, bytes]:
    student = stored.private.parent / "student"
    paths = [*student.glob("data/*"), *student.glob("selfcheck/**/*.*")]
    return {str(path.relative_to(student)): path.read_bytes() for path in paths}


def plain_autograder(stored: StoredRelease, path: Path) -> Path:
    files = {f"files/{name}": content for name, content in _support_files(stored).items()}
    for task in stored.release.tasks:
        body = _test(task, f"env[{task.id!r}]").replace("\n", "\n    ")
        files[f"tests/{task.id}.py"] = (
            f"from otter.test_files import test_case\nOK_FORMAT = False\nname = {task.id!r}\n"
            f"@test_case(points=1, hidden=True)\ndef test(env):\n    {body}"
        ).encode()
    write_file(path, zipped(files | {"otter_config.json": b"{}"}))
    return path


def without_demonstrations(
    stored: StoredRelease, notebooks: list[Path], folder: Path
) -> list[Path]:
    """The notebooks less the cells that Gabarito skips, to spare otter that work too."""
    for path in notebooks:
        notebook = nbformat.read(path, 4)
        notebook.cells = [
            cell
            for cell in notebook.cells
            if cell.source not in stored.release.demonstrations
            and not cell.source.startswith("check(")
        ]
        write_file(folder / path.name, nbformat.writes(notebook))
    return [folder / path.name for path in notebooks]


def otter_api_seconds(autograder: Path, notebooks: list[Path]) -> float:
    """For each notebook, two at a time. Importing otter is not counted."""
    report = autograder.with_suffix(".json")
    seconds(sys.executable, "-m", "benchmarks.rivals", report, autograder, *notebooks)
    found = json.loads(report.read_bytes())
    if max(found["shares"]) < 1:
        raise RuntimeError("otter gave nobody full marks, so its tests did not run")
    return float(found["seconds"]) / len(notebooks)


def nbgrader_seconds(stored: StoredRelease, notebooks: list[Path], folder: Path) -> float:
    """For each notebook, in two courses at once, since its database takes one writer."""
    courses = [folder / str(job) for job in range(JOBS)]
    for job, course in enumerate(courses):
        _nbgrader_course(stored, notebooks[job::JOBS], course)
    with ThreadPoolExecutor(JOBS) as threads:
        taken = threads.map(lambda cwd: seconds("nbgrader", "autograde", "lab", cwd=cwd), courses)
    if len(list(folder.glob("*/autograded/*/lab/lab.ipynb"))) != len(notebooks):
        raise RuntimeError("nbgrader did not grade every notebook")
    return max(taken) / len(notebooks)


def _nbgrader_course(stored: StoredRelease, notebooks: list[Path], course: Path) -> None:
    def with_tests(path: Path) -> str:
        notebook = nbformat.read(path, 4)
        for task in stored.release.tasks:
            grading = {"grade": True, "grade_id": task.id, "points": 1, "schema_version": 3}
            grading |= {"locked": True, "solution": False, "task": False}
            cell = nbformat.v4.new_code_cell(_test(task, task.id), metadata={"nbgrader": grading})
            notebook.cells.append(cell)
        return str(nbformat.writes(notebook))

    for name, content in _support_files(stored).items():
        write_file(course / "source" / "lab" / name, content)
    write_file(course / "source" / "lab" / "lab.ipynb", with_tests(notebooks[0]))
    seconds("nbgrader", "generate_assignment", "lab", cwd=course)
    for path in notebooks:
        handed_in = course / "submitted" / path.stem / "lab"
        shutil.copytree(course / "release" / "lab", handed_in)
        write_file(handed_in / "lab.ipynb", with_tests(path))


def _otter_share(autograder: str, notebook: str) -> float:
    from otter.api import grade_submission

    results = grade_submission(notebook, autograder, quiet=True)
    return float(results.total / results.possible)


def _time_otter(report: str, autograder: str, *notebooks: str) -> None:
    import time

    import otter.api  # noqa: F401

    started = time.perf_counter()
    with ProcessPoolExecutor(JOBS) as processes:
        shares = list(processes.map(_otter_share, [autograder] * len(notebooks), notebooks))
    write_file(
        Path(report), json.dumps({"seconds": time.perf_counter() - started, "shares": shares})
    )


if __name__ == "__main__":
    _time_otter(*sys.argv[1:])
