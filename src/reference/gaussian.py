"""The linear model with independent Gaussian noise of one variance."""

import numpy as np
from numpy.typing import ArrayLike

from . import inputs, ols


def log_likelihood(X: ArrayLike, y: ArrayLike, beta: ArrayLike, sigma2: float) -> float:
    """Summed in logs, since the product of the densities underflows."""
    errors = ols.residuals(X, y, beta)
    variance = inputs.positive("sigma2", sigma2)
    if variance.ndim:
        inputs.vector("sigma2", variance, len(errors))  # A column would broadcast to a matrix.
    return float(-0.5 * np.sum(np.log(2 * np.pi * variance) + errors**2 / variance))


def fit(X: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, float]:
    """The maximum-likelihood (β, σ²), in closed form."""
    X, y = inputs.data(X, y)
    beta = ols.coefficients(X, y)
    return beta, ols.rss(X, y, beta) / len(y)


def sigma2_mle(X: ArrayLike, y: ArrayLike) -> float:
    return fit(X, y)[1]


def sigma2_unbiased(X: ArrayLike, y: ArrayLike) -> float:
    X, y = inputs.data(X, y)
    return ols.rss(X, y, ols.coefficients(X, y)) / inputs.degrees_of_freedom(X)
