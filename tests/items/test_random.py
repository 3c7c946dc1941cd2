"""Simulations, through the real builder and grader."""

import json

import numpy as np
import pytest

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.runtime.generators import SharedGenerators
from kit import items, lost

HEAD = """
title: Bootstrap
setup: |
  import random
  import numpy as np
  rng = np.random.default_rng(5)
  ages = np.arange(30.0) ** 1.5
body:
"""
BODY = """
  - task: one_mean
  - task: many_means
  - task: oldest
  - code: means = many_means()
  - code: tail = 2.5
  - variable:
      id: interval
      prompt: The middle 95%.
      solution: interval = np.percentile(means, [tail, 100 - tail])
      alternatives: interval = np.percentile(means, [tail, 100 - tail], method="inverted_cdf")
      mistakes: [{id: ninety, hint: That is 90%., replace: ["tail, 100 - tail", "5, 95"]}]
  - variable:
      id: doubled
      prompt: Twice each of 400 resampled means.
      solution: doubled = np.array([2 * one_mean(ages) for _ in range(400)])
      random: sample
  - variable: {id: top, prompt: The largest., solution: top = doubled.max()}
"""
ONE_MEAN = """
statement: The mean of one resample.
solution: |
  def one_mean(x):
      return np.random.choice(x, len(x)).mean()
random: draw
repeats: 200
mistakes: [{id: total, hint: That is the sum., replace: [mean(), sum()]}]
cases:
  public: ["one_mean(np.array([1.0, 2.0, 6.0]))"]
  hidden: [one_mean(ages), one_mean(rng.normal(size=4))]
"""
MANY_MEANS = """
statement: 500 resampled means.
solution: |
  def many_means():
      return np.array([one_mean(ages) for _ in range(500)])
random: sample
"""
OLDEST = "statement: The greatest age.\nsolution: 'def oldest(): return ages.max()'"


def course_with(folder, body, **tasks):
    course = gabarito.new_course(folder, empty=True, languages=["en"])
    (folder / "exercises/lab").mkdir()
    for name, text in {"assignment": HEAD + body, **tasks}.items():
        (folder / f"exercises/lab/{name}.yaml").write_text(text)
    return course


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    tasks = {"one_mean": ONE_MEAN, "many_means": MANY_MEANS, "oldest": OLDEST}
    course = course_with(tmp_path_factory.mktemp("course"), BODY, **tasks)
    return kit.build("lab", course.root / "release", root=course.root)


@pytest.fixture(scope="module")
def grade(lab):
    with Grader(lab.stored, Settings()) as grader:
        yield lambda **changes: grader.grade(kit.submission(lab.cells(changes)))


def one_mean(value):
    return f"def one_mean(x):\n    return {value}"


@pytest.mark.parametrize(
    "changes",
    [
        {"one_mean": one_mean("np.random.default_rng().choice(x, len(x)).mean()")},
        {"one_mean": one_mean("sum(random.choices(list(x), k=len(x))) / len(x)")},
        {
            "many_means": "def many_means():\n    np.random.seed(4)\n"
            "    return list(np.random.choice(ages, (30, 500)).mean(axis=0))"
        },
        {"interval": "means = np.sort(many_means())\ninterval = means[12], means[487]"},
        {
            "doubled": "doubled = sorted(rng.choice(2 * ages, (400, 30)).mean(axis=1))\n"
            "doubled = np.array(doubled)"
        },
    ],
)
def test_any_way_of_drawing_is_right(grade, changes):
    assert {item.outcome for item in grade(**changes).items} == {"right"}


@pytest.mark.parametrize(
    ("item", "code", "mistake"),
    [
        ("one_mean", one_mean("np.random.permutation(x).mean()"), "builtin:unvarying"),
        ("one_mean", one_mean("np.random.choice(x, 3).mean()"), "builtin:spread"),
        ("one_mean", one_mean("np.random.choice(x, len(x)).max()"), "builtin:centre"),
        ("one_mean", one_mean("np.random.choice(x, len(x)).sum()"), "total"),
        ("one_mean", one_mean("x.meen()"), "builtin:attribute"),
        ("one_mean", one_mean("None"), "builtin:none"),
        ("many_means", "def many_means(): return [one_mean(ages)] * 500", "builtin:unvarying"),
        ("many_means", "def many_means(): return rng.choice(ages, 50)", "builtin:shape"),
        ("many_means", "def many_means():\n    for _ in ages:\n        return [1.0]", None),
        ("oldest", "def oldest(): return -ages.max()", "builtin:sign"),
        ("interval", "interval = np.percentile(means, [5, 95])", "ninety"),
        ("interval", "interval = np.percentile(many_means(), [2.5, 97.5])", None),
        ("doubled", "doubled = np.full(400, 2 * ages.mean())", "builtin:unvarying"),
        ("doubled", "doubled = 2 * many_means()[:400] + 20", "builtin:centre"),
        ("top", "top = doubled.min()", None),
    ],
)
def test_one_bug_costs_its_points_once_and_is_named(grade, item, code, mistake):
    result = grade(**{item: code})
    assert lost(result) == {item}
    assert items(result)[item].score == 0
    assert mistake in (None, items(result)[item].mistake)


