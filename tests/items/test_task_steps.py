"""Tasks in one file: defaults, functions as arguments, errors, classes, starters and groups."""

import pytest

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from kit import items, lost

TASKS = {
    "spread": """
statement: Return the standard deviation. Raise ValueError on fewer than two numbers.
solution: |
  def spread(x, ddof=0):
      if len(x) < 2:
          raise ValueError("too few")
      return np.sqrt(np.sum((x - np.mean(x)) ** 2) / (len(x) - ddof))
raises: ValueError
mistakes:
  - {id: sample, hint: The default is 0., credit: 0.25, replace: [ddof=0, ddof=1]}
cases:
  public:
    - spread(np.array([1.0, 3.0]))
    - spread(np.array([1.0]))
  groups:
    - name: the default
      weight: 2
      hidden: [spread(rng.normal(size=5)), spread(rng.normal(size=9))]
    - name: ddof
      hidden: ['spread(rng.normal(size=6), ddof=2)']
    - name: too few numbers
      hidden: [spread(rng.normal(size=1)), spread(np.zeros(0))]
""",
    "slope": """
statement: Return the slope of `f` at `x`.
starter: |
  def slope(f, x):
      h = 1e-5
      return ...
solution: |
  def slope(f, x):
      return (f(x + 1e-5) - f(x - 1e-5)) / 2e-5
tolerance: {relative: 1e-4}
cases:
  public: ['slope(np.sin, 1.0)']
  hidden:
    - |
      a = rng.uniform(1, 2)
      slope(lambda t: a * t**3, rng.uniform(1, 2))
    - slope(np.exp, rng.uniform())
""",
    "Scaler": """
statement: Write a class whose `transform` uses what `fit` learnt.
solution: |
  class Scaler:
      def __init__(self, centre=True):
          self.centre = centre

      def fit(self, x):
          self.mean_, self.scale_ = np.mean(x) * self.centre, spread(x)
          return self

      def transform(self, x):
          return (x - self.mean_) / self.scale_
mistakes:
  - {id: refits, hint: Use the mean that `fit` saw., replace: [x - self.mean_, x - np.mean(x)]}
cases:
  steps: |
    x = rng.normal(5, 2, size=n)
    scaler = Scaler(centre).fit(x)
    {"scale_": scaler.scale_, "transform": scaler.transform(rng.normal(size=3))}
  public: [{n: 3, centre: true}]
  hidden: [{n: 10, centre: true}, {n: 20, centre: false}]
""",
    "root": """
statement: Return either square root.
solution: |
  def root(x):
      return x**0.5
check: abs(value**2 - x)
cases:
  public: [root(4.0)]
  hidden: ['root(rng.uniform(1, 9))', 'root(rng.uniform(10, 90))']
""",
}
NO_CHECK = "def spread(x, ddof=0):\n    return np.std(x, ddof=ddof)"


def course_with(folder, tasks):
    course = gabarito.new_course(folder, empty=True, languages=["en"])
    lab = folder / "exercises/lab"
    lab.mkdir()
    body = "".join(f"  - task: {name}\n" for name in tasks)
    (lab / "assignment.yaml").write_text(f"title: Lab\nbody:\n{body}")
    for name, text in tasks.items():
        (lab / f"{name}.yaml").write_text(text)
    return course


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    course = course_with(tmp_path_factory.mktemp("course"), TASKS)
    return kit.build("lab", course.root / "release", root=course.root)


@pytest.fixture(scope="module")
def grade(lab):
    with Grader(lab.stored, Settings(timeout=2)) as grader:
        yield lambda **changes: grader.grade(kit.submission(lab.cells(changes)))


def test_the_course_verifies(lab):
    checks = list(gabarito.open_course(lab.folder.parent).verify(seeds=3))
    assert [check.detail for check in checks if not check.sound] == []


def test_starters_are_blank_and_a_class_s_has_its_methods(lab, grade):
    assert {item.outcome for item in grade(**dict.fromkeys(TASKS)).items} == {"not_attempted"}
    starters = {task.id: task.starter for task in lab.release.tasks}
    assert starters["spread"].startswith("def spread(x, ddof=0):")
    assert "    def transform(self, x):" in starters["Scaler"]
    assert "mean_" not in starters["Scaler"]


