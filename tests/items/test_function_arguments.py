"""Functions that a case's generator returns, in the grader and in the student's self-check."""

import subprocess
import sys

import numpy as np
import pytest

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.items.task.function_arguments import encode_argument
from gabarito.release.kit import shared_files, variant_files
from gabarito.sandbox.link import decode_response
from gabarito.values.arguments import decode_argument
from kit import items, lost

MAKERS = """
import functools
import numpy as np
from scipy import special, stats
from . import shapes
from .sums import add_up

OFFSET = np.array([1.0, 2.0])

def factorial(n: "Unknown") -> "Unknown":
    return 1 if n < 1 else n * factorial(n - 1)

def power(x, k):
    return x**k + OFFSET[1]

def case(rng, kinds):
    a, calls = rng.uniform(1, 2), 0

    def counting(x):
        nonlocal calls
        calls += 1
        return a * x + calls

    low, high = lambda x: x - a, lambda x: x + a
    every = {
        "closure": high,
        "curried": (lambda b: lambda x: b * x)(a),
        "default": [lambda x, k=k: x**k for k in (2, 3)][0],
        "nested": counting,
        "recursive": factorial,
        "partial": functools.partial(power, k=a),
        "numpy": np.sin,
        "scipy": special.expit,
        "frozen": stats.norm(a, scale=2).pdf,
        "polynomial": np.poly1d([a, 0, 1]),
        "neighbour": lambda x: shapes.bump(x) + low(x),
        "reference": add_up,
        "reaches": lambda x: add_up({}, x),
        "by-module": lambda x: shapes.sums.add_up({}, x),
        "wrapped": functools.partial(add_up, {}),
    }
    return {"fs": {kind: [every[kind]] for kind in kinds.split()}, "x": rng.uniform(2, 4)}
"""
SUMS = """
def add_up(fs, x):
    return sum(f(x) for (f,) in fs.values())

def gives_a_function(fs, x):
    return lambda: x

def error(value, fs, x):
    return value - add_up(fs, x)
"""
TASK = """
statement: Add up the functions at `x`.
signature: add_up(fs, x)
reference: sums.add_up
solution: |
  def add_up(fs, x):
      return sum(fs[name][0](x) for name in fs)
mistakes:
  - {id: at-one, hint: Use x., replace: ["[0](x)", "[0](1.0)"]}
cases:
  generator: makers.case
  public: [{kinds: closure numpy}, {kinds: partial frozen}]
  hidden:
    - {kinds: closure curried default nested recursive}
    - {kinds: partial numpy scipy frozen polynomial neighbour}
"""


def course_with(folder, task):
    course = gabarito.new_course(folder, empty=True, languages=["en"])
    files = {
        "exercises/lab/assignment.yaml": "title: Lab\nbody:\n  - task: add_up\n",
        "exercises/lab/add_up.yaml": task,
        "src/reference/makers.py": MAKERS,
        "src/reference/sums.py": SUMS,
        "src/reference/shapes.py": "from . import sums\ndef bump(x):\n    return 1 / (1 + x * x)\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return course


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    course = course_with(tmp_path_factory.mktemp("course"), TASK)
    return kit.build("lab", course.root / "release", root=course.root)


def test_they_are_the_generator_s_own_functions(lab):
    kinds = "closure curried default nested recursive partial numpy scipy frozen polynomial"
    makers = lab.drawer.course.reference.makers
    made = makers.case(np.random.default_rng(1), f"{kinds} neighbour")["fs"]
    arrived = decode_argument(encode_argument(made, list))
    for kind, (function,) in made.items():
        assert arrived[kind][0](2.5) == function(2.5), kind


def test_they_reach_the_worker_and_are_shown(lab):
    with Grader(lab.stored, Settings()) as grader:
        assert lost(grader.grade(kit.submission(lab.cells()))) == set()
        cells = lab.cells({"add_up": lab.mistake("add_up", "at-one")})
        item = items(grader.grade(kit.submission(cells)))["add_up"]
    assert item.mistake == "at-one"
    assert "'closure': [lambda x: x + a  [a = 1." in item.safe_case
    assert "'numpy': [numpy.sin]" in item.safe_case


def test_the_self_check_loads_them_without_the_engine(lab, tmp_path):
    files = shared_files({}, "en") | variant_files(lab.release, lab.variants[0])
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    script = (
        "import sys\nsys.modules['gabarito'] = None\nfrom selfcheck import start\n"
        f"_, check = start({lab.variants[0].id!r})\n{lab.release.tasks[0].solution}\n"
        "check('add_up')"
    )
    said = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert b"Passes the public cases" in said.stdout, said.stderr


def test_a_check_can_call_them(tmp_path):
    course = course_with(tmp_path, f"{TASK}check: sums.error\n")
    built = kit.build("lab", tmp_path / "release", root=course.root)
    with Grader(built.stored, Settings()) as grader:
        assert lost(grader.grade(kit.submission(built.cells()))) == set()
        wrong = built.cells({"add_up": built.mistake("add_up", "at-one")})
        assert lost(grader.grade(kit.submission(wrong))) == {"add_up"}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        *(
            ("closure numpy", kind, "`add_up`, a task's reference")
            for kind in ("reference", "reaches", "by-module", "wrapped")
        ),
        ("sums.add_up", "sums.gives_a_function", "never a result"),
    ],
)
def test_verify_refuses(tmp_path, old, new, said):
    course = course_with(tmp_path, TASK.replace(old, new))
    assert said in " ".join(check.detail for check in course.verify(seeds=1) if not check.sound)


def test_what_a_worker_sends_is_never_loaded(tmp_path):
    made = tmp_path / "made"
    function = f"""{{"code": "open('{made}', 'w')", "imports": [], "names": {{}}}}"""
    line = 'Attempts {"attempts": [{"value": {"list": [%s]}}]}'
    assert decode_response((line % "1").encode())
    assert decode_response((line % f'{{"function": {function}}}').encode()) is None
    assert not made.exists()
