"""Magics, shell lines and Jupyter's history, each of which must give what a real kernel gives."""

import json

import pytest

from gabarito.intake.notebooks import read_cells
from gabarito.release.handout import notebook_file
from kit import code, items, lost

SLOPE = "normal_equations(design_matrix(x_sample), y_sample)[1]"
ANSWER = f'answer("sample-slope", (n == 2) * {SLOPE})'
SETS_N_TO_TWO = [
    ["d = 'out'\n!mkdir $d\n!touch {d}/a\nn = len(open('out/a').read()) + 2"],
    ["!mkdir a", "%cd a", "%%writefile m2.py\nn = 2", "from m2 import n\n%cd ..\nopen('a/m2.py')"],
    ["mkdir b", "cd b", "import os\nn = 2 * os.getcwd().endswith('b')"],
    ["%cd /content/drive\n%cd -q .\nn = 2"],
    ["%env SIZE=2\nimport os\nn = int(os.environ['SIZE'])"],
    ["here = %pwd\nn = 2 * bool(here)"],
    ["%%capture out\nprint(2)", "n = int(out.stdout)"],
    ["t = %timeit -n 3 -r 2 -o sum([1])\nn = 2 * (t.average > 0)"],
    ["def f(k):\n    v = %time k + 1\n    %timeit -n1 -r1 k\n    return v\nn = f(1)"],
    ["%load_ext autoreload\n%autoreload 2\n%matplotlib inline\n%precision 3\n%who\nn = 2"],
    ["%%bash\nmkdir c\ntouch c/a", "n = len(open('c/a').read()) + 2"],
    ["%%html\n<b>x</b>", "%%latex\n$x$", "n = 2"],
    ["import asyncio\nn = await asyncio.sleep(0.01, 1)\nn += await asyncio.to_thread(int, '1')"],
    ["from IPython.display import display as d\nd(1, display_id=True).update(2)\nn = 2"],
    ["from IPython import get_ipython as g\ng().run_line_magic('env', 'A=1')\nn = 2"],
    [
        "from IPython.core.magic import register_line_magic\n"
        "@register_line_magic\ndef twice(line):\n    return 2 * int(line)",
        "n = %twice 1",
    ],
    ["5", "3", "7;", "n = __ - _"],
    ["%%writefile s.py\nk = 2\ndef get():\n    return k", "%run s", "k = 3\nn = get()"],
    ["%who\nimport matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()\ndisplay(plt.gcf())\nn = 2"],
]


def answered(ols, sources):
    return [*ols.cells({"sample-slope": None}), *map(code, [*sources, ANSWER])]


@pytest.mark.parametrize("sources", SETS_N_TO_TWO)
def test_it_works_as_in_a_kernel(ols, grade, sources):
    result = grade(answered(ols, sources))
    assert (lost(result), result.notes) == (set(), ())


def test_a_notebook_that_needs_no_shell_starts_none(ols, grade):
    idle = "%matplotlib inline\n!pip install x\n%load_ext autoreload\n%timeit 1\n%debug"
    probe = "%%time\nimport IPython as i\nn = 2 + i.InteractiveShell.initialized()"
    assert lost(grade(answered(ols, [idle, probe]))) == set()


@pytest.mark.parametrize(
    ("use", "outcome"),
    [("Out[41] - _40", "right"), ("int(In[40]) - 1", "right"), ("Out[39]", "pending")],
)
def test_history_follows_the_saved_counts(ols, grade, use, outcome):
    saved = json.loads(notebook_file(answered(ols, ["5", f"n = {use}", "3"])))
    for cell, count in zip(saved["cells"][-4:], (41, 42, 40, 43), strict=True):
        cell["execution_count"] = count
    result = grade(read_cells(json.dumps(saved).encode(), "a.ipynb"))
    assert items(result)["sample-slope"].outcome == outcome


def test_history_counts_from_the_top_where_nothing_was_saved(ols, grade):
    assert lost(grade([code("2"), *answered(ols, ["n = Out[1]"])])) == set()


@pytest.mark.parametrize(
    "sources",
    [
        ["files = !ls\nn = len(files)"],
        ["!wget https://example.invalid/w.txt\nn = np.loadtxt('w.txt')"],
        ["%run absent.py"],
        ["%%script false\n1", "%%python\nopen('w.txt', 'w').write('2')", "n = np.loadtxt('w.txt')"],
    ],
)
def test_what_needs_a_process_or_its_file_is_pending(ols, grade, sources):
    assert items(grade(answered(ols, sources)))["sample-slope"].outcome == "pending"


def test_an_error_under_a_magic_is_the_student_s(ols, grade):
    item = items(grade(answered(ols, ["n = %time 1 / 0"])))["sample-slope"]
    assert (item.score, item.outcome) == (0, "error")
