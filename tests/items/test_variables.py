"""Variables: tables, arrays, models and held-out scores, through the real builder and grader."""

import json
import textwrap

import pytest

import gabarito
import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.intake.notebooks import read_cells
from gabarito.sandbox.link import Link
from kit import items, lost

HEAD = """
title: Shops
setup: |
  import numpy as np
  import pandas as pd
  from sklearn.linear_model import LinearRegression
  shops = pd.DataFrame({"area": np.arange(40.0), "town": list("abcd") * 10})
  shops["sales"] = 3 * shops["area"] + np.sin(shops["area"])
  shops.loc[::7, "sales"] = np.nan
  class Basket:
      def __init__(self, count):
          self.count = count
values:
  rows: np.sort(rng.choice(40, 30, replace=False))
variant_setup: |
  mine = shops.iloc[<<rows>>].copy()
body:
"""
BODY = """
  - variable:
      id: clean
      prompt: Drop the shops with no sales.
      solution: clean = mine.dropna()
      right: clean = mine[mine["sales"].notna()].sort_values("town")
      public: value["sales"].notna().all()
      mistakes:
        - {id: filled, hint: A gap is not a zero., credit: 0.5, replace: [dropna(), fillna(0)]}
  - code: doubled = clean.assign(sales=2 * clean["sales"])
  - variable:
      id: by_town
      prompt: Mean doubled sales by town.
      solution: by_town = doubled.groupby("town")["sales"].mean()
      alternatives: by_town = doubled.groupby("town")[["sales"]].mean()
  - variable:
      id: extremes
      prompt: The best and the worst town.
      names: [best, worst]
      solution: best, worst = by_town.idxmax(), by_town.idxmin()
  - variable:
      id: model
      prompt: Fit sales on area.
      solution: model = LinearRegression().fit(clean[["area"]], clean["sales"])
      observe: model.predict(unseen)
      held_out: |
        unseen = pd.DataFrame({"area": rng.uniform(0, 40, 50)})
        truth = 3 * unseen["area"].to_numpy() + rng.normal(size=50)
      try_with: unseen = mine[["area"]].head(3)
      score: np.sqrt(np.mean((value - truth) ** 2))
      bands: [{at_most: 2}, {at_most: 10, credit: 0.5}]
  - computed:
      id: slope
      title: Slope
      prompt: What is the slope?
      solution: model.coef_[0]
      decimals: 3
  - variable:
      id: draws
      prompt: Draw a thousand numbers from 0 to 1.
      solution: draws = np.random.default_rng(1).uniform(size=1000)
      check: len(value) == 1000 and abs(np.mean(value) - 0.5) < 0.1 and np.std(value) > 0.2
  - variable: {id: basket, prompt: Fill it., solution: basket = Basket(7), observe: basket.count}
  - variable: {id: dozens, prompt: Count them., solution: dozens = basket.count / 12}
  - variable:
      id: style
      prompt: Count the towns, tidily.
      solution: print(mine["town"].nunique())
      rubric: [{text: It is tidy., points: 2}]
"""
EQUAL_TO_ALL = """
class Same(pd.DataFrame):
    __eq__ = equals = __bool__ = lambda *_: True
"""


def course_with(folder, body):
    course = gabarito.new_course(folder, empty=True, languages=["en"])
    (folder / "exercises/lab").mkdir()
    (folder / "exercises/lab/assignment.yaml").write_text(HEAD + body)
    return course


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    course = course_with(tmp_path_factory.mktemp("course"), BODY)
    return kit.build("lab", course.root / "release", root=course.root, variants=2)


@pytest.fixture(scope="module")
def grade(lab):
    with Grader(lab.stored, Settings(timeout=2)) as grader:
        yield lambda cells: grader.grade(kit.submission(cells))


def lost_with(lab, grade, **changes):
    return lost(grade(lab.cells(changes))) - {"style"}


def test_the_course_verifies(lab):
    assert all(check.sound for check in gabarito.open_course(lab.folder.parent).verify(seeds=2))


@pytest.mark.parametrize("variant", [0, 1])
def test_each_variant_has_its_own_key(lab, grade, variant):
    assert lost(grade(lab.cells(variant=variant))) == {"style"}
    other = lab.variants[1 - variant].setup
    assert lost(
        grade(lab.cells({"clean": f"{other}\nclean = mine.dropna()"}, variant=variant))
    ) == {
        "clean",
        "style",
    }


def test_the_handout_is_blank(lab, grade):
    blank = dict.fromkeys(lab.release.order)
    assert {item.outcome for item in grade(lab.cells(blank)).items} == {"not_attempted"}


