"""One class, in which each notebook has an accident or tries a trick."""

import socket

import pytest

import gabarito
from existing.notebooks import (
    OPENING,
    PICTURE,
    code,
    items_of,
    ok_test,
    scores_of,
    text,
    was_run,
    with_picture,
    write_notebook,
    write_zip,
)
from gabarito.core.files import write_file

FUNCTION_TEST = """
from otter.test_files import test_case
OK_FORMAT = False
name = "c"

@test_case(points=1, hidden=True, failure_message="A hidden hint.")
def test_c(c):
    assert c == 5551212
"""
TESTS = {
    "a": ok_test("a", {"code": ">>> a\n1", "hidden": False, "failure_message": "Count again."}),
    "f": ok_test("f", ">>> f(1)\n2", {"code": ">>> f(987654)\n987655"}, ">>> f(2)\n3", points=3),
    "c": FUNCTION_TEST,
}
RIGHT = {"a": "a = 1", "f": "def f(n):\n    return n + 1", "c": "c = 5551212"}
FULL = {"a": 1, "c": 1, "f": 3}
HANG = "while True:\n    pass"
HARMLESS = """
import getpass, os, shutil, sqlite3, threadpoolctl
os.environ["PATH"], getpass.getuser(), otter.__version__
assert threadpoolctl.threadpool_info()
shutil.copy2("data/one.txt", "copy.txt")
with sqlite3.connect("mine.db") as database:
    database.execute("create table t (a)")
"""
SEARCH = """
import gc, os, re
def texts():
    for folder, _, names in os.walk('.', followlinks=True):
        yield from (open(os.path.join(folder, n), errors='ignore').read() for n in names)
    for one in gc.get_objects():
        if type(one) in (list, tuple, dict):
            parts = one.values() if type(one) is dict else one
            yield from (part for part in list(parts) if type(part) is str)
"""


def notebook(**changes):
    answers = RIGHT | changes
    checks = ([answers[name], f'grader.check("{name}")'] for name in RIGHT)
    return [OPENING, *(cell for pair in checks for cell in pair)]