def test_steps_hold_values_and_not_how_they_were_drawn(lab):
    steps = [case.steps for task in lab.release.tasks for case in task.hidden if case.steps]
    assert len(steps) >= 4
    assert not any("rng" in each.code or "n" in each.names for each in steps)


@pytest.mark.parametrize(
    ("spread", "score", "said"),
    [
        (NO_CHECK, 0.75, "must raise `ValueError`"),
        (NO_CHECK.replace(", ddof=0", "").replace(", ddof=ddof", ""), 0.5, "Not right on: ddof"),
        ("def spread(x, ddof=0):\n    raise ValueError", 0, "ValueError"),
        ("def spread(x, ddof=0):\n    return 1.0", 0, ""),
        (NO_CHECK.replace("    return", "    assert len(x) > 1\n    return"), 0.75, "Assertion"),
        (
            "class Few(ValueError): pass\n"
            + NO_CHECK.replace("    return", "    if len(x) < 2: raise Few\n    return"),
            1,
            "Correct",
        ),
    ],
)
def test_groups_and_errors(grade, spread, score, said):
    result = grade(spread=spread)
    assert items(result)["spread"].score == score
    assert said in items(result)["spread"].message
    assert lost(result) <= {"spread"}


def test_a_mistake_earns_the_better_of_its_credit_and_its_groups(lab, grade):
    result = grade(spread=lab.mistake("spread", "sample"))
    assert (items(result)["spread"].mistake, items(result)["spread"].score) == ("sample", 0.5)


def test_a_class_is_judged_by_its_steps(lab, grade):
    refits = items(grade(Scaler=lab.mistake("Scaler", "refits")))["Scaler"]
    assert (refits.mistake, refits.score) == ("refits", 0)
    assert "scaler = Scaler(centre).fit(x)" in refits.safe_case
    model = lab.release.tasks[2].solution
    broken = items(grade(Scaler=model.replace("/ self.scale_", "/ self.scale")))["Scaler"]
    assert broken.outcome == "error"
    assert "return (x - self.mean_) / self.scale`" in broken.message


def test_an_object_that_equals_everything_earns_nothing(grade):
    same = (
        "class Scaler:\n    __init__ = lambda *_: None\n    __eq__ = lambda *_: True\n"
        "    fit = transform = __getattr__ = lambda self, _: self"
    )
    assert items(grade(Scaler=same))["Scaler"].score == 0


def test_steps_use_the_set_up_s_libraries_whatever_the_student_rebinds(grade):
    slope = "np = None\ndef slope(f, x):\n    return (f(x + 1e-7) - f(x)) / 1e-7"
    assert items(grade(slope=slope))["slope"].score == 1


def test_a_check_in_the_file(grade):
    assert lost(grade(root="root = lambda x: -(x**0.5)")) == set()
    assert lost(grade(root="root = lambda x: x / 2")) == {"root"}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("return ...", "return (f(x + h) - f(x)) / h", "the starter earns marks"),
        ("a * t**3", "rng.uniform() * t", "on a line of its own"),
        ("slope(np.exp, rng.uniform())", "np.exp(1)", "must use `slope`"),
        ("slope(np.exp, rng.uniform())", "slope(np.exp)", "Mend this case"),
        (
            "def slope(f, x):\n      return (",
            "def other(f, x):\n      return (",
            "name the function",
        ),
    ],
)
def test_verify_refuses(tmp_path, old, new, said):
    course = course_with(tmp_path, {"slope": TASKS["slope"].replace(old, new)})
    faults = " ".join(check.detail for check in course.verify(seeds=2) if not check.sound)
    assert said in faults
    assert "slope.yaml:" in faults


ON_SHARED_DATA = """
statement: Return the sum of `f(x)`.
solution: |
  def add_up(x, f):
      return np.sum(f(x))
mistakes:
  - id: in-place
    hint: Leave `x` alone.
    replace: ['return np.sum(f(x))', 'x += 1; return np.sum(f(x - 1))']
cases:
  public: ['[add_up(heights[:2], np.sqrt)]', 'x = heights[:3]; [add_up(x, np.exp), x]']
  hidden:
    - '[add_up(heights, np.sqrt), heights.max()]'
    - |
      sums = np.zeros(3)
      sums[rng.integers(3)] = add_up(heights[:9], np.log)
      sums
"""


