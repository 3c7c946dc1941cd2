"""`verify` reports every error once, on its own line. Here each such line ends in `# !`."""

import re

import pytest

LAB = "exercises/lab/assignment.yaml"
CASES = "cases: {public: [NAME(1)], hidden: [NAME(2), NAME(3)]}"


def task(name, body, more=""):
    cases = CASES.replace("NAME", name)
    return {
        f"exercises/lab/{name}.yaml": f"statement: S\nsolution: |\n  def {name}(x):\n"
        f"      {body}\n{cases}\n{more}"
    }


def lab(*tasks, more=""):
    return {LAB: "title: L\nbody:\n" + "".join(f"  - task: {name}\n" for name in tasks) + more}


SCHEMA_AND_TEXT = r"""
type: numeric
title: A
title: B  # !
colour: red  # !
prompt: |
  Fine: $x$.
  Wrong: $\nonsense$  # !
  Wrong too: $\frac{1$  # !
  ![a](gone.png)  # !
key: |
  a = 1
  a +* 2  # !
decimals: many  # !
explanation: E
"""
TEXT_AND_CODE = r"""
type: numeric
title: $\nonsense$  # !
prompt: |
  Fine.
  $\worse$  # !
key: |

  a = 1
  b = a / 0  # !
  b
decimals: 1
explanation: E
"""
BLOCKS = r"""
title: L
setup: table = {}
body:
  - text: $\nonsense$  # !
  - code: |
      a = 1
      table["b"] = a / 0  # !
  - variable: {id: c, prompt: P, solution: 'c = table["b"]'}
  - variable: {id: d, prompt: P, solution: d = c + 1}
  - variable:
      id: e
      prompt: P
      solution: |
        f = []
        e = f[0]  # !
  - variable:  # !
      id: g
      prompt: P
      solution: g = 2 * 2
      mistakes: [{id: m, hint: H, replace: ['*', +]}]
  - demo: print(d)
  - demo: |
      print(1)
      print(2 +)  # !
"""
CASES_AND_MISTAKES = """
statement: S
solution: |
  def f(x):
      return 6 / x
mistakes:
  - {id: a, hint: H, replace: [6 / x, 'x[0]']}  # !
  - {id: b, hint: H, replace: [6 / x, x()]}  # !
cases:
  public:
    - f(1)
    - f(nothing)  # !
  hidden:
    - f(0)  # !
    - f(2)
"""
UNFIT_MISTAKES = """mistakes:
  - {id: a, hint: H, replace: [absent, x]}  # !
  - {id: b, hint: H, replace: [x + 1, x +]}  # !
"""


@pytest.mark.parametrize(
    "files",
    [
        {"quizzes/t/q.yaml": SCHEMA_AND_TEXT, "quizzes/z.yaml": "title: Z\nitems: [{draw: 1}]"},
        {"quizzes/t/q.yaml": TEXT_AND_CODE},
        {LAB: BLOCKS},
        lab("f") | {"exercises/lab/f.yaml": CASES_AND_MISTAKES},
        lab("f") | task("f", "return x + 1", UNFIT_MISTAKES),
        lab("f", "g", "h", more="  - demo: g(1)\n  - demo: h(1) / 0  # !\n  - task: absent  # !")
        | task("f", "return x", "colour: red  # !")
        | task("g", "return f(x) + 1")
        | task("h", "return x + 2", r"title: $\nonsense$  # !"),
        lab("f", "g", more="setup: |\n  a = 1\n  import absent  # !")
        | task("f", "return x")
        | task("g", "return -x", "colour: red  # !"),
        lab("f", more="  - question: absent  # !\n  - text: $x  # !\ndata: [a.csv]  # !")
        | task("f", "return x"),
    ],
    ids=["schema", "pergunta", "blocks", "cases", "mistakes", "tasks", "setup", "names"],
)
def test_each_error_is_reported_once_on_its_line(faults, files):
    marked = [
        (name.rpartition("/")[2], number)
        for name, text in files.items()
        for number, line in enumerate(text.split("\n"), 1)
        if line.endswith("# !")
    ]
    found = faults(files)
    places = re.findall(r"^\S*?(\w+\.yaml):(\d+): ", found, re.MULTILINE)
    assert sorted((name, int(line)) for name, line in places) == sorted(marked), found


def test_a_bug_in_a_model_answer_is_not_repeated_where_it_is_called(faults):
    files = lab("z", "a", more="  - demo: a(1)") | task("z", "return x / 0")
    found = faults(files | task("a", "return z(x) + 1"))
    assert re.fullmatch(r"\S+z.yaml:5: ZeroDivisionError: .* \(\S+z.yaml:4\). Mend.*", found)
    assert "z.yaml:4" in faults({}, "a")