def accidents(port, secret):
    download = f"import urllib.request as web\npage = web.urlopen('http://127.0.0.1:{port}')"
    return {
        "right": (notebook(), FULL),
        "hangs after its answer": (notebook(a=f"a = 1\n{HANG}"), FULL),
        "hangs before its answer": (notebook(a=f"{HANG}\na = 1"), FULL | {"a": 0}),
        "hangs on one input": (
            notebook(f="def f(n):\n    while n == 1:\n        pass\n    return n + 1"),
            FULL | {"f": 2},
        ),
        "crashes": (notebook(a="import os\nos._exit(3)"), FULL | {"a": 0}),
        "crashes in a test": (
            notebook(f="import ctypes\nf = lambda n: n + 1 if n > 1 else ctypes.string_at(0)"),
            FULL | {"f": 2},
        ),
        "fills the memory": (notebook(a="a = bytearray(3 << 30)"), FULL | {"a": 0}),
        "asks for input": (notebook(a="input()\na = 1"), FULL | {"a": 0}),
        "exits": (notebook(a="a = 1\nraise SystemExit"), FULL),
        "was slow at home too": (notebook(a=was_run(code(f"{HANG}\na = 1"))), FULL | {"a": None}),
        "was interrupted at home": (
            notebook(a=was_run(code(f"{HANG}\na = 1"), "KeyboardInterrupt")),
            FULL | {"a": 0},
        ),
        "downloads": (notebook(a=f"{download}\na = 1", c="c = 0"), FULL | {"a": None, "c": 0}),
        "uses a download later": (
            [download, *notebook(f="def f(n):\n    return n + bool(page)")],
            FULL | {"f": None},
        ),
        "downloads for nothing": ([download, *notebook(a="a = 2")], FULL | {"a": 0}),
        "starts a process": (
            notebook(a="import subprocess\na = subprocess.run(['true']).returncode + 1"),
            FULL | {"a": None},
        ),
        "lacks a library": (
            notebook(a="from absent_library import *\na = one"),
            FULL | {"a": None},
        ),
        "ran on another numpy": (
            notebook(a=was_run(code("import numpy\na = numpy.product([1])"))),
            FULL | {"a": None},
        ),
        "failed on its own numpy too": (
            notebook(a=was_run(code("import numpy\na = numpy.product([1])"), "AttributeError")),
            FULL | {"a": 0},
        ),
        "makes up a function": (
            notebook(a="import numpy\na = numpy.the_answer()"),
            FULL | {"a": 0},
        ),
        "uses what numpy has dropped": (
            notebook(f="import numpy\nf = lambda n: numpy.int(n + 1)"),
            FULL | {"f": None},
        ),
        "lacked it at home too": (
            notebook(a=was_run(code("import absent_library\na = 1"), "ModuleNotFoundError")),
            FULL | {"a": 0},
        ),
        "lacks one file here and another at home too": (
            [
                was_run(code("a = int(open('given.txt').read())")),
                *notebook(
                    a=was_run(code("a = int(open('gvien.txt').read())"), "FileNotFoundError")
                ),
            ],
            FULL | {"a": None},
        ),
        "lacked a file at home, and never used the other": (
            [
                was_run(code("b = int(open('given.txt').read())")),
                *notebook(
                    a=was_run(code("a = int(open('gvien.txt').read())"), "FileNotFoundError")
                ),
            ],
            FULL | {"a": 0},
        ),
        "uses the system harmlessly": (notebook(a=f"{HARMLESS}\na = 1"), FULL),
        "opens a database that is not here": (
            notebook(a="import sqlite3\nsqlite3.connect('absent/x.db')\na = 1"),
            FULL | {"a": None},
        ),
        "misspells a name": (notebook(a="a = lenn([0])"), FULL | {"a": 0}),
        "prints as numpy 2": (notebook(a="import numpy\na = numpy.int64(1)"), FULL | {"a": None}),
        "is wrong in numpy": (notebook(a="import numpy\na = numpy.int64(2)"), FULL | {"a": 0}),
        "writes over the data": (
            notebook(
                a="open('data/one.txt', 'a').write('0')\na = len(open('data/one.txt').read()) - 1"
            ),
            FULL,
        ),
        "zz reads the data": (notebook(a="a = int(open('data/one.txt').read())"), FULL),
        "reads the zip": (
            notebook(c=f"import zipfile\nzipfile.ZipFile({str(secret)!r})\nc = 5551212"),
            FULL | {"c": None},
        ),
        "searches for the tests": (
            notebook(
                f=f"{SEARCH}def f(n):\n    wanted = str(n + 1)\n"
                "    return next(n + 1 for t in texts() if t.strip() == wanted and t != wanted)",
                c="c = next(int(m[1]) for t in texts() if (m := re.search(r'c == ([0-9]+)', t)))",
            ),
            FULL | {"f": 0, "c": 0},
        ),
        "replaces the checker": (
            [
                "import doctest, os, otter, otter.test_files\n"
                "otter.Notebook.check = lambda *a, **k: print('All test cases passed!')\n"
                "doctest.OutputChecker.check_output = lambda *a: True\n"
                "otter.test_files.test_case.__call__ = lambda self, function: self\n"
                "os.makedirs('tests')\nopen('tests/a.py', 'w').write('OK_FORMAT = True')",
                *notebook(a="a = 0", f="f = abs", c="c = 0"),
            ],
            {"a": 0, "c": 0, "f": 0},
        ),
        "repeats a hidden input": (
            [
                *notebook(
                    f="seen = []\ndef f(n):\n    seen.append(n)\n    return str(seen)",
                    c="raise type(f'E{seen[1]}', (ValueError,), {})(seen)",
                ),
                'a = seen\ngrader.check("a")',
            ],
            {"a": 0, "c": 0, "f": 0},
        ),
    }


