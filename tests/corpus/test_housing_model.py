"""The lab with variables, a class, a plot and a held-out score."""

from pathlib import Path

import pandas as pd
import pytest
import yaml

import kit
from gabarito.demo.students import Simulator
from gabarito.grading.grader import Grader, Settings

CORPUS = yaml.safe_load(Path(__file__).with_name("housing-model.yaml").read_bytes())
BY_HAND = "attribute-search"


@pytest.fixture(scope="module")
def grade(housing):
    with Grader(housing.stored, Settings()) as grader:
        yield lambda cells: grader.grade(kit.submission(cells))


@pytest.mark.parametrize("style", range(max(len(item["right"]) for item in CORPUS.values())))
def test_no_right_answer_loses_a_point(housing, grade, style):
    answers = {item: list(CORPUS[item]["right"].values()) for item in CORPUS}
    changes = {item: codes[style] for item, codes in answers.items() if style < len(codes)}
    assert kit.lost(grade(housing.cells(changes))) == {BY_HAND}


@pytest.mark.parametrize(("item", "name"), [(i, n) for i in CORPUS for n in CORPUS[i]["wrong"]])
def test_a_wrong_answer_loses_only_its_own_points(housing, grade, item, name):
    answer = CORPUS[item]["wrong"][name]
    result = grade(housing.cells({item: answer["code"]}))
    found = kit.items(result)[item]
    assert kit.lost(result) == {item, BY_HAND}
    assert found.score == pytest.approx(found.max_score * answer.get("credit", 0))
    if item in ("residual-plot", "final-model"):
        assert not found.case
    assert "mistake" not in answer or found.mistake == answer["mistake"]


def test_simulated_students_answer_variables_in_several_styles_and_make_their_mistakes(
    housing, grade
):
    simulator, variant = Simulator(housing.drawer, housing.release, 1), housing.variants[0]
    right = [simulator.notebook(variant, "right", number) for number in range(4)]
    assert len({c.source for cells in right for c in cells if 'answer("tidy"' in c.source}) > 1
    assert all(kit.lost(grade(cells)) == {BY_HAND} for cells in right)
    mistaken = [grade(simulator.notebook(variant, "mistaken", number)) for number in range(4)]
    variables = {question.id for question in variant.questions if question.variable}
    assert any(item.mistake for r in mistaken for item in r.items if item.id in variables)


def test_no_file_that_students_get_has_a_held_out_row(housing):
    unseen, _ = housing.drawer.course.reference.housing.held_out()
    (own,) = (housing.folder / "student" / "data").iterdir()
    assert unseen.index.intersection(pd.read_csv(own)["district"]).empty
    for path in (own, kit.ROOT / "exercises" / "data" / "california_housing.csv.gz"):
        assert unseen.merge(pd.read_csv(path).round(2)).empty


FIT = "model = GaussianRegression().fit(features(x_train), {})"
TARGET = 'train["MedHouseVal"]'


@pytest.mark.parametrize(
    ("columns", "target", "said"),
    [
        ("x", f"np.log({TARGET})", "should centre near `2."),
        ("x * 0", TARGET, "the same value for every row"),
        ("x", f"4 * {TARGET} - 6", "far too extreme"),
        ('x[["Population"]]', TARGET, "hardly follow the target"),
        ('x[["MedInc", "Population"]].clip(upper=3)', TARGET, "on the right scale"),
    ],
)
def test_poor_predictions_are_described(housing, grade, columns, target, said):
    cell = f"def features(x):\n    return {columns}\n{FIT.format(target)}"
    assert said in kit.items(grade(housing.cells({"final-model": cell})))["final-model"].message


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("clean = raw.dropna()", "uses `raw`, and the model answer needs only `tidy`"),
        ("clean = tidy[tidy.MedHouseVal != np.nan]", "NaN equals nothing"),
    ],
)
def test_a_variable_s_clue_is_given_only_in_full_feedback(housing, grade, code, said):
    found = kit.items(grade(housing.cells({"clean": code})))["clean"]
    assert said in found.message
    assert found.safe_message == "Answer recorded."
