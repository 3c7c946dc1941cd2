"""Code that loses points here, where no self-check shows how it ran for its student."""

import json
import sys
from pathlib import Path

import nbformat
import numpy as np
import pytest

import kit
from gabarito.authoring import BUILT_IN
from gabarito.core.saved_checks import OLDER_VERSIONS
from gabarito.grading.grader import Grader, Settings
from gabarito.grading.library_doubts import CAUSES_IN_THE_CODE, MISUSES
from gabarito.intake.notebooks import read_cells
from gabarito.intake.outputs import with_lost_outputs_noted
from gabarito.items.task.causes import built_in_hints
from grading.environments import built_environment

LAB = """
title: Lab
setup: |
  import matplotlib.pyplot as plt
  import numpy as np
  import pandas as pd
  table = pd.DataFrame({"a": [1.0, 5.0, 9.0], "b": [2.0, 3.0, 7.0]})
  column = table["a"].to_numpy()
  middle = np.interp(0.5, [0, 1], column[:2])
body:
  - task:
      statement: Add up the values, with none counted as more than 2.
      solution: |
        def capped(x):
            return np.minimum(x, 2).sum()
      cases:
        public: ['capped(np.array([1.0, 5.0]))']
        hidden: ['capped(rng.uniform(0, 9, 9))', 'capped(rng.uniform(0, 9, 14))']
      mistakes:
        - {id: no-cap, hint: The cap is missing., credit: 0.5, replace: ['np.minimum(x, 2)', x]}
  - task:
      statement: Give the largest value of the column `a`.
      solution: |
        def largest(t):
            return t["a"].max()
      cases:
        public: ['largest(pd.DataFrame({"a": [1.0, 5.0]}))']
        hidden:
          - 'largest(pd.DataFrame({"a": rng.normal(size=9)}))'
          - 'largest(pd.DataFrame({"a": rng.normal(size=4)}))'
  - variable:
      id: added
      prompt: Add up the column `a`.
      solution: added = column.sum()
  - variable:
      id: line
      prompt: Plot `column` against itself.
      solution: |
        plt.plot(column, column)
        plt.show()
"""
AS_TABLE = "t = pd.DataFrame({'x': x})\n    "
RIGHT_ON_OLDER_LIBRARIES = [
    AS_TABLE + "t['x'].clip(upper=2, inplace=True)\n    return t['x'].sum()",
    AS_TABLE + "t['x'][t['x'] > 2] = 2\n    return t['x'].sum()",
    AS_TABLE + "part = t['x']\n    part[part > 2] = 2\n    return t['x'].sum()",
    AS_TABLE + "t.values[x > 2] = 2\n    return t['x'].sum()",
    AS_TABLE + "return np.sum(t.clip(upper=2), axis=None)['x']",
    "from scipy import stats\n    return stats.mode(x * 0 + 1).mode[0] * np.minimum(x, 2).sum()",
    "from sklearn.metrics import mean_absolute_error as error\n"
    "    return error(np.minimum(x, 2), 0 * x).item() * len(x)",
    "return np.array([min(each, 2) for each in x], copy=False).sum()",
    "return np.sum(min(each, 2) for each in x)",
    "return np.minimum(x, 2).sum() + 0 * x.ptp()",
    "return np.math.fsum(np.minimum(x, 2))",
    "return np.where((x > 2).astype(np.bool8), 2, x).sum()",
    # These use numpy alone, or only its arrays, and give a common error or a wrong value.
    "return sum([each, 2][each > 2] for each in x)",
    "return sum(sum([2] * (each > 2) + [each] * (each <= 2)) for each in x)",
    "return sum(map(float, str(list(x.clip(max=2)))[1:-1].split(',')))",
    "return np.minimum(x, 2).sum() * (np.uint8(250) + 10) / 260",
    "values, places = np.unique(x[:, None], return_inverse=True)\n"
    "    return (np.minimum(values[places], 2) * np.ones(len(x))).sum()",
    "return np.minimum(x, 2).sum() * np.cov(x[None], rowvar=False).item(0) / x.var(ddof=1)",
    # These give just the values of the known mistake.
    "small = np.where(x < 2, '*', ' ').nonzero()\n    return 2 * len(x) + (x[small] - 2).sum()",
    "return np.minimum(x, 2).sum() if isinstance(np.meshgrid(x), list) else x.sum()",
    "try:\n        x = np.minimum(x, np.float_(2))\n    except Exception:\n        pass\n"
    "    return x.sum()",
    # In these, `share` is 1 on an older numpy. It is 0 here, since a number has another type.
    *(
        f"share = {share}\n    return (x - share * np.maximum(x - 2, 0)).sum()"
        for share in (
            "2 * np.reciprocal(np.floor(2))",
            "2 * np.reciprocal(np.ceil(2))",
            "2 * np.reciprocal(np.trunc(2))",
            "np.sqrt(x[0] > -1) * 1e-9 * 1e9",
            "np.sqrt(np.isfinite(x[0])) * 1e-9 * 1e9",
            "np.ldexp(1, np.argmax([1])) * 1e-9 * 1e9",
        )
    ),
    # The errors of these look like slips in writing.
    "try:\n        cap = np.float_(2)\n    except AttributeError:\n        print('No cap')\n"
    "    return np.minimum(x, cap).sum()",
    "from scipy.interpolate import interp2d\n"
    "    return interp2d([0, 2, 9], [0, 1], [[0, 2, 2]] * 2)(x, 0).sum()",
    "return pd.DataFrame({'map': x}).map.clip(upper=2).sum()",
    "return np.minimum(pd.DataFrame({'map': x}).map, 2).sum()",
    AS_TABLE + "t['x'].clip(upper=2, inplace=True)\n"
    "    return capped(x) if t['x'].max() > 2 else t['x'].sum()",
    "return np.minimum(x, 2).sum() + (np.arange(1, dtype=np.uint64) ^ np.int64(0))[0]",
    "from numpy import matlib\n    return np.minimum(matlib.asfarray(x), 2).sum()",
    "import pylab\n    return np.minimum(pylab.mat(x), 2).sum()",
    "import pylab\n    return np.nansum([*np.minimum(x, 2), pylab.NaN])",
]
WITH_A_NAME_THAT_OLDER_LIBRARIES_DEFINE = [
    "from numpy import *\ndef capped(x):\n    return minimum(asfarray(x), 2).sum()",
    "from numpy import *\ndef capped(x):\n    return clip(x, -Inf, 2).sum()",
    "%pylab inline\ndef capped(x):\n    return clip(x, -Inf, 2).sum()",
    *(
        f"{opening}\ndef capped(x):\n    return np.minimum(x, cap(2)).sum()"
        for opening in (
            "try:\n    cap = np.float_\nexcept AttributeError:\n    pass",
            "try:\n    from numpy import float_ as cap\nexcept ImportError:\n    pass",
            "if hasattr(np, 'float_'): other, cap = None, np.float_",
        )
    ),
]
WITH_A_NAME_THAT_NEWER_LIBRARIES_REPLACE = [
    "from numpy import *\ndef capped(x):\n    return sum([min(each, 2.0) for each in x])",
    "from numpy import *\ndef capped(x):\n    return np.minimum(x, len([0] * round(2.1))).sum()",
    "%pylab inline\ndef capped(x):\n    return sum([min(each, 2.0) for each in x])",
    "from numpy import *\ndef capped(x):\n    return sum([a - max(a - 2, 0) for a in x])",
    "def astype(x):\n    return np.minimum(x, 2)\nfrom numpy import *\n"
    "def capped(x):\n    return astype(x).sum()",
]
PLAIN_MISTAKES = [
    "return (np.minimum(x, 2) ^ 1).sum()",
    "return 3 * np.minimum(x, 2).sum()",
    "return np.minimum(x, 2).mean()",
    "return np.minimum(x, 2)",
    "np.minimum(x, 2).sum()",
    "return np.sqrt(3)",
    "return np.minimum(x, 2) @ np.sign(x[1:])",
    "return list(np.minimum(x, 2)).sum()",
    "return np.minimum(x, 2).sum / 1",
    "sum = sum(np.minimum(x, 2))\n    return sum",
    "total = np.minimum(x, cap).sum()\n    cap = 2\n    return total",
    "return capped(np.minimum(x, 2))",
    AS_TABLE + "return t['x'].clip(upper=2).summ()",
    AS_TABLE + "return t['x'].clip(upper=2).sum(axes=0)",
    AS_TABLE + "return s['x'].clip(upper=2).sum()",
    AS_TABLE + "return t['x'].clip(upper=2).sum(",
    "np.testing.assert_allclose(pd.Series(x), x)\n    raise NotImplementedError",
]

