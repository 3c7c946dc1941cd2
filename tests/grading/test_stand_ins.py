"""Stand-ins for every kind of task, and the confined process that serves them."""

import re
import sys
import textwrap
from pathlib import Path

import pytest

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.sandbox.link import Link
from kit import items, lost

ASSIGNMENT = """
title: Lab
setup: |
  import copy
  import numpy as np
  import pandas as pd
  sales = pd.DataFrame({"town": list("abcd") * 5000, "price": np.arange(20000.0) ** 0.5})
body:
  - task: spread
  - task: slope
  - task: by_town
  - task: gram
  - task: pairs
  - task: Line
  - task: summary
  - task: Shifted
  - variable:
      id: means
      prompt: The mean price in each town.
      solution: means = by_town(sales, {"column":"price"})
  - variable:
      id: model
      prompt: Fit a line.
      solution: model = Line().fit(np.arange(9.0), np.arange(9.0) ** 2)
      observe: model.predict(unseen)
      held_out: unseen = rng.normal(size=4)
"""
TASKS = {
    "spread": """
solution: |
  def spread(x, ddof=0, *, scale=1):
      if len(x) < 2:
          raise ValueError("too few")
      return scale * np.sqrt(((x - x.mean()) ** 2).sum() / (len(x) - ddof))
raises: ValueError
cases:
  public: [spread(np.arange(3.0))]
  hidden: [spread(rng.normal(size=5)), 'spread(rng.normal(size=6), ddof=2)', spread(np.ones(1))]
""",
    "slope": """
solution: |
  def slope(f, x):
      return (f(x + 1e-3) - f(x - 1e-3)) / 2e-3
cases:
  public: ['slope(np.sin, 1.0)']
  hidden: ['slope(np.exp, rng.uniform())', 'slope(np.cos, rng.uniform())']
""",
    "by_town": """
solution: |
  def by_town(table, options):
      return table.groupby("town")[options["column"]].mean()
cases:
  steps: 'by_town(pd.DataFrame({"town": list("aab"), "y": rng.normal(size=3)}), {"column": "y"})'
  public: [{}]
  hidden: [{}, {}]
""",
    "gram": """
solution: |
  def gram(x):
      while x[0] == -1:
          pass
      return np.outer(x, x)
cases:
  public: [gram(np.arange(2.0))]
  hidden: [gram(rng.uniform(size=2)), gram(rng.uniform(size=3))]
""",
    "pairs": """
signature: pairs(items)
reference: lists.pairs
solution: |
  def pairs(items):
      items[:] = zip(items[::2], items[1::2])
cases:
  steps: |
    items = rng.normal(size=4).tolist()
    pairs(items)
    items
  public: [{}]
  hidden: [{}, {}]
""",
    "Line": """
solution: |
  class _Inner:
      def __init__(self):
          self.secret = 271828

  class Line:
      fitted = []

      def __init__(self, shrink=1.0):
          self.shrink, self._secret = shrink, 271828

      def fit(self, x, y):
          self.coef_ = self.shrink * (x @ y) / (x @ x)
          self.fitted.append(1)
          self.curve_, self.inner_ = np.polynomial.Polynomial([0, self.coef_]), _Inner()
          return self

      def predict(self, x):
          return self.coef_ * x

      def error(self, x, y):
          return np.abs(self.predict(x) - y).sum()
cases:
  steps: Line(0.5).fit(rng.normal(size=4), rng.normal(size=4)).predict(rng.normal(size=2))
  public: [{}]
  hidden: [{}, {}]
""",
    "summary": """
solution: |
  def summary(x):
      try:
          one = spread(x[:1])
      except ValueError:
          one = 0.0
      try:
          slope(lambda t: {}[t], 1.0)
      except KeyError as error:
          key = error.args[0]
      line = Line()
      line.shrink = 2.0
      assert line.fit(x, x**2) is line and isinstance(line, Line) and not hasattr(line, "other")
      twin = copy.deepcopy(line)
      line.fit(x, x)
      curve = slope(lambda t: slope(lambda u: x[0] * u**3, t), 1.0)
      items = list(x)
      pairs(items)
      spreads = [spread(x), spread(x, ddof=1), spread(x, scale=3)]
      return [one, key, twin.curve_(2.0), line.coef_, curve, *spreads, gram(x).sum(), items[0]]
cases:
  public: [summary(np.arange(3.0) + 1)]
  hidden: ['summary(rng.uniform(1, 2, size=4))', 'summary(rng.uniform(1, 2, size=5))']
""",
    "Shifted": """
solution: |
  class Shifted(Line):
      def __init__(self, by):
          super().__init__()
          self.by, self._twice = by, 2 * by

      def predict(self, x):
          return super().predict(x) + self.by + self._twice
cases:
  steps: |
    x, y = rng.normal(size=(2, 5))
    copy.deepcopy(Shifted(rng.normal()).fit(x, y)).error(x, y)
  public: [{}]
  hidden: [{}, {}]
""",
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    course = gabarito.new_course(tmp_path_factory.mktemp("course"), empty=True, languages=["en"])
    folder = course.root / "exercises/lab"
    folder.mkdir()
    (folder / "assignment.yaml").write_text(ASSIGNMENT)
    for name, text in TASKS.items():
        (folder / f"{name}.yaml").write_text(f"statement: Write it.{text}")
    (course.root / "src/reference").mkdir(parents=True, exist_ok=True)
    (course.root / "src/reference/lists.py").write_text(
        "def pairs(items, step=2):\n    items[:] = zip(items[::step], items[1::step])"
    )
    return kit.build("lab", course.root / "release", root=course.root)


@pytest.fixture(scope="module")
def grade(lab):
    with Grader(lab.stored, Settings(timeout=1)) as grader:
        yield lambda **changes: grader.grade(kit.submission(lab.cells(changes)))


def changed(lab, name, *replacements):
    code = next(task.solution for task in lab.release.tasks if task.id == name)
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert old in code
        code = code.replace(old, new)
    return code


@pytest.mark.parametrize(
    ("name", "old", "new", "mended"),
    [
        ("spread", "ddof=0", "ddof=1", ["summary"]),
        ("spread", "ValueError", "KeyError", ["summary"]),
        ("spread", "x, ddof=0, *, scale=1", "x", ["summary"]),
        ("slope", "2e-3", "1e-3", ["summary"]),
        ("pairs", "[1::2]", "[::2]", ["summary"]),
        ("by_town", "mean", "max", ["means"]),
        ("Line", "(x @ x)", "(y @ y)", ["summary", "Shifted", "model"]),
    ],
)
def test_one_bug_costs_points_once(lab, grade, name, old, new, mended):
    result = grade(**{name: changed(lab, name, old, new)})
    assert lost(result) == {name}
    assert {items(result)[each].outcome for each in mended} == {"right_given_prerequisites"}


def test_renamed_and_extra_parameters_keep_working(lab, grade):
    result = grade(
        spread="def spread(values, talk=False, scale=5, ddof=7):\n    return 0",
        Line=changed(lab, "Line", "(x @ y)", "2", "fit(self, x, y)", "fit(self, x, target)"),
        summary=changed(
            lab,
            "summary",
            *("spread(x, ddof=1)", "spread(values=list(x), talk=True, ddof=1)"),
            *("line.fit(x, x)", "line.fit(target=x, x=x)"),
        ),
    )
    assert lost(result) == {"spread", "Line"}


def test_a_reference_s_own_extra_parameter_is_not_served(lab, grade):
    forged = "pairs.__closure__[1].cell_contents.ask(Ask('pairs'), {})"
    for arguments, loses in (("[items]", {"pairs"}), ("[items, 2]", {"pairs", "summary"})):
        summary = changed(lab, "summary", "pairs(items)", forged.format(arguments))
        summary = f"from gabarito.runtime.protocol import Ask\n{summary}"
        assert lost(grade(pairs=None, summary=summary)) == loses


@pytest.mark.parametrize("python", [None, Path(sys.executable)])
def test_they_are_served_where_there_is_room_for_one_worker(lab, monkeypatch, python):
    monkeypatch.setattr("gabarito.sandbox.sandbox.container_limit", lambda: 8 << 30)
    monkeypatch.setattr("gabarito.sandbox.limits.CONTAINER_BYTES_PER_WORKER", 8 << 30)
    with Grader(lab.stored, Settings(python=python)) as grader:
        assert lost(grader.grade(kit.submission(lab.cells({"slope": None})))) == {"slope"}


def test_a_second_bug_still_costs(lab, grade):
    summary = changed(lab, "summary", "ddof=1", "ddof=1, unknown=2")
    assert lost(grade(spread=None, summary=summary)) == {"spread", "summary"}


def test_only_public_values_leave_the_reference(lab, grade, monkeypatch):
    sent, send = [], Link.send
    monkeypatch.setattr(Link, "send", lambda link, one: (sent.append((link, one)), send(link, one)))
    prying = """
        model = Line().fit(np.arange(9.0), np.arange(9.0) ** 2)
        from gabarito.runtime.protocol import Ask
        held = [cell.cell_contents for cell in Line.fit.__closure__]
        remote = next(each for each in held if hasattr(each, "ask"))
        for name in ("_secret", "__dict__", "__class__", "__reduce__", "inner_", "fit"):
            for action in ("get", "call"):
                try:
                    remote.ask(Ask("Line", action, model._remote_handle, name))
                except Exception:
                    pass
    """
    assert lost(grade(Line=None, model=textwrap.dedent(prying))) == {"Line"}
    workers = {link for link, message in sent if type(message).__name__ == "RunCells"}
    to_workers = [repr(message) for link, message in sent if link in workers]
    assert any("'opaque': '_Inner'" in message for message in to_workers)
    assert any("__reduce__" in repr(message) for link, message in sent if link not in workers)
    assert not any(re.search("271828|x @ y", message) for message in to_workers)


def test_one_student_s_objects_are_never_another_s(lab, grade):
    wrong = changed(lab, "Line", "(x @ x)", "(y @ y)")
    for student in (1, 2):
        model = f"""
            model = Line().fit(np.arange(9.0), np.arange(9.0) ** 2)
            model.coef_ *= len(model.fitted)  # {student}
        """
        assert lost(grade(Line=wrong, model=textwrap.dedent(model))) == {"Line"}


@pytest.mark.parametrize("argument", ["np.ones(20000)", "-np.ones(2)"])
def test_a_call_cannot_exhaust_or_hang_the_grader(lab, grade, argument):
    result = grade(
        gram="def gram(x):\n    return x",
        Line=changed(lab, "Line", "(x @ x)", "(y @ y)"),
        summary=changed(lab, "summary", "gram(x)", f"gram({argument})"),
    )
    assert (result.status, lost(result)) == ("graded", {"gram", "Line", "summary"})
