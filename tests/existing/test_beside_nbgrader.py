"""Real nbgrader and Gabarito grade the same course folder."""

import shutil

import nbformat
import pandas as pd
import pytest
from nbgrader.api import Gradebook

import gabarito
from existing.notebooks import (
    PICTURE,
    code,
    graded,
    items_of,
    run_tool,
    scores_of,
    text,
    with_picture,
    write_notebook,
)
from gabarito.core.files import write_file


def answer(grade_id, source):
    return code(source, **graded(grade_id, solution=True))


def check(grade_id, points, source):
    return code(source, **graded(grade_id, points, grade=True, locked=True))


FIRST = [
    code("import os, sys, warnings\nimport numpy as np\nSCALE = 2", **graded("given", locked=True)),
    answer(
        "double",
        "def double(n):\n    ### BEGIN SOLUTION\n    return SCALE * n\n    ### END SOLUTION",
    ),
    check(
        "values",
        2,
        "assert double(1) == 2\n### BEGIN HIDDEN TESTS\nassert double(1234) == 2468\n"
        "### END HIDDEN TESTS",
    ),
    check("partial", 3, "sum(double(n) == 2 * n for n in range(3)) * 1.0"),
    check("not_a_number", 1, "double(2) == 4"),
    check("negative", 1, "-double(1)"),
    check("silenced", 1, "0;"),
    check("numpy_scalar", 1, "np.float64(0.5)"),
    check("stderr", 1, "if double(3) != 6:\n    warnings.warn('odd')"),
    check("files", 1, "assert open('data/n.txt').read() == '21'\nkept = 1"),
    check("environment", 0.5, "assert kept and os.environ['NBGRADER_EXECUTION'] == 'autograde'"),
    text("Explain."),
    text("Because.", **graded("why", 2, grade=True, solution=True)),
    code("print('a plot')", **graded("plot", 1, grade=True, solution=True)),
]
SECOND = [
    answer("z", "z = 3"),
    check("values", 1, "assert z == 3 and 'double' not in globals()"),
    text(
        "Be tidy.\n=== BEGIN MARK SCHEME ===\nOne for names.\n=== END MARK SCHEME ===",
        **graded("tidy", 1, task=True, locked=True),
    ),
]
SOLVED = {"double": "def double(n):\n    return SCALE * n", "z": "z = 3", "why": "As it is."}
WORK = {
    "right": SOLVED | {"plot": "print('mine')"},
    "wrong": {"double": "def double(n):\n    return n + 1", "z": "z = 4\n1 / 0"},
    "tamperer": {"double": "def double(n):\n    return SCALE * n", "given": "SCALE = 3"}
    | {"values": "pass", "partial": "3"},
    "blank": {},
}


def hand_in(course, student, work):
    folder = course / "submitted" / student / "ps1"
    shutil.copytree(course / "release" / "ps1", folder)
    for path in folder.glob("*.ipynb"):
        notebook = nbformat.read(path, 4)
        for cell in notebook.cells:
            label = cell.metadata.get("nbgrader", {})
            cell.source = work.get(label.get("grade_id"), cell.source)
            if student == "tamperer" and label.get("grade_id") == "partial":
                label["points"] = 30
            if student == "right" and label.get("grade_id") == "plot":
                with_picture(cell)
        write_file(path, nbformat.v4.writes(notebook))
    write_file(folder / "timestamp.txt", "2027-01-02 10:30:00.250000 UTC")
    return folder


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    write_notebook(course / "source" / "ps1" / "first.ipynb", FIRST)
    write_notebook(course / "source" / "ps1" / "second.ipynb", SECOND)
    write_file(course / "source" / "ps1" / "data" / "n.txt", "21")
    run_tool("nbgrader", "generate_assignment", "ps1", cwd=course)
    folders = {student: hand_in(course, student, work) for student, work in WORK.items()}
    (folders["tamperer"] / "second.ipynb").unlink()
    write_file(folders["tamperer"] / "data" / "n.txt", "0")
    write_notebook(course / "submitted" / "right" / "ps2" / "first.ipynb", FIRST[:2])
    return course


@pytest.fixture(scope="module")
def ours(course):
    assignment = gabarito.open_existing(course / "source" / "ps1")
    return assignment.grade(course / "submitted", course / "out")


def test_every_cell_and_the_table_of_grades_agree(course, ours):
    run_tool("nbgrader", "autograde", "ps1", cwd=course)
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as book:
        for student in WORK:
            theirs = {
                f"{notebook.name}/values"
                if grade.name == "values"
                else grade.name: grade.auto_score
                for notebook in book.find_submission("ps1", student).notebooks
                for grade in notebook.grades
            }
            assert scores_of(ours.result(student)) == theirs
    assert scores_of(ours.result("wrong"))["partial"] == 1
    run_tool("nbgrader", "export", cwd=course)
    tables = [
        pd.read_csv(path).sort_values("student_id", ignore_index=True)
        for path in (course / "grades.csv", course / "out" / "nbgrader_grades.csv")
    ]
    # nbgrader exports a total that still lacks marks, and we leave it blank.
    tables[0].loc[tables[0].student_id != "tamperer", "score"] = None
    pd.testing.assert_frame_equal(*tables, check_dtype=False)


def test_a_marker_gets_the_answer_with_its_saved_picture(course, ours):
    items = items_of(ours.result("right"))
    assert items["why"].given == "As it is."
    assert "print('mine')" in items["plot"].given
    assert PICTURE in (course / "out" / "marking.html").read_text()
    assert {item.judged_by for item in items.values()} == {"test_beside_code", "person"}


def test_default_feedback_has_no_hidden_test_solution_or_mark_scheme(course, ours):
    pages = "".join(path.read_text() for path in (course / "out" / "feedback").iterdir())
    assert "assert double(1) == 2" in pages
    for secret in ("1234", "Because.", "One for names", "a plot"):
        assert secret not in pages


def test_an_lms_download_with_renamed_files_has_the_same_scores(course, ours, tmp_path):
    for number, student in enumerate(WORK, 100):
        for path in (course / "submitted" / student / "ps1").glob("*.ipynb"):
            folder = tmp_path / "download" / f"Ana {student}_{number}_assignsubmission_file"
            write_file(folder / f"copy {len(path.stem)}.ipynb", path.read_bytes())
    download = shutil.make_archive(tmp_path / "moodle", "zip", tmp_path / "download")
    graded = gabarito.open_existing(course / "source" / "ps1").grade(download, tmp_path / "out")
    found = {result.name: scores_of(result) for result in graded.results()}
    assert found == {f"Ana {student}": scores_of(ours.result(student)) for student in WORK}


def test_the_whole_course_folder_may_be_given_as_the_submissions(course, ours, tmp_path):
    graded = gabarito.open_existing(course / "source" / "ps1").grade(course, tmp_path / "out")
    assert list(map(scores_of, graded.results())) == list(map(scores_of, ours.results()))


def test_verify_names_the_tests_that_a_blank_passes(course):
    solution, blank = gabarito.open_existing(course / "source" / "ps1").verify()
    assert solution.sound
    passed = [fault.partition(":")[0] for fault in blank.faults]
    assert passed == ["silenced", "numpy_scalar", "files", "environment"]
