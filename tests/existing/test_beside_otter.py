"""Real otter and Gabarito grade the same notebooks with zips that otter itself wrote."""

import io
import pickle
import sys

import pandas as pd
import pytest
from nbformat.v4 import new_raw_cell as raw

import gabarito
from existing.notebooks import (
    OPENING,
    code,
    items_of,
    ok_test,
    run_tool,
    text,
    write_notebook,
)
from gabarito.core.files import write_file

FUNCTIONS = """
from otter.test_files import test_case
import helpers
OK_FORMAT = False
name = "functions"
points = 5
LIMIT = helpers.LIMIT

@test_case(points=2, failure_message="Squares are never negative.")
def test_square(square):
    assert square(-3) == 9

@test_case(hidden=True)
def test_absent_names_are_none(never_defined, square):
    assert never_defined is None and square(LIMIT) == 49

@test_case(name="the whole environment")
def test_env(env):
    env["set_by_a_test"] = env["square"](2)
"""
TESTS = {
    "early": ok_test("early", ">>> x\n1", points=2),
    "twice": ok_test("twice", ">>> x\n2"),
    "by_metadata": ok_test("by_metadata", ">>> y\n5"),
    "functions": FUNCTIONS,
    "listed": ok_test(
        "listed", ">>> square(2)\n4", {"code": ">>> square(0.5)\n0.25"}, points=[1, 0.5]
    ),
    "shared": ok_test(
        "shared",
        {"code": ">>> square(1)\n1", "points": 0.5},
        ">>> square(3)\n9",
        ">>> set_by_a_test\n4",
        points=3,
    ),
    "whole": ok_test("whole", ">>> square(1)\n1", ">>> square(4)\n16", all_or_nothing=True),
    "doctest_rules": ok_test(
        "doctest_rules",
        ">>> bound = 1\n>>> seen.append('changed')",
        ">>> 'bound' in globals(), seen\n(False, ['changed'])",
        ">>> print('a  b')\na b",
        ">>> print('a  b') # doctest: +NORMALIZE_WHITESPACE\na b",
        ">>> list(range(9)) # doctest: +ELLIPSIS\n[0, ..., 8]",
        ">>> 1 / 0 # doctest: +SKIP",
        ">>> x == x\n1",
        ">>> print('a\\n\\nb', end='')\na\n<BLANKLINE>\nb",
        ">>> int('x')\nTraceback (most recent call last):\nValueError: other words",
        ">>> int('x') # doctest: +IGNORE_EXCEPTION_DETAIL\nTraceback (most recent call last):\n"
        "ValueError: other words",
        ">>> {}[1]\nTraceback (most recent call last):\n  ...\nKeyError: 1",
        ">>> 20 + 1\n21\n>>> display('unseen')",
        ">>> '...' in repr(pd.DataFrame([range(20)])), pd.get_option('display.max_columns')\n"
        "(False, 20)",
    ),
    "kernel": ok_test(
        "kernel",
        ">>> before_error, 'after_error' in globals()\n(1, False)",
        ">>> 'ignored' in globals(), 'in_bad_cell' in globals()\n(False, False)",
        ">>> timed, awaited, last\n(3, 4, 42)",
        ">>> first_draw == second_draw != unseeded_draw\nTrue",
        ">>> round(first_draw[0], 6), round(first_draw[1], 6)\n(0.37454, 0.639427)",
        ">>> table, helpers.LIMIT, plt.get_fignums()\n('a,b', 7, [])",
        ">>> above_its_cell\n1",
    ),
    "backends": ok_test("backends", ">>> left_open, len(plt.get_fignums())\n(1, 0)"),
    "unchecked_a": ok_test("unchecked_a", ">>> seen.append('a')"),
    "unchecked_b": ok_test("named_otherwise", ">>> seen[-1]\n'a'"),
}
DRAW = "np.random.rand(), random.random()"


