"""A second `verify` skips what has not changed, and never calls an unsound course sound."""

import os
import shutil

import pytest
from PIL import Image

import gabarito
import kit
from gabarito.core.imports import ENGINE
from gabarito.verify import course as proofs
from gabarito.verify import questions
from gabarito.verify.memory import FOLDER

P, Q, QUIZ = "quizzes/topic/p.yaml", "quizzes/topic/q.yaml", "quizzes/z.yaml"
LAB, TASK = "exercises/lab/assignment.yaml", "exercises/lab/f.yaml"
NUMERIC = """type: numeric
title: T
prompt: P
values: {n: 'rng.integers(10, 99)'}
explanation: E
decimals: 1
key: n
"""
PARTS = """type: parts
title: T
prompt: P
values: {n: 'rng.integers(10, 99)'}
parts:
  - {type: numeric, prompt: A, key: n, decimals: 1, explanation: E}
  - {type: numeric, prompt: B, key: 2 * n, decimals: 1, explanation: E}
"""


@pytest.fixture(autouse=True)
def few_draws(monkeypatch):
    monkeypatch.setattr(questions, "DRAWS", 20)


@pytest.fixture
def proved(root, monkeypatch):
    """Verifies the course, and gives the names of what was really proved."""
    done = set()

    def watch(function, name_in):
        real = getattr(proofs, function)
        monkeypatch.setattr(proofs, function, lambda *a: done.add(name_in(a)) or real(*a))

    watch("prove_question", lambda given: given[1])
    watch("prove_assignment", lambda given: given[1])
    watch("prove_task_draws", lambda given: given[2])
    watch("prove_trial_release", lambda given: f"{given[0].name} notebooks")

    def run(**options):
        done.clear()
        checks = gabarito.open_course(root).verify(**{"seeds": 2} | options)
        assert all(check.sound for check in checks), checks
        return set(done)

    return run


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def with_key(code):
    return NUMERIC.replace("key: n", f"key: |\n  {code}")


def test_only_what_an_edit_can_affect_is_proved_again(root, faults, proved):
    gabarito.open_course(root).new_task("lab/f")
    edit(root / LAB, "- task: f", "- task: f\n  - question: p")
    assert faults({P: NUMERIC, Q: NUMERIC, QUIZ: "title: Z\nitems: [q]"}) == ""
    assert proved() == set()
    for file, expected in {
        "quizzes/topic/new.yaml": {"new"},
        "quizzes/topic/.q.yaml.swp": set(),
        Q: {"q", "z notebooks"},
        P: {"p", "lab", "lab notebooks"},
        QUIZ: {"z notebooks"},
        TASK: {"f", "lab", "lab notebooks"},
    }.items():
        before = (root / file).read_text(encoding="utf-8") if (root / file).exists() else NUMERIC
        (root / file).write_text(f"{before}\n# Edited.\n", encoding="utf-8")
        assert proved() == expected, file


@pytest.mark.parametrize("options", [{"fresh": True}, {"seeds": 3}, {"timeout": 5}])
def test_other_options_prove_again(faults, proved, options):
    assert faults({Q: NUMERIC}) == ""
    assert proved() == set()
    assert proved(**options) == {"q"}


@pytest.mark.parametrize(
    ("files", "changes", "said"),
    [
        ({}, {Q: with_key("np.inf")}, "not finite"),
        (
            {Q: NUMERIC.replace("prompt: P", r"prompt: $\foo$"), "course.yaml": "macros: {foo: x}"},
            {"course.yaml": "macros: {other: x}"},
            "not valid LaTeX",
        ),
        (
            {Q: with_key("ref.a.f(n)"), "src/reference/a.py": "from .b import f"}
            | {"src/reference/b.py": "f = abs"},
            {"src/reference/b.py": "f = str"},
            "one number",
        ),
        *(
            (
                {Q: with_key(f"n + float(np.loadtxt('{data}'))"), data: "1.0"},
                {data: "inf"},
                "not finite",
            )
            for data in ("exercises/data/.hidden.txt", "elsewhere/x.txt")
        ),
        ({Q: NUMERIC + "gives_away: p", P: NUMERIC}, {P: None}, "no other Pergunta `p`"),
        ({Q: PARTS}, {"quizzes/topic/q-a.yaml": NUMERIC}, "has the id of another Pergunta"),
    ],
)
def test_a_pergunta_is_caught_after_a_change(root, faults, monkeypatch, files, changes, said):
    monkeypatch.chdir(root)
    assert faults({Q: NUMERIC} | files, "q") == ""
    for name in [name for name, text in changes.items() if text is None]:
        (root / name).unlink()
    assert said in faults({name: text for name, text in changes.items() if text}, "q")
    # A failure is not remembered, and neither is the earlier success.
    assert said in faults({}, "q")


@pytest.mark.parametrize("image", ["quizzes/topic/a.png", "figures/a.png", ".figures/a.png"])
def test_a_damaged_image_is_caught(root, faults, image):
    (root / image).parent.mkdir(parents=True)
    Image.new("RGB", (4, 4)).save(root / image)
    assert faults({Q: NUMERIC.replace("prompt: P", f"prompt: See ![A](../../{image})")}) == ""
    assert "is damaged" in faults({image: b"no image"})


def test_a_linked_folder_is_watched(root, faults, tmp_path_factory):
    shared = tmp_path_factory.mktemp("shared")
    (shared / "a.py").write_text("f = abs")
    (shared / "loop").symlink_to(shared)
    (root / "src/reference/lent").symlink_to(shared)
    assert faults({Q: with_key("ref.function('lent.a.f')(n)")}) == ""
    (shared / "a.py").write_text("f = str")
    assert "one number" in faults()


