"""Modules and data that a student hands in beside the notebook."""

import pytest

import kit
from gabarito.core.files import zipped
from gabarito.grading.grader import Grader, Settings
from gabarito.intake.own_files import MAX_FILE_BYTES, MAX_FILES
from gabarito.platforms.gradescope.sender import Metadata, read_submission
from gabarito.release.handout import notebook_file
from intake.downloads import collected
from kit import code, items, lost

RIGHT = b"import numpy as np\ndef rss(X, y, beta):\n    return np.sum((y - X @ beta) ** 2)\n"
WRONG = RIGHT.replace(b"return", b"return 7 +")
IMPORT = "from utils import rss"
MOODLE = "Ana Silva_11_assignsubmission_file"


@pytest.fixture(scope="module")
def grader(ols):
    with Grader(ols.stored, Settings()) as grader:
        yield grader


@pytest.fixture
def notebook(ols):
    def notebook(cell=IMPORT, name="Ana Silva", **changes):
        return notebook_file(ols.cells({"rss": cell} | changes, name=name))

    return notebook


@pytest.fixture
def hand_in(grader, tmp_path):
    def hand_in(files):
        path = tmp_path / "download.zip"
        path.write_bytes(zipped(files))
        return collected(path, belongs=grader.belongs, course_data=grader.stored.data_names)

    return hand_in


@pytest.mark.parametrize(
    ("ana", "her_module", "bia", "other_module"),
    [
        (f"{MOODLE}/a.ipynb", f"{MOODLE}/utils.py", "b.ipynb", "utils.py"),
        (f"{MOODLE}_a.ipynb", f"{MOODLE}_utils.py", "b/b.ipynb", "b/utils.py"),
        (
            "ana_11_501_a.ipynb",
            "ana_11_502_utils-1.py",
            "bia_12_503_b.ipynb",
            "bia_12_504_utils.py",
        ),
        ("ana/a.ipynb", "ana/utils.py", "bia/b.ipynb", "bia/utils.py"),
        ("a.ipynb", "ana_utils.py", "b.ipynb", "utils - Bia Silva.py"),
    ],
)
def test_each_student_gets_their_own(hand_in, notebook, ana, her_module, bia, other_module):
    files = {ana: notebook(), bia: notebook(name="Bia Silva")}
    found = hand_in(files | {her_module: RIGHT, other_module: WRONG})
    assert {one.source: (one.files, one.notices) for one in found} == {
        ana: ((("utils.py", RIGHT),), ()),
        bia: ((("utils.py", WRONG),), ()),
    }


@pytest.mark.parametrize("stray", ["utils.py", "silva_utils.py", "caio/utils.py"])
@pytest.mark.parametrize("cell", [IMPORT, "from utils import *"])
def test_a_file_of_nobody_s_leaves_the_task_pending(hand_in, notebook, grader, stray, cell):
    found = hand_in(
        {"a.ipynb": notebook(cell), "b.ipynb": notebook(name="Bia Silva"), stray: RIGHT}
    )
    assert not any(one.files for one in found)
    ana = next(one for one in found if one.source == "a.ipynb")
    assert items(grader.grade(ana))["rss"].outcome == "pending"


@pytest.mark.parametrize(
    ("cell", "files"),
    [
        (IMPORT, {"utils.py": b"# %%\nx = 1\n# %%\n" + RIGHT}),
        ("%run utils.py", {"utils.py": RIGHT}),
        (IMPORT, {"utils.py": b"from inner import rss", "inner.py": RIGHT}),
        ("from lab.fit import rss", {"lab/__init__.py": b"", "lab/fit.py": RIGHT}),
        (f"import sys\nsys.path.append('src')\n{IMPORT}", {"src/utils.py": RIGHT}),
        (
            f"assert np.loadtxt('data/w.txt') == 2; {IMPORT}",
            {"data/w.txt": b"2", "utils.py": RIGHT},
        ),
        (
            f"import colorsys\ncolorsys.ONE_THIRD\n{IMPORT}",
            {"colorsys.py": b"0", "utils.py": RIGHT},
        ),
    ],
)
def test_work_in_other_files_earns_full_marks(hand_in, notebook, grader, cell, files):
    (ana,) = hand_in({"ana.zip": zipped({"a.ipynb": notebook(cell)} | files)})
    result = grader.grade(ana)
    assert (lost(result), result.notes) == (set(), ())


def test_a_changed_module_is_new_work(hand_in, notebook, grader):
    right, wrong = (hand_in({"a.ipynb": notebook(), "utils.py": m})[0] for m in (RIGHT, WRONG))
    assert right.digest != wrong.digest
    assert [lost(grader.grade(one)) for one in (right, wrong)] == [set(), {"rss"}]


def test_the_handout_s_files_and_unnamed_ones_change_nothing(hand_in, notebook, grader):
    (data,) = grader.stored.data_names
    alone = {"a.ipynb": notebook(RIGHT.decode())}
    others = {f"data/{data}": b"1", "selfcheck/__init__.py": b"x = 1", "notes.csv": b"1"}
    assert hand_in(alone | others) == hand_in(alone)
    assert kit.submission([code("x = 1")]).digest == "b4cd10a61736c889"


def test_an_error_inside_a_module_costs_points_once(hand_in, notebook, grader):
    caller = b"def sigma2_mle(X, y):\n    return rss(X, y, np.linalg.pinv(X) @ y) / len(y)"
    saved = notebook(sigma2_mle="from utils import sigma2_mle")
    (ana,) = hand_in({"a.ipynb": saved, "utils.py": WRONG + caller})
    assert lost(grader.grade(ana)) == {"rss"}


def test_files_past_the_limits_are_left_out(hand_in, notebook):
    files = {f"lab/m{n}.py": b"x = 1" for n in range(MAX_FILES + 1)}
    files["big.csv"] = b"1" * (MAX_FILE_BYTES + 1)
    found = hand_in({"a.ipynb": notebook("import lab\nopen('big.csv')")} | files)
    (ana,) = (one for one in found if one.files)
    assert len(ana.files) == MAX_FILES
    assert "big.csv" not in dict(ana.files)


def test_otter_and_gradescope_take_the_notebook_with_its_module(notebook, grader, tmp_path):
    (tmp_path / "a.ipynb").write_bytes(notebook(name="", r_squared=None))
    (tmp_path / "utils.py").write_bytes(RIGHT)
    assert lost(grader.grade(read_submission(tmp_path, Metadata(), grader))) == {"r_squared"}
