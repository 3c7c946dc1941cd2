"""The Gaussian model, against the lecture's figures and other implementations."""

import mpmath
import numpy as np
import pytest
import statsmodels.api as sm
from scipy import optimize
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

from reference import gaussian, ols

X = ols.design_matrix([0, 1, 2, 4])
Y = np.array([1.0, 3.0, 2.0, 6.0])


def exact_log_likelihood(X, y, beta, sigma2):
    """The log of the product of the densities, which cannot underflow in mpmath."""
    with mpmath.workdps(50):
        means = mpmath.matrix(X.tolist()) * mpmath.matrix(list(beta))
        sigma = mpmath.sqrt(sigma2)
        densities = [mpmath.npdf(*pair, sigma) for pair in zip(y, means, strict=True)]
        return float(mpmath.log(mpmath.fprod(densities)))


def assert_agrees_with_statsmodels(X, y):
    theirs = sm.OLS(y, X).fit()
    assert gaussian.sigma2_mle(X, y) == pytest.approx(theirs.ssr / theirs.nobs, rel=1e-9)
    assert gaussian.sigma2_unbiased(X, y) == pytest.approx(theirs.scale, rel=1e-9)
    assert gaussian.log_likelihood(X, y, *gaussian.fit(X, y)) == pytest.approx(theirs.llf, rel=1e-9)


def test_reproduces_the_figures_for_california_housing(value_on_income):
    X, y = value_on_income
    beta, sigma2 = gaussian.fit(X, y)
    assert np.sqrt(sigma2) == pytest.approx(0.83890652, abs=5e-9)
    assert gaussian.sigma2_mle(X, y) == pytest.approx(0.70376416, abs=5e-9)
    assert gaussian.sigma2_unbiased(X, y) == pytest.approx(0.70384875, abs=5e-9)
    assert gaussian.log_likelihood(X, y, beta, sigma2) == pytest.approx(-20688.2215, abs=5e-5)


def test_the_lectures_search_finds_the_closed_form(value_on_income):
    X, y = value_on_income
    search = optimize.minimize(
        lambda point: -gaussian.log_likelihood(X, y, point[:2], np.exp(2 * point[2])),
        [0, 0, 0],
        method="Nelder-Mead",
        options={"xatol": 1e-10, "fatol": 1e-10, "maxfev": 40_000},
    )
    beta, sigma2 = gaussian.fit(X, y)
    assert search.success
    # The lecture's gap of 1.8e-8 is rounding noise, so only its order of magnitude repeats.
    assert [*search.x[:2], np.exp(search.x[2])] == pytest.approx([*beta, sigma2**0.5], abs=1e-7)


def test_agrees_with_statsmodels(random_regression):
    assert_agrees_with_statsmodels(*random_regression)


def test_agrees_with_statsmodels_on_longley(longley):
    assert_agrees_with_statsmodels(*longley)


def test_the_mle_of_the_variance_is_scikit_learns_training_error(random_regression):
    X, y = random_regression
    fitted = LinearRegression().fit(X[:, 1:], y).predict(X[:, 1:])
    assert gaussian.sigma2_mle(X, y) == pytest.approx(mean_squared_error(y, fitted), rel=1e-9)


@pytest.mark.parametrize("sigma2", [1e-8, 2.5, 1e300])
def test_agrees_with_exact_arithmetic_even_where_the_product_underflows(random_regression, sigma2):
    X, y = random_regression
    beta = 1.1 * ols.coefficients(X, y)
    expected = exact_log_likelihood(X, y, beta, sigma2)
    assert gaussian.log_likelihood(X, y, beta, sigma2) == pytest.approx(expected, rel=1e-12)


def test_agrees_with_exact_arithmetic_on_longley(longley):
    arguments = *longley, *gaussian.fit(*longley)
    expected = exact_log_likelihood(*arguments)
    assert gaussian.log_likelihood(*arguments) == pytest.approx(expected, rel=1e-10)


def test_no_neighbour_of_the_fit_is_more_likely(random_regression):
    X, y = random_regression
    beta, sigma2 = gaussian.fit(X, y)
    peak = gaussian.log_likelihood(X, y, beta, sigma2)
    steps = 1e-3 * np.eye(len(beta) + 1)
    for factors in [*(1 + steps), *(1 - steps)]:
        assert gaussian.log_likelihood(X, y, beta * factors[:-1], sigma2 * factors[-1]) < peak


@pytest.mark.parametrize(
    ("beta", "sigma2", "message"),
    [
        ([1, 1], 0, "sigma2 must be positive"),
        ([1, 1], -2, "sigma2 must be positive"),
        ([1, 1], np.nan, "sigma2 holds values that are not finite"),
        ([1, 1], np.inf, "sigma2 holds values that are not finite"),
        ([1, 1], np.ones((4, 1)), r"sigma2 must have shape \(4,\)"),
        ([1], 1, r"beta must have shape \(2,\)"),
    ],
)
def test_the_log_likelihood_says_what_is_wrong_with_its_parameters(beta, sigma2, message):
    with pytest.raises(ValueError, match=message):
        gaussian.log_likelihood(X, Y, beta, sigma2)


@pytest.mark.parametrize("estimate", [gaussian.fit, gaussian.sigma2_mle, gaussian.sigma2_unbiased])
@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        (X[:2], Y[:2], r"N must exceed p \+ 1"),
        (X, Y[:3], "y must have shape"),
        (X, Y * np.inf, "not finite"),
        (np.c_[X, X[:, 0]], Y, "linearly dependent"),
    ],
)
def test_estimates_say_what_is_wrong_with_the_data(estimate, X, y, message):
    with pytest.raises(ValueError, match=message):
        estimate(X, y)
