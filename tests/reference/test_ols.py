"""Least squares, against the lecture's figures and three other implementations."""

import mpmath
import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score

from reference import ols

X = ols.design_matrix([0, 1, 2, 4])
Y = np.array([1.0, 3.0, 2.0, 6.0])


def exact_coefficients(X, y):
    with mpmath.workdps(100):
        X, y = mpmath.matrix(X.tolist()), mpmath.matrix(y.tolist())
        return [float(value) for value in mpmath.lu_solve(X.T * X, X.T * y)]


def fitted_r_squared(X, y):
    return ols.r_squared(y, X @ ols.coefficients(X, y))


def test_reproduces_the_lectures_line(value_on_income):
    X, y = value_on_income
    beta = ols.coefficients(X, y)
    assert beta == pytest.approx([0.47068209, 0.40756945], abs=5e-9)
    assert ols.rss(X, y, beta) == pytest.approx(11710.64, abs=5e-3)
    assert fitted_r_squared(X, y) == pytest.approx(0.451, abs=5e-4)


def test_the_root_of_r_squared_is_the_lectures_correlation(value_on_income):
    X, y = value_on_income
    root = np.sqrt(fitted_r_squared(X, y))
    assert root == pytest.approx(0.672, abs=5e-4)
    assert root == pytest.approx(np.corrcoef(X[:, 1], y)[0, 1], rel=1e-12)


def test_reproduces_the_lectures_r_squared_with_eight_attributes(training_districts):
    X = ols.design_matrix(training_districts.drop(columns="MedHouseVal"))
    assert X.shape == (16_640, 9)
    assert fitted_r_squared(X, training_districts["MedHouseVal"]) == pytest.approx(0.584, abs=5e-4)


def test_the_design_matrix_starts_with_ones():
    assert_array_equal(ols.design_matrix([5, 7]), [[1, 5], [1, 7]])
    assert_array_equal(ols.design_matrix([[5, 6], [7, 8]]), [[1, 5, 6], [1, 7, 8]])


def test_agrees_with_statsmodels(random_regression):
    X, y = random_regression
    theirs, beta = sm.OLS(y, X).fit(), ols.coefficients(X, y)
    assert_allclose(beta, theirs.params, rtol=1e-8)
    assert_allclose(ols.residuals(X, y, beta), theirs.resid, atol=1e-9)
    assert_allclose(ols.rss(X, y, beta), theirs.ssr, rtol=1e-9)
    assert_allclose(fitted_r_squared(X, y), theirs.rsquared, rtol=1e-9)


def test_agrees_with_scikit_learn(random_regression):
    X, y = random_regression
    theirs = LinearRegression().fit(X[:, 1:], y)
    assert_allclose(ols.coefficients(X, y), [theirs.intercept_, *theirs.coef_], rtol=1e-8)


def test_r_squared_is_negative_for_predictions_worse_than_the_mean(random_regression):
    _, y = random_regression
    poor = y[::-1] + 2 * y.std()
    assert ols.r_squared(y, poor) == pytest.approx(r2_score(y, poor), rel=1e-12)
    assert ols.r_squared(y, poor) < 0


def test_agrees_with_exact_arithmetic(random_regression):
    X, y = random_regression
    assert_allclose(ols.coefficients(X, y), exact_coefficients(X, y), rtol=1e-10)


def test_keeps_ten_digits_on_longley(longley):
    X, y = longley
    assert_allclose(ols.coefficients(X, y), exact_coefficients(X, y), rtol=1e-10)
    assert_allclose(ols.coefficients(X, y), sm.OLS(y, X).fit().params, rtol=1e-8)
    assert_allclose(fitted_r_squared(X, y), sm.OLS(y, X).fit().rsquared, rtol=1e-10)


@pytest.mark.parametrize(("degree", "tolerance"), [(8, 1e-8), (12, 1e-5)])
def test_stays_accurate_on_raw_polynomials(value_on_income, degree, tolerance):
    X, y = (array[::160] for array in value_on_income)
    powers = np.vander(X[:, 1], degree + 1, increasing=True)
    assert_allclose(ols.coefficients(powers, y), exact_coefficients(powers, y), rtol=tolerance)


def test_units_do_not_count_as_dependence():
    units = np.array([1, 1e-20])
    assert_allclose(ols.coefficients(X * units, Y), ols.coefficients(X, Y) / units, rtol=1e-12)


def test_leaves_its_arguments_as_they_were():
    given = X.copy(), Y.copy()
    ols.coefficients(*given)
    assert_array_equal(given[0], X)
    assert_array_equal(given[1], Y)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (ols.design_matrix, [3.0], "x must have 1 or 2 axes"),
        (ols.design_matrix, [[1, np.nan]], "x holds values that are not finite"),
        (ols.coefficients, [X[:2], Y[:2]], r"N must exceed p \+ 1, but N = 2 and p \+ 1 = 2"),
        (ols.coefficients, [X[:0], Y[:0]], "N must exceed"),
        (ols.coefficients, [X[:, 1], Y], "X must have 2 axes"),
        (ols.coefficients, [X, Y[:3]], r"y must have shape \(4,\), but its shape is \(3,\)"),
        (ols.coefficients, [X, Y[:, None]], r"its shape is \(4, 1\)"),
        (ols.coefficients, [X + np.inf, Y], "X holds values that are not finite"),
        (ols.coefficients, [X, Y * np.nan], "y holds values that are not finite"),
        (ols.coefficients, [np.c_[X, 3 * X[:, 1]], Y], "linearly dependent"),
        (ols.coefficients, [X * [1, 0], Y], "linearly dependent"),
        (ols.rss, [X, Y, [1, 2, 3]], r"beta must have shape \(2,\)"),
        (ols.rss, [X, Y, [1, np.nan]], "beta holds values that are not finite"),
        (ols.r_squared, [Y, Y[:, None]], r"y_hat must have shape \(4,\)"),
        (ols.r_squared, [[0.1] * 3, [1, 2, 3]], "y is constant"),
    ],
)
def test_says_what_is_wrong_with_its_arguments(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