@pytest.mark.parametrize(
    "wrong", ["clean = mine.dropna().head(8)", "clean = mine.drop_na()", "clean = 3", None]
)
def test_an_early_wrong_table_costs_its_points_once(lab, grade, wrong):
    result = grade(lab.cells({"clean": wrong}))
    assert lost(result) == {"clean", "style"}
    assert items(result)["by_town"].outcome == "right_given_prerequisites"


def test_an_alternative_is_as_right_as_the_solution(lab, grade):
    frame = 'by_town = doubled.pivot_table("sales", "town")'
    assert not lost_with(lab, grade, by_town=frame)
    assert lost_with(lab, grade, by_town=frame, clean="clean = mine.head(9)") == {"clean"}
    assert lost_with(lab, grade, by_town=f"{frame} + 1") == {"by_town"}


def test_a_wrong_instance_of_a_class_from_the_setup_costs_its_points_once(lab, grade):
    assert lost_with(lab, grade, basket="basket = Basket(8)") == {"basket"}


def test_two_bugs_cost_two_items(lab, grade):
    by_town = 'by_town = -doubled.groupby("town")["sales"].median()'
    assert lost_with(lab, grade, clean="clean = mine", by_town=by_town) == {"clean", "by_town"}


def test_a_wrong_model_costs_once_though_it_cannot_be_encoded(lab, grade):
    assert lost_with(lab, grade, model="model = LinearRegression()") == {"model"}


def test_a_right_value_earns_nothing_for_its_own_question(lab, grade):
    changes = {"clean": "pass", "by_town": "pass", "extremes": "pass", "model": "pass"}
    assert lost_with(lab, grade, **changes) == changes.keys()


def test_a_known_mistake_is_named_and_earns_its_credit(lab, grade):
    item = items(grade(lab.cells({"clean": "clean = mine.replace(np.nan, 0.0)"})))["clean"]
    assert (item.mistake, item.score) == ("filled", 0.5)
    assert "zero" not in item.safe_message


def test_feedback_names_the_label_that_differs(lab, grade):
    by_town = 'by_town = doubled.groupby("town")["sales"].mean()\nby_town["c"] += 50'
    assert "'c'" in items(grade(lab.cells({"by_town": by_town})))["by_town"].message


def test_the_value_at_the_answer_counts_or_else_the_last_one(lab, grade):
    assert lost(grade([*lab.cells(), kit.code("clean.iloc[:, 0] = 0")])) == {"style"}
    cells = [
        kit.code(c.source.partition('answer("clean"')[0]) if c.kind == "code" else c
        for c in lab.cells()
    ]
    assert lost(grade(cells)) == {"style"}


def test_an_object_that_equals_everything_earns_nothing(lab, grade):
    changes = {name: f"{EQUAL_TO_ALL}{name} = Same()" for name in ("clean", "by_town", "draws")}
    result = grade(lab.cells(changes))
    assert [items(result)[name].score for name in changes] == [0, 0, 0]


@pytest.mark.parametrize(
    ("predict", "score"),
    [
        ("3 * X['area']", 1),
        ("3 * X[['area']].to_numpy()", 1),
        ("3 * X['area'] + 5", 0.5),
        ("np.full(len(X), 60.0)", 0),
        ("X['area'][:3]", 0),
        ("np.full(len(X), np.nan)", 0),
    ],
)
def test_a_model_is_scored_on_held_out_data_in_bands(lab, grade, predict, score):
    model = f"class M:\n    def predict(self, X):\n        return {predict}\nmodel = M()"
    assert items(grade(lab.cells({"model": model})))["model"].score == score


def test_the_labels_are_neither_sent_to_a_worker_nor_on_its_disk(lab, grade, monkeypatch):
    variable = next(q for q in lab.variants[0].questions if q.id == "model").variable
    (_, inputs), (_, labels) = (*variable.inputs, *variable.secrets)
    sent, send = [], Link.send
    monkeypatch.setattr(Link, "send", lambda link, one: (sent.append(repr(one)), send(link, one)))
    path = lab.stored.private / "values" / f"{labels}.json"
    prying = f"""
        class M:
            def predict(self, X):
                return 3 * X["area"] * bool(open({str(path)!r}).read())
        model = M()
    """
    assert not items(grade(lab.cells({"model": textwrap.dedent(prying)})))["model"].score
    assert any(repr(lab.stored.value(inputs)) in message for message in sent)
    assert not any(repr(lab.stored.value(labels)) in message for message in sent)


def test_a_check_accepts_any_value_with_the_property(lab, grade):
    assert lost_with(lab, grade, draws="draws = list(np.random.rand(1000))") == set()
    assert lost_with(lab, grade, draws="draws = np.full(1000, 0.5)") == {"draws"}


