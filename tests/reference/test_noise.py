"""Noise models against other libraries, and the checks that judge simulations."""

import mpmath
import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats
from sklearn.linear_model import LinearRegression

from reference import gaussian, noise, ols
from reference.cases.noise import simulation
from reference.checks import sampling

TOLERANCE = 7
LINE = ols.design_matrix([1, 2, 4])


def test_reproduces_the_quartiles_of_california_housing(value_on_income):
    X, y = value_on_income
    income, errors = X[:, 1], ols.residuals(X, y, ols.coefficients(X, y))
    groups = noise.quartiles(income)
    means = [income[groups == group].mean() for group in range(4)]
    assert_array_equal(np.round(means, 2), [1.92, 2.99, 4.00, 6.28])
    variances = noise.quartile_variances(income, errors)
    assert_array_equal(variances.round(3), [0.486, 0.653, 0.849, 0.825])
    assert round(np.mean(y[groups == 3] >= 5), 3) == 0.136


def test_reproduces_the_cap_of_california_housing(value_on_income):
    X, y = value_on_income
    counts = [noise.censoring_effect(X[:, 1], y, cap)[0] * len(y) for cap in (5, 5.00001)]
    assert_allclose(counts, [747, 724])
    slopes = [noise.censoring_effect(X[:, 1], y, cap)[1] for cap in (5, 4)]
    assert_array_equal(np.round(slopes, 2), [0.41, 0.35])


def test_the_surface_peaks_at_the_least_squares_line(value_on_income):
    X, y = value_on_income
    (intercept, slope), sigma2 = gaussian.fit(X, y)
    steps = np.array([-0.01, 0, 0.01])
    surface = noise.likelihood_surface(X[:, 1], y, intercept + steps[1:], slope + steps, sigma2)
    assert surface.shape == (2, 3)
    assert surface.max() == surface[0, 1] == pytest.approx(-20688.2215, abs=5e-5)


def test_agrees_with_other_libraries(random_regression):
    X, y = random_regression
    variances = 10 ** np.random.default_rng(0).uniform(-2, 2, len(y))
    fit = sm.WLS(y, X, 1 / variances).fit()
    beta = noise.weighted_fit(X, y, variances)
    assert_allclose(beta, fit.params, rtol=1e-6)
    rival = LinearRegression(fit_intercept=False).fit(X, y, 1 / variances)
    assert_allclose(X @ beta, rival.predict(X), rtol=1e-6)
    # statsmodels knows the variances only up to a factor, which it estimates.
    scaled = variances * fit.ssr / len(y)
    assert noise.unequal_log_likelihood(X, y, beta, scaled) == pytest.approx(fit.llf)
    laplace = stats.laplace.logpdf(y, X @ beta, 1.7).sum()
    assert noise.laplace_log_likelihood(X, y, beta, 1.7) == pytest.approx(laplace)


def test_an_ill_conditioned_weighted_fit_matches_high_precision(longley):
    X, y = longley
    variances = np.geomspace(1e-2, 1e2, len(y))
    with mpmath.workdps(80):
        exact = mpmath.matrix(X.tolist())
        weighted = exact.T * mpmath.diag(variances.tolist()) ** -1
        beta = mpmath.lu_solve(weighted * exact, weighted * mpmath.matrix(y.tolist()))
    assert_allclose(noise.weighted_fit(X, y, variances), list(map(float, beta)), rtol=1e-8)


def test_simulated_rss_is_chi_squared():
    X = ols.design_matrix(np.random.default_rng(0).normal(size=(7, 3)))
    values = noise.simulate_rss(X, [1, 2, 3, 4], 2.5, 20_000, 0)
    assert stats.kstest(values, stats.chi2(3, scale=2.5).cdf).statistic < 0.015


@pytest.mark.parametrize(("n", "p", "repeats"), [(5, 1, 6), (10, 8, 100), (200, 3, 20)])
def test_right_simulations_score_like_the_largest_of_a_few_normals(n, p, repeats):
    X, beta, sigma2, *_ = simulation(np.random.default_rng(0), n, p, 4.0).values()
    scores = [
        [
            sampling.targets(noise.simulate_targets(X, beta, sigma2, seed), X, beta, sigma2, seed),
            sampling.rss(noise.simulate_rss(X, beta, sigma2, repeats, seed), X, beta, sigma2),
        ]
        for seed in range(300)
    ]
    assert np.mean(np.greater(scores, 3.5)) < 0.02
    assert np.max(scores) < TOLERANCE - 1.5


@pytest.mark.parametrize(
    "errors",
    [
        lambda rng, x: rng.normal(0.3, 1, len(x)),
        lambda rng, x: rng.normal(0, 1.2, len(x)),
        lambda rng, x: rng.uniform(-(3**0.5), 3**0.5, len(x)),
        lambda rng, x: rng.exponential(size=len(x)) - 1,
        lambda rng, x: rng.normal(0, np.where(x > np.median(x), 1.25, 0.66)),
        lambda rng, x: np.convolve(rng.normal(size=len(x) + 1), [0.5**0.5] * 2, "valid"),
    ],
    ids=["shifted", "too wide", "uniform", "skewed", "unequal", "dependent"],
)
def test_breaking_any_one_assumption_fails_the_check(errors):
    rng = np.random.default_rng(0)
    X, beta, *_ = simulation(rng, 1500, 1, 1.0).values()
    assert sampling.targets(X @ beta + errors(rng, X[:, 1]), X, beta, 1, 0) > TOLERANCE


def test_values_with_the_right_mean_are_not_enough():
    X, beta, *_ = simulation(np.random.default_rng(0), 10, 8, 1.0).values()
    true_variances = np.random.default_rng(1).chisquare(10, 100) / 10
    quantiles = stats.chi2.ppf(np.linspace(0.005, 0.995, 100), 1)
    for values in (np.ones(100), true_variances, np.repeat(quantiles[::4], 4)):
        assert sampling.rss(values, X, beta, 1) > TOLERANCE


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: noise.simulate_targets(LINE, [1, 2], 0, 0), "positive"),
        (lambda: noise.simulate_rss(LINE[:2], [1, 2], 1, 5, 0), "N must exceed"),
        (lambda: noise.weighted_fit(LINE, [1, 2, 3], [1, -1, 1]), "positive"),
        (lambda: noise.unequal_log_likelihood(LINE, [1, 2, 3], [1, 2], [1, 1]), "shape"),
        (lambda: noise.laplace_log_likelihood(LINE, [1, 2, 3], [1, 2], 0), "positive"),
        (lambda: noise.quartile_variances([1, 1, 1, 2], [1, 2, 3, 4]), "empty"),
        (lambda: noise.censoring_effect([1, 2, 3], [1, 2, np.nan], 2), "not finite"),
    ],
)
def test_refuses_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