@pytest.mark.parametrize(
    ("file", "old", "new", "name", "said"),
    [
        (TASK, "points: 1", "requires: [g]", "f", "not an earlier task"),
        ("solutions/lab/f.py", "sorted(x)[0]", "sorted(x)[1]", "f", "right answer `by_sorting`"),
        ("src/reference/f.py", "rng.uniform(1, 50, n)", "np.linspace(1, 5, n)", "f", "constant"),
        (LAB, "import numpy as np", "raise SystemExit", "f", "SystemExit"),
        ("exercises/data/x.txt", "1", "x", "f", "ValueError"),
        (P, "key: n", "key: n\ngives_away: q", "lab", "gives the other away"),
        (P, "key: n", "key: n\ngives_away: q", "z", "too small"),
        (P, "key: n", "key: n\nreserved: true", "z", "too small"),
        (P, "key: n", "key: n\ntopics: other", "z", "too small"),
        (QUIZ, "draw: 1", "draw: 2", "z", "too small"),
    ],
)
def test_a_task_or_a_handout_is_caught_after_a_change(
    root, faults, monkeypatch, file, old, new, name, said
):
    # No fault here is the notebooks', which take the most time.
    monkeypatch.setattr(proofs._Proofs, "handouts_among", lambda self, names: [])
    gabarito.open_course(root).new_task("lab/f")
    edit(root / LAB, "- task: f", "- task: f\n  - question: p\n  - question: q")
    edit(root / LAB, "import numpy as np", "import numpy as np; np.loadtxt('data/x.txt')")
    files = {P: NUMERIC, Q: NUMERIC, "exercises/data/x.txt": "1"}
    assert faults(files | {QUIZ: "title: Z\nitems: [q, {draw: 1, topics: topic}]"}, name) == ""
    edit(root / file, old, new)
    assert said in faults({}, name)


def test_a_quiz_s_notebooks_are_graded_again_when_it_draws_another_pergunta(root, faults, proved):
    quiz = "title: Z\nitems: [{draw: 1, difficulty: easy}]"
    assert faults({P: NUMERIC, Q: NUMERIC + "difficulty: easy", QUIZ: quiz}) == ""
    (root / Q).unlink()
    edit(root / P, "key: n", "key: n\ndifficulty: easy")
    assert proved() == {"p", "z notebooks"}


def test_an_upgraded_library_proves_again(faults, proved, monkeypatch, tmp_path_factory):
    packages = tmp_path_factory.mktemp("python") / "site-packages"
    (packages / "library-1.0.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend(packages)
    assert faults({Q: NUMERIC}) == ""
    (packages / "library-1.0.dist-info").rename(packages / "library-2.0.dist-info")
    assert proved() == {"q"}


def test_another_engine_proves_again(root, faults, tmp_path_factory):
    assert faults({Q: NUMERIC}) == ""
    engine = shutil.copytree(ENGINE, tmp_path_factory.mktemp("engine") / "gabarito")
    options = {"cwd": root, "env": os.environ | {"PYTHONPATH": str(engine.parent)}}
    assert "in 200 draws" in kit.gabarito("verify", **options).stdout
    edit(engine / "verify/questions.py", "DRAWS = 200", "DRAWS = 150")
    assert "in 150 draws" in kit.gabarito("verify", **options).stdout


def test_an_edit_that_is_undone_after_a_run_does_not_borrow_its_proof(root, faults):
    unsound = with_key("np.inf")
    assert faults({P: NUMERIC, Q: unsound}, "p") == ""
    checks = gabarito.open_course(root).checks("p", "q", seeds=2)
    assert next(checks).sound
    (root / Q).write_text(NUMERIC)
    assert all(check.sound for check in checks)
    assert "not finite" in faults({Q: unsound}, "q")


def test_what_only_fresh_or_build_can_see(root, faults, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("ADDED", "1")
    key = with_key("n + float(__import__('os').environ['ADDED'])")
    assert faults({Q: key, QUIZ: "title: Z\nitems: [q]"}, "q") == ""
    monkeypatch.setenv("ADDED", "inf")
    course = gabarito.open_course(root)
    with pytest.raises(gabarito.UserError, match="not finite"):
        course.build("z", tmp_path_factory.mktemp("release"))
    assert not course.verify("q", seeds=2, fresh=True)[0].sound
    assert "not finite" in faults({}, "q")


@pytest.mark.parametrize("damage", ["cut", "of another shape", "not text", "in the way"])
def test_a_useless_memory_only_costs_time(root, faults, proved, damage):
    assert faults({Q: NUMERIC}) == ""
    memory = root / FOLDER / "verified.json"
    content = memory.read_bytes()
    if damage == "in the way":
        # Nobody can write here, not even root.
        shutil.rmtree(memory.parent)
        memory.parent.touch()
    else:
        damaged = {
            "cut": content[:50],
            "of another shape": content.replace(b'"value":', b'"value":3,"other":'),
            "not text": content.replace(b"distinct", b"\xff"),
        }
        memory.write_bytes(damaged[damage])
    assert proved() == {"q"}
    assert proved() == ({"q"} if damage == "in the way" else set())


def test_a_pergunta_does_not_hide_a_task_of_its_name(root, faults):
    gabarito.open_course(root).new_task("lab/f")
    edit(root / "solutions/lab/f.py", "sorted(x)[0]", "sorted(x)[1]")
    assert "right answer `by_sorting`" in faults({"quizzes/lab/f.yaml": NUMERIC})
