"""Authors' code as real notebooks have it."""

import os

import pytest

import kit
from gabarito.core.notebook_lines import plain_python
from gabarito.grading.grader import Grader, Settings

FILES = {
    "exercises/lab/assignment.yaml": """
title: Lab
setup: |
  %%capture
  !pip install -q \\
      "seaborn>=0.13"
  %matplotlib inline
  %config InlineBackend.figure_format = 'retina'
  %load_ext autoreload
  %autoreload 2
  import matplotlib.pyplot as plt
  plt.plot([1, 2])
  plt.show()
  assert plt.get_backend().lower() != "svg"
values: {n: 'rng.integers(3, 9)'}
variant_setup: |
  %precision 3
  n = <<n>>
body:
  - code: |
      %matplotlib inline
      %time m = n + 1
      display(m)
  - task: double
  - task: quadruple
  - variable:
      id: k
      prompt: Double m.
      starter: |
        %matplotlib inline
        k = ...
      solution: |
        %matplotlib inline
        k = double(m)
  - computed: {id: c, title: C, prompt: Halve k., solution: "%precision 2\\nk / 2", decimals: 1}
  - demo: |
      !ls data
      print(k)
""",
    "exercises/lab/double.yaml": """
statement: Double it.
starter: |
  %autoreload 2
  def double(x): ...
solution: |
  %autoreload 2
  def double(x): return 2 * x
cases: {public: [double(1)], hidden: [double(2), double(3)]}
""",
    "exercises/lab/quadruple.yaml": """
statement: Double it twice.
solution: 'def quadruple(x): return double(double(x))'
cases: {public: [quadruple(1)], hidden: [quadruple(2), quadruple(3)]}
""",
}


def test_lines_for_ipython_reach_the_student_and_stop_nothing(root, tmp_path_factory):
    for name, text in FILES.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    # This backend stands for one with windows, and only a new process reads the setting.
    kit.gabarito("verify", "--seeds", 1, cwd=root, env=os.environ | {"MPLBACKEND": "svg"})
    built = kit.build("lab", tmp_path_factory.mktemp("release"), root=root)
    blank = "\n".join(cell.source for cell in built.cells(dict.fromkeys(["double", "k"])))
    assert (blank.count("%matplotlib inline"), blank.count("%autoreload 2")) == (3, 2)
    with Grader(built.stored, Settings()) as grader:
        result = grader.grade(kit.submission(built.cells({"double": "def double(x): return x"})))
    assert kit.lost(result) == {"double"}


@pytest.mark.parametrize(
    ("code", "plain"),
    [
        ("if a:\n    %matplotlib inline\nb", "if a:\n    pass\nb"),
        ("!ls\na = '''\n%d\n!x'''", "#\na = '''\n%d\n!x'''"),
        ("a = (7\n%b)", "a = (7\n%b)"),
        ("%run other.py", "%run other.py"),
    ],
)
def test_only_what_is_harmless_and_not_python_is_passed_over(code, plain):
    assert plain_python(code) == plain