def test_cases_keep_the_set_up_s_data_whatever_is_changed_in_place(tmp_path):
    course = course_with(tmp_path, {"add_up": ON_SHARED_DATA})
    with (tmp_path / "exercises/lab/assignment.yaml").open("a") as assignment:
        assignment.write("setup: |\n  import numpy as np\n  heights = np.arange(1.0, 500)\n")
    lab = kit.build("lab", tmp_path / "release", root=course.root)
    (task,) = lab.release.tasks
    assert "heights" not in task.public[0].steps.names
    answers = [f"heights *= 2\n{task.solution}", lab.mistake("add_up", "in-place")]
    with Grader(lab.stored, Settings(timeout=2)) as grader:
        rescaled, in_place = (
            items(grader.grade(kit.submission(lab.cells({"add_up": code}))))["add_up"]
            for code in answers
        )
    assert (rescaled.outcome, in_place.mistake) == ("right", "in-place")


ON_LIBRARY_STATE = {
    "noise": """
statement: Return `n` draws of `np.random.rand`.
solution: |
  def noise(n):
      return np.random.rand(n)
cases:
  steps: np.random.seed(rng.integers(99)); noise(n)
  public: [{n: 2}]
  hidden: [{n: 3}, {n: 5}]
""",
    "rules": """
statement: Draw a level line at each height, on an axis with a label of your own.
solution: |
  def rules(heights):
      for height in heights:
          plt.axhline(height)
      plt.ylabel("Level")
cases:
  steps: |
    rules(rng.uniform(size=n))
    count = len(plt.gca().lines)
    figure = drawn()
    assert figure.axes[0].get_ylabel() != "heights", "Word the label yourself."
    {"lines": count, "figure": figure}
  public: [{n: 1}]
  hidden: [{n: 2}, {n: 3}]
""",
}


@pytest.fixture(scope="module")
def grade_on_state(tmp_path_factory):
    course = course_with(tmp_path_factory.mktemp("state"), ON_LIBRARY_STATE)
    with (course.root / "exercises/lab/assignment.yaml").open("a") as assignment:
        assignment.write("setup: |\n  import numpy as np\n  import matplotlib.pyplot as plt\n")
    lab = kit.build("lab", course.root / "release", root=course.root)
    with Grader(lab.stored, Settings(timeout=5)) as grader:
        yield lambda **changes: grader.grade(kit.submission(lab.cells(changes)))


def test_steps_can_seed_a_library_and_read_what_the_answer_drew(grade_on_state):
    by_loop = "def noise(n):\n    return [np.random.random() for _ in range(n)]"
    assert lost(grade_on_state(noise=by_loop)) == set()
    twice = "def rules(heights):\n    list(map(plt.axhline, [*heights] * 2)); plt.ylabel('h')"
    assert "`2` times" in items(grade_on_state(rules=twice))["rules"].message


def test_a_step_s_assertion_speaks_for_itself(grade_on_state):
    plain = "def rules(heights):\n    list(map(plt.axhline, heights)); plt.ylabel('heights')"
    result = items(grade_on_state(rules=plain))["rules"]
    assert (result.score, result.safe_message) == (0, "Word the label yourself.")


def test_an_error_in_the_steps_is_not_blamed_on_the_student_s_spelling(lab, grade):
    renamed = lab.release.tasks[2].solution.replace("scale_", "size_")
    message = items(grade(Scaler=renamed))["Scaler"].message
    assert message.startswith("The code that tries your answer fails with `AttributeError")
    assert "spelling" not in message


def test_a_library_s_error_on_what_the_answer_gave_is_the_steps_too(lab, grade):
    gives_table = lab.release.tasks[2].solution.replace("return self\n", "return pd.Series()\n")
    message = items(grade(Scaler=f"import pandas as pd\n{gives_table}"))["Scaler"].message
    assert message.startswith("The code that tries your answer fails with `AttributeError")