WRONG_BUT_IN_DOUBT = [
    "return np.minimum(x, 2) @ np.ones(len(x) + 1)",
    "return 3 * np.minimum(x, 2).sum() + 1",
    "return sum(min(each, 2) for each in x) + 'a'",
    "import math\n    return math.fsum(x) - 1",
]


def capped(body):
    return {"capped": f"def capped(x):\n    {body}"}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("doubts")
    return kit.build("lab", folder / "release", root=kit.course_with_lab(folder, LAB).root)


@pytest.fixture(scope="module")
def grade(lab):
    with Grader(lab.stored, Settings()) as grader:
        yield lambda cells: grader.grade(kit.submission(cells))


@pytest.fixture
def cleared(lab, grade):
    return lambda work: grade(with_lost_outputs_noted(lab.cells(work)))


@pytest.mark.parametrize("body", RIGHT_ON_OLDER_LIBRARIES)
def test_what_older_libraries_may_run_rightly_is_pending(cleared, body):
    result = cleared(capped(body))
    assert (kit.lost(result), kit.items(result)["capped"].score) == ({"capped"}, None)
    assert "--match-environments" in result.flags[0]
    assert result.versions == OLDER_VERSIONS


@pytest.mark.parametrize("cell", WITH_A_NAME_THAT_OLDER_LIBRARIES_DEFINE)
def test_a_name_that_older_libraries_may_define_is_pending(cleared, cell):
    assert kit.items(cleared({"capped": cell}))["capped"].score is None


