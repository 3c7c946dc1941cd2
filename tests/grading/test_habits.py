"""Ways of working that succeed in a student's own Jupyter, and so must succeed here."""

import re

import pytest

import kit
from gabarito.core.records.submission import Cell
from gabarito.grading.grader import Grader, Settings
from grading.samples import position, rss
from kit import code, items, lost

RSS = "def rss(X, y, beta):\n    return np.sum((y - X @ beta) ** 2)"
ONE_ELEMENT = "def rss(X, y, beta):\n    one = (y - X @ beta)[None] @ (y - X @ beta)\n    "
FIT = "normal_equations = lambda X, y: {}"
SLOPE = "normal_equations(design_matrix(x_sample), y_sample)[1]"


@pytest.mark.parametrize(
    "sources",
    [
        ["def rss(X, y, beta):\n    r = (y - X @ beta)[:, None]\n    return float(r.T @ r)"],
        ["import math", "rss = lambda X, y, b: math.sqrt((y - X @ b)[None] @ (y - X @ b)) ** 2"],
        [f"{ONE_ELEMENT}z = y * 0\n    z[0] = one\n    z[0] += one\n    return z[0] / 2"],
        [f"{ONE_ELEMENT}print('%.2f %d' % (one, one))\n    return one"],
        ["from math import sqrt", f"{ONE_ELEMENT}return sqrt(one) ** 2"],
        [f"{ONE_ELEMENT}return pd.Series([0, one[0]], ['const', 'x'])[1]"],
        [f"{ONE_ELEMENT}return optimize.brentq(lambda t: t - one, 0, 1e300)"],
        [f"{ONE_ELEMENT}return list(map(float, [one]))[0]"],
        [f"%%writefile old.py\n{ONE_ELEMENT}return float(one)", "from old import rss"],
        [f"%%writefile old.py\n{ONE_ELEMENT}return float(one)", "%run old.py"],
        [RSS.replace("X,", "X: NotImported,", 1)],
        ["import nothing, numpy.linalg as la", "rss = lambda X, y, b: la.norm(y - X @ b) ** 2"],
        [f"%%writefile mine.py\nimport numpy as np\n{RSS}", "from mine import rss"],
        [f"%%writefile mine.py\n{RSS}", "%run mine.py"],
        [
            "%%writefile m.py\nimport numpy as np",
            f"%%writefile -a m.py\n{RSS}",
            "from m import rss",
        ],
        [f" x = 1\n{RSS}"],
        [f" {RSS}"],
        [RSS, "def wrap(answer):\n    return lambda *a: answer(*a)\nrss = wrap(rss)"],
        ['if __name__ == "__main__":\n    1 / 0\n    ' + RSS.replace("\n", "\n    ")],
        [RSS, 'def rss(X, y, beta):\n    """To do."""\n    raise NotImplementedError()'],
        ["def rss(X, y, beta, scale=later):\n    return 0", f"later = 1\n{RSS}"],
    ],
)
def test_ways_to_define_a_function(ols, grade, sources):
    cells = ols.cells({"rss": ""})
    at = position(cells, 'check("rss")')
    result = grade([*cells[:at], *map(code, sources), *cells[at:]])
    assert {item.outcome for item in result.items} == {"right"}


@pytest.mark.parametrize(
    "sources",
    [
        [SLOPE, 'answer("sample-slope", _)'],
        [f"b = {SLOPE}", "%%timeit\nb = 0", 'answer("sample-slope", b)'],
        [f"answer = {SLOPE}", 'for item in ["sample-slope"]:\n    print(answer(item, answer))'],
        [f'answer("Sample_slope", {SLOPE})'],
        ['answer("sample-slope", c)', "c = b", "b = a", f"a = {SLOPE}"],
        ["def answer(x):\n    return x", f'answer("sample-slope", answer({SLOPE}))'],
    ],
)
def test_ways_to_record_an_answer(ols, grade, sources):
    assert lost(grade([*ols.cells({"sample-slope": None}), *map(code, sources)])) == set()


