"""Unforeseen slips are named in grading and in the notebook, and tried by `verify`."""

import json
import re

import numpy as np
import pytest

import kit
from gabarito.course.course import Course
from gabarito.grading.grader import Grader, Settings
from gabarito.items.task.derived.bounded import bounded_map, call_limit
from gabarito.release.kit import variant_files
from gabarito.reports.losses import ranked_losses
from gabarito.reports.responses import gather
from gabarito.selfcheck.code_session import CodeSession
from gabarito.selfcheck.derived import fingerprint
from gabarito.verify.course import verify

TASK = """
title: {name}
statement: Write `{name}`.
signature: {name}(A, w)
points: 4
reference: sums.{name}
requires: {requires}
cases:
  generator: sums.case
  public: [{{n: 3}}, {{n: 4, ties: true}}]
  hidden: [{{n: 5}}, {{n: 6}}, {{n: 30}}]
"""
REQUIRES = {"energy": [], "spread": ["energy"], "peak": [], "count": []}
HEADER = "import numpy as np\n\nfrom gabarito.authoring import mistake, right\n"
FILES = {
    "course.yaml": "languages: [en]",
    "exercises/lab/assignment.yaml": "title: Sums\nsetup: import numpy as np\nbody:\n"
    + "".join(f"  - task: {name}\n" for name in REQUIRES),
    **{f"exercises/lab/{k}.yaml": TASK.format(name=k, requires=v) for k, v in REQUIRES.items()},
    "src/reference/sums.py": """
import numpy as np

def case(rng, n, ties=False):
    w = rng.uniform(-3, 3, n)
    w[:2] = 1.0 if ties else rng.uniform(1.5, 2, 2)
    return {"A": rng.normal(size=(n, n)), "w": w}

def energy(A, w):
    return float(np.sum((A.T @ w - w) ** 2))

def spread(A, w):
    return energy(A, w) / len(w)

def peak(A, w):
    return np.abs(A).max(axis=0) * np.mean(w)

def count(A, w):
    return int(np.sum(w > 1))
""",
    "solutions/lab/energy.py": HEADER
    + """
def energy(A, w):
    return np.sum((A.T @ w - w) ** 2)

@right
def by_loop(A, w):
    total = 0
    for j in range(len(w)):
        total += (A[:, j] @ w - w[j]) ** 2
    return total

@mistake("halved", "It is halved.", credit=0.5)
def halved(A, w):
    return energy(A, w) / 2

@mistake("lost-term", "Nothing is subtracted.", credit=0.5)
def uncentred(A, w):
    return np.sum((A.T @ w) ** 2)

@mistake("absolute", "It has no squares.", credit=0.25)
def absolute(A, w):
    return np.sum(np.abs(A.T @ w - w))
""",
    "solutions/lab/spread.py": HEADER
    + """
from .energy import energy

def spread(A, w):
    return energy(A, w) / len(w)

@mistake("n-minus-1", "The divisor is one short.")
def short(A, w):
    return energy(A, w) / (len(w) - 1)

@mistake("n-minus-2", "The divisor is two short.")
def shorter(A, w):
    return energy(A, w) / (len(w) - 2)
""",
    "solutions/lab/peak.py": HEADER
    + """
def peak(A, w):
    return np.abs(A).max(axis=0) * np.mean(w)
""",
    "solutions/lab/count.py": HEADER
    + """
def count(A, w):
    total = i = 0
    while i < len(w):
        total += int(w[i] > 1)
        i += 1
    return total
""",
}
LOOP = """total = 0
    pairs = list(zip(A.T, w))
    while pairs:
        column, weight = pairs.pop(0)
        total = total + (column.dot(w) - weight) ** 2
        return total"""
# The task, a student's own way of writing it, and the mistake, score and words that it gets.
ANSWERS = [
    (
        "energy",
        "r = A.dot(w) - w; return r @ r",
        "lost-transpose/swapped-order/wrong-axis",
        0,
        "transpose",
    ),
    ("energy", "return (w @ A - w * w).sum()", "lost-brackets", 0, "pair of brackets"),
    ("energy", LOOP, "return-in-loop", 0, "after its first pass"),
    ("energy", "return sum(w @ A - w) ** 2", "misplaced-bracket", 0, "too early"),
    ("energy", "return w @ w", "another-lost-term", 0, "a term is missing"),
    ("energy", "return sum((w @ A) ** 2)", "lost-term", 2, "Nothing is subtracted."),
    ("energy", "return 0.5 * sum((w @ A) ** 2)", "halved+lost-term", 1, "halved. (2) Nothing"),
    ("energy", "return sum(abs(w @ A))", "absolute+lost-term", 0.5, "no squares. (2) Nothing"),
    (
        "spread",
        "return sum((w @ A - w) ** 2) / (2 * w.size - 2)",
        "n-minus-1+energy:halved",
        0,
        "halved",
    ),
    ("peak", "return [min(abs(c)) * w.mean() for c in A.T]", "min-for-max", 0, "a minimum and"),
    ("peak", "return A.max(0) * w.mean()", "lost-abs", 0, "absolute value is missing"),
    ("count", "return int((w < 1).sum())", "reversed-comparison", 0, "is reversed"),
]
UNDERIVED = [
    ("peak", "return abs(A).max(0) * w.sum()", "multiplied by the number of observations"),
    ("energy", "return sum(np.cos(w @ A))", "all too low"),
]


