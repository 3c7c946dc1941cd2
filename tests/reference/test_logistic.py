from pathlib import Path

import mpmath
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, log_loss

from reference import decision, logistic, ols
from reference.cases import classification
from reference.checks import logistic as checks

DATA = Path(__file__).parents[2] / "exercises" / "data"
LINE = ols.design_matrix([-2, -1, 0, 0, 1, 2])


@pytest.fixture(scope="module")
def tumours():
    return pd.read_csv(DATA / "breast_cancer.csv", encoding="utf-8")


@pytest.fixture
def malignancy(tumours):
    X = ols.design_matrix(tumours[["mean_radius", "mean_texture"]])
    return X, tumours["malignant"].to_numpy()


@pytest.fixture(params=range(6))
def problem(request):
    case = classification.model(np.random.default_rng(request.param), 120, request.param % 3 + 1)
    return case["X"], case["y"]


def test_malignancy_on_radius_and_texture(malignancy):
    X, y = malignancy
    beta = logistic.fit(X, y)
    assert (len(y), y.sum()) == (569, 212)
    assert beta == pytest.approx([-19.84942, 1.057102, 0.218141], rel=1e-6)
    assert logistic.log_likelihood(X, y, beta) == pytest.approx(-145.5617, abs=5e-5)
    errors = [decision.error_counts(y, decision.classify(X, beta, c)) for c in (0.1, 0.5)]
    assert errors == [(120, 8), (23, 39)]


def test_the_fit_agrees_with_statsmodels(problem):
    X, y = problem
    beta, theirs = logistic.fit(X, y), sm.Logit(y, X).fit(disp=False)
    assert beta == pytest.approx(theirs.params, rel=1e-8)
    assert logistic.log_likelihood(X, y, beta) == pytest.approx(theirs.llf)


def test_probabilities_and_decisions_agree_with_scikit_learn(problem):
    X, y = problem
    theirs = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-12).fit(X[:, 1:], y)
    beta, eta = logistic.fit(X, y), theirs.predict_proba(X[:, 1:])[:, 1]
    assert logistic.posterior(X, beta) == pytest.approx(eta, rel=1e-7)
    assert logistic.cross_entropy(X, y, beta) == pytest.approx(log_loss(y, eta))
    table = confusion_matrix(y, eta > 0.3)
    assert decision.error_counts(y, decision.classify(X, beta, 0.3)) == (table[0, 1], table[1, 0])


def test_nearly_collinear_attributes_agree_with_statsmodels(tumours):
    X, y = ols.design_matrix(tumours.drop(columns="malignant")), tumours["malignant"].to_numpy()
    assert logistic.fit(X, y) == pytest.approx(sm.Logit(y, X).fit(disp=False).params, rel=1e-7)


def test_a_raw_polynomial_in_years_is_fitted_as_in_high_precision():
    rng = np.random.default_rng(0)
    X = np.vander(np.arange(1980.0, 2020), 4, increasing=True)
    y = (rng.random(40) < np.linspace(0.1, 0.9, 40)).astype(int)
    with mpmath.workdps(80):
        exact, beta = mpmath.matrix(X.tolist()), mpmath.zeros(4, 1)
        for _ in range(10):
            eta = (exact * beta).apply(mpmath.sigmoid)
            curvature = exact.T * mpmath.diag([each * (1 - each) for each in eta]) * exact
            beta += mpmath.lu_solve(curvature, exact.T * (mpmath.matrix(y.tolist()) - eta))
    assert logistic.fit(X, y) == pytest.approx(np.array(list(beta), dtype=float), rel=1e-6, abs=0)


@pytest.mark.parametrize("z", [-700, -40, -1e-9, 0, 3, 40, 700])
def test_extreme_logits_agree_with_high_precision(z):
    with mpmath.workdps(400):
        eta = mpmath.sigmoid(z)
        expected = [float(eta), float(-mpmath.log(1 - eta)), float(-mpmath.log(eta))]
    found = [logistic.sigmoid(z), *logistic.losses([[1], [1]], [0, 1], [z])]
    assert found == pytest.approx(expected, rel=1e-14, abs=0)


