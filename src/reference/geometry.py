"""Least squares as an orthogonal projection. Here the columns of X may be dependent."""

import numpy as np
from numpy.typing import ArrayLike

from . import inputs, ols


def residuals_through_means(x: ArrayLike, y: ArrayLike, slope: float) -> np.ndarray:
    x = inputs.finite("x", x, 1)
    y = inputs.vector("y", y, len(x))
    return y - y.mean() - inputs.finite("slope", slope, 0) * (x - x.mean())


def rss_gradient(X: ArrayLike, y: ArrayLike, beta: ArrayLike) -> np.ndarray:
    return -2 * ols.residuals(X, y, beta) @ np.asarray(X)


def residual_cosines(X: ArrayLike, y: ArrayLike, beta: ArrayLike) -> np.ndarray:
    """The cosine of the angle between y − Xβ and each column of X."""
    X, y = inputs.data(X, y)
    errors = ols.residuals(X, y, beta)
    lengths = np.linalg.norm(X, axis=0) * np.linalg.norm(errors)
    if not lengths.all():
        raise ValueError("the residual or a column of X is zero, so it makes no angle")
    return errors @ X / lengths


def sums_of_squares(y: ArrayLike, y_hat: ArrayLike) -> tuple[float, float, float]:
    """(TSS, ESS, RSS), which need not add up unless `y_hat` is a projection of `y`."""
    y = inputs.finite("y", y, 1)
    y_hat = inputs.vector("y_hat", y_hat, len(y))
    total, explained, left = y - y.mean(), y_hat - y.mean(), y - y_hat
    return float(total @ total), float(explained @ explained), float(left @ left)


def basis(X: ArrayLike) -> np.ndarray:
    """Orthonormal columns that span the same space as those of X."""
    return _decomposed(inputs.finite("X", X, 2))[0]


def hat_matrix(X: ArrayLike) -> np.ndarray:
    directions = basis(X)
    return directions @ directions.T


def project(X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """ŷ, without the N × N hat matrix."""
    X, y = inputs.data(X, y)
    directions = basis(X)
    return directions @ (y @ directions)


def any_minimiser(X: ArrayLike, y: ArrayLike) -> np.ndarray:
    X, y = inputs.data(X, y)
    directions, weights = _decomposed(X)
    return weights @ (y @ directions)


def new_direction(X: ArrayLike, j: int) -> np.ndarray:
    """The part of column j that is orthogonal to all the others."""
    X = inputs.finite("X", X, 2)
    return X[:, j] - project(np.delete(X, j, axis=1), X[:, j])


def _decomposed(X: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """An orthonormal basis U of the column space, and weights W with XW = U.

    The columns are scaled to unit length first, so that their units do not decide the rank.
    """
    lengths = np.linalg.norm(X, axis=0)
    lengths[lengths == 0] = 1
    left, singular, right = np.linalg.svd(X / lengths, full_matrices=False)
    kept = singular > singular.max(initial=0) * max(X.shape) * np.finfo(float).eps
    return left[:, kept], right[kept].T / singular[kept] / lengths[:, None]
