"""Tasks that draw go the whole way: through `verify`, a real kernel and the real grader."""

import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.release.handout import UNPACK_POSITION

FILES = {
    "exercises/lab/assignment.yaml": """
title: Plots
setup: import numpy as np
body:
  - task: cloud
  - computed: {id: open, title: Root, prompt: The root of 4, solution: np.sqrt(4), decimals: 1}
""",
    "exercises/lab/cloud.yaml": """
title: Cloud
statement: Draw y against x, and label the x axis.
signature: cloud(x, y)
reference: clouds.cloud
cases: {generator: clouds.case, public: [{n: 4}, {n: 5}], hidden: [{n: 7}, {n: 30}]}
""",
    "src/reference/clouds.py": """
from matplotlib.figure import Figure


def case(rng, n):
    return {"x": rng.normal(size=n), "y": rng.normal(size=n)}


def cloud(x, y):
    axes = Figure().subplots()
    axes.scatter(x, y)
    axes.set_xlabel("x")
    return axes
""",
    "solutions/lab/cloud.py": """
import matplotlib.pyplot as plt

from gabarito.authoring import mistake


def cloud(x, y):
    plt.plot(x, y, "o")
    plt.xlabel("Age")
    plt.show()


@mistake("bare", en="Label the axis.", credit=0.5)
def bare(x, y):
    plt.scatter(x, y)
""",
}
CLOUD = "import matplotlib.pyplot as plt\ndef cloud(x, y):\n    {}\nplt.plot([1, 2, 9])"
RIGHT = "plt.scatter(x, y); plt.xlabel('a')"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = gabarito.new_course(tmp_path_factory.mktemp("plots"), empty=True, languages=["en"]).root
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return gabarito.open_course(root)


@pytest.fixture(scope="module")
def built(course, tmp_path_factory):
    return kit.build("lab", tmp_path_factory.mktemp("release"), root=course.root)


@pytest.fixture(scope="module")
def graded(built):
    with Grader(built.stored, Settings()) as grader:
        yield lambda cells: kit.items(grader.grade(kit.submission(cells)))


def test_the_course_is_sound(course):
    assert [check.detail for check in course.verify(seeds=1) if not check.sound] == []


@pytest.mark.parametrize(
    ("body", "score", "said"),
    [
        (RIGHT, 1, "Correct."),
        (f"plt.hist(x); plt.show(); {RIGHT}; plt.show(); plt.figure()", 1, "Correct."),
        (f"plt.rcdefaults(); plt.style.use('default'); {RIGHT}; plt.close()", 1, "Correct."),
        ("f, a = plt.subplots(); a.plot(x, y, '.'); a.set_xlabel('a'); return f, a", 1, "Correct."),
        ("plt.xlabel('a'); return plt.plot(x, y, 'o')", 1, "Correct."),
        ("plt.scatter(x, y)", 0.5, "Label the axis."),
        ("plt.scatter(y, x)", 0, "The axes are swapped."),
        ("pass", 0, "returns `None`"),
    ],
)
def test_what_a_function_draws_is_graded(built, graded, body, score, said):
    item = graded(built.cells({"cloud": CLOUD.format(body)}))["cloud"]
    assert item.score == score
    assert said in item.safe_message


def test_a_drawing_does_not_hide_a_missing_return(ols):
    cell = "import matplotlib.pyplot as plt\ndef rss(X, y, beta):\n    plt.plot(y)"
    with Grader(ols.stored, Settings()) as grader:
        result = grader.grade(kit.submission(ols.cells({"rss": cell})))
    assert "returns `None`" in kit.items(result)["rss"].message


def test_the_end_of_a_cell_closes_its_figures_in_a_worker(built, graded):
    cells = built.cells({"cloud": CLOUD.format(RIGHT), "open": None})
    cells.append(kit.code("plt.plot([1]); plt.plot([2])\nanswer('open', len(plt.gca().lines))"))
    assert graded(cells)["open"].outcome == "right"


def test_a_kernel_checks_plots_and_keeps_the_students_own(built, tmp_path):
    handout = nbformat.read(built.folder / "student/lab.ipynb", 4)
    cells = built.cells({"cloud": None})
    cells.insert(UNPACK_POSITION, kit.code(handout.cells[UNPACK_POSITION].source))
    sources = [cell.source for cell in cells if cell.kind == "code"] + [
        "import sys\nassert 'matplotlib' not in sys.modules",
        "from selfcheck.selfcheck.figures import as_png, drawn\nassert drawn() is None",
        CLOUD.format(RIGHT),
        "assert not plt.get_fignums() and len(drawn().axes[0].lines) == 1",
        "assert as_png(drawn()) == as_png(drawn()) and len(as_png(drawn())) < 30_000",
        "own = plt.figure(); plt.plot([1, 5]); check('cloud')\n"
        "assert plt.get_fignums() == [own.number] and not own.axes[0].collections",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    assert "✓ cloud: Passes the public cases" in notebook.cells[-1].outputs[0].text


def test_a_plot_is_judged_with_no_matplotlib(built):
    expected = built.release.tasks[0].hidden[0].expected
    script = f"""
import sys
from gabarito.selfcheck.figures import watch_figures
from gabarito.values.comparing import distance
from gabarito.values.encoding import decode
from gabarito.values.tolerance import DEFAULT_TOLERANCE
watch_figures(headless=True)
assert distance(decode({expected}), decode({expected}), DEFAULT_TOLERANCE) == 0
assert "matplotlib" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