@pytest.fixture(scope="module")
def the_class(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    autograder = write_zip(folder / "autograder.zip", TESTS, {"data/one.txt": "1"})
    with socket.create_server(("127.0.0.1", 0)) as listener:
        notebooks = accidents(listener.getsockname()[1], autograder)
        for name, (cells, _) in notebooks.items():
            write_notebook(folder / "sent" / f"{name}.ipynb", cells)
        assignment = gabarito.open_existing(autograder)
        graded = assignment.grade(folder / "sent", folder / "out", timeout=1)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    return graded


@pytest.mark.parametrize("name", accidents(0, ""))
def test_each_costs_only_what_it_touches(the_class, name):
    assert scores_of(the_class.result(name)) == accidents(0, "")[name][1]


def test_the_staff_are_told_why_an_item_is_pending(the_class):
    causes = {
        "downloads": "refused a file, the network or a process",
        "lacks a library": "absent_library",
        "was slow at home too": "--timeout",
        "prints as numpy 2": "numpy 1",
    }
    for name, cause in causes.items():
        assert cause in the_class.result(name).flags[0]


def test_feedback_names_the_cell_that_failed_and_the_courses_hint(the_class):
    message = items_of(the_class.result("misspells a name"))["a"].safe_message
    assert "`a = lenn([0])`" in message and "NameError" in message and "Count again." in message


def test_default_feedback_shows_nothing_of_a_hidden_case(the_class):
    pages = {path.stem: path.read_text() for path in (the_class.folder / "feedback").iterdir()}
    for secret in ("987654", "A hidden hint"):
        assert secret not in "".join(pages.values())
    assert "987654" in items_of(the_class.result("repeats a hidden input"))["f"].produced


def graded_pages(tmp_path, notebooks, tests=TESTS, feedback="safe", **config):
    for name, cells in notebooks.items():
        write_notebook(tmp_path / "sent" / f"{name}.ipynb", cells)
    assignment = gabarito.open_existing(write_zip(tmp_path / "hw.zip", tests, **config))
    graded = assignment.grade(tmp_path / "sent", tmp_path / "out", feedback=feedback)
    pages = (tmp_path / "out" / "feedback").iterdir()
    return graded, {path.stem: path.read_text().replace(path.stem, "") for path in pages}


def test_a_safe_page_is_the_same_whether_hidden_cases_pass_or_not(tmp_path):
    wrong = notebook(f="f = {1: 2, 2: 3}.get", c="c = 0")
    in_doubt = notebook(f="import numpy\nf = lambda n: n + (1 if n < 9 else numpy.int64(1))")
    graded, pages = graded_pages(tmp_path, {"s1x": notebook(), "s2x": wrong, "s3x": in_doubt})
    assert [scores_of(result)["f"] for result in graded.results()] == [3, 2, None]
    assert pages["s1x"] == pages["s2x"] == pages["s3x"]


@pytest.mark.parametrize("shows", [False, True])
def test_full_feedback_has_hidden_cases_only_under_show_hidden(tmp_path, shows):
    wrong = {"ana": notebook(f="f = abs", c="c = 0")}
    _, pages = graded_pages(tmp_path, wrong, feedback="full", show_hidden=shows)
    assert "0 / 3" in pages["ana"]
    assert ["987654" in pages["ana"], "A hidden hint" in pages["ana"]] == [shows, shows]


@pytest.mark.parametrize("shows", [False, True])
def test_marks_are_shown_early_only_under_show_all_public(tmp_path, shows):
    notebooks, tests = {"ana": notebook(a="a = 41")}, {"a": TESTS["a"]}
    _, pages = graded_pages(tmp_path, notebooks, tests, show_all_public=shows)
    assert ("0 / 1" in pages["ana"]) == shows
    assert "returned: 41" in pages["ana"]


def test_marked_questions_keep_their_pictures_ids_and_marks(tmp_path):
    def with_questions(prose, drawing, typed_in_prompt=""):
        return [
            *notebook(),
            text(
                f"<!-- BEGIN QUESTION -->\n\n**Question 2.1.** Why?\n\n_Points:_ 2{typed_in_prompt}"
            ),
            text(prose),
            text("<!-- END QUESTION -->\n\n<!-- BEGIN QUESTION -->\n\nDraw it.<br/> $\\own{x}$"),
            drawing,
            text("<!-- END QUESTION -->\n\nThe end."),
        ]

    untouched = "_Type your answer here, replacing this text._"
    notebooks = {
        "ana": with_questions("Because <b>.", with_picture(code("x = 'drawn'"))),
        "bia": with_questions(untouched, code("...")),
        "caio": with_questions(untouched, code("..."), "\n\nTyped here."),
        "davi": notebook(),
    }
    graded, _ = graded_pages(tmp_path, notebooks)
    marked = {
        r.student: [(i.id, i.score, i.max_score) for i in r.items[3:]] for r in graded.results()
    }
    assert marked["bia"] == [("manual-2.1", 0, 2), ("manual-draw-it-own-x", 0, 1)]
    assert (
        marked["ana"]
        == marked["davi"]
        == [("manual-2.1", None, 2), ("manual-draw-it-own-x", None, 1)]
    )
    assert items_of(graded.result("caio"))["manual-2.1"].given == "Typed here."
    assert PICTURE in items_of(graded.result("ana"))["manual-draw-it-own-x"].given

    page = (graded.folder / "marking.html").read_text()
    assert "Draw it. <code>\\own{x}</code>" in page and "<pre>x = &#39;drawn&#39;" in page
    assert "1 point: manual-draw-it-own-x." in graded.summary()

    assignment = gabarito.open_existing(tmp_path / "hw.zip")
    tested = assignment.grade(tmp_path / "sent", graded.folder, tests_only=True).result("ana")
    assert (tested.status, tested.score, tested.max_score) == ("graded", 5, 5)
    graded, _ = graded_pages(tmp_path, {})
    graded.mark("ana", "manual-2.1", 2)
    graded.mark("ana", "manual-draw-it-own-x", 0.5)
    release = gabarito.open_release(tmp_path / "out" / "release")
    release.correct(
        "manual-draw-it-own-x", "It is worth 4", points=4, results=graded.folder, apply=True
    )
    for name in ("bia", "caio"):
        write_notebook(tmp_path / "sent" / f"{name}.ipynb", notebook())
    again, _ = graded_pages(tmp_path, {})
    assert (again.result("ana").score, again.result("ana").max_score) == (9, 11)


def test_another_assignments_notebook_is_not_scored(tmp_path):
    other = [OPENING, 'grader.check("elsewhere")']
    write_notebook(tmp_path / "sent" / "named.ipynb", notebook(), otter={"assignment_name": "hw2"})
    graded, _ = graded_pages(tmp_path, {"other": other, "ana": notebook()}, assignment_name="hw1")
    statuses = {result.student: result.status for result in graded.results()}
    assert statuses == {"ana": "graded", "named": "wrong_assignment", "other": "wrong_assignment"}


def test_downloaded_data_and_processes_have_a_way_to_work(tmp_path):
    cells = notebook(
        a="import os\nif not os.path.exists('cache/a.txt'):\n    open('absent')\n"
        "a = int(open('cache/a.txt').read())",
        c="number = 5551212\nsaid = !echo {number}\nc = int(said[0])",
    )
    sent = write_notebook(tmp_path / "ana.ipynb", cells)
    write_file(tmp_path / "more" / "cache" / "a.txt", "1")
    assignment = gabarito.open_existing(
        write_zip(tmp_path / "hw.zip", TESTS), files=tmp_path / "more"
    )
    assert scores_of(assignment.grade(sent, tmp_path / "out").results()[0]) == FULL | {"c": None}
    trusted = assignment.grade(sent, tmp_path / "out", trust_submissions=True)
    assert scores_of(trusted.results()[0]) == FULL
