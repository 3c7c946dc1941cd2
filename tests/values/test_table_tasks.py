"""Tasks on tables go the whole way: they are written, verified, built, self-checked and graded."""

import subprocess
import sys

import nbformat
import pytest

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.release.handout import UNPACK_POSITION

TASK = """
title: {name}
statement: Write `{name}`.
signature: {name}(sales)
reference: shops.{name}
requires: {requires}
cases:
  generator: shops.case
  public: [{{n: 6}}, {{n: 8}}]
  hidden: [{{n: 7}}, {{n: 12}}, {{n: 40}}]
"""
FILES = {
    "exercises/lab/assignment.yaml": """
title: Sales
setup: |
  import numpy as np
  import pandas as pd
body:
  - task: revenue
  - task: summary
  - computed:
      id: mean-price
      title: Mean price
      prompt: What is the mean of 1.25 and 4.5?
      solution: np.mean([1.25, 4.5])
      decimals: 3
""",
    "exercises/lab/revenue.yaml": TASK.format(name="revenue", requires=[])
    + "compare: {order: checked, types: checked}",
    "exercises/lab/summary.yaml": TASK.format(name="summary", requires=["revenue"]),
    "src/reference/shops.py": """
import numpy as np
import pandas as pd


def case(rng, n):
    sales = {
        "shop": rng.permutation(np.resize(["north", "east", "south"], n)),
        "kind": pd.Categorical(rng.choice(["tea", "coffee"], n)),
        "when": pd.date_range("2024-03-01", periods=n, tz="America/Sao_Paulo"),
        "units": rng.integers(2, 50, n),
        "price": rng.uniform(1, 9, n).round(2),
    }
    return {"sales": pd.DataFrame(sales, index=[f"sale-{k}" for k in rng.permutation(n)])}


def revenue(sales):
    return sales["units"] * sales["price"]


def summary(sales):
    shops = sales.assign(revenue=revenue(sales)).groupby("shop")
    return shops.agg(revenue=("revenue", "sum"), units=("units", "sum"), last=("when", "max"))
""",
    "solutions/lab/revenue.py": """
from gabarito.authoring import mistake


def revenue(sales):
    return sales["price"] * sales["units"]


@mistake("sum", en="This adds the price to the units.")
def added(sales):
    return sales["price"] + sales["units"]
""",
    "solutions/lab/summary.py": """
from gabarito.authoring import mistake, right

from .revenue import revenue


def summary(sales):
    table = sales.groupby("shop").agg(units=("units", "sum"), last=("when", "max"))
    return table.assign(revenue=revenue(sales).groupby(sales["shop"]).sum())


@right
def largest_first(sales):
    return summary(sales).sort_values("revenue", ascending=False)


@mistake("count", en="This counts the sales, and not the units.", credit=0.5)
def counted(sales):
    return summary(sales).assign(units=sales["shop"].value_counts())
""",
}
SUMMARY = """def summary(sales):
    rows = {{
        shop: [part["when"].max(), float(part["units"].sum()), revenue(part).sum()]
        for shop, part in sales.groupby("shop", sort=False)
    }}
    table = pd.DataFrame.from_dict(rows, orient="index", columns=["last", "units", "revenue"])
    return {}"""
SORTED = "def revenue(sales):\n    return (sales['price'] * sales['units']).sort_index()"
OUT_OF_ORDER = "The values are right, but not in the expected order."


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = gabarito.new_course(tmp_path_factory.mktemp("shops"), empty=True, languages=["en"]).root
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return gabarito.open_course(root)


@pytest.fixture(scope="module")
def built(course, tmp_path_factory):
    return kit.build("lab", tmp_path_factory.mktemp("release"), root=course.root)


@pytest.fixture(scope="module")
def graded(built):
    with Grader(built.stored, Settings()) as grader:
        yield lambda changes: kit.items(grader.grade(kit.submission(built.cells(changes))))


def test_the_course_is_sound_and_its_solved_notebook_earns_everything(course, tmp_path):
    assert [check.detail for check in course.verify(seeds=2) if not check.sound] == []
    release = course.build("lab", tmp_path / "release", seed=1)
    (result,) = release.grade(release.private / "solutions", tmp_path / "out").results()
    assert [item.outcome for item in result.items] == ["right"] * 3


@pytest.mark.parametrize(
    ("returned", "score", "said"),
    [
        ("table", 1, "Correct."),
        ("table.astype(object).iloc[::-1]", 1, "Correct."),
        ("table.assign(units=sales['shop'].value_counts())", 0.5, "This counts the sales"),
        ("table.assign(units=table['units'] + 1)", 0, "`result['units'].loc['east']`"),
        ("table.set_axis(np.roll(table.index, 1))", 0, "`result['revenue'].loc['east']`"),
        ("table.drop('north')", 0, "The result lacks the row labelled `'north'`."),
        ("table.assign(n=1)", 0, "The result should not have the column `'n'`."),
        ("table.sort_index().to_numpy()[:, ::-1]", 0, "where a `DataFrame` object is expected"),
    ],
)
def test_a_notebook_is_graded_by_labels(graded, returned, score, said):
    item = graded({"summary": SUMMARY.format(returned)})["summary"]
    assert item.score == score
    assert said in item.safe_message
    assert "changes its arguments" not in item.safe_message


def test_the_options_of_a_task_are_honoured(graded):
    item = graded({"revenue": SORTED})["revenue"]
    assert item.score == 0
    assert item.safe_message.startswith(OUT_OF_ORDER)
    assert ".sort_index()` should not be there" in item.safe_message


def test_tables_cross_to_a_stand_in_and_back(graded):
    wrong = "def revenue(sales):\n    return sales['price']"
    items = graded({"revenue": wrong, "summary": SUMMARY.format("table")})
    assert items["revenue"].outcome == "wrong"
    assert items["summary"].outcome == "right_given_prerequisites"


def test_a_series_of_one_number_answers_a_question(graded):
    items = graded({"mean-price": "pd.DataFrame({'price': [1.25, 4.5]}).mean()"})
    assert items["mean-price"].outcome == "right"


def test_the_handout_checks_tables_with_no_gabarito(built, tmp_path):
    cells = built.cells({"summary": SUMMARY.format("table.drop(columns='units')")})
    cells.append(kit.code(f"{SORTED}\ncheck('revenue')"))
    handout = nbformat.read(built.folder / "student/lab.ipynb", 4)
    cells.insert(UNPACK_POSITION, kit.code(handout.cells[UNPACK_POSITION].source))
    script = "import sys\nsys.modules['gabarito'] = None\n"
    script += "\n".join(cell.source for cell in cells if cell.kind == "code")
    (tmp_path / "lab.py").write_text(script, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "lab.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert "✓ revenue: Passes the public cases" in done.stdout, done.stderr
    assert f"✗ revenue: {OUT_OF_ORDER}" in done.stdout
    assert "✗ summary: The result lacks the column `'units'`." in done.stdout
