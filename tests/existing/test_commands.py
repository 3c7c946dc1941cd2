"""`grade` and `verify` with an existing assignment, and what they refuse."""

import json

import pytest

import gabarito
import kit
from existing.notebooks import (
    OPENING,
    code,
    graded,
    items_of,
    ok_test,
    text,
    write_notebook,
    write_zip,
)
from gabarito.core.existing_cells import stated_points
from gabarito.core.files import write_file, zipped
from gabarito.core.imported_modules import modules_in
from gabarito.platforms.otter.requirements import requirements_in
from gabarito.platforms.shared.importing import libraries_to_preload

TESTS = {"q1": ok_test("q1", ">>> mean > 1\nTrue")}


def test_grade_needs_only_the_zip_and_speaks_the_language_asked_for(tmp_path):
    write_zip(tmp_path / "autograder.zip", TESTS)
    write_notebook(tmp_path / "sent" / "ana.ipynb", [OPENING, "mean = 2"])
    done = kit.gabarito(
        "grade", "autograder.zip", "sent", "--out", "out", "--lang", "pt", cwd=tmp_path
    )
    assert "1 graded" in done.stdout, done.stderr
    (item,) = json.loads((tmp_path / "out" / "results.jsonl").read_text())["items"]
    assert (item["id"], item["score"], item["judged_by"]) == ("q1", 1, "test_beside_code")
    assert "Todos os casos passam." in (tmp_path / "out" / "feedback" / "ana.html").read_text()


def test_verify_says_why_a_solution_fails_and_what_a_blank_earns(tmp_path):
    write_zip(tmp_path / "autograder.zip", TESTS | {"q2": ok_test("q2", ">>> np.pi > 3\nTrue")})
    write_notebook(tmp_path / "hw.ipynb", ["import numpy as np\nmean = np.mean([2, 3])"])
    done = kit.gabarito("verify", "autograder.zip", "hw.ipynb", cwd=tmp_path, check=False)
    assert done.returncode == 1
    for said in ("returned: np.True_", "numpy 2 prints", "q2: 1 of 1 points with no answer"):
        assert said in done.stdout


@pytest.mark.parametrize(
    ("tests", "config", "named"),
    [
        (TESTS, {"lang": "r"}, "tests in R"),
        (TESTS, {"plugins": [{"otter.plugins.builtin.RateLimiting": {}}]}, "RateLimiting"),
        (TESTS, {"grade_from_log": True}, "grade_from_log"),
        (TESTS, {"plugins": ["gabarito.autograder.plugin.GabaritoPlugin"]}, "release's folder"),
        (TESTS, {"seed": "one"}, r"otter_config.json.*seed"),
        ({}, {}, "no tests"),
        ({"q1": "test = {"}, {}, r"tests/q1.py.*SyntaxError"),
        ({"q1": ok_test("q1", ">>> 1\n1", points=[1, 2])}, {}, r"tests/q1.py.*different length"),
        ({"q1": ok_test("q1", ">>>1")}, {}, r"tests/q1.py.*lacks blank"),
        (TESTS | {"q2": TESTS["q1"]}, {}, "two tests are named `q1`"),
    ],
)
def test_a_zip_that_cannot_be_graded_is_refused_by_name(tmp_path, tests, config, named):
    sent = write_notebook(tmp_path / "ana.ipynb", ["mean = 2"])
    assignment = gabarito.open_existing(write_zip(tmp_path / "hw.zip", tests, **config))
    with pytest.raises(gabarito.UserError, match=named):
        assignment.grade(sent, tmp_path / "out")
    assert not (tmp_path / "out" / "results.jsonl").exists()


TEST = code("assert True", **graded("t", 1, grade=True))


@pytest.mark.parametrize(
    ("cells", "metadata", "named"),
    [
        ([TEST], {"kernelspec": {"name": "ir", "display_name": "R", "language": "R"}}, "is in R"),
        ([code("### AUTOTEST x", **graded("t", 1, grade=True))], {}, "cell 1.*AUTOTEST"),
        ([TEST, code("1", **TEST.metadata)], {}, "cell 2.*repeated"),
        ([code("1", **graded("t", "", grade=True))], {}, "cell 1.*points"),
        (["x = 1"], {}, "no notebook in it has a cell"),
    ],
)
def test_a_source_that_cannot_be_graded_is_refused_by_name(tmp_path, cells, metadata, named):
    write_notebook(tmp_path / "source" / "ps" / "p.ipynb", cells, **metadata)
    sent = write_notebook(tmp_path / "ana.ipynb", [TEST])
    with pytest.raises(gabarito.UserError, match=named):
        gabarito.open_existing(tmp_path / "source" / "ps").grade(sent, tmp_path / "out")


