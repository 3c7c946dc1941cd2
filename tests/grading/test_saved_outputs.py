"""A notebook's saved outputs, from a real kernel, as evidence that its environment differs."""

import json

import pytest

import kit
from autograder.replay import make_python
from gabarito.core.files import zipped
from gabarito.core.records.submission import Cell, SavedOutputs
from gabarito.intake.notebooks import read_cells
from gabarito.reports.feedback import FeedbackPages
from gabarito.sandbox.built_environments import fewest_environments, installable
from kit import items

ONLY_THERE = """
import numpy as np
np.only_there, np.scale_there, np.sum_there = np.sum, 1, np.sum
"""
"""What makes the kernel's libraries differ from the grader's."""
SILENT = "getattr(np, 'scale_there', 2)"
WORK = {
    "rss": "def rss(X, y, beta):\n    return total((y - X @ beta) ** 2)",
    "r_squared": "def r_squared(y, y_hat):\n"
    f"    return {SILENT} * (1 - np.mean((y - y_hat) ** 2) / np.var(y))",
    "sigma2_unbiased": "def sigma2_unbiased(X, y):\n    return np.summ(y)",
    "fit_mle": "def fit_mle(X, y):\n    import nobody_has_this",
    "sample-slope": f"{SILENT} * normal_equations(design_matrix(x_sample), y_sample)[1]",
    "sample-variance": f"{SILENT} * 1234.5",
}
HELPER = "def total(squares):\n    return np.only_there(squares)"


@pytest.fixture(scope="module")
def saved(ols, tmp_path_factory):
    cells = [cell for cell in ols.cells(WORK) if "def show_" not in cell.source]
    cells.insert(4, kit.code(HELPER))
    path = kit.save(cells, tmp_path_factory.mktemp("saved") / "a.ipynb")
    return json.dumps(
        kit.executed(path, ols.folder / "student", before=ONLY_THERE, allow_errors=True)
    )


def pending(result):
    return {item.id for item in result.items if item.score is None}


def test_what_did_better_for_the_student_is_pending_and_nothing_else(saved, grade):
    result = grade(read_cells(saved.encode(), "a.ipynb"))
    assert pending(result) == {"rss", "r_squared", "sample-slope"}
    for failed_there_too in ("sigma2_unbiased", "fit_mle", "sample-variance"):
        assert items(result)[failed_there_too].score == 0
    assert {"python", "numpy", "pandas"} <= result.versions.keys()
    assert f"numpy {result.versions['numpy']}" in result.flags[0]


@pytest.mark.parametrize(
    ("old", "new"), [("np.only_there(", "np.sum_there("), ("return total(", "return  total(")]
)
def test_code_that_changed_after_its_check_has_no_evidence(saved, grade, old, new):
    result = grade(read_cells(saved.replace(old, new).encode(), "a.ipynb"))
    assert items(result)["rss"].score == 0
    assert pending(result) == {"r_squared", "sample-slope"}


def test_a_printed_tick_is_evidence_where_the_metadata_is_gone(saved, grade):
    result = grade(read_cells(saved.replace('"gabarito":', '"other":').encode(), "a.ipynb"))
    assert pending(result) >= {"rss", "r_squared"}
    assert items(result)["sigma2_unbiased"].score == 0


@pytest.mark.parametrize(
    "forged",
    [
        {"checks": [{"item": "rss", "passed": True}], "versions": {"numpy": "1 --index-url x"}},
        {"checks": [{"item": "rss", "passed": True, "value": {"array": 1}}]},
        {"checks": "all"},
    ],
)
def test_forged_evidence_earns_no_point(ols, grade, tmp_path, forged):
    path = kit.save(ols.cells({"rss": "rss = lambda X, y, beta: 1.0"}), tmp_path / "a.ipynb")
    notebook = json.loads(path.read_bytes())
    notebook["cells"][-1]["outputs"] = [{"metadata": {"gabarito": json.dumps(forged)}}]
    result = grade(read_cells(json.dumps(notebook).encode(), "a.ipynb"))
    assert not items(result)["rss"].score
    assert kit.lost(result) == {"rss"}
    assert not installable(result.versions)


def test_only_released_versions_of_usual_libraries_are_installable():
    named = {"python": "3.10.12", "numpy": "1.26.4+mkl", "pandas": "3.0rc1", "requests": "2.0"}
    assert installable(named | {"scipy": "@ file:///x"}) == {"numpy": "1.26.4", "python": "3.10"}


def test_students_whose_versions_agree_share_an_environment():
    wanted = [{"numpy": "1"}, {"numpy": "2"}, {"numpy": "1", "scipy": "3"}]
    assert fewest_environments(wanted) == [{"numpy": "1", "scipy": "3"}, {"numpy": "2"}]


def test_nothing_is_installed_unasked_and_a_built_environment_settles(
    ols, saved, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "a.ipynb").write_text(saved)
    command = ("grade", ols.folder, tmp_path / "a.ipynb", "--out", tmp_path / "out")
    kit.gabarito(*command)
    (first,) = kit.read_results(tmp_path / "out")
    assert first["status"] == "pending"
    assert not (tmp_path / "cache" / "gabarito").exists()

    # `.ci/installs` builds a real one. This one is put together from the libraries at hand.
    home = tmp_path / "cache" / "gabarito" / "environments"
    home.mkdir(parents=True)
    libraries = b"numpy scipy pandas matplotlib ipython"
    (home / "list.zip").write_bytes(zipped({"requirements.txt": libraries}))
    make_python(home, home / "list.zip")
    (folder,) = home.glob("env/lib/python*/site-packages")
    (folder / "sitecustomize.py").write_text(ONLY_THERE)
    (home / "env" / "versions.json").write_text(json.dumps(installable(first["versions"])))
    kit.gabarito(*command)
    (second,) = kit.read_results(tmp_path / "out")
    lost = {item["id"] for item in second["items"] if item["score"] != item["max_score"]}
    assert lost == {"sigma2_unbiased", "fit_mle", "sample-variance"}
    assert second["status"] == "graded"
    assert len(second["flags"]) == 1


def test_a_forged_value_does_not_reveal_before_the_deadline_whether_it_is_right(ols, grade):
    key = next(q.key for q in ols.variants[0].questions if q.id == "sample-slope")
    seen, statuses = set(), []
    for value in (key, key + 1):
        run = json.dumps({"checks": [{"item": "sample-slope", "passed": True, "value": value}]})
        forged = Cell("code", "pass", outputs=SavedOutputs((run,)))
        result = grade([*ols.cells({"sample-slope": "99"}), forged])
        statuses.append(result.status)
        seen.add(FeedbackPages(ols.stored, "safe").page(result))
    assert statuses == ["pending", "graded"]
    assert len(seen) == 1
