"""`verify` catches each kind of unsound course."""

import re
import shutil

import pytest

import kit
from gabarito import UserError, open_course
from gabarito.course.course import Course
from gabarito.course.questions import QuestionDrawer
from gabarito.course.scaffold import new_question, new_task
from gabarito.course.variants import VariantDrawer
from gabarito.gradebook.marks import TOTAL, VARIANT
from gabarito.items.task.drawing import draw_task
from gabarito.platforms.otter.final_grades import otter_rows
from gabarito.reports.tables import grade_rows
from gabarito.specs import time_limit

FILE = "quizzes/topic/q.yaml"
HEAD = "title: T\nprompt: P\nvalues: {n: 'rng.integers(10, 99)'}\n"


def choice(*options, kind="single", extra=""):
    key = "statements" if kind == "true-false" else "options"
    lines = "".join(f"  - {{explanation: E, {option}}}\n" for option in options)
    return {FILE: f"type: {kind}\n{HEAD}{extra}\n{key}:\n{lines}"}


def numeric(fields):
    return {FILE: f"type: numeric\n{HEAD}explanation: E\ndecimals: 1\n{fields}"}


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
        (
            choice(*(f"text: '$<<n + {k}>>$ m/s$^2$', truth: {k == 1}" for k in range(3))),
            "rank is predictable: number 2",
        ),
        (choice("text: a, truth: true, group: g", "text: b, truth: no, group: g"), "only one"),
        (
            choice(
                "text: a, truth: n > 50",
                "text: b, truth: false",
                kind="multiple",
                extra="pick: {count: 2, true: [0, 1]}",
            ),
            "choosing nothing is a blank",
        ),
        (
            choice(
                "text: a, truth: n > 50",
                extra="scoring: {rule: by-statement, penalty: 0.5}",
                kind="true-false",
            ),
            "q.yaml:5: `by-statement` has no `penalty`",
        ),
        (
            {
                FILE: f"type: written\n{HEAD}explanation: E\n"
                "points: 5\nrubric: [{text: a, points: 1}]"
            },
            "not the sum of the rubric",
        ),
        (numeric("key: n^2"), "q.yaml:7: `^` is not a power"),
        (numeric("key: n / 1e5"), "q.yaml:7: the key is so small that 0 is accepted"),
        (numeric("key: n * 1e11 / 7"), "more than 10 digits"),
        (numeric("key: n\ntable: [{header: H, values: 3**39}]"), "too many digits"),
        (numeric("key: n + round(stats.norm.rvs(0, 1e6))"), "q.yaml:4: one seed gives different"),
        (
            numeric("key: n")
            | {"quizzes/z.yaml": "title: Z\nitems: [{draw: 1, topics: [topic, tpic]}]"},
            "z.yaml:2: there is no topic `tpic`",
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


def test_a_new_task_verifies(faults, root):
    new_task(root, "lab/f")
    assert faults() == ""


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
        ("exercises/lab/assignment.yaml", "- task: f", "- task: f\n  - demo: answer = 1", "binds"),
        ("exercises/lab/assignment.yaml", "import numpy as np", "start = 2", "named `start`"),
        ("exercises/lab/assignment.yaml", "import numpy as np", "raise SystemExit", "yaml:3: "),
        ("exercises/lab/assignment.yaml", "Say why", "Say <<n>>", "yaml:5: <<n>> would be shown"),
        ("solutions/lab/f.py", "def by_sorting", "def largest", "defined again"),
        ("exercises/lab/assignment.yaml", "- task: f", "- text: x", "f.yaml is stray"),
    ],
)
def test_an_unsound_task(faults, root, file, old, new, said):
    new_task(root, "lab/f")
    text = (root / file).read_text(encoding="utf-8")
    assert old in text
    assert said in faults({file: text.replace(old, new)})


def test_a_worthless_mistake_may_not_be_as_close_as_a_near_miss(faults, root):
    new_task(root, "lab/f")
    solutions = (root / "solutions/lab/f.py").read_text(encoding="utf-8")
    close = solutions.replace("return x.max()\n", "return 1.0005 * f(x)\n")
    assert faults({"solutions/lab/f.py": close}) == ""
    assert draw_task(Course(root).tasks("lab"), "f", "en", 1).near == 0
    task = (root / "exercises/lab/f.yaml").read_text(encoding="utf-8")
    wide = task.replace("1e-9", "1e-9, near: 0.01")
    assert "as close as a near miss" in faults({"exercises/lab/f.yaml": wide})
    assert faults({"exercises/lab/f.yaml": task.replace("1e-9", "1e-9, near: 0.0001")}) == ""


@pytest.mark.parametrize(
    ("module", "head", "distance", "said"),
    [
        ("shown", "import math", "value - expected", ""),
        ("shown", "", "1", "refuses the right answer `f`"),
        ("shown", "", "0", "passes the mistake `only-the-largest`"),
        ("shown", "", "nothing", "NameError"),
        ("shown", "from . import f", "value - f.expected(x)", "imports `.`"),
        (
            "secret",
            "def distance(value, x): return value - (max(x) - min(x))",
            "value - expected",
            "holds `secret.distance`",
        ),
    ],
)
def test_a_public_check_is_sound_and_leaks_nothing(faults, root, module, head, distance, said):
    new_task(root, "lab/f")
    task = (root / "exercises/lab/f.yaml").read_text(encoding="utf-8")
    files = {
        "exercises/lab/f.yaml": f"{task}check: secret.distance\npublic_check: {module}.public",
        "src/reference/secret.py": "def distance(value, x): return value - (max(x) - min(x))",
    }
    files[f"src/reference/{module}.py"] = (
        f"{head}\ndef public(value, expected, x): return {distance}"
    )
    found = faults(files)
    assert said in found
    assert bool(found) == bool(said)