def cells(square="n * n", x=1):
    return [
        OPENING,
        "%matplotlib inline\nimport asyncio, random\nimport matplotlib.pyplot as plt\n"
        "import numpy as np, pandas as pd\nimport helpers\nseen = []",
        "6 * 7",
        "last = _",
        "above_its_cell = later()",
        "def later():\n    return 1",
        f"x = {x}",
        'grader.check("early")\ngrader.check("twice")',
        "x += 1",
        'grader.check("twice")',
        code("y = 5 * x // 2", otter={"tests": ["by_metadata"]}),
        "y = None\ngrader.check_all()",
        f"def square(n):\n    return {square}",
        'for name in ("functions", "listed", "shared", "whole"):\n    grader.check(name)',
        'grader.check("doctest_rules")',
        "before_error = 1\n1 / 0\nafter_error = 1",
        "in_bad_cell = 1\nnot Python at all",
        code("ignored = 1", tags=["otter_ignore"]),
        f"first_draw = {DRAW}",
        f"second_draw = {DRAW}",
        f"%%time\ntimed = 3\nunseeded_draw = {DRAW}",
        "awaited = await asyncio.sleep(0, 4)",
        "plt.plot([1, 2])\ntable = open('data/table.csv').read()",
        'grader.check("kernel")',
        "plt.switch_backend('agg')\nplt.figure()",
        "left_open = len(plt.get_fignums())",
        "%matplotlib inline\nplt.close('all')\nplt.plot([1])",
        'grader.check("no_such_test")\nseen.append("unreached")',
        "grader.export(pdf=False)",
    ]


NOTEBOOKS = {
    "right": cells(),
    "wrong": cells("n * 2", x=4),
    "blank": [OPENING, "x = ...", 'grader.check("early")'],
}
GRADE_WITH_OTTER = """
import json, pickle, sys, zipfile
from otter.api import grade_submission
from otter.grade.utils import merge_scores_to_df
from otter.run import AutograderConfig

autograder, *notebooks = sys.argv[1:]
config = AutograderConfig(json.loads(zipfile.ZipFile(autograder).read("otter_config.json")))
found, all_results = {}, []
for notebook in notebooks:
    results = grade_submission(notebook, autograder, quiet=True)
    results.file = name = notebook.split("/")[-2]
    tests = {
        test.name: (test.score, test.possible, [case.passed for case in test.test_case_results])
        for test in results.results.values()
    }
    found[name] = tests, results.to_gradescope_dict(config).get("score", results.total)
    all_results.append(results)
with open("otter.pickle", "wb") as file:
    pickle.dump((found, merge_scores_to_df(all_results).to_csv(index=False)), file)
"""


def side_by_side(folder, autograder, notebooks):
    """otter gets each notebook under its own name, and Gabarito as an LMS would rename it."""
    own_names = []
    for name, content in notebooks.items():
        own_names.append(folder / "for-otter" / name / "hw.ipynb")
        write_file(own_names[-1], content)
        write_file(folder / "sent" / f"{name}.ipynb", content)
    run_tool(sys.executable, "-c", GRADE_WITH_OTTER, autograder, *own_names, cwd=folder)
    theirs, table = pickle.loads((folder / "otter.pickle").read_bytes())
    ours = gabarito.open_existing(autograder).grade(folder / "sent", folder / "out")
    assert len(ours.results()) == len(notebooks)
    for result in ours.results():
        tests, _ = theirs[result.student]
        items = {item.id: item for item in result.items if item.judged_by == "test_beside_code"}
        assert {name: list(item.cases) for name, item in items.items()} == {
            name: cases for name, (_, _, cases) in tests.items()
        }
        for name, (score, possible, _) in tests.items():
            assert (items[name].score, items[name].max_score) == pytest.approx((score, possible))
        assert len(result.isolation) == 5
    tables = [pd.read_csv(io.StringIO(table)), pd.read_csv(folder / "out" / "final_grades.csv")]
    tables[1]["file"] = tables[1]["file"].str.removesuffix(".ipynb")
    in_order = [one.sort_values("file", ignore_index=True) for one in tables]
    pd.testing.assert_frame_equal(*in_order, check_dtype=False)
    return ours, {name: score for name, (_, score) in theirs.items()}