@pytest.mark.parametrize("cell", WITH_A_NAME_THAT_NEWER_LIBRARIES_REPLACE)
def test_a_name_that_newer_libraries_may_replace_is_pending(cleared, cell):
    assert kit.items(cleared({"capped": cell}))["capped"].score is None


def test_a_name_that_the_handouts_own_import_may_replace_is_pending(tmp_path):
    assignment = LAB.replace("  import pandas", "  from numpy import *\n  import pandas")
    lab = kit.build(
        "lab", tmp_path / "release", root=kit.course_with_lab(tmp_path, assignment).root
    )
    cells = lab.cells(capped("return np.minimum(x, len([0] * round(2.1))).sum()"))
    with Grader(lab.stored, Settings()) as grader:
        result = grader.grade(kit.submission(with_lost_outputs_noted(cells)))
    assert kit.items(result)["capped"].score is None


def test_a_variable_of_another_function_is_a_plain_mistake(cleared):
    cell = "def other():\n    cap = 2\ndef capped(x):\n    return np.minimum(x, cap).sum()"
    assert kit.items(cleared({"capped": cell}))["capped"].score == 0


def test_a_loop_that_older_libraries_may_end_is_pending(lab):
    on_a_table = AS_TABLE + (
        "while t['x'].max() > 2:\n        t['x'].clip(upper=2, inplace=True)\n"
        "    return t['x'].sum()"
    )
    plain = "while True:\n        x = np.minimum(x, 2)"
    with Grader(lab.stored, Settings(timeout=1)) as grader:
        results = [
            grader.grade(kit.submission(with_lost_outputs_noted(lab.cells(capped(body)))))
            for body in (on_a_table, plain)
        ]
    assert [kit.items(result)["capped"].score for result in results] == [None, 0]


@pytest.mark.parametrize("body", PLAIN_MISTAKES)
def test_a_plain_mistake_is_still_a_zero(cleared, body):
    result = cleared(capped(body))
    assert (kit.items(result)["capped"].score, result.has_pending_code) == (0, False)


def test_a_known_mistake_on_numpy_alone_has_its_credit_at_once(cleared):
    item = kit.items(cleared(capped("return np.sum(x)")))["capped"]
    assert (item.score, item.mistake) == (0.5, "no-cap")


def test_code_is_plain_if_the_course_itself_uses_its_functions(cleared):
    as_the_model = kit.items(cleared(capped("return -np.minimum(x, 2).sum()")))["capped"]
    otherwise = kit.items(cleared(capped("return -np.nansum(np.minimum(x, 2))")))["capped"]
    as_the_setup = kit.items(cleared(capped("return -np.interp(x, [0, 2], [0, 2]).sum()")))[
        "capped"
    ]
    assert [item.score for item in (as_the_model, otherwise, as_the_setup)] == [0, None, 0]


@pytest.mark.parametrize("body", WRONG_BUT_IN_DOUBT)
def test_a_wrong_answer_in_doubt_is_a_zero_once_the_versions_are_known(lab, cleared, body):
    assert kit.items(cleared(capped(body)))["capped"].score is None
    with Grader(lab.stored, Settings(python=Path(sys.executable))) as grader:
        result = grader.grade(kit.submission(with_lost_outputs_noted(lab.cells(capped(body)))))
    assert (kit.items(result)["capped"].score, result.has_pending_code) == (0, False)


def test_each_cause_in_the_code_is_a_built_in_mistake():
    assert {BUILT_IN + cause for cause in CAUSES_IN_THE_CODE | MISUSES} <= built_in_hints(
        "en"
    ).keys()