THROWS = """
  - task:
      statement: Throw a die.
      solution: 'def die(): return random.randint(1, 6)'
      random: draw
  - task:
      statement: Count the throws up to the first six.
      solution: 'def throws(): return next(n for n in range(1, 999) if die() == 6)'
      random: draw
"""


def test_a_function_that_passes_narrowly_is_drawn_from_again(tmp_path):
    lab = kit.build("lab", tmp_path / "release", root=course_with(tmp_path / "course", THROWS).root)

    def throws(chance, *, available=50_000):
        draws = f"np.random.default_rng(1).geometric({chance}, {available})"
        return f"drawn = iter({draws})\ndef throws(): return next(drawn)"

    with Grader(lab.stored, Settings()) as grader:

        def lost_by(**changes):
            return lost(grader.grade(kit.submission(lab.cells(changes))))

        assert lost_by(throws=throws(1 / 6)) == set()
        assert lost_by(throws=throws(1 / 7)) == {"throws"}
        assert lost_by(throws=throws(1 / 7), die="def die(): return 1") == {"die", "throws"}
        # The first thousand draws pass, and they stand if no more can be had.
        assert lost_by(throws=throws(1 / 7, available=2_000)) == set()


def test_a_key_from_own_draws_may_use_a_task_that_uses_code_blocks(tmp_path):
    body = """
  - code: usual = 2
  - task:
      statement: Scale it.
      solution: 'def scaled(x, by=usual): return by * x + shift'
      cases: {public: scaled(1), hidden: [scaled(2), scaled(3)]}
  - code: shift = 5
  - variable: {prompt: Set `draws`., solution: draws = rng.normal(size=400), random: sample}
  - variable: {prompt: Set `top`., solution: top = scaled(draws.max())}
"""
    lab = kit.build("lab", tmp_path / "release", root=course_with(tmp_path / "course", body).root)
    right = {"draws": "draws = np.random.normal(size=400)", "top": "top = 2 * max(draws) + 5"}
    with Grader(lab.stored, Settings()) as grader:
        assert lost(grader.grade(kit.submission(lab.cells(right)))) == set()
        wrong = right | {"top": "top = 2 * max(draws)"}
        assert lost(grader.grade(kit.submission(lab.cells(wrong)))) == {"top"}


def test_a_constant_array_does_not_excuse_a_wrong_answer_from_it(grade):
    result = grade(doubled="doubled = np.ones(400)", top="top = doubled.min()")
    assert lost(result) == {"doubled", "top"}


def test_a_typed_number_is_wrong_even_where_it_equals_the_key(grade):
    doubled = "doubled = np.array([2 * one_mean(ages) for _ in range(400)]).clip(max=200)\n"
    doubled += "doubled[0] = 200"
    assert lost(grade(doubled=doubled, top="top = 0\ntop += max(doubled)")) == set()
    result = grade(doubled=doubled, top="top = 200.0  # from my screen\nprint(top)")
    assert lost(result) == {"top"}
    assert "copy no number" in items(result)["top"].message


def test_the_self_check_judges_public_draws_and_holds_no_key_without_arguments(lab, tmp_path):
    changes = {"one_mean": one_mean("np.random.choice(x, 30).mean()"), "oldest": "def oldest(): 1"}
    handout = json.loads((lab.folder / "student/lab.ipynb").read_bytes())["cells"]
    unpacking = next(text for cell in handout if "_KIT" in (text := "".join(cell["source"])))
    notebook = kit.executed(
        kit.save(lab.cells(changes), tmp_path / "lab.ipynb"), tmp_path, before=unpacking
    )
    printed = "".join(o.get("text", "") for cell in notebook.cells for o in cell.get("outputs", []))
    assert "✗ one_mean: The spread is off" in printed
    assert "• many_means: Answer recorded" in printed
    assert "✗ oldest: The function returns `None`" in printed
    (public,) = tmp_path.rglob("gab-*.json")
    tasks = json.loads(public.read_bytes())["tasks"]
    assert tasks["oldest"]["cases"] == tasks["many_means"]["cases"] == []


