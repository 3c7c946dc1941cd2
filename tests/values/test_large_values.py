"""Results of the sizes that courses meet cross, and larger ones are refused for that reason."""

import pytest

import gabarito
import kit
from gabarito.core.errors import UserError
from gabarito.grading.grader import Grader, Settings

TASK = """
title: Grid
statement: Write `grid`.
signature: grid(rows, columns)
reference: grids.grid
cases:
  generator: grids.case
  public: [{{rows: 2, columns: 3}}]
  hidden: {hidden}
"""
GRID = (
    "def grid(rows, columns):\n    return np.arange(rows * columns * 1.0).reshape(rows, columns)\n"
)
CASE = "def case(rng, **sizes):\n    return sizes\n"


def release_with(folder, *sizes):
    root = gabarito.new_course(folder / "course", empty=True, languages=["en"]).root
    hidden = [{"rows": rows, "columns": columns} for rows, columns in sizes]
    files = {
        "exercises/lab/assignment.yaml": "title: G\nsetup: import numpy as np\nbody: [task: grid]",
        "exercises/lab/grid.yaml": TASK.format(hidden=hidden),
        "src/reference/grids.py": f"import numpy as np\n{GRID}{CASE}",
        "solutions/lab/grid.py": f"import numpy as np\n{GRID}",
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return kit.build("lab", folder / "release", root=root)


def test_large_results_are_graded_and_a_student_is_told_of_the_limit(tmp_path):
    built = release_with(tmp_path, (784, 784), (60_000, 30))
    answers = {
        GRID: "Correct.",
        GRID.replace("return", "import pandas\n    return pandas.DataFrame(")[:-1]
        + ")": "Correct.",
        "def grid(r, c): return np.zeros((3000, 3000))": "too many items (9000000, and the limit",
        "def grid(r, c): return ['[' * 1_000_000] * 3": "The result is too large",
    }
    with Grader(built.stored, Settings()) as grader:
        for answer, said in answers.items():
            (item,) = grader.grade(kit.submission(built.cells({"grid": answer}))).items
            assert said in item.message


def test_an_author_is_told_when_the_cases_are_too_large_together(tmp_path):
    with pytest.raises(UserError, match="take 152 MiB together, and the limit is 128"):
        release_with(tmp_path, *[(5000, 1000)] * 3)