@pytest.mark.parametrize(
    "cell",
    [
        "!mkdir -p out/a && cp data/FILE out/a\nn = len(pd.read_csv('out/a/FILE'))",
        "%mkdir out\nnp.save('out/n.npy', 1)\nn = np.load('out/n.npy')",
        "pd.Series([1]).to_csv('a.csv.gz')\n!gunzip -k a.csv.gz\nn = len(open('a.csv').read())",
        "pd.Series([1]).to_csv('a.csv.zip')\n!unzip -o a.csv.zip -d b\nn = open('b/a.csv').read()",
        "n = len(pd.read_csv('https://example.invalid/course/FILE?raw=true'))",
        "path = '/content/drive/MyDrive/FILE'\nn = len(open(path, 'rb').read())",
        "n = len(pd.read_csv(filepath_or_buffer=r'C:\\Users\\Ana\\FILE'))",
        "n = len(pd.read_csv('data' + '/FILE'))",
        "import os\nn = len(pd.read_csv(os.path.join('/home/ana', 'lab', 'FILE')))",
        "from pathlib import Path\np = Path('/Users/ana') / 'FILE'\nn = len(p.read_bytes())",
        "site = 'https://example.invalid'\nn = len(pd.read_csv(f'{site}/FILE'))",
        "import os\nopen(os.path.abspath('FILE'), 'w').write('1')\nn = int(open('FILE').read())",
        "from sklearn import linear_model as m, model_selection as s\n"
        "n = s.GridSearchCV(m.Ridge(), {'alpha': [1, 2]}, n_jobs=-1)\n"
        "n = n.fit(x_sample[:, None], y_sample).best_index_ + 1",
        "handle = display(1, display_id=True)\nn = handle.update(2) or 1",
        "import inspect\nn = inspect.getsource(design_matrix).count('def design_matrix')",
    ],
)
def test_what_works_in_jupyter_works_here(ols, grade, cell):
    (file,) = ols.stored.data.iterdir()
    cells = [cell.replace("FILE", file.name), f'answer("sample-slope", bool(n) * {SLOPE})']
    assert lost(grade([*ols.cells({"sample-slope": None}), *map(code, cells)])) == set()


def test_file_commands_stay_in_the_scratch_folder_even_when_trusted(ols, tmp_path):
    cells = [*ols.cells(), code(f"!mkdir {tmp_path}/made\n!touch ../../{tmp_path}/file")]
    with Grader(ols.stored, Settings(trust_submissions=True)) as grader:
        assert lost(grader.grade(kit.submission(cells))) == set()
    assert not list(tmp_path.iterdir())


def test_an_old_draft_is_not_revived_by_a_later_cell(ols, grade):
    draft = RSS.replace("beta):", "beta, scale=later):")
    cells = ols.cells({"rss": f"{draft}\nlater = 1\ndef rss(X, y, beta):\n    return 0"})
    assert lost(grade(cells)) == {"rss"}


@pytest.mark.parametrize(
    ("changes", "losing"),
    [
        (
            {
                "normal_equations": FIT.format("pd.Series(np.linalg.pinv(X) @ y)"),
                "call": "rss(X, y, normal_equations(X, y).values)",
            },
            set(),
        ),
        (
            {
                "normal_equations": FIT.format("np.linalg.pinv(X) @ y[:, None]"),
                "call": "rss(X, y, normal_equations(X, y)[:, 0])",
            },
            {"normal_equations"},
        ),
        (
            {
                "rss": "def rss(A, b, c, verbose=True):\n    return 0",
                "call": "rss(X, y, c=normal_equations(X, y), verbose=False)",
            },
            set(),
        ),
        (
            {
                "rss": "def rss(X, y, beta):\n    return 0\nsse = rss",
                "call": "sse(X, y, normal_equations(X, y))",
            },
            set(),
        ),
    ],
)
def test_a_stand_in_fits_the_way_that_the_student_calls(ols, grade, changes, losing):
    own = {"sigma2_mle": f"def sigma2_mle(X, y):\n    return {changes['call']} / len(y)"}
    result = grade(ols.cells({"rss": ols.mistake("rss", "halved")} | changes | own))
    assert lost(result) == {"rss"} | losing


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("from jax import numpy as jnp\ndef rss(X, y, b):\n    return jnp.sum(y)", "named 'jax'"),
        ("def rss(X, y, beta):\n    import torch", "named 'torch'"),
        ("rss = lambda *_: optimize.brentq(f=lambda t: np.array([t]), a=-1, b=1)", "older numpy"),
        ("from multiprocessing import Pool as P\nrss = lambda *_: P(2)", "or a process|file that"),
        ("import an_unusual_one as u\nrss = lambda *_: u.rss()", "named 'an_unusual_one'"),
        ("from an_unusual_one import *\nrss = lambda *_: norm()", "named 'an_unusual_one'"),
        ("from utils import (\n    norm,\n)\nrss = lambda *_: norm()", "named 'utils'"),
        (
            "try:\n    import unusual as u\nexcept ImportError:\n    !pip install unusual\n"
            "    import unusual as u\nrss = lambda *_: u.rss()",
            "named 'unusual'",
        ),
        ("w = pd.read_csv('weights.csv')\nrss = lambda *_: w", "file that is not here"),
        ("import socket\nrss = lambda *_: socket.socket()", "the network"),
        ("import subprocess\nout = subprocess.run('true')\nrss = lambda *_: out", "a process"),
    ],
)
def test_what_this_machine_lacks_is_pending(ols, grade, cell, said):
    result = grade(ols.cells({"rss": cell}))
    assert (items(result)["rss"].score, lost(result)) == (None, {"rss"})
    assert re.search(said, result.flags[0])