def test_a_seed_gives_the_same_release_again(lab, tmp_path):
    again = kit.build("lab", tmp_path / "release", root=lab.drawer.course.root)
    assert (again.release, again.variants) == (lab.release, lab.variants)


def test_a_stand_in_draws_from_the_notebook_s_own_generators(tmp_path):
    task = """
    statement: Add noise.
    solution: 'def noisy(x): return x + np.random.random() + random.random() + rng.random()'
    cases:
      steps: noisy(x) // 10 + x
      public: [{x: 1}]
      hidden: [{x: 2}, {x: 3}]
    """
    body = """
  - task: noisy
  - variable:
      id: walk
      prompt: Seed, and draw in this order.
      solution: |
        np.random.seed(3); random.seed(4); rng = np.random.default_rng(6)
        walk = [noisy(0), np.random.random(), random.random(), rng.random(), noisy(1)]
"""
    course = course_with(tmp_path, body, noisy=task)
    built = kit.build("lab", tmp_path / "release", root=course.root)
    with Grader(built.stored, Settings()) as grader:
        result = grader.grade(kit.submission(built.cells({"noisy": "def noisy(x): return -x"})))
    assert lost(result) == {"noisy"}
    assert items(result)["walk"].outcome == "right_given_prerequisites"


def test_a_generator_s_position_outside_its_state_is_not_adopted():
    generator = np.random.RandomState(1)
    shared = SharedGenerators({"own": generator})
    shared.adopt({"own": shared.changes()["own"].replace('"pos": 624', '"pos": 99999')})
    assert generator.get_state()[2] == 624


def variable(solution, more=""):
    return f"  - variable: {{id: v, prompt: Draw., solution: 'v = {solution}', {more}}}\n"


def task(value, more=""):
    return f"statement: Draw.\nsolution: 'def f(): return {value}'\n{more}"


SAMPLE = "random: sample"
CLOSE = "mistakes: [{id: near, hint: Wide., replace: ['0, 1', '0, 1.01']}]"


@pytest.mark.parametrize(
    ("body", "f", "fault"),
    [
        ("", task("np.random.random()"), "Add `random: draw`"),
        ("", task("1", "random: draw"), "always gives the same result"),
        ("", task("random.random() < 0.002", "random: draw"), "an answer that draws nothing"),
        ("", task("random.gauss(0, 1)", f"random: draw\n{CLOSE}"), "Raise `repeats`"),
        ("", task("rng.normal(size=500).cumsum()", SAMPLE), "not independent draws"),
        ("", task("1", "cases: {public: [f()], hidden: [f(), f()]}"), "Remove `cases`"),
        ("", task("1").replace("f()", "f(x)"), "`cases` is missing"),
        (variable("f()"), task("random.random()", "random: draw"), "`f` is random"),
        (variable("rng.random()", SAMPLE), "", "Ask for a function"),
        (variable("np.random.default_rng(1).random(99)", SAMPLE), "", "Remove its seed"),
        (variable("rng.normal(0, 1, 500)", f"{SAMPLE}, {CLOSE}"), "", "cannot be told from"),
        (
            "  - code: x = f()\n" + variable("x.mean() + random.random()"),
            task("rng.random(500)", SAMPLE),
            "draws random numbers too",
        ),
        (
            "  - code: x = f()\n" + variable("rng.choice(x, 500)", SAMPLE),
            task("rng.random(500)", SAMPLE),
            "Ask for that as a variable",
        ),
        (
            "  - code: v = f()\n" + variable("2 * v"),
            task("rng.random(500)", SAMPLE),
            "another name",
        ),
    ],
)
def test_verify_refuses_what_cannot_be_judged_fairly(body, f, fault, tmp_path):
    course = course_with(tmp_path, "  - task: f\n" * bool(f) + body, **({"f": f} if f else {}))
    assert fault in "\n".join(check.detail for check in course.verify(seeds=1) if not check.sound)


def test_a_variable_that_is_too_slow_with_a_stand_in_is_pending_and_not_lost(lab):
    many = "doubled = np.array([2 * one_mean(ages) for _ in range(40_000)][:400])"
    changes = {"one_mean": one_mean("1.0"), "doubled": many, "many_means": None, "interval": None}
    with Grader(lab.stored, Settings(timeout=0.2)) as grader:
        result = grader.grade(kit.submission(lab.cells(changes)))
    assert items(result)["doubled"].outcome == "pending"
    assert "longer --timeout" in " ".join(result.flags)
