"""otter and nbgrader, set up as their users would: plain tests of the same hidden cases."""

import json
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import nbformat

from benchmarks.measure import JOBS, seconds
from gabarito.core.calls import Steps
from gabarito.core.files import write_file, zipped
from gabarito.core.records.release import Task
from gabarito.core.records.variant import Variable
from gabarito.release.stored import StoredRelease

_TEST = """\
import numpy as np
from selfcheck.values.comparing import numbers_in
from selfcheck.values.encoding import decode, plain
for arguments, expected in {cases!r}:
    got = numbers_in(plain({function}(*map(decode, arguments))))
    assert {comparison}
"""
_TEST_OF_STEPS = """\
import numpy as np
import pandas as pd
from selfcheck.selfcheck.steps import last_value
from selfcheck.values.encoding import decode
def compare(got, expected):
    if isinstance(expected, dict):
        for key in expected:
            compare(got[key], expected[key])
    elif isinstance(expected, pd.DataFrame):
        got = got[expected.columns].rename_axis(expected.index.name)
        pd.testing.assert_frame_equal(
            got, expected, check_like=True, check_dtype=False, check_index_type=False,
            rtol={relative}, atol={absolute},
        )
    else:
        np.testing.assert_allclose(got, expected, {relative}, {absolute})
for code, inputs, expected, secrets in {cases!r}:
    value = last_value(code, env | {{name: decode(one) for name, one in inputs.items()}})
    secrets = {{name: decode(one) for name, one in secrets.items()}}
    {assertion}
"""
_COMPARE = "compare(value, decode(expected))"


def _test(task: Task, function: str) -> str:
    cases = [(case.arguments, case.expected) for case in task.hidden]
    close = f"np.allclose(got, numbers_in(decode(expected)), {task.relative}, {task.absolute})"
    return _TEST.format(
        cases=cases, function=function, comparison="got.size" if task.check else close
    )


def _task_test(task: Task) -> str:
    """A task that is one file may take and return tables, or be tried in steps."""
    if task.reference:
        return _test(task, f"env[{task.id!r}]")
    call = Steps(f"{task.id}({', '.join(task.parameters)})", task.parameters)
    cases: list[tuple[object, ...]] = []
    for case in task.hidden:
        steps = case.steps or call
        inputs = dict(zip(steps.names, case.arguments, strict=True))
        cases.append((steps.code, inputs, case.expected, {}))
    return _TEST_OF_STEPS.format(
        cases=cases, assertion=_COMPARE, relative=task.relative, absolute=task.absolute
    )


def _variable_test(stored: StoredRelease, variable: Variable) -> str:
    inputs, secrets = (
        {name: stored.value(value) for name, value in named}
        for named in (variable.inputs, variable.secrets)
    )
    expected, assertion = stored.value(variable.expected), _COMPARE
    if variable.bands:
        best = max(variable.bands, key=lambda band: band.credit)
        score = f"eval({variable.check!r}, dict(secrets, np=np, value=np.asarray(value)))"
        limits = [str(part) for part in (best.low, score, best.high) if part is not None]
        expected, assertion = None, f"assert {' <= '.join(limits)}"
    return _TEST_OF_STEPS.format(
        cases=[(variable.observation.code, inputs, expected, secrets)],
        assertion=assertion,
        relative=variable.relative,
        absolute=variable.absolute,
    )


def _tests(stored: StoredRelease) -> dict[str, str]:
    """Plots are left out, as otter's users mark them by hand. A class has one variant."""
    tests = {task.id: _task_test(task) for task in stored.release.tasks}
    for question in stored.variant(next(iter(stored.release.variants))).questions:
        if question.variable and question.variable.observation.names and not question.rubric:
            tests[question.id] = _variable_test(stored, question.variable)
    return tests


def _support_files(stored: StoredRelease) -> dict[str, bytes]:
    student = stored.private.parent / "student"
    paths = [*student.glob("data/*"), *student.glob("selfcheck/**/*.*")]
    return {str(path.relative_to(student)): path.read_bytes() for path in paths}


def plain_autograder(stored: StoredRelease, path: Path) -> Path:
    files = {f"files/{name}": content for name, content in _support_files(stored).items()}
    for item, test in _tests(stored).items():
        body = test.replace("\n", "\n    ")
        files[f"tests/{item}.py"] = (
            f"from otter.test_files import test_case\nOK_FORMAT = False\nname = {item!r}\n"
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
    courses = [folder / str(job) for job in range(JOBS)]
    for job, course in enumerate(courses):
        _nbgrader_course(stored, notebooks[job::JOBS], course)
    return autograde_seconds(courses, len(notebooks))


def autograde_seconds(courses: list[Path], notebooks: int) -> float:
    """For each notebook, in two courses at once, since nbgrader's database takes one writer."""
    for course in courses:
        seconds("nbgrader", "generate_assignment", "lab", cwd=course)
    with ThreadPoolExecutor(JOBS) as threads:
        taken = threads.map(lambda cwd: seconds("nbgrader", "autograde", "lab", cwd=cwd), courses)
    if sum(len(list(course.glob("autograded/*/lab/lab.ipynb"))) for course in courses) != notebooks:
        raise RuntimeError("nbgrader did not grade every notebook")
    return max(taken) / notebooks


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
    for path in notebooks:
        handed_in = course / "submitted" / path.stem / "lab"
        shutil.copytree(course / "source" / "lab", handed_in)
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