def test_every_case_agrees_on_a_zip_from_otter_generate(tmp_path):
    for name, source in TESTS.items():
        write_file(tmp_path / "tests" / f"{name}.py", source)
    write_file(tmp_path / "data" / "table.csv", "a,b")
    write_file(tmp_path / "helpers.py", "LIMIT = 7")
    write_file(tmp_path / "otter_config.json", '{"seed": 42, "points_possible": 10}')
    run_tool("otter", "generate", "data", "helpers.py", cwd=tmp_path)
    notebooks = {
        name: write_notebook(tmp_path / "draft.json", some).read_bytes()
        for name, some in NOTEBOOKS.items()
    }
    ours, totals = side_by_side(tmp_path, tmp_path / "autograder.zip", notebooks)
    assert {r.student: r.score for r in ours.results()} == pytest.approx(totals, abs=1e-5)
    right = items_of(ours.result("right"))
    assert [name for name, item in right.items() if not all(item.cases)] == [
        "doctest_rules",
        "kernel",
    ]
    assert [at for at, passed in enumerate(right["doctest_rules"].cases) if not passed] == [2, 8]
    assert right["kernel"].cases == (True,) * 6 + (False,)
    assert totals["blank"] < totals["wrong"] < totals["right"] < 10


def question(settings, prompt, solution, *tests):
    checks = [raw("# BEGIN TESTS"), *tests, raw("# END TESTS")] if tests else []
    solved = [raw("# BEGIN SOLUTION"), solution, raw("# END SOLUTION")]
    return [
        raw(f"# BEGIN QUESTION\n{settings}"),
        text(prompt),
        *solved,
        *checks,
        raw("# END QUESTION"),
    ]


def test_every_case_agrees_on_what_otter_assign_wrote(tmp_path):
    settings = (
        "# ASSIGNMENT CONFIG\nname: hw-1\nshow_question_points: true\ntests:\n  ok_format: false\n"
        "seed:\n  variable: rng_seed\n  autograder_value: 42\n  student_value: 1\n"
        "generate:\n  score_threshold: 0.6\n  pdf: false\nexport_cell:\n  pdf: false"
    )
    master = [
        raw(settings),
        "rng_seed = 42",
        *question(
            "name: q1\npoints: 3",
            "**Question 1.** Double the seed.",
            "doubled = 2 * rng_seed # SOLUTION",
            "def test_type(doubled):\n    assert type(doubled) is int\n\n"
            "test_type(doubled)  # IGNORE",
            "# HIDDEN\ndef test_value(doubled):\n    assert doubled == 84\n\n"
            "test_value(doubled)  # IGNORE",
        ),
        *question("name: q2\nmanual: true\npoints: 2", "**Question 2.** Why?", text("Because.")),
    ]
    write_notebook(tmp_path / "hw.ipynb", master)
    run_tool("otter", "assign", "hw.ipynb", "dist", "--no-run-tests", "--no-pdfs", cwd=tmp_path)
    (autograder,) = (tmp_path / "dist" / "autograder").glob("*.zip")
    solution, handout = (
        tmp_path / "dist" / part / "hw.ipynb" for part in ("autograder", "student")
    )
    half = handout.read_text().replace("doubled = ...", "doubled = 2")
    ours, totals = side_by_side(tmp_path, autograder, {"right": solution.read_text(), "half": half})
    assert totals == {"right": 3, "half": 0}
    right, half = ours.result("right"), ours.result("half")
    assert (half.status, half.score, half.max_score) == ("graded", 0, 5)
    assert items_of(half)["q1"].score == 1.5
    assert (right.status, right.score) == ("pending", 3)
    assert items_of(right)["manual-2"].given == "Because."
    assert ours.mark("right", "manual-2", 1.5).score == 4.5
    assert all(trial.sound for trial in gabarito.open_existing(autograder).verify(solution))
