"""One bug costs points once, and each known mistake is named."""

import json
import shutil

import pytest

import kit
from gabarito.grading.grader import Grader, Settings
from gabarito.release.stored import StoredRelease
from kit import items, lost


@pytest.mark.parametrize("name", kit.ASSIGNMENTS)
def test_every_known_mistake_is_named_and_costs_only_its_task(name, tmp_path):
    built = kit.build(name, tmp_path)
    mistakes = [(task, mistake) for task in built.release.tasks for mistake in task.mistakes]
    by_hand = {q.id for q in built.variants[0].questions if q.variable and q.rubric}
    with Grader(built.stored, Settings()) as grader:
        for task, mistake in mistakes:
            cells = built.cells({task.id: built.mistake(task.id, mistake.id)})
            result = grader.grade(kit.submission(cells))
            item = items(result)[task.id]
            assert lost(result) - by_hand == {task.id}, mistake.id
            assert item.mistake == mistake.id
            if task.groups and item.outcome == "partly_right":
                # The groups that it passes are worth more than the mistake's own credit.
                assert item.score > task.points * mistake.credit
                assert item.safe_message.startswith(mistake.hint)
                continue
            assert item.outcome == "known_mistake"
            assert item.score == pytest.approx(task.points * mistake.credit)
            assert item.safe_message == mistake.hint


@pytest.mark.parametrize(
    "broken", [None, "", "def normal_equations(X, y):\n    return np.zeros(X.shape[1])"]
)
def test_a_missing_or_wrong_prerequisite_is_stood_in_for(ols, grade, broken):
    result = grade(ols.cells({"normal_equations": broken}))
    assert lost(result) == {"normal_equations"}
    for name in ("sigma2_mle", "sigma2_unbiased", "sample-slope", "sample-likelihood"):
        assert items(result)[name].outcome == "right_given_prerequisites"
        assert "`normal_equations`" in items(result)[name].message


def test_a_second_mistake_is_named_behind_the_first(ols, grade):
    changes = {
        "rss": ols.mistake("rss", "halved"),
        "sigma2_mle": ols.mistake("sigma2_mle", "n-minus-1"),
    }
    result = grade(ols.cells(changes))
    assert lost(result) == {"rss", "sigma2_mle"}
    assert items(result)["sigma2_mle"].mistake == "n-minus-1"


def test_a_task_that_makes_up_for_its_prerequisite_keeps_its_plain_marks(ols, grade):
    compensating = "def sigma2_mle(X, y):\n    return rss(X, y, normal_equations(X, y))"
    result = grade(
        ols.cells({"rss": ols.mistake("rss", "mean-for-sum"), "sigma2_mle": compensating})
    )
    assert items(result)["sigma2_mle"].outcome == "right"


def test_a_typed_number_carries_forward_only_from_the_student_s_own_mistake(ols, grade):
    question = next(q for q in ols.variants[0].questions if q.id == "sample-variance")
    typed = next(f"{slip.value:.4f}" for slip in question.slips if slip.mistake == "mle-divisor")
    own = {"sigma2_unbiased": ols.mistake("sigma2_unbiased", "mle-divisor")}
    assert lost(grade(ols.cells(own | {"sample-variance": typed}))) == {"sigma2_unbiased"}
    item = items(grade(ols.cells({"sample-variance": typed})))["sample-variance"]
    assert (item.score, item.mistake) == (0, "divided-by-n")


def test_constant_answers_earn_nothing_from_stand_ins(ols, grade):
    zeros = {task.id: f"def {task.id}(*a):\n    return 0.0" for task in ols.release.tasks}
    typed = {q.id: "0.0" for q in ols.variants[0].questions if q.solution}
    result = grade(ols.cells(zeros | typed))
    assert {items(result)[name].score for name in zeros | typed} == {0}


def test_a_search_may_probe_a_negative_variance_of_a_stand_in(ols, grade):
    search = """
def fit_mle(X, y):
    assert np.isnan(log_likelihood(X, y, np.zeros(X.shape[1]), sigma2=-1.0))
    cost = lambda t: -log_likelihood(X, y, t[:-1], np.exp(t[-1]))
    t = optimize.minimize(cost, np.zeros(X.shape[1] + 1)).x
    return t[:-1], np.exp(t[-1])
"""
    result = grade(ols.cells({"log_likelihood": None, "fit_mle": search}))
    assert items(result)["fit_mle"].outcome == "right_given_prerequisites"


@pytest.mark.parametrize(
    "imported",
    [
        "from scipy.optimize import minimize as search",
        "from scipy.optimize._minimize import minimize as search",
        "import scipy\nsearch = scipy.optimize.minimize",
    ],
)
def test_an_optimiser_counts_however_it_is_imported(ols, grade, imported):
    model = ols.release.tasks[-1].solution.replace("optimize.minimize", "search")
    assert lost(grade(ols.cells({"fit_mle": f"{imported}\n{model}"}))) == set()


def test_a_fault_of_ours_is_pending_and_not_the_student_s(ols, tmp_path):
    folder = shutil.copytree(ols.folder, tmp_path / "release")
    record = json.loads((folder / "private/release.json").read_bytes())
    record["tasks"][3]["check"] = "broken.check"
    (folder / "private/release.json").write_text(json.dumps(record))
    (folder / "private/reference/broken.py").write_text("def check(*a): raise KeyError('ours')")
    with Grader(StoredRelease(folder), Settings()) as grader:
        result = grader.grade(kit.submission(ols.cells()))
    item = items(result)["r_squared"]
    assert (result.status, item.outcome, item.score) == ("grader_fault", "grader_fault", None)
    assert lost(result) == {"r_squared"}
    assert "KeyError: 'ours'" in result.flags[0]


def test_a_function_that_only_prints_does_not_cost_the_answer_computed_with_it(ols, grade):
    result = grade(ols.cells({"r_squared": "def r_squared(y, y_hat):\n    print(1)"}))
    assert lost(result) == {"r_squared"}


def test_a_right_prerequisite_that_loses_precision_at_an_extreme_costs_nothing(tmp_path):
    built = kit.build("logistic", tmp_path)
    changes = {
        "sigmoid": "sigmoid = lambda z: (1 + np.tanh(z / 2)) / 2",
        "cross_entropy": "cross_entropy = lambda X, y, b: "
        "-np.log(np.where(y == 1, posterior(X, b), posterior(X, -b))).mean()",
    }
    with Grader(built.stored, Settings()) as grader:
        result = grader.grade(kit.submission(built.cells(changes)))
    assert lost(result) == set()
    assert items(result)["cross_entropy"].outcome == "right_given_prerequisites"
