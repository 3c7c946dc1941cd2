"""Projections, against statsmodels, scikit-learn and high-precision arithmetic."""

import mpmath
import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.metrics.pairwise import cosine_similarity

from reference import geometry, ols
from reference.cases.geometry import dependent
from reference.checks import minimiser

KINDS = ["none", "multiple", "sum", "categories"]


def test_reproduces_r_squared_with_one_and_with_eight_attributes(training_districts):
    X = ols.design_matrix(training_districts.drop(columns="MedHouseVal"))
    y = training_districts["MedHouseVal"]
    for columns, r_squared in [(2, 0.451), (9, 0.584)]:
        tss, ess, rss = geometry.sums_of_squares(y, geometry.project(X[:, :columns], y))
        assert round(ess / tss, 3) == r_squared
        assert ess + rss == pytest.approx(tss, rel=1e-12)


def test_the_coefficient_of_rooms_changes_sign(training_districts):
    X = ols.design_matrix(training_districts.drop(columns="MedHouseVal"))
    y = training_districts["MedHouseVal"]
    assert geometry.any_minimiser(X[:, [0, 3]], y)[1] > 0 > geometry.any_minimiser(X, y)[3]


@pytest.mark.parametrize("slope", [-30, 0, 0.4])
def test_any_line_through_the_means_has_residuals_that_cancel(value_on_income, slope):
    X, y = value_on_income
    errors = geometry.residuals_through_means(X[:, 1], y, slope)
    assert_allclose(np.polyfit(X[:, 1], y - errors, 1)[0], slope, atol=1e-12)
    assert abs(errors.mean()) < 1e-12


def test_agrees_with_statsmodels(random_regression):
    X, y = random_regression
    fit = sm.OLS(y, X).fit()
    assert_allclose(geometry.any_minimiser(X, y), fit.params, rtol=1e-7)
    assert_allclose(geometry.hat_matrix(X) @ y, fit.fittedvalues, atol=1e-8)
    assert_allclose(np.diag(geometry.hat_matrix(X)), fit.get_influence().hat_matrix_diag)
    sums = geometry.sums_of_squares(y, fit.fittedvalues)
    assert_allclose(sums, [fit.centered_tss, fit.ess, fit.ssr], rtol=1e-7)
    for j in range(1, X.shape[1]):
        z = geometry.new_direction(X, j)
        assert z @ y / (z @ z) == pytest.approx(fit.params[j], rel=1e-7)


def test_the_gradient_and_the_cosines_away_from_the_minimum(random_regression):
    X, y = random_regression
    beta = np.ones(X.shape[1])
    # A central difference is exact for a quadratic, whatever the step.
    differences = [
        (ols.rss(X, y, beta + step) - ols.rss(X, y, beta - step)) / 2 for step in np.eye(len(beta))
    ]
    assert_allclose(geometry.rss_gradient(X, y, beta), differences, rtol=1e-7)
    cosines = cosine_similarity([y - X @ beta], X.T)[0]
    assert_allclose(geometry.residual_cosines(X, y, beta), cosines, atol=1e-12)


def test_ill_conditioned_projections_match_high_precision(longley):
    x = np.linspace(1, 9, 16)
    for X, y in [longley, (np.vander(x, 9, increasing=True), np.sin(x))]:
        with mpmath.workdps(80):
            exact = mpmath.matrix(X.tolist())
            hat = np.array((exact * (exact.T * exact) ** -1 * exact.T).tolist(), dtype=float)
        assert_allclose(geometry.hat_matrix(X), hat, atol=1e-8)
        assert_allclose(X @ geometry.any_minimiser(X, y), hat @ y, rtol=1e-7)


@pytest.mark.parametrize("kind", KINDS)
def test_every_minimiser_passes_the_check_and_its_neighbours_do_not(kind):
    rng = np.random.default_rng(0)
    for _ in range(20):
        X, y = dependent(rng, 9, kind).values()
        beta = geometry.any_minimiser(X, y)
        rival = LinearRegression(fit_intercept=False).fit(X, y).coef_
        null = (np.eye(len(beta)) - np.linalg.pinv(X) @ X) @ rng.normal(0, 100, len(beta))
        assert (np.linalg.norm(null) > 1e-6) == (kind != "none")
        assert max(minimiser.of_rss(each, X, y) for each in (beta, rival, beta + null)) < 1e-9
        excess = ols.rss(X, y, beta + 0.01) / ols.rss(X, y, beta) - 1
        assert minimiser.of_rss(beta + 0.01, X, y) ** 2 == pytest.approx(excess)


def test_units_do_not_decide_the_rank():
    X = ols.design_matrix(np.random.default_rng(0).normal(size=(9, 2)))
    assert_allclose(geometry.hat_matrix(X * [1, 1e-12, 1e12]), geometry.hat_matrix(X), atol=1e-12)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: geometry.hat_matrix([[1, np.nan]]), "not finite"),
        (lambda: geometry.any_minimiser(np.eye(3), [1, 2]), "shape"),
        (lambda: geometry.sums_of_squares([1, 2], [[1], [2]]), "shape"),
        (lambda: geometry.residuals_through_means([1, 2], [1, 2], np.inf), "not finite"),
        (lambda: geometry.residual_cosines(np.eye(2), [1, 2], [1, 2]), "no angle"),
    ],
)
def test_refuses_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
