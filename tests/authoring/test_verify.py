"""`verify` passes the bundled course, and catches each kind of unsound one."""

import re
import shutil

import pytest

import kit
from gabarito.course.course import Course
from gabarito.draw import patience
from gabarito.draw.questions import QuestionDrawer
from gabarito.scaffold.new import new_question, new_task

FILE = "quizzes/topic/q.yaml"
HEAD = "title: T\nprompt: P\nvalues: {n: 'rng.integers(10, 99)'}\n"


def choice(*options, kind="single", extra=""):
    key = "statements" if kind == "true-false" else "options"
    lines = "".join(f"  - {{explanation: E, {option}}}\n" for option in options)
    return {FILE: f"type: {kind}\n{HEAD}{extra}\n{key}:\n{lines}"}


def numeric(fields):
    return {FILE: f"type: numeric\n{HEAD}explanation: E\ndecimals: 1\n{fields}"}


def test_the_bundled_course_is_sound():
    printed = kit.gabarito("verify", "--seeds", 3).stdout
    assert re.search(r"ols-mle/sigma2_unbiased +3 right within \S+ \d+ wrong beyond", printed)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (choice("text: <<n>>, truth: true", "text: $<<n>>.0$, truth: false"), "read the same"),
        (choice("text: a, truth: true", "text: b, truth: true"), "pool is too small"),
        (
            choice("text: a, truth: true", "text: b, truth: false", extra="pick: {count: 3}"),
            "too small",
        ),
        (
            choice("text: a, truth: true, pinned: last", "text: b, truth: false"),
            "position is predictable",
        ),
        (choice("text: a, truth: true", "text: b, truth: true", kind="true-false"), "predictable"),
        (
            choice(*(f"text: <<n + {k}>>, truth: {k == 1}" for k in range(3))),
            "rank is predictable: number 2",
        ),
        (
            choice("text: a, truth: true, evidence: n < 0", "text: b, truth: false"),
            "q.yaml:7: the key says True, but the evidence finds False",
        ),
        (choice("text: a, truth: n", "text: b, truth: false"), "True or False"),
        (numeric("key: np.inf"), "not finite"),
        (numeric("key: n + 0.25"), "rounding edge"),
        (numeric("key: n\nmistakes: [{id: m, value: n + 0.04, hint: H}]"), "`m` is within"),
        (numeric("key: n\nrequire: [n < 0]"), "hardly ever"),
        ({"quizzes/topic/q.yml": ""}, "q.yml: no assignment or quiz uses"),
        (numeric("key: n") | {"quizzes/z.yaml": "title: Z\nitems: [{draw: 2}]"}, "too small"),
        (numeric("key: n") | {"quizzes/z.yaml": "title: Z\nitems: [qq]"}, "Did you mean `q`?"),
    ],
)
def test_an_unfair_pergunta(faults, files, said):
    assert said in faults(files)


def test_draws_honour_groups_pins_and_the_number_true(faults, root):
    pool = [f"text: t{k}, truth: true, group: g{k}" for k in range(3)]
    pool += [f"text: f{k}, truth: false, group: g{k}" for k in range(3)]
    pool += ["text: end, truth: n % 2 == 0, pinned: last"]
    assert faults(choice(*pool, kind="true-false", extra="pick: {count: 3, true: [1, 2]}")) == ""
    drawer = QuestionDrawer(Course(root), 0, "en")
    drawn = [drawer.draw("q", str(label)).options for label in range(100)]
    assert {sum(option.truth for option in options) for options in drawn} == {1, 2}
    assert all(last.text == "end" and a.text[1] != b.text[1] for a, b, last in drawn)


def test_a_faulty_draw_is_never_released(faults, root):
    assert faults(numeric("key: n + (0.25 if n < 25 else 0)")) == ""
    drawer = QuestionDrawer(Course(root), 0, "en")
    assert min(drawer.draw("q", str(label)).key for label in range(100)) >= 25


@pytest.mark.parametrize("kind", ["true-false", "single", "multiple", "numeric", "written"])
def test_a_new_pergunta_verifies(faults, root, kind):
    new_question(root, "topic/fresh", kind)
    assert faults({}, "fresh") == ""


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("solutions/lab/f.py", "sorted(x)[0]", "sorted(x)[1]", "right answer `by_sorting`"),
        ("solutions/lab/f.py", "return x.max()\n", "return np.ptp(x)\n", "`only-the-largest`"),
        ("solutions/lab/f.py", "return x.max()\n", "return x[99]\n", "Make it return a value"),
        ("solutions/lab/f.py", "@right\n", "", "nothing uses `by_sorting`"),
        ("solutions/lab/f.py", "def f(", "def g(", "add the model answer"),
        ("solutions/lab/f.py", "@right", "@mistake('twin', pt='a', en='')", "`twin`"),
        (
            "solutions/lab/f.py",
            "@right",
            "@mistake('twin', pt='a', en='b')\ndef twin(x): return max(x)\n@right",
            "do not tell the mistake `twin` from `only-the-largest`",
        ),
        ("src/reference/f.py", "rng.uniform(1, 50, n)", "np.linspace(1, 5, n)", "constant answer"),
        ("exercises/lab/f.yaml", "points: 1", "requires: [g]", "not an earlier task"),
        ("exercises/lab/assignment.yaml", "- task: f", "- task: f\n  - demo: np = 1", "binds `np`"),
        ("exercises/lab/assignment.yaml", "- task: f", "- text: x", "f.yaml is stray"),
    ],
)
def test_an_unsound_task(faults, root, file, old, new, said):
    new_task(root, "lab/f")
    assert faults() == ""
    text = (root / file).read_text(encoding="utf-8")
    assert old in text
    assert said in faults({file: text.replace(old, new)})


def test_a_loose_tolerance_on_large_cases_names_the_mistake_that_gets_through(root):
    for folder in ("exercises/ols-mle", "exercises/data", "solutions/ols-mle", "src", "quizzes"):
        shutil.copytree(kit.ROOT / folder, root / folder, dirs_exist_ok=True)
    path = root / "exercises/ols-mle/sigma2_unbiased.yaml"
    text = path.read_text(encoding="utf-8").replace("relative: 1e-6", "relative: 1e-3")
    path.write_text(
        re.sub("hidden: .*", "hidden: [{n: 16640, p: 1}, {n: 16640, p: 2}]", text), "utf-8"
    )
    for command in (["verify", "sigma2_unbiased"], ["build", "ols-mle", "--out", "release"]):
        done = kit.gabarito(*command, cwd=root, check=False)
        assert done.returncode == 1
        assert (
            "`sigma2_unbiased` lets through the mistake `mle-divisor`" in done.stdout + done.stderr
        )
    assert not (root / "release").exists()


def test_an_author_s_endless_loop_is_an_error_with_its_place(faults, root, monkeypatch):
    monkeypatch.setattr(patience, "SECONDS", 0.5)
    new_task(root, "lab/f")
    endless = {"src/reference/f.py": "def case(rng, n):\n    while True: rng.random()"}
    assert re.search(r"f.yaml:\d+: it is still running", faults(endless, "f"))
    assert "q.yaml:7: it is still running" in faults(numeric("key: 'while True: abs(n)'"), "q")