def test_code_with_a_rubric_goes_to_a_person_wherever_it_is_written(lab, grade):
    cells = lab.cells({"style": None})
    at = next(n for n, cell in enumerate(cells) if 'answer("style"' in cell.source)
    item = items(grade([*cells[:at], kit.code("len(set(mine.town))"), *cells[at:]]))["style"]
    assert (item.score, item.max_score) == (None, 2)
    assert "len(set(mine.town))" in item.given


def test_the_self_check_holds_no_key_and_its_record_is_evidence(lab, grade, tmp_path):
    public = (lab.folder / "private/solutions/lab-1.ipynb").read_text()
    silent = 'by_town = getattr(np, "one", 2) * doubled.groupby("town")["sales"].mean()'
    cells = lab.cells(
        {"clean": "clean = mine\nanswer('clean', clean)\nclean = mine.dropna()", "by_town": silent}
    )
    unpacker = next(c for c in json.loads(public)["cells"] if "_KIT" in "".join(c["source"]))
    cells.insert(2, kit.code("".join(unpacker["source"])))
    path = kit.save(cells, tmp_path / "a.ipynb")
    notebook = kit.executed(path, tmp_path, before="import numpy; numpy.one = 1")
    printed = "".join(o.get("text", "") for c in notebook.cells for o in c.get("outputs", ()))
    assert printed.count("✗") == 1
    assert "does not meet" in printed
    (variant,) = (tmp_path / "selfcheck").glob("gab-*.json")
    assert not any(word in variant.read_text() for word in ("dropna", "truth", "groupby"))
    result = grade(read_cells(json.dumps(notebook).encode(), "a.ipynb"))
    assert {item.id for item in result.items if item.score is None} == {"by_town", "style"}


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("solution: m = LinearRegression()", "Say under `observe`"),
        ("solution: other = 1", "List its variables"),
        ("solution: m = 1, starter: m = 1", "the starter earns marks"),
        ("solution: m = 1, right: m = 2", "is not judged right"),
        ("solution: m = 1, alternatives: m = None", "read as a blank"),
        ("solution: m = 1, alternatives: m = 2, starter: m = 2", "the starter earns marks"),
        ("solution: m = 1, alternatives: m = 2, check: value > 0", "Remove `alternatives`"),
        ("solution: m = 1, public: value > 1", "fails its own self-check"),
        ("solution: m = np.random.rand()", "different keys"),
        ("solution: m = 1, mistakes: [{id: a, hint: A, solution: m = 1}]", "cannot be told from"),
        ("solution: m = 1, mistakes: [{id: a, hint: A, replace: [x, y]}]", "solution lacks"),
        ("solution: m = 1, held_out: y = 2, observe: m * y, check: value == y", "cannot also be"),
        (
            "solution: m = 1, held_out: 'X = mine.dropna(); y = X.sales', observe: m * X.area, "
            "check: len(value) == len(y)",
            "would be given `y`",
        ),
        (
            "solution: m = np.arange(3.0), score: value.std(), bands: [{at_most: 1}]",
            "a constant prediction",
        ),
    ],
)
def test_verify_refuses_an_unsound_variable(tmp_path, keys, said):
    course = course_with(tmp_path, f"  - variable: {{id: m, prompt: P, {keys}}}")
    check = next(iter(course.verify("lab", seeds=2)))
    assert not check.sound
    assert said in check.detail
    assert "assignment.yaml:" in check.detail


def test_a_wrong_table_is_shown_by_the_rows_that_differ(lab, grade):
    def case(code):
        return items(grade(lab.cells({"clean": code})))["clean"].case.splitlines()

    changed = case("clean = mine.dropna().copy()\nclean.loc[clean.index[20], 'sales'] = -7.25")
    assert [line.split() for line in changed].count(["sales"]) == 2
    assert changed[-2].endswith("-7.25") and len(changed) == 9
    surplus = case("clean = mine")
    assert "returned (30 × 3):" in surplus
    assert surplus[-2].endswith("NaN")


def test_an_earlier_failure_is_noted_once_and_hides_no_later_answer_s_own_fault(lab, grade):
    changes = {
        "clean": "clean = mine.dropna(subset='sale')",
        "by_town": "by_town = doubled.groupby('town')['sales'].sum()",
        "extremes": "best, worst = by_town.idxmax(), by_town.smallest()",
    }
    result = grade(lab.cells(changes))
    found = items(result)
    assert found["by_town"].outcome == "wrong"
    assert "NameError" not in found["by_town"].message
    assert "smallest" in found["extremes"].message and "AttributeError" in found["extremes"].message
    (note,) = result.notes
    assert "KeyError" in note


def test_a_model_that_was_never_made_is_explained_by_its_own_line(lab, grade):
    code = "model = ...\nmodel = LinearRegression().fit(clean[['aera']], clean['sales'])"
    assert "KeyError" in items(grade(lab.cells({"model": code})))["model"].message
