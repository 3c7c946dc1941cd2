"""Regression problems that the reference's tests share."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from statsmodels.datasets import longley as longley_data

from reference import ols

DATA = Path(__file__).parents[2] / "exercises" / "data"


@pytest.fixture(scope="session")
def training_districts():
    return pd.read_csv(DATA / "california_housing.csv.gz", nrows=16_640, encoding="utf-8")


@pytest.fixture
def value_on_income(training_districts):
    X = ols.design_matrix(training_districts["MedInc"])
    return X, training_districts["MedHouseVal"].to_numpy()


@pytest.fixture
def longley():
    """Six nearly collinear attributes: the condition number of X is about 5e9."""
    data = longley_data.load_pandas()
    return ols.design_matrix(data.exog), data.endog.to_numpy()


@pytest.fixture(params=range(8))
def random_regression(request):
    """From 1 to 8 attributes of unlike scales, with as few as one degree of freedom."""
    rng = np.random.default_rng(request.param)
    p = request.param + 1
    n = p + 2 + request.param % 4 * 15
    scales = 10 ** rng.uniform(-2, 2, p)
    X = ols.design_matrix(rng.normal(1, 1, (n, p)) * scales)
    return X, rng.normal(X @ (rng.normal(size=p + 1) / [1, *scales]), 2)
