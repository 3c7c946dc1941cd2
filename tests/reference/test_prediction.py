from pathlib import Path

import mpmath
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from sklearn.metrics import root_mean_squared_error

from reference import ols, polynomials, prediction

DATA = Path(__file__).parents[2] / "exercises" / "data"


@pytest.fixture(scope="module")
def life_on_gdp():
    countries = pd.read_csv(DATA / "gapminder_2007.csv", encoding="utf-8")
    assert len(countries) == 142
    return countries["gdpPercap"].to_numpy(), countries["lifeExp"].to_numpy()


def exact_polynomial(x, y, degree):
    """Coefficients and fitted values, from the normal equations in 400 digits."""
    with mpmath.workdps(400):
        X = mpmath.matrix([[mpmath.mpf(each) ** j for j in range(degree + 1)] for each in x])
        beta = mpmath.lu_solve(X.T * X, X.T * mpmath.matrix(y.tolist()))
        return np.array(list(beta), dtype=float), np.array(list(X * beta), dtype=float)


def test_life_expectancy_on_gdp(life_on_gdp):
    gdp, life = life_on_gdp
    beta = prediction.fit(gdp, life)
    assert beta == pytest.approx([59.56565, 6.371341e-4], rel=1e-7)
    assert ols.r_squared(life, prediction.predict(gdp, beta)) == pytest.approx(0.4606, abs=5e-5)


def test_life_expectancy_on_log_gdp(life_on_gdp):
    gdp, life = life_on_gdp
    beta = prediction.fit_log(gdp, life)
    assert beta == pytest.approx([4.949612, 7.202802], abs=5e-7)
    fitted = prediction.predict(np.log(gdp), beta)
    assert ols.r_squared(life, fitted) == pytest.approx(0.6544, abs=5e-5)


def test_the_line_leaves_an_arch_in_the_residuals(life_on_gdp):
    gdp, life = life_on_gdp
    fitted = prediction.predict(gdp, prediction.fit(gdp, life))
    means = prediction.residual_means(gdp, life, fitted, [0, 2e3, 5e3, 15e3, 30e3, 50e3])
    assert means.round(1).tolist() == [-6.5, 1.9, 6.0, 2.7, -3.3]


def test_bins_are_closed_on_the_left_only():
    means = prediction.residual_means([-1, 0, 1, 2, 4], [90, 1, 2, 7, 90], np.ones(5), [0, 2, 4])
    assert means.tolist() == [0.5, 6]


def test_predictions_and_rmse_agree_with_scikit_learn(random_regression):
    X, y = random_regression
    x, new = X[:, 1:], 1.5 * X[::-1, 1:]
    predicted = prediction.predict(new, prediction.fit(x, y))
    assert predicted == pytest.approx(LinearRegression(tol=0).fit(x, y).predict(new), rel=1e-7)
    assert prediction.rmse(y, predicted) == pytest.approx(root_mean_squared_error(y, predicted))


def test_nested_r_squared_agrees_with_statsmodels_on_longley(longley):
    X, y = longley
    expected = [sm.OLS(y, X[:, :count]).fit().rsquared for count in range(2, 8)]
    assert prediction.nested_r_squared(X[:, 1:], y) == pytest.approx(expected, rel=1e-9)


def test_housing_test_error_barely_moves_with_the_degree():
    housing = pd.read_csv(DATA / "california_housing.csv.gz", encoding="utf-8")
    (x, x_test), (y, y_test) = (
        np.split(housing[name].to_numpy(), [16_640]) for name in ("MedInc", "MedHouseVal")
    )
    train, test = polynomials.errors_by_degree(x, y, x_test, y_test, 20)
    assert test[[0, 7, 19]].round(3).tolist() == [0.833, 0.812, 0.813]
    assert (np.diff(train) <= 0).all()


@pytest.mark.parametrize("degree", [1, 8, 15, 25])
@pytest.mark.parametrize(("low", "high"), [(0.5, 15), (1950, 2020)])
def test_high_degrees_agree_with_high_precision(degree, low, high):
    rng = np.random.default_rng(degree)
    x, y = rng.uniform(low, high, 70), rng.normal(size=70)
    beta, fitted = exact_polynomial(x, y, degree)
    assert polynomials.fit(x, y, degree)(x) == pytest.approx(fitted, abs=1e-9)
    assert polynomials.coefficients(x, y, degree) == pytest.approx(beta, rel=1e-7, abs=0)


def test_degree_15_in_raw_dollars_agrees_with_high_precision(life_on_gdp):
    gdp, life = life_on_gdp
    _, fitted = exact_polynomial(gdp, life, 15)
    assert polynomials.fit(gdp, life, 15)(gdp) == pytest.approx(fitted, rel=1e-10)


def test_every_power_has_a_coefficient_even_if_it_is_zero():
    assert polynomials.coefficients(np.arange(6), np.zeros(6), 3).tolist() == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (prediction.fit, ([1, 2], [1, 2]), "N must exceed"),
        (prediction.fit_log, ([0, 1, 2], [1, 2, 3]), "x must be positive"),
        (prediction.predict, ([1, 2], [1, 2, 3]), "beta must have shape"),
        (prediction.rmse, ([1, 2], [[1], [2]]), "y_hat must have shape"),
        (prediction.rmse, ([1, np.nan], [1, 2]), "not finite"),
        (prediction.residual_means, ([1], [1], [1], [0, 2, 4]), "every bin"),
        (polynomials.fit, ([1, 2, 3], [1, 2, 3], 2), "N must exceed"),
        (polynomials.fit, ([1, 1, 2, 2], [1, 2, 3, 4], 2), "too few distinct values"),
        (polynomials.fit, ([1, 2, 3, 4], [1, 2, 3], 1), "y must have shape"),
    ],
)
def test_bad_input_is_refused(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