def test_the_logit_undoes_the_sigmoid():
    z = np.array([-700, -30, -0.1, 2, 15])
    assert logistic.logit(logistic.sigmoid(z)) == pytest.approx(z)


@pytest.mark.parametrize("cutoff", [0.01, 0.5, 0.8])
def test_the_probability_on_the_boundary_is_the_cutoff(cutoff):
    beta, x1 = [1.5, -2, 0.3], np.arange(-3, 4)
    a, b = decision.boundary(beta, cutoff)
    assert logistic.posterior(np.c_[np.ones(7), x1, a + b * x1], beta) == pytest.approx(cutoff)


def test_a_tie_is_class_zero():
    assert decision.classify(LINE, [0, 1], 0.5).tolist() == [0, 0, 0, 0, 1, 1]


@pytest.mark.parametrize("y", [[0, 0, 1, 1, 1, 1], [0, 0, 0, 1, 1, 1], [1] * 6])
@pytest.mark.parametrize("unit", [1e-8, 1, 1e8])
def test_separable_classes_are_refused_in_any_units(y, unit):
    with pytest.raises(ValueError, match="separable"):
        logistic.fit(LINE * [1, unit], y)


def test_classes_that_barely_overlap_are_fitted():
    X, y = ols.design_matrix([-2, -1, 1e-4, -1e-4, 1, 2]), np.array([0, 0, 0, 1, 1, 1])
    assert X.T @ (y - logistic.posterior(X, logistic.fit(X, y))) == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (logistic.fit, ([[1, 0], [1, 1]], [0, 1]), "N must exceed"),
        (logistic.fit, (LINE, [1, 2, 1, 2, 1, 2]), "only 0 and 1"),
        (logistic.fit, (LINE, [0, 1]), "y must have shape"),
        (logistic.fit, (LINE[:, [0, 1, 1]], [0, 1, 0, 1, 0, 1]), "linearly dependent"),
        (logistic.sigmoid, ([np.nan],), "not finite"),
        (logistic.posterior, (LINE, [1]), "beta must have shape"),
        (decision.classify, (LINE, [0, 1], 1), "strictly between 0 and 1"),
        (decision.boundary, ([1, 2, 0], 0.5), "β₂ is zero"),
        (decision.error_counts, ([0, 1], [0.2, 0.9]), "y_hat must hold only 0 and 1"),
    ],
)
def test_bad_input_is_refused(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)


def test_a_fit_is_judged_by_its_likelihood(problem):
    X, y = problem
    best = sm.Logit(y, X).fit(disp=False)
    assert checks.shortfall(best.params, X, y) == pytest.approx(0, abs=1e-10)
    other = 0.8 * best.params
    assert checks.shortfall(other, X, y) == pytest.approx(best.llf - best.model.loglike(other))


def test_scikit_learns_default_penalty_is_recognised(problem):
    X, y = problem
    theirs = LogisticRegression().fit(X[:, 1:], y)
    assert checks.penalised(np.append(theirs.intercept_, theirs.coef_), X, y) < 0.01
    assert checks.penalised(logistic.fit(X, y), X, y) > 0.01


@pytest.mark.parametrize("epsilon", [1e-7, 1e-12, 1e-15])
def test_any_usual_epsilon_is_recognised(epsilon):
    case = classification.model(np.random.default_rng(0), 9, 2, extreme=True)
    X, y, beta = case["X"], case["y"], case["beta"]
    eta = logistic.posterior(X, beta)
    guarded = -np.mean(y * np.log(eta + epsilon) + (1 - y) * np.log(1 - eta + epsilon))
    assert checks.clipped(guarded, X, y, beta) == 0
    assert checks.clipped(logistic.cross_entropy(X, y, beta), X, y, beta) > 1
