"""What students do to nbgrader's cells, where nbgrader itself fails or gives a zero."""

import copy

import pytest

import gabarito
from existing.notebooks import code, graded, scores_of, text, write_notebook
from gabarito.core.files import write_file

VISIBLE = "assert x > 0"
SOURCE = [
    text("# First"),
    code("x = 1", **graded("x", solution=True)),
    code(
        f"{VISIBLE}\n### BEGIN HIDDEN TESTS\nassert x == 1  # No cache.\n### END HIDDEN TESTS",
        **graded("first", 1, grade=True),
    ),
    text("# Second"),
    code("x = 2", **graded("x_again", solution=True)),
    code("assert x == 2\nglobals().get('claim')", **graded("second", 2, grade=True)),
]
FULL = {"first": 1, "second": 2}


def changed(cell, source):
    cell = copy.deepcopy(cell)
    cell.source = source
    return cell


def stripped(cell):
    return (code if cell.cell_type == "code" else text)(cell.source)


title, answer, test, title_2, answer_2, test_2 = SOURCE
test = changed(test, VISIBLE)
SECOND = [title_2, answer_2, test_2]
NOTEBOOKS = {
    "copies the answer": ([title, changed(answer, "x = 5"), answer, test, *SECOND], FULL),
    "copies the test": ([title, answer, test, test, *SECOND], FULL),
    "answers in a copy of the test": ([title, changed(test, "x = 1"), test, *SECOND], FULL),
    "tries things in a copy": ([title, answer, test, *SECOND, changed(test, "print(x)")], FULL),
    "deletes the test": ([title, answer, *SECOND], FULL),
    "deletes a failing test": ([title, changed(answer, "x = 5"), *SECOND], FULL | {"first": None}),
    "loses all metadata": (list(map(stripped, [title, answer, test, *SECOND])), FULL),
    "makes the test text": ([title, answer, text("Hm", **test.metadata), *SECOND], FULL),
    "makes the answer text": ([title, text("x = 1", **answer.metadata), test, *SECOND], FULL),
    "hangs": ([title, changed(answer, "while 1: pass"), test, *SECOND], FULL | {"first": 0}),
    "claims too much": ([title, answer, test, code("claim = 9"), *SECOND], FULL | {"second": None}),
    "looks for the hidden test on the disk": (
        [
            title,
            answer,
            test,
            code("import os\nassert not os.path.exists('<test>')\nx = 2"),
            test_2,
        ],
        FULL,
    ),
    "hides errors": (
        [code("get_ipython().showtraceback = lambda *a, **k: None"), test, *SECOND],
        FULL | {"first": 0},
    ),
}


@pytest.fixture(scope="module")
def the_class(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    write_notebook(folder / "source" / "ps" / "p.ipynb", SOURCE)
    for name, (cells, _) in NOTEBOOKS.items():
        write_notebook(folder / "submitted" / name / "ps" / "p.ipynb", cells)
    assignment = gabarito.open_existing(folder / "source" / "ps")
    return assignment.grade(folder / "submitted", folder / "out", timeout=1)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_scores(the_class, name):
    assert scores_of(the_class.result(name)) == NOTEBOOKS[name][1]


def test_a_damaged_notebook_is_pending_and_lateness_is_read(tmp_path):
    write_notebook(tmp_path / "source" / "ps" / "one.ipynb", SOURCE[:3])
    write_notebook(tmp_path / "source" / "ps" / "two.ipynb", SECOND)
    for student, zone in (("ana", "UTC"), ("bia", "America/Sao_Paulo")):
        folder = tmp_path / "submitted" / student / "ps"
        write_notebook(folder / "two.ipynb", SECOND)
        write_file(folder / "timestamp.txt", f"2027-01-02 23:00:00.000000 {zone}\n")
    write_file(tmp_path / "submitted" / "ana" / "ps" / "one.ipynb", '{"cells": [')
    policy = "deadline: 2027-01-02 23:59\ntime_zone: UTC\npenalty_per_day: 0.5"
    write_file(tmp_path / "late.yaml", policy)
    graded = gabarito.open_existing(tmp_path / "source" / "ps").grade(
        tmp_path / "submitted", tmp_path / "out", late_policy=tmp_path / "late.yaml"
    )
    ana, bia = graded.results()
    assert (scores_of(ana), ana.penalty) == (FULL | {"first": None}, 0)
    assert (scores_of(bia), bia.score) == (FULL | {"first": 0}, 1)


def two_notebooks(tmp_path, sent):
    write_notebook(tmp_path / "source" / "ps" / "one.ipynb", SOURCE[:3])
    write_notebook(tmp_path / "source" / "ps" / "two.ipynb", SECOND)
    for path, cells in sent.items():
        write_notebook(tmp_path / "sent" / path, cells)
    assignment = gabarito.open_existing(tmp_path / "source" / "ps")
    graded = assignment.grade(tmp_path / "sent", tmp_path / "out")
    return {result.student: scores_of(result) for result in graded.results()}


def test_notebooks_are_found_under_other_names_and_in_nearby_folders(tmp_path):
    sent = {"ana/ps/two.ipynb": SOURCE[:3], "ana/ps/one.ipynb": SECOND}
    sent |= {"bia/PS/work/a.ipynb": SOURCE[:3], "bia/b.ipynb": SECOND}
    assert two_notebooks(tmp_path, sent | {"caio/other/one.ipynb": SECOND}) == {
        "ana": FULL,
        "bia": FULL,
    }


def test_in_a_flat_folder_a_notebooks_partner_is_pending_and_not_zero(tmp_path):
    sent = {"a1.ipynb": SOURCE[:3], "a2.ipynb": SECOND, "b1.ipynb": SOURCE[:3]}
    found = two_notebooks(tmp_path, sent)
    assert (found["a1"], found["a2"]) == (FULL | {"second": None}, FULL | {"first": None})