def source(task, body):
    return f"def {task}(A, w):\n    {body}"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


@pytest.fixture(scope="module")
def built(course, tmp_path_factory):
    return kit.build("lab", tmp_path_factory.mktemp("release"), root=course, derive=True)


@pytest.fixture(scope="module")
def results(built):
    answers = [answer[:2] for answer in ANSWERS + UNDERIVED]
    with Grader(built.stored, Settings()) as grader:
        return {
            body: grader.grade(kit.submission(built.cells({task: source(task, body)})))
            for task, body in answers
        }


def self_check(built, task, body, capsys):
    (public,) = variant_files(built.release, built.variants[0]).values()
    namespace = {"np": np}
    exec(source(task, body), namespace)
    CodeSession(json.loads(public), namespace).check(task)
    return " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(("task", "body", "mistake", "score", "words"), ANSWERS)
def test_a_slip_is_named_however_it_is_written(results, task, body, mistake, score, words):
    item = kit.items(results[body])[task]
    assert (item.mistake, item.score, item.outcome) == (mistake, score, "known_mistake")
    assert words in item.message


@pytest.mark.parametrize(("task", "body", "words"), UNDERIVED)
def test_an_exact_pattern_or_an_unknown_slip_gets_no_derived_hint(results, task, body, words):
    assert words in kit.items(results[body])[task].message


@pytest.mark.parametrize(("task", "body", "mistake", "score", "words"), ANSWERS[:-1])
def test_the_self_check_names_it_too(built, capsys, task, body, mistake, score, words):
    assert words in self_check(built, task, body, capsys)


def test_the_self_check_names_nothing_from_small_counts_that_could_agree_by_chance(built, capsys):
    printed = self_check(built, *ANSWERS[-1][:2], capsys)
    assert printed.startswith("✗")
    assert "right formula" not in printed


def test_the_handout_has_no_digest_of_the_hidden_cases(built):
    (public,) = variant_files(built.release, built.variants[0]).values()
    digests = [
        d for task in built.release.tasks for ds in task.derived.values() for d in ds.split()
    ]
    assert digests
    assert not any(digest.encode() in public for digest in digests)


def test_the_class_report_has_a_hint_for_each(built, results):
    responses = gather(built.stored, results.values())
    hints = {found.mistake: found.hint for found in ranked_losses(responses)}
    for _, _, mistake, _, words in ANSWERS:
        assert words in hints[mistake]


def test_two_readings_of_one_count_are_not_made_together(built):
    derived = next(task.derived for task in built.release.tasks if task.id == "spread")
    assert "n-minus-2+energy:halved" in derived
    assert "n-minus-1+n-minus-2" not in derived


def test_a_second_build_derives_the_same(built, course, tmp_path):
    assert kit.build("lab", tmp_path, root=course, derive=True).release.tasks == built.release.tasks


def test_verify_names_an_edit_that_the_hidden_cases_miss_and_still_passes(course):
    checks = {check.subject: check for check in verify(Course(course), ["count", "peak"], range(2))}
    assert all(check.sound for check in checks.values())
    assert re.search(r"; (\d+) of \1 edits caught$", checks["lab/peak"].detail)
    assert "count.py:8: boundary in `w[i] > 1`, as `(w[i] >= 1)`" in checks["lab/count"].detail


def test_an_edit_that_hangs_raises_or_is_huge_is_dropped_alone():
    jobs = ["1", "sum(range(10**10))", "2", "np.ones(10**8).size", "1 / 0", "3"]
    assert bounded_map(lambda job: eval(job, {"np": np}), jobs) == [1, None, 2, None, None, 3]


def test_calls_that_an_import_makes_are_not_counted(tmp_path, monkeypatch):
    (tmp_path / "busy_library.py").write_text("for _ in range(9000):\n    abs(1)\n")
    monkeypatch.syspath_prepend(tmp_path)
    with call_limit(3000):
        import busy_library  # noqa: F401
    with pytest.raises(TimeoutError), call_limit(3000):
        exec("for _ in range(9000):\n    abs(1)")


def test_a_fingerprint_ignores_rounding_and_containers_but_not_order_shape_or_text():
    right = np.array([1.0, 2.0, 3.0])
    same = fingerprint(np.array([4.0, 0.0, 6.0]), right)
    assert fingerprint([4 + 1e-13, -1e-16, 6], right) == same
    for other in ([6, 0, 4], [[4, 0, 6]], [4, 0.001, 6]):
        assert fingerprint(other, right) != same
    assert fingerprint(("a", 1.0), ("c", 2.0)) != fingerprint(("b", 1.0), ("c", 2.0))
