"""Two assignments of the usual sort, each written for otter and for nbgrader, with a class."""

import random
import shutil
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from benchmarks.measure import ROOT
from gabarito.core.files import write_file, zipped

NAME, DATA = "lab", "housing.csv.gz"
_DATA_FILE = ROOT / "exercises" / "data" / "california_housing.csv.gz"
SHARE_WITH_A_SLIP = 0.3


class Step(NamedTuple):
    right: str
    slip: tuple[str, str] | None = None
    """A text of the right answer, and what a simulated student writes in its place."""
    checks: tuple[str, ...] = ()
    """Expressions that must be true. The last is hidden."""


_OPENING = Step(
    "%matplotlib inline\nimport matplotlib.pyplot as plt\nimport numpy as np\nimport pandas as pd"
    f"\n\nhomes = pd.read_csv({DATA!r})\nhomes.head()"
)
TABLES = (
    _OPENING,
    Step(
        "usual = homes[(homes.AveOccup < 6) & (homes.MedHouseVal < 5)].copy()\nusual.describe()",
        (" & ", " | "),
        ("usual.shape[1] == 9", "usual.MedHouseVal.max() < 5", "usual.AveOccup.max() < 6"),
    ),
    Step(
        "usual['Decade'] = usual.HouseAge // 10\nby_decade = usual.groupby('Decade').MedHouseVal."
        "agg(['mean', 'count'])\nby_decade",
        ("// 10", "// 5"),
        ("list(by_decade) == ['mean', 'count']", "len(by_decade) == 6"),
    ),
    Step("by_decade['mean'].plot.bar(ylabel='Mean value');"),
    Step(
        "def standardized(column):\n    return (column - column.mean()) / column.std(ddof=0)",
        ("ddof=0", "ddof=1"),
        (
            "abs(standardized(homes.MedInc).mean()) < 1e-9",
            "standardized(pd.Series([1, 3]))[1] == 1",
        ),
    ),
    Step(
        "r = (standardized(usual.MedInc) * standardized(usual.MedHouseVal)).mean()\nr",
        (".mean()", ".sum()"),
        ("-1 <= r <= 1", "np.isclose(r, usual.MedInc.corr(usual.MedHouseVal))"),
    ),
    Step(
        "slope, intercept = np.polyfit(usual.MedInc, usual.MedHouseVal, 1)\n"
        "figure, axes = plt.subplots()\naxes.scatter(usual.MedInc, usual.MedHouseVal, s=2)\n"
        "axes.plot([0, 10], [intercept, intercept + 10 * slope])\naxes.set_xlabel('Income')",
        ("slope, intercept =", "intercept, slope ="),
        ("axes.get_xlabel() == 'Income'", "len(axes.lines) == 1", "0.39 < slope < 0.42"),
    ),
    Step(
        "errors = usual.MedHouseVal - (intercept + slope * usual.MedInc)\n"
        "plt.hist(errors, bins=20)\nplt.show()",
        (" - (", " + ("),
        ("len(errors) == len(usual)", "abs(errors.mean()) < 1e-6"),
    ),
    Step(
        "north = usual.Latitude > 36\n"
        "table = usual.pivot_table('MedHouseVal', 'Decade', north, 'median')\ntable",
        ("'Decade', north", "north, 'Decade'"),
        ("table.notna().all().all()", "table.shape == (6, 2)"),
    ),
)
MODELS = (
    _OPENING,
    Step(
        "from sklearn.ensemble import RandomForestRegressor\n"
        "from sklearn.model_selection import cross_val_score, train_test_split\n\n"
        "x, x_test, y, y_test = train_test_split(homes.iloc[:, :8], homes.MedHouseVal, "
        "train_size=4000, random_state=0)",
        ("train_size=4000", "train_size=3000"),
        ("x.shape[1] == 8", "len(x) == 4000"),
    ),
    Step(
        "forest = RandomForestRegressor(30, random_state=0).fit(x, y)\n"
        "scores = cross_val_score(forest, x, y, cv=3)",
        ("cv=3", "cv=2"),
        ("forest.score(x_test, y_test) > 0.7", "len(scores) == 3"),
    ),
)


def simulated_class(steps: tuple[Step, ...], size: int, seed: int) -> dict[str, list[str]]:
    """Each student's cells. A name in the first keeps any run from serving for another."""
    generator, found = random.Random(seed), {}
    for number in range(size):
        cells = [step.right for step in steps]
        if generator.random() < SHARE_WITH_A_SLIP:
            at, (old, new) = generator.choice([(n, s.slip) for n, s in enumerate(steps) if s.slip])
            cells[at] = cells[at].replace(old, new)
        cells[0] += f"  # Simulated {number}"
        found[f"s{number:04}"] = cells
    return found


def write_for_otter(steps: tuple[Step, ...], students: dict[str, list[str]], folder: Path) -> None:
    files = {"otter_config.json": b"{}", f"files/{DATA}": _DATA_FILE.read_bytes()}
    for number, step in ((n, step) for n, step in enumerate(steps) if step.checks):
        cases = [
            {"code": f">>> bool({check})\nTrue", "hidden": check == step.checks[-1]}
            for check in step.checks
        ]
        test = {"name": f"q{number}", "points": 1, "suites": [{"cases": cases}]}
        files[f"tests/q{number}.py"] = f"OK_FORMAT = True\ntest = {test!r}".encode()
    write_file(folder / "autograder.zip", zipped(files))
    for student, sources in students.items():
        cells = [new_code_cell("import otter\ngrader = otter.Notebook()")]
        for number, (step, source) in enumerate(zip(steps, sources, strict=True)):
            cells += [new_markdown_cell(f"Step {number}."), new_code_cell(source)]
            cells += [new_code_cell(f'grader.check("q{number}")')] * bool(step.checks)
        _write(folder / "submissions" / f"{student}.ipynb", cells)


def write_for_nbgrader(
    steps: tuple[Step, ...], students: dict[str, list[str]], course: Path
) -> None:
    source = course / "source" / NAME
    _write(source / "lab.ipynb", _nbgrader_cells(steps, [step.right for step in steps]))
    shutil.copyfile(_DATA_FILE, source / DATA)
    for student, sources in students.items():
        _write(course / "submitted" / student / NAME / "lab.ipynb", _nbgrader_cells(steps, sources))


def _nbgrader_cells(steps: tuple[Step, ...], sources: list[str]) -> list[Any]:
    def label(grade_id: str, **roles: object) -> dict[str, object]:
        usual = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
        return {"nbgrader": usual | roles | {"grade_id": grade_id}}

    cells = []
    for number, (step, source) in enumerate(zip(steps, sources, strict=True)):
        answer = new_code_cell(source, metadata=label(f"a{number}", solution=True))
        cells += [new_markdown_cell(f"Step {number}."), answer]
        if step.checks:
            test = "\n".join(f"assert {check}" for check in step.checks)
            cells.append(new_code_cell(test, metadata=label(f"q{number}", grade=True, points=1)))
    return cells


def _write(path: Path, cells: list[Any]) -> None:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    write_file(path, nbformat.v4.writes(new_notebook(cells=cells, metadata={"kernelspec": kernel})))
