"""Fitting, predicting and measuring error, from attributes with no column of ones."""

import numpy as np
from numpy.typing import ArrayLike

from . import inputs, ols


def fit(x: ArrayLike, y: ArrayLike) -> np.ndarray:
    return ols.coefficients(ols.design_matrix(x), y)


def fit_log(x: ArrayLike, y: ArrayLike) -> np.ndarray:
    """The coefficients of β₀ + β₁ ln x."""
    return fit(np.log(inputs.positive("x", x)), y)


def predict(x: ArrayLike, beta: ArrayLike) -> np.ndarray:
    X = ols.design_matrix(x)
    return X @ inputs.vector("beta", beta, X.shape[1])


def rmse(y: ArrayLike, y_hat: ArrayLike) -> float:
    y = inputs.finite("y", y, 1)
    return float(np.sqrt(np.mean((y - inputs.vector("y_hat", y_hat, len(y))) ** 2)))


def residual_means(x: ArrayLike, y: ArrayLike, y_hat: ArrayLike, edges: ArrayLike) -> np.ndarray:
    """The mean of y − ŷ in each bin [edges[k], edges[k + 1]) of `x`."""
    x, edges = inputs.finite("x", x, 1), inputs.finite("edges", edges, 1)
    residuals = inputs.vector("y", y, len(x)) - inputs.vector("y_hat", y_hat, len(x))
    members = (edges[:-1, None] <= x) & (x < edges[1:, None])
    if not members.any(axis=1).all():
        raise ValueError("edges must increase, and every bin must hold an observation")
    return members @ residuals / members.sum(axis=1)


def nested_r_squared(x: ArrayLike, y: ArrayLike) -> np.ndarray:
    """The training R² with the first 1, 2, ..., p columns of `x`."""
    x = inputs.finite("x", x, 2)
    models = (x[:, :count] for count in range(1, x.shape[1] + 1))
    return np.array([ols.r_squared(y, predict(model, fit(model, y))) for model in models])
