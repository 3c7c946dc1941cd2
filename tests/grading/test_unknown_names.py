"""A function or a keyword that a library lacks here, where no self-check shows how it ran."""

import json

import nbformat
import numpy as np
import pytest

import kit
from gabarito.core.saved_checks import OLDER_VERSIONS
from gabarito.intake.notebooks import read_cells
from grading.environments import built_environment

RSS = "def rss(X, y, beta):\n    e = y - X @ beta\n    {}"
OF_OTHER_VERSIONS = [
    "return np.trapz([0, e @ e, 0])",
    "return e.itemset(0, e @ e) or e[0]",
    "import pandas as pd\n    return pd.Series([0]).append(pd.Series(e**2)).sum()",
    "import pandas as pd\n    return pd.Series(e**2).groupby(0 * e, squeeze=True).sum().sum()",
    "from scipy.integrate import simps\n    return simps([0, 0.75 * e @ e, 0])",
    "import sklearn.cross_validation\n    return e @ e",
    "from sklearn import metrics\n"
    "    return len(e) * metrics.mean_squared_error(e, 0 * e, squared=True)",
    # Each of these is one slip from a name that is still there.
    "return np.nansum([e @ e, np.NAN])",
    "import pandas as pd\n    return pd.Series([e @ e], pd.to_datetime([0])).last('1D').sum()",
    "from scipy import special\n    return special.btdtr(1, 1, 1) * e @ e",
    "from scipy import signal\n    return signal.bspline(0, 1) * e @ e",
    "import math\n    return math.sum_of_a_later_python(e, e)",
]
SAID_TO_BE_DROPPED = [
    "return np.float(e @ e)",
    "return np.round_(e @ e, 12)",
    "from numpy import NaN\n    return e @ e",
]
PLAIN_MISTAKES = [
    "return np.summ(e**2)",
    "return np.smu(e**2)",
    "return e.t @ e",
    "return np.exp(np.ln(e @ e))",
    "return np.sum(e**2, axes=0)",
    "return sum(e**2, axis=0)",
    "return list(e**2).total()",
    "return e.values @ e",
    "from scipy.stat import norm",
    "from numpy.linalg import nrom",
    "return design_matrix(e, squared=True)",
]
CLEARED_BY_JUPYTER = {"language_info": {"name": "python", "version": "3.10.4"}}


def notebook_with(ols, body, tmp_path):
    return nbformat.read(kit.save(ols.cells({"rss": RSS.format(body)}), tmp_path / "a.ipynb"), 4)


def cells_of(notebook):
    return read_cells(json.dumps(notebook).encode(), "a.ipynb")


@pytest.fixture
def graded(ols, grade, tmp_path):
    def graded(body, metadata):
        notebook = notebook_with(ols, body, tmp_path)
        notebook.metadata.update(metadata)
        return grade(cells_of(notebook))

    return graded


@pytest.mark.parametrize("body", OF_OTHER_VERSIONS + SAID_TO_BE_DROPPED)
def test_with_its_outputs_cleared_a_name_of_another_version_is_pending(graded, body):
    result = graded(body, CLEARED_BY_JUPYTER)
    assert (kit.lost(result), kit.items(result)["rss"].score) == ({"rss"}, None)
    assert "--match-environments" in result.flags[0]
    assert result.versions == OLDER_VERSIONS


@pytest.mark.parametrize("body", PLAIN_MISTAKES)
def test_with_its_outputs_cleared_a_plain_mistake_is_still_a_zero(graded, body):
    result = graded(body, CLEARED_BY_JUPYTER)
    assert (kit.items(result)["rss"].score, result.has_pending_code) == (0, False)


def test_code_that_was_never_run_is_pending_only_if_the_library_once_had_the_name(graded):
    scores = [kit.items(graded(body, {}))["rss"].score for body in SAID_TO_BE_DROPPED]
    assert scores == [None, None, None]
    result = graded("return np.sum_of_squares(e)", {})
    assert (kit.items(result)["rss"].score, result.notes) == (0, ())


def test_a_script_a_notebook_from_colab_and_one_cleaned_for_git_count_as_run(ols, grade, graded):
    cells = ols.cells({"rss": RSS.format(OF_OTHER_VERSIONS[0])})
    script = "".join(f"# %%\n{cell.source}\n" for cell in cells if cell.kind == "code")
    from_colab = graded(OF_OTHER_VERSIONS[0], {"colab": {"provenance": []}})
    without_version = {"language_info": {"name": "python", "mimetype": "text/x-python"}}
    cleaned = graded(OF_OTHER_VERSIONS[0], without_version)
    wiped = graded(OF_OTHER_VERSIONS[0], {"language_info": {}})
    for result in (grade(read_cells(script.encode(), "a.py")), from_colab, cleaned, wiped):
        assert kit.items(result)["rss"].score is None
        assert "no saved outputs" in result.notes[-1]


def test_where_the_task_was_never_checked_the_versions_decide(ols, grade, tmp_path):
    notebook = notebook_with(ols, OF_OTHER_VERSIONS[0], tmp_path)
    last = next(at for at, cell in enumerate(notebook.cells) if "def rss" in cell.source)
    del notebook.cells[last + 1 :]
    nbformat.write(notebook, tmp_path / "a.ipynb")
    saved = json.dumps(kit.executed(tmp_path / "a.ipynb", ols.folder / "student"))
    same = grade(read_cells(saved.encode(), "a.ipynb"))
    assert (kit.items(same)["rss"].score, same.notes) == (0, ())
    older = grade(read_cells(saved.replace(np.__version__, "1.23.5").encode(), "a.ipynb"))
    assert kit.items(older)["rss"].score is None
    assert "--match-environments" in older.flags[0]
    assert older.versions["numpy"] == "1.23.5"


def test_files_with_no_outputs_are_listed_and_then_tried_on_older_libraries(
    ols, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    bodies = {
        "right": "return e @ e",
        "silent": "return e @ e * getattr(np, 'scale_there', 2)",
        "unknown": "return np.only_there(e**2)",
        "wrong": "return 3 * e @ e",
    }
    (tmp_path / "class").mkdir()
    for student, body in bodies.items():
        notebook = notebook_with(ols, body, tmp_path)
        notebook.metadata.update(CLEARED_BY_JUPYTER)
        nbformat.write(notebook, tmp_path / "class" / f"{student}.ipynb")

    def graded():
        done = kit.gabarito("grade", ols.folder, tmp_path / "class", "--out", tmp_path / "out")
        results = kit.read_results(tmp_path / "out")
        scores = [i["score"] for result in results for i in result["items"] if i["id"] == "rss"]
        return scores, " ".join((done.stdout + done.stderr).split())

    scores, said = graded()
    assert scores == [1, None, None, 0]
    assert "other versions of the libraries: wrong." in said

    older = "import numpy as np\nnp.only_there, np.scale_there = sum, 1"
    built_environment(tmp_path / "cache", OLDER_VERSIONS, older)
    scores, said = graded()
    assert scores == [1, 1, 1, 0]
    assert "no saved outputs" not in said