def test_a_check_that_gives_no_number(faults, root):
    new_task(root, "lab/f")
    task = (root / "exercises/lab/f.yaml").read_text(encoding="utf-8") + "check: g.distance"
    for value in ("None", "value - x", "True"):
        check = f"def distance(value, x): return {value}"
        assert "as one number" in faults(
            {"exercises/lab/f.yaml": task, "src/reference/g.py": check}
        )


def test_the_solved_cell_has_only_what_the_model_answer_uses(faults, root):
    new_task(root, "lab/f")
    model = "def f(x):\n    left, right = min(x), max(x)\n    return one() * (right - left)"
    helper = "def one():\n    return 1"
    imports = "from functools import cache\nfrom gabarito.authoring import right"
    assert faults({"solutions/lab/f.py": f"{imports}\n@cache\n{helper}\n{model}"}) == ""
    assert (
        Course(root).tasks("lab").solutions("f").model.cell
        == f"from functools import cache\n\n\n@cache\n{helper}\n\n\n{model}"
    )


def lab(setup, variant_setup, solution="x.sum()"):
    computed = f"{{id: c, title: T, prompt: P, decimals: 2, solution: {solution}}}"
    return {
        "exercises/lab/assignment.yaml": f"title: T\nsetup: import numpy as np; {setup}\n"
        f"values: {{k: 'rng.integers(2, 10**4)'}}\nvariant_setup: {variant_setup}\n"
        f"body: [computed: {computed}]"
    }


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (lab("x = np.random.randint(10**8, size=5)", "pass"), "one seed gives `c` different keys"),
        (lab("rng = np.random.default_rng(0)", "x = rng.random(5)"), "different keys"),
        (lab("x = np.ones(5)", "x *= <<k>>"), "different keys"),
        (lab("x = np.ones(5)", "pass", "k * x.sum()"), "yaml:5: the student has no `k`"),
    ],
)
def test_a_computed_key_that_no_student_could_reach(faults, files, said):
    assert said in faults(files)


def test_a_generator_in_the_set_up_does_not_draw_the_variants(faults, root):
    assert faults(lab("rng = np.random.default_rng(0)", "x = np.array([<<k>>])")) == ""
    first, second = (VariantDrawer(Course(root), "lab", seed, "en").draw("1") for seed in (1, 2))
    assert first.setup != second.setup


def test_an_editor_s_hidden_copies_are_no_part_of_the_course(faults):
    copies = ("quizzes/.ipynb_checkpoints/z-checkpoint.yaml", "quizzes/topic/._q.yaml")
    assert faults(numeric("key: n") | dict.fromkeys(copies, "title: Z")) == ""


def test_a_loose_tolerance_on_large_cases_names_the_mistake_that_gets_through(root):
    for folder in ("exercises/ols-mle", "exercises/data", "solutions/ols-mle", "src", "quizzes"):
        shutil.copytree(kit.ROOT / folder, root / folder, dirs_exist_ok=True)
    path = root / "exercises/ols-mle/sigma2_unbiased.yaml"
    text = path.read_text(encoding="utf-8").replace("relative: 1e-6", "relative: 1e-3")
    path.write_text(
        re.sub("hidden: .*", "hidden: [{n: 16640, p: 1}, {n: 16640, p: 2}]", text), "utf-8"
    )
    said = "`sigma2_unbiased` lets through the mistake `mle-divisor`"
    done = kit.gabarito("verify", "sigma2_unbiased", cwd=root, check=False)
    assert done.returncode == 1
    assert said in done.stdout
    with pytest.raises(UserError, match=said):
        open_course(root).build("ols-mle", root / "release", seed=1)
    assert not (root / "release").exists()


def test_an_author_s_endless_loop_is_an_error_with_its_place(faults, root, monkeypatch):
    monkeypatch.setattr(time_limit, "_seconds", lambda: 0.5)
    new_task(root, "lab/f")
    endless = {"src/reference/f.py": "expected = abs\ndef case(rng, n):\n while True: rng.random()"}
    assert len(re.findall(r"f.yaml:\d+: it is still running", faults(endless, "f"))) == 1
    assert "q.yaml:7: it is still running" in faults(numeric("key: 'while True: abs(n)'"), "q")


def test_a_key_that_is_seldom_wrong_is_refused_and_never_drawn(root, faults):
    statements = ("text: a, truth: true, evidence: n > 12", "text: b, truth: false")
    files = choice(*statements, kind="true-false")
    found = faults({FILE: files[FILE].replace("prompt: P", "prompt: <<n>>")})
    assert re.search(r"q.yaml:7: the key says True, but .* for n = 1[012]\. Correct", found)
    drawer = QuestionDrawer(Course(root), 1, "en")
    assert min(int(drawer.draw("q", str(label)).prompt) for label in range(600)) == 13


def test_no_item_takes_a_name_that_a_table_uses(root, faults):
    new_task(root, "first/f")
    release = kit.build("first", root / "release", root=root).release
    headers = {*grade_rows(release, [])[0], *otter_rows(release, [])[0]}
    for name in headers - set(release.order) | {TOTAL, VARIANT, "so_far", "Score"}:
        found = faults({f"quizzes/topic/{name}.yaml": numeric("key: n")[FILE]}, name)
        assert f"{name}.yaml: the tables of grades and marks use the name `{name}`" in found
    computed = "{id: total, title: T, prompt: P, solution: '2', decimals: 0}"
    lab = {"exercises/lab/assignment.yaml": f"title: L\nbody:\n  - computed: {computed}\n"}
    assert "assignment.yaml:3: the tables" in faults(lab, "lab")
