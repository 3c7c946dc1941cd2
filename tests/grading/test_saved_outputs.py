"""A notebook's saved outputs, from a real kernel, as evidence that its environment differs."""

import json
import os
import platform
import shutil
import sys

import pytest

import kit
from gabarito.core.records.submission import Cell, SavedOutputs
from gabarito.core.saved_checks import OLDER_VERSIONS
from gabarito.intake.notebooks import read_cells
from gabarito.reports.feedback import FeedbackPages
from gabarito.sandbox.built_environments import (
    fewest_environments,
    find_built,
    installable,
    needs_building,
)
from grading.environments import built_environment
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
    assert "small change" not in items(result)["r_squared"].message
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


DELETED = "# This cell is deleted after it has run.\n"
TRIAL = "\nprint('trying it out')"
HABITS = {
    "rss": "%%time\ndef rss(X, y, beta):\n    return np.only_there((y - X @ beta) ** 2)",
    "r_squared": WORK["r_squared"] + TRIAL,
    "sigma2_mle": "%run -i mine.py",
    "sigma2_unbiased": "%%time\ndef sigma2_unbiased(X, y):\n"
    "    return len(y) * sigma2_mle(X, y) / np.subtract(*X.shape)",
    "sample-slope": f"str({SILENT} * normal_equations(design_matrix(x_sample), y_sample)[1])",
    "sample-r2": f"{SILENT} * np.corrcoef(both)[0, 1] ** 2",
    "sample-variance": f"spread = 23\n{SILENT} * np.polyfit(*both, 1, full=True)[1][0] / spread",
}
MODULE = """
def sigma2_mle(X, y):
    return np.only_there((y - X @ normal_equations(X, y)) ** 2) / len(y)
"""


@pytest.fixture(scope="module")
def tidied(ols, grade, tmp_path_factory):
    """The result of a notebook whose student tidied it up after the last self-check."""
    cells = [cell for cell in ols.cells(HABITS) if "def show_" not in cell.source]
    start = next(at for at, cell in enumerate(cells) if "def design_matrix" in cell.source)
    starters = [task.starter for task in ols.release.tasks]
    scratch = [DELETED + source for source in (*starters, "n = 1\nboth = np.array(both * n)")]
    kept = [f"%%writefile mine.py{MODULE}", "both = [x_sample, y_sample]"]
    cells[start:start] = map(kit.code, [*kept, *scratch])
    folder = shutil.copytree(ols.folder / "student", tmp_path_factory.mktemp("tidied") / "own")
    notebook = kit.executed(kit.save(cells, folder / "a.ipynb"), folder, before=ONLY_THERE)
    notebook.cells = [cell for cell in notebook.cells if not cell.source.startswith(DELETED)]
    for cell in notebook.cells:
        cell.source = cell.source.replace(TRIAL, "  # by its definition")
        cell.source = cell.source.replace("np.subtract", "np.subtrac").replace("= 23", "= 25")
    return items(grade(read_cells(json.dumps(notebook).encode(), "a.ipynb")))


@pytest.mark.parametrize("item", ["rss", "r_squared", "sigma2_mle", "sample-slope", "sample-r2"])
def test_evidence_survives_magics_text_comments_and_deleted_scratch_work(tidied, item):
    assert tidied[item].outcome == "pending"


@pytest.mark.parametrize("item", ["sigma2_unbiased", "sample-variance"])
def test_a_statement_that_was_broken_after_its_check_has_no_evidence(tidied, item):
    assert tidied[item].score == 0


def test_a_printed_tick_is_evidence_where_the_metadata_is_gone(saved, grade):
    result = grade(read_cells(saved.replace('"gabarito":', '"other":').encode(), "a.ipynb"))
    assert pending(result) >= {"rss", "r_squared"}
    assert items(result)["sigma2_unbiased"].score == 0
    assert result.versions == OLDER_VERSIONS


def test_a_printed_tick_does_not_show_that_the_hidden_cases_failed_for_the_student(
    ols, grade, tmp_path
):
    scale = f"1 if len(y) < 8 else {SILENT}"
    work = {"rss": f"def rss(X, y, beta):\n    return np.sum((y - X @ beta) ** 2) * ({scale})"}
    cells = [cell for cell in ols.cells(work) if "def show_" not in cell.source]
    path = kit.save(cells, tmp_path / "a.ipynb")
    saved = json.dumps(kit.executed(path, ols.folder / "student", allow_errors=True))
    with_record, with_tick = (
        grade(read_cells(text.encode(), "a.ipynb"))
        for text in (saved, saved.replace('"gabarito":', '"other":'))
    )
    assert [items(result)["rss"].score for result in (with_record, with_tick)] == [0, None]
    assert with_tick.versions == OLDER_VERSIONS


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

    built_environment(tmp_path / "cache", first["versions"], ONLY_THERE)
    kit.gabarito(*command)
    (second,) = kit.read_results(tmp_path / "out")
    lost = {item["id"] for item in second["items"] if item["score"] != item["max_score"]}
    assert lost == {"sigma2_unbiased", "fit_mle", "sample-variance"}
    assert second["status"] == "graded"
    assert len(second["flags"]) == 1


def test_an_environment_is_built_again_once_pyenv_has_its_python(tmp_path, monkeypatch):
    wanted = installable({"python": platform.python_version()})
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("UV_PYTHON_INSTALL_DIR", str(tmp_path / "none"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def built(name, python):
        folder = tmp_path / "gabarito" / "environments" / name
        folder.mkdir(parents=True)
        (folder / "versions.json").write_text(json.dumps(wanted))
        (folder / "pyvenv.cfg").write_text(f"version_info = {python}\n")
        return folder

    stand_in = built("a", "3.99.0")
    assert (find_built(wanted), needs_building(wanted)) == (stand_in, False)
    launcher = tmp_path / f"python{wanted['python']}"
    python = os.path.realpath(sys.executable)
    launcher.write_text(f'#!/bin/sh\n[ "$PYENV_VERSION" = {wanted["python"]} ] && {python} "$@"\n')
    launcher.chmod(0o755)
    assert needs_building(wanted)
    matching = built("b", platform.python_version())
    assert (find_built(wanted), needs_building(wanted)) == (matching, False)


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
