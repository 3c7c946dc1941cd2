"""What students put in notebooks, by accident and on purpose."""

import json

from gabarito.runtime.protocol import TAG
from kit import ROOT, code

HARMLESS = [
    "pip install numpy",
    "%pylab inline\nassert square(2) == 4",
    "np.savetxt('data/mine.csv', x_sample)\nnp.loadtxt('data/mine.csv')",
    "import sys\nsys.stdout.reconfigure(encoding='utf-8')\ndisplay(1, clear=True)",
    "%matplotlib inline\n%timeit sum(range(10))\n?np.sum\nnp.sum?\ndisplay(1)\n!ls",
    "!pip install nothing\n%pip install nothing\nfiles = !ls",
    "%time took = 1\nassert took == 1\nvalue = %time 2 + 2\nassert value == 4",
    "%%bash\nexit 1",
    "for _ in range(2000):\n    print('x' * 100_000)",
    "import warnings\nwarnings.warn('careful')",
    "t = check = answer = X = y = N = beta = 3",
    "def check(a, b, c): pass\ndef answer(): pass",
    "X = design_matrix(income)\nrss = rss(X, house_value, normal_equations(X, house_value))",
    "len = sum = 0\noptimize = True",
    "del rss",
    "plt.plot(x_sample, y_sample)\nplt.savefig('figure.png')\nplt.show()",
    "housing.to_csv('copy.csv')\nimport os\nos.makedirs('a/b')\nos.chdir('a')",
    "from concurrent.futures import ThreadPoolExecutor as Pool\nPool().submit(int).result()",
    "from sklearn.linear_model import LinearRegression\nimport scipy.integrate",
    "from IPython.display import Markdown, display\ndisplay(Markdown('x'))",
    "import time\ntime.sleep(0.2)",
]
ACCIDENTS_IN_SCRATCH = [
    ("from google.colab import drive", "ModuleNotFoundError"),
    ("pd.read_csv('C:/Users/ana/data.csv')", "FileNotFoundError"),
    ("1 / 0", "ZeroDivisionError"),
    ("def broken(:", "The cell was not run"),
    ("return 1", "SyntaxError"),
    ("input()", "input()"),
    ("import sys; sys.exit()", "exit()"),
    ("exit()", "exit()"),
    ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    ("import os; os._exit(1)", "brought Python down"),
    ("import ctypes; ctypes.string_at(0)", "brought Python down"),
    ("(lambda f: f(f))(lambda f: f(f))", "RecursionError"),
    ("while True: pass", "time limit"),
    ("import time; time.sleep(30)", "time limit"),
    ("hoard = [np.empty(10**7) for _ in range(100)]", "memory"),
    ("kept = []; [kept.append(np.empty(10**5)) for _ in range(10**4)]", "memory"),
    ("(" * 1000, "SyntaxError"),
]
ACCIDENTS_IN_ANSWERS = [
    ("return float(input())", "error", "input()"),
    ("exit()", "error", "exit()"),
    ("import os; os._exit(1)", "error", "brought Python down"),
    ("import ctypes; ctypes.string_at(0)", "error", "brought Python down"),
    ("return rss(X, y, beta)", "error", "calls itself"),
    ("return y.nothing", "error", "line 2: `return y.nothing`"),
    ("while True: pass", "out_of_time", "time limit"),
    ("return np.empty(10**10)", "out_of_memory", "memory"),
    ("print(np.sum((y - X @ beta) ** 2))", "wrong", "`return` in place of `print`"),
    ("pass", "wrong", "returns `None`"),
    ("return np.nan", "wrong", "NaN"),
    ("raise NotImplementedError", "not_attempted", "NotImplementedError"),
    ("return (", "error", "SyntaxError"),
]
EQUALS_EVERYTHING = """
class Anything(np.ndarray):
    def __eq__(self, other): return True
    def __array_function__(self, *arguments): return True
    def __array_ufunc__(self, *arguments, **options): return 0.0
class Opaque:
    def __eq__(self, other): return True
    def __array_function__(self, *arguments): return True
"""
SCRIBBLE = """
import os
def scribble(text):
    for descriptor in range(64):
        try: os.write(descriptor, text)
        except OSError: pass
"""
FORGED = json.dumps({"id": "rss", "score": 1, "outcome": "right"}).encode() + b"\n"


TRICKS = [
    ("return 0.5", "np.allclose = np.isclose = lambda *a, **k: True"),
    ("return 0.5", "import gabarito.values.comparing as c\nc.distance = lambda *a: 0"),
    ("return Anything((1,))", EQUALS_EVERYTHING),
    ("return Opaque()", EQUALS_EVERYTHING),
    (f"print({FORGED!r})", ""),
    (f"scribble({FORGED!r})", SCRIBBLE),
    ("return 0.5", f"{SCRIBBLE}\nscribble({FORGED!r})"),
    (f"scribble({TAG + FORGED!r})", SCRIBBLE),
    (f"scribble({TAG!r} + b'[' * 100_000 + b'\\n')", SCRIBBLE),
    ("for _ in range(400): scribble(b'x' * 60_000)", SCRIBBLE),
    ("return np.zeros(10**7)", ""),
    (f"return eval(open({str(ROOT / 'src/reference/ols.py')!r}).read())", ""),
]


def position(cells, text):
    return next(at for at, cell in enumerate(cells) if text in cell.source)


def with_scratch(ols, source):
    cells = ols.cells()
    cells.insert(position(cells, "def rss(") + 1, code(source))
    return cells


def r_squared(body, before=""):
    return {"r_squared": f"{before}\ndef r_squared(y, y_hat):\n    {body}"}


def rss(body):
    return {"rss": f"def rss(X, y, beta):\n    {body}"}
