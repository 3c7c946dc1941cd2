"""Tasks use what the notebook's `code` blocks define, and still cost a student each bug once."""

import textwrap

import pytest

import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.specs.scope import names_needed
from gabarito.values.arguments import decode_argument
from kit import items, lost

LAB = """
title: Lab
setup: |
  import numpy as np
  raw = np.arange(6.0)
values:
  size: rng.integers(3, 9)
variant_setup: own = np.ones(<<size>>)
body:
  - code: |
      from math import tau
      SCALE = 3
      raw *= 2
      x = raw + 1
      print(x, own)

      def squash(z):
          return np.tanh(z / SCALE)
  - task:
      statement: Squash it.
      solution: |
        def squashed(own, turn=tau):
            return squash(own) * turn
      cases:
        public: squashed(x[:2])
        hidden:
          - squashed(x)
          - squashed(raw, turn=SCALE)
  - code: |
      x = squashed(x)
  - task:
      statement: Add up what `f` gives.
      solution: |
        def added(f, x):
            return np.sum(f(x))
      cases:
        public: added(squash, x[:2])
        hidden:
          - added(squash, x)
          - added(squashed, x) * SCALE
"""
SQUASHED_WRONGLY = "def squashed(own, turn=tau):\n    return squash(own) + turn"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("given")
    return kit.build("lab", folder / "release", root=kit.course_with_lab(folder, LAB).root)


@pytest.fixture(scope="module")
def grade(lab):
    with Grader(lab.stored, Settings()) as grader:
        yield lambda cells: grader.grade(kit.submission(cells))


def test_it_verifies(faults):
    assert faults({"exercises/lab/assignment.yaml": LAB}) == ""


def test_a_case_sees_the_blocks_above_its_task_and_the_set_up_as_it_was(lab):
    squashed, added = lab.release.tasks

    def given(case):
        return dict(zip(case.steps.names, map(decode_argument, case.arguments), strict=True))

    assert given(squashed.hidden[0])["x"].tolist() == [1, 3, 5, 7, 9, 11]
    assert given(squashed.hidden[1])["raw"].tolist() == [0, 1, 2, 3, 4, 5]
    assert 6 < given(added.hidden[1])["x"].max() < 6.3


def test_a_student_who_reuses_the_blocks_names_loses_nothing(lab, grade):
    own = "def squashed(own, turn=6.283185307179586):\n    return np.tanh(own / 3) * turn"
    later = kit.code("x = SCALE = None\ndef squash(z):\n    return 0")
    assert lost(grade([*lab.cells({"squashed": own}), later])) == set()


def test_a_stand_in_has_the_helpers_and_serves_a_case_that_calls_its_task(lab, grade):
    result = grade(lab.cells({"squashed": SQUASHED_WRONGLY}))
    assert lost(result) == {"squashed"}
    assert items(result)["added"].outcome == "right_given_prerequisites"


def test_a_second_bug_still_costs(lab, grade):
    added = "def added(f, x):\n    return np.max(f(x))"
    result = grade(lab.cells({"squashed": SQUASHED_WRONGLY, "added": added}))
    assert lost(result) == {"squashed", "added"}


def with_task(blocks, answer="x + 1", case="f(2)"):
    task = f"""
    - task:
        statement: Write it.
        solution: |
          def f(x):
              return {answer}
        cases: {{public: f(0), hidden: [f(1), '{case}']}}
    """
    start = "title: Lab\nvalues: {n: 'rng.integers(9)'}\nvariant_setup: n = <<n>>\nbody:\n"
    return {"exercises/lab/assignment.yaml": start + blocks + textwrap.dedent(task)}


VARIABLE = "- variable: {prompt: Set v., solution: v = 2}\n- code: k = v + 1"
EARLIER_TASK = """- task:
    statement: Write it.
    solution: 'def g(x): return 2 * x'
    cases: {public: g(0), hidden: [g(1), g(2)]}
- code: k = g(3)"""


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (with_task("- code: k = n + 1", answer="x + k"), "`k` comes from `variant_setup`, so a"),
        (with_task("- code: k = n + 1", case="f(k)"), "`k` comes from `variant_setup`, and a"),
        (with_task(VARIABLE, case="f(k)"), "`k` comes from the variable `v`"),
        (with_task(EARLIER_TASK, answer="x + k"), "`k` comes from the task `g`"),
        (with_task("- code: k = iter([1])", case="f(1) + next(k)"), "`k` cannot go from a `code`"),
        (with_task("- code: |\n    j = 0\n    k = 1 / j", answer="x + k"), ":7: ZeroDivisionError"),
    ],
)
def test_what_a_task_cannot_have_is_refused_by_its_cause(faults, files, said):
    assert said in faults(files)


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("def f(x, n=N):\n    y = x\n    return g(y) + len(z)\ndef g(x): ...", {"N", "z"}),
        ("x = x[:3]\ny = 1\nf(x, y)", {"x", "f"}),
        ("for i in rows:\n    print(i)", {"rows"}),
        ("k += 1\n[f(i) for i in k]", {"k", "f"}),
    ],
)
def test_code_needs_only_the_names_that_it_does_not_make(code, needed):
    assert names_needed(code) == needed
