"""The noise around a line: simulating it, measuring it, and models other than the Gaussian."""

import numpy as np
from numpy.typing import ArrayLike

from . import gaussian, geometry, inputs, ols


def simulate_targets(X: ArrayLike, beta: ArrayLike, sigma2: float, seed: int) -> np.ndarray:
    return _samples(inputs.finite("X", X, 2), beta, sigma2, 1, seed)[0]


def simulate_rss(
    X: ArrayLike, beta: ArrayLike, sigma2: float, repeats: int, seed: int
) -> np.ndarray:
    """The least RSS of each of `repeats` samples from the Gaussian model."""
    X = inputs.finite("X", X, 2)
    inputs.degrees_of_freedom(X)
    samples, directions = _samples(X, beta, sigma2, repeats, seed), geometry.basis(X)
    return np.sum((samples - samples @ directions @ directions.T) ** 2, axis=1)


def _samples(X: np.ndarray, beta: ArrayLike, sigma2: float, count: int, seed: int) -> np.ndarray:
    means = X @ inputs.vector("beta", beta, X.shape[1])
    sigma = np.sqrt(inputs.positive("sigma2", sigma2))
    return np.random.default_rng(seed).normal(means, sigma, (count, len(X)))


def likelihood_surface(
    x: ArrayLike, y: ArrayLike, intercepts: ArrayLike, slopes: ArrayLike, sigma2: float
) -> np.ndarray:
    """The Gaussian log-likelihood, with a row for each intercept and a column for each slope."""
    X = ols.design_matrix(inputs.finite("x", x, 1))
    rows, columns = inputs.finite("intercepts", intercepts, 1), inputs.finite("slopes", slopes, 1)
    return np.array(
        [[gaussian.log_likelihood(X, y, [a, b], sigma2) for b in columns] for a in rows]
    )


def quartiles(x: ArrayLike) -> np.ndarray:
    """Each value's group, from 0 to 3. A value that equals a cut goes to the group above."""
    x = inputs.finite("x", x, 1)
    return np.searchsorted(np.quantile(x, [0.25, 0.5, 0.75]), x, side="right")


def quartile_variances(x: ArrayLike, residuals: ArrayLike) -> np.ndarray:
    """The variance, with divisor n, of the residuals in each quartile of x."""
    groups = quartiles(x)
    residuals = inputs.vector("residuals", residuals, len(groups))
    if len(np.unique(groups)) < 4:
        raise ValueError("x has so few distinct values that one of its quartiles is empty")
    return np.array([residuals[groups == group].var() for group in range(4)])


def unequal_log_likelihood(
    X: ArrayLike, y: ArrayLike, beta: ArrayLike, variances: ArrayLike
) -> float:
    X, y, sigmas = _standardised(X, y, variances)
    return gaussian.log_likelihood(X, y, beta, 1) - float(np.log(sigmas).sum())


def weighted_fit(X: ArrayLike, y: ArrayLike, variances: ArrayLike) -> np.ndarray:
    """The maximum-likelihood β when each observation has its own, known, variance."""
    X, y, _ = _standardised(X, y, variances)
    return ols.coefficients(X, y)


def _standardised(
    X: ArrayLike, y: ArrayLike, variances: ArrayLike
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """X and y with each row divided by its σ, so that all have unit variance; and those σ."""
    X, y = inputs.data(X, y)
    sigmas = np.sqrt(inputs.positive("variances", inputs.vector("variances", variances, len(y))))
    return X / sigmas[:, None], y / sigmas, sigmas


def laplace_log_likelihood(X: ArrayLike, y: ArrayLike, beta: ArrayLike, b: float) -> float:
    scale = inputs.positive("b", b)
    return float(-np.sum(np.log(2 * scale) + np.abs(ols.residuals(X, y, beta)) / scale))


def censoring_effect(x: ArrayLike, y: ArrayLike, cap: float) -> tuple[float, float]:
    """The share of y at or above `cap`, and the least-squares slope once y is cut off there."""
    X, y = inputs.data(ols.design_matrix(inputs.finite("x", x, 1)), y)
    recorded = np.minimum(y, inputs.finite("cap", cap, 0))
    return float(np.mean(y >= cap)), float(ols.coefficients(X, recorded)[1])