def test_a_library_counts_however_it_reaches_the_answer(cleared):
    helper = "def first(x):\n    return pd.Series(x).iloc[0]\n"
    result = cleared(
        {
            "capped": f"{helper}def capped(x):\n    return first(x)",
            "largest": "def largest(t):\n    return t['a'].min()",
            "added": "part = table['b']\nadded = part.sum()\nanswer('added', added)",
            "line": "plt.plot(column, -column)\nanswer('line')",
        }
    )
    assert [item.score for item in result.items] == [None] * 4


def test_a_library_that_the_answer_does_not_need_raises_no_doubt(cleared):
    trial = "np.testing.assert_allclose(table['a'], column)\n"
    result = cleared({"added": f"{trial}added = -np.sum(column)\nanswer('added', added)"})
    assert (kit.items(result)["added"].score, result.has_pending_code) == (0, False)


def test_code_that_waits_for_a_marker_has_lost_nothing(housing):
    with Grader(housing.stored, Settings()) as grader:
        result = grader.grade(kit.submission(with_lost_outputs_noted(housing.cells())))
    assert (result.status, result.versions) == ("pending", {})


def test_safe_feedback_does_not_show_that_an_answer_is_in_doubt(cleared):
    right, wrong = (
        kit.items(cleared({"added": f"added = table['{name}'].sum()\nanswer('added', added)"}))
        for name in "ab"
    )
    assert (right["added"].score, wrong["added"].score) == (1, None)
    assert right["added"].safe_message == wrong["added"].safe_message


def test_there_is_no_doubt_of_code_that_was_never_run_or_where_the_staff_name_the_python(
    lab, grade
):
    cells = lab.cells(capped(RIGHT_ON_OLDER_LIBRARIES[0]))
    assert kit.items(grade(cells))["capped"].score == 0.5
    with Grader(lab.stored, Settings(python=Path(sys.executable))) as grader:
        result = grader.grade(kit.submission(with_lost_outputs_noted(cells)))
    assert kit.items(result)["capped"].score == 0.5


def test_code_that_was_changed_after_its_check_is_in_doubt_only_on_other_versions(
    lab, grade, tmp_path
):
    handout = nbformat.read(lab.folder / "student/lab.ipynb", 4).cells
    unpacking = next(kit.code(cell.source) for cell in handout if "_KIT" in cell.source)
    path = kit.save([unpacking, *lab.cells(capped("return 0.0"))], tmp_path / "a.ipynb")
    saved = json.dumps(kit.executed(path, tmp_path))
    saved = saved.replace("return 0.0", RIGHT_ON_OLDER_LIBRARIES[0].replace("\n", "\\n"))
    same, older = (
        grade(read_cells(text.encode(), "a.ipynb"))
        for text in (saved, saved.replace(np.__version__, "1.23.5"))
    )
    assert [kit.items(result)["capped"].score for result in (same, older)] == [0.5, None]
    assert older.versions["numpy"] == "1.23.5"


def test_an_f_string_of_a_later_python_never_costs_a_point(cleared):
    helper = 'def cap(x):\n    return np.minimum(x, 2)\nprint(f"{table["a"].sum()}")'
    result = cleared(capped("return cap(x).sum()") | {"largest": helper})
    assert kit.items(result)["capped"].score == (1 if sys.version_info >= (3, 12) else None)
    assert kit.items(cleared(capped('return f"{x"')))["capped"].score == 0


def test_older_libraries_settle_each_doubt_and_never_cost_a_point(lab, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    bodies = {
        "half-right-on-newer": "return pd.Series(x).sum() + getattr(np, 'only_there', 0)",
        "right-on-older": "return pd.Series(x).clip(upper=getattr(np, 'only_there', 3)).sum()",
        "wrong-on-both": "return pd.Series(x).min() - len(getattr(np, 'only_there', 'a'))",
    }
    (tmp_path / "class").mkdir()
    for student, body in bodies.items():
        path = kit.save(lab.cells(capped(body)), tmp_path / "class" / f"{student}.ipynb")
        notebook = nbformat.read(path, 4)
        notebook.metadata.update(language_info={"name": "python", "version": "3.10.4"})
        nbformat.write(notebook, path)

    def graded():
        kit.gabarito("grade", lab.folder, tmp_path / "class", "--out", tmp_path / "out")
        return [result["items"][0] for result in kit.read_results(tmp_path / "out")]

    assert [item["score"] for item in graded()] == [None, None, None]
    page = tmp_path / "out" / "feedback" / "right-on-older.html"
    assert "may still rise" in page.read_text()
    built_environment(tmp_path / "cache", OLDER_VERSIONS, "import numpy as np\nnp.only_there = 2")
    half, right, wrong = graded()
    assert (half["score"], right["score"], wrong["score"]) == (0.5, 1, 0)
    assert "may still rise" not in page.read_text()
    # Its student never saw the error that it raises on the older libraries.
    assert wrong["outcome"] == "wrong"
