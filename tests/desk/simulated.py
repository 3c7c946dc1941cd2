"""A small lab, and a simulated Moodle class that has something of every kind for a person."""

import json

import kit
from classroom import lms
from gabarito.core.handout import VARIANT_ID
from gabarito.core.records.submission import Cell
from gabarito.release.handout import notebook_file

COURSE = {
    "exercises/lab/assignment.yaml": """title: Lab
setup: import numpy as np
body: [{task: spread}, {question: sum}, {question: why}]
""",
    "exercises/lab/spread.yaml": """title: The range
statement: Write `spread(x)`, the distance between the largest and the smallest value.
points: 2
solution: |
  def spread(x):
      return x.max() - x.min()
mistakes:
  - {id: sum, hint: That adds them., replace: [" - ", " + "]}
cases:
  public: ["spread(np.array([1.0, 2.0, 6.0]))"]
  hidden: ["spread(rng.normal(size=5))", "spread(rng.normal(size=20))"]
""",
    "quizzes/sums/sum.yaml": """type: numeric
title: Sum
topics: [sums]
prompt: What is 2 + 2.5?
key: 4.5
decimals: 1
explanation: It is four and a half.
""",
    "quizzes/sums/why.yaml": """type: written
title: Why
topics: [sums]
prompt: Why is $a + b = b + a$?
explanation: Counting does not depend on order.
rubric:
  - {text: Mentions order., points: 2}
  - {text: Gives an example., points: 1}
""",
}
PICTURE = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ"
    "AAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
RUN = "document.title='ran'"
HOSTILE = f"""<script>{RUN}</script> <img src=x onerror="{RUN}"> </section></main>
[link](javascript:{RUN}) ![remote](/elsewhere.png) <a data-key="1" href="undo">a</a>

$\\text{{<img src=x onerror="{RUN}">}}$ $\\href{{javascript:{RUN}}}{{x}}$
$\\frac{{$ {{{{ 7 * 7 }}}}"""
HOSTILE_OUTPUTS = [
    {"text/html": f'<table><td onclick="{RUN}" style="position:fixed">kept</table>{HOSTILE}'},
    {"text/html": f'<table></table><form id="mark"><input></form><iframe srcdoc="{RUN}">'},
    {"text/markdown": HOSTILE},
    {"text/plain": HOSTILE, "application/javascript": RUN},
    {"image/svg+xml": f'<svg xmlns="http://www.w3.org/2000/svg" onload="{RUN}"/>'},
    {"image/png": f'" onerror="{RUN}'},
    {"image/png": PICTURE},
]
NAMES = ["Ana Sá", "Bia Luz", "Caio Reis", "Duda Melo", "Eva Dias", "Gil Maia", "Ivo Paz"]
ANA, BIA, CAIO, DUDA, EVA, GIL, IVO = (f"p{number}@example.edu" for number in range(1, 8))
WORK = [
    {
        "spread": "def spread(x):\n    return np.cos(x).sum()",
        "why": f"**Order** is $x^2$, says Ana Sá. ![](data:image/png;base64,{PICTURE})",
    },
    {
        "spread": "def spread(x):\n    return sum(np.cos(v) for v in x[::-1])",
        "sum": "4.6",
        "why": "Because.",
    },
    {
        "spread": f"def spread(x):  # <script>{RUN}</script>\n    return np.tanh(x).sum()",
        "why": HOSTILE,
    },
    {"spread": "def spread(x):\n    return x.max() + x.min()"},
    {"spread": "def spread(x):\n    import absent_library\n    return absent_library.ptp(x)"},
]


def write_course(root):
    for name, text in COURSE.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


def hand_in(built, folder, number, changes):
    cells = built.cells(changes, name=NAMES[number - 1])
    return kit.save(cells, folder / "in" / lms.moodle_path(number, NAMES[number - 1]))


def write_class(built, folder):
    """Eva's task is pending, Gil's variant is unknown, and Ivo's file is a PDF."""
    paths = [hand_in(built, folder, n, work) for n, work in enumerate([*WORK, {}, {}], 1)]
    notebook = json.loads(paths[2].read_bytes())
    outputs = [{"output_type": "display_data", "data": data} for data in HOSTILE_OUTPUTS]
    next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")["outputs"] = outputs
    paths[2].write_text(json.dumps(notebook), encoding="utf-8")
    cells = [Cell(one.kind, VARIANT_ID.sub("", one.source)) for one in built.cells(variant=1)]
    paths[5].write_bytes(notebook_file(cells))
    paths[6].rename(paths[6].with_suffix(".pdf")).write_bytes(b"%PDF-1.7\n")
    rows = [lms.worksheet_row(number, name) for number, name in enumerate(NAMES, 1)]
    lms.save_table(folder / "worksheet.csv", [lms.MOODLE_HEADER, *rows])