def test_swapped_arguments_and_a_folder_in_the_way_lose_nothing(tmp_path):
    sent = write_notebook(tmp_path / "ana.ipynb", ["mean = 2"])
    write_file(tmp_path / "sent.zip", zipped({"ana.ipynb": sent.read_bytes()}))
    autograder = write_zip(tmp_path / "hw.zip", TESTS)
    with pytest.raises(gabarito.UserError, match="assignment first"):
        gabarito.open_existing(tmp_path / "sent.zip").grade(autograder, tmp_path / "out")
    write_file(tmp_path / "out" / "release" / "mine.txt", "mine")
    with pytest.raises(gabarito.UserError, match="written over"):
        gabarito.open_existing(autograder).grade(sent, tmp_path / "out")


def test_verify_says_once_that_a_library_is_missing(tmp_path):
    tests = {f"q{number}": ok_test(f"q{number}", ">>> x\n1") for number in range(9)}
    path = write_notebook(tmp_path / "hw.ipynb", ["import absent_library\nx = 1"])
    solution, _ = gabarito.open_existing(write_zip(tmp_path / "hw.zip", tests)).verify(path)
    assert ["--build-environment" in fault for fault in solution.faults] == [True] + [False] * 5
    assert solution.faults[-1] == "These fail too: q3, q4, q5, q6, q7, q8."


def test_another_assignment_inherits_no_question_and_its_notebook_is_flagged(tmp_path):
    why = text("<!-- BEGIN QUESTION -->\nQuestion 2. Why?\n<!-- END QUESTION -->")
    first = write_notebook(tmp_path / "1" / "ana.ipynb", ["mean = 2", why])
    checks = 'grader.check("q1")\ngrader.check("q9")'
    second = write_notebook(tmp_path / "2" / "ana.ipynb", [OPENING, "mean = 2", checks])

    def grade(tests, path):
        assignment = gabarito.open_existing(write_zip(tmp_path / "autograder.zip", tests))
        return assignment.grade(path, tmp_path / "out").result("ana")

    assert list(items_of(grade(TESTS, first))) == ["q1", "manual-2"]
    result = grade(TESTS | {"q2": ok_test("q2", ">>> 1\n1")}, second)
    assert list(items_of(result)) == ["q1", "q2"]
    assert "It checks q9, which this assignment does not have" in result.flags[0]


def test_condas_requirements_are_spelt_for_pip(tmp_path):
    write_file(
        tmp_path / "environment.yml",
        "dependencies:\n- python=3.12\n- pip\n- jupyter_server\n- conda-forge::numpy=1.26\n"
        "- scipy>=1.9\n- pip:\n  - otter-grader[grading,plugins]==7.0.0\n  - datascience\n"
        "  - -r requirements.txt\n  - sklearn\n  - otter-grader==4.3.2\n",
    )
    wanted = ("numpy==1.26.*", "scipy>=1.9", "otter-grader", "datascience", "scikit-learn")
    assert requirements_in(tmp_path, tmp_path) == ("3.12", wanted)


def test_a_student_cannot_have_the_unconfined_server_import_just_anything():
    by_student = modules_in(
        "import antigravity, pip.__main__, numpy.f2py.__main__, numpy.tests, datascience as ds\n"
        "from scipy import stats"
    )
    found = libraries_to_preload("", {}, by_student, ["datascience>=0.17"])
    assert found == ("datascience", "scipy", "scipy.stats")


@pytest.mark.parametrize(
    ("prompt", "points"),
    [
        ("Why?\n\n_Points:_ 2.5", 2.5),
        ("Why? **(5 points)**", 5),
        ("[1 pt] Why?", 1),
        ("Por quê? (0,5 ponto)", 0.5),
        ("Plot the 30 points.", None),
        ("(a) (1 point) Why? (b) (2 points) How?", None),
    ],
)
def test_a_marked_questions_points_are_read_from_its_text(prompt, points):
    assert stated_points(prompt) == points


def test_a_test_that_expects_numpy_2_s_printing_leaves_a_plain_truth_pending(tmp_path):
    write_zip(tmp_path / "autograder.zip", {"q1": ok_test("q1", ">>> mean > 2\nnp.True_")})
    for student, mean in {"right": 2.5, "wrong": 1.5}.items():
        write_notebook(tmp_path / "sent" / f"{student}.ipynb", [f"mean = {mean}"])
    kit.gabarito("grade", "autograder.zip", "sent", "--out", "out", cwd=tmp_path)
    outcomes = [line["items"][0]["outcome"] for line in kit.read_results(tmp_path / "out")]
    assert outcomes == ["pending", "wrong"]