@pytest.mark.parametrize(
    "body",
    [
        "import numpyy",
        "import np",
        "import panda",
        "import scipy.optimise",
        "return np.summ(y)",
        "return np.sum(y, axes=0)",
        "return float(y)",
        "beta[0] = y",
        "return pd.Series(y)[-1]",
        "return pd.Series({'a': 1})['b']",
        "from scipy import sparse; sparse.eye(2) + 1",
    ],
)
def test_other_failures_are_the_student_s(ols, grade, body):
    item = items(grade(ols.cells(rss(body))))["rss"]
    assert (item.score, item.outcome) == (0, "error")


def test_one_endless_function_called_everywhere_costs_only_its_task(ols, grade):
    endless = "def r_squared(y, y_hat):\n    while True: pass\n" + "print(r_squared(1, 2))\n" * 9
    assert lost(grade(ols.cells({"r_squared": endless}))) == {"r_squared"}


@pytest.mark.parametrize(
    "cell", [Cell("markdown", "My answer."), code('answer("housing-residuals", "My answer.")')]
)
def test_a_written_answer_anywhere_goes_to_a_person(ols, grade, cell):
    item = items(grade([*ols.cells({"housing-residuals": None}), cell]))["housing-residuals"]
    assert item.score is None
    assert "My answer." in item.given


def test_a_commented_answer_is_blank(ols, grade):
    cells = [*ols.cells({"sample-slope": None}), code('# answer("sample-slope", 0.39)')]
    assert items(grade(cells))["sample-slope"].outcome == "not_attempted"


def test_zero_does_not_carry_forward(ols, grade):
    changes = {"rss": ols.mistake("rss", "square-of-sum"), "sample-variance": "0"}
    assert lost(grade(ols.cells(changes))) == {"rss", "sample-variance"}


@pytest.mark.parametrize("idle", ["import scipy.stats", "optimize.Bounds(0, 1)"])
def test_an_import_or_a_constructor_is_no_search(ols, idle):
    closed = ols.mistake("fit_mle", "no-optimiser").replace("    beta =", f"    {idle}\n    beta =")
    with Grader(ols.stored, Settings()) as grader:
        hidden_import = closed.replace("import scipy.stats", "__import__('scipy.stats')")
        result = grader.grade(kit.submission(ols.cells({"fit_mle": hidden_import})))
    assert items(result)["fit_mle"].mistake == "no-optimiser"


def test_a_search_in_a_thread_is_a_search(ols, grade):
    threaded = (
        "from concurrent.futures import ThreadPoolExecutor\nsearch = fit_mle\n"
        "fit_mle = lambda X, y: ThreadPoolExecutor().submit(search, X, y).result()"
    )
    assert lost(grade([*ols.cells(), code(threaded)])) == set()


def test_answers_that_time_ran_out_before_are_pending_and_not_blank(ols):
    endless = code("stuck = [0 for _ in iter(int, 1) if False]\n" * 45)
    with Grader(ols.stored, Settings(timeout=0.1)) as grader:
        result = grader.grade(kit.submission([endless, *ols.cells({"projection": None})]))
    scores = {item.id: item.score for item in result.items if item.id != "housing-residuals"}
    assert scores.pop("projection") == 0
    assert set(scores.values()) == {None}
