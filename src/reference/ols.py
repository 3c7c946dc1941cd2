"""Ordinary least squares."""

import numpy as np
from numpy.typing import ArrayLike

from . import inputs


def design_matrix(x: ArrayLike) -> np.ndarray:
    x = inputs.finite("x", x, 1, 2)
    return np.column_stack([np.ones(len(x)), x])


def coefficients(X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """The unique β that minimises RSS.

    Forming XᵀX would square the condition number, so this solves by the SVD of X itself, with
    columns scaled to unit length so that their units do not count as ill-conditioning.
    """
    X, y = inputs.data(X, y)
    inputs.degrees_of_freedom(X)
    lengths = np.linalg.norm(X, axis=0)
    lengths[lengths == 0] = 1
    scaled, _, rank, _ = np.linalg.lstsq(X / lengths, y, rcond=None)
    if rank < X.shape[1]:
        raise ValueError("the columns of X are linearly dependent, so β̂ is not unique")
    return scaled / lengths


def residuals(X: ArrayLike, y: ArrayLike, beta: ArrayLike) -> np.ndarray:
    X, y = inputs.data(X, y)
    return y - X @ inputs.vector("beta", beta, X.shape[1])


def rss(X: ArrayLike, y: ArrayLike, beta: ArrayLike) -> float:
    return float(np.sum(residuals(X, y, beta) ** 2))


def r_squared(y: ArrayLike, y_hat: ArrayLike) -> float:
    """1 − RSS/TSS, which is negative for predictions worse than the mean."""
    y = inputs.finite("y", y, 1)
    y_hat = inputs.vector("y_hat", y_hat, len(y))
    if np.ptp(y) == 0:
        raise ValueError("y is constant, so R² is undefined")
    return float(1 - np.sum((y - y_hat) ** 2) / np.sum((y - y.mean()) ** 2))
