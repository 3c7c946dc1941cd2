"""Logistic regression: η(x) = P(Y = 1 | x) is the sigmoid of xᵀβ, and `y` holds 0 and 1."""

import numpy as np
from numpy.typing import ArrayLike
from scipy import optimize, special

from . import inputs

MAX_STEPS = 200


def sigmoid(z: ArrayLike) -> np.ndarray:
    return special.expit(inputs.finite("z", z))


def logit(eta: ArrayLike) -> np.ndarray:
    eta = inputs.finite("eta", eta)
    if not ((eta > 0) & (eta < 1)).all():
        raise ValueError("a probability must lie strictly between 0 and 1 to have a logit")
    return special.logit(eta)


def log_odds(X: ArrayLike, beta: ArrayLike) -> np.ndarray:
    X = inputs.finite("X", X, 2)
    return X @ inputs.vector("beta", beta, X.shape[1])


def posterior(X: ArrayLike, beta: ArrayLike) -> np.ndarray:
    return sigmoid(log_odds(X, beta))


def losses(X: ArrayLike, y: ArrayLike, beta: ArrayLike) -> np.ndarray:
    """−ln of the probability given to each label, from the logit, since η rounds to 0 or 1."""
    z = log_odds(X, beta)
    return -special.log_expit(_signs(y, len(z)) * z)


def log_likelihood(X: ArrayLike, y: ArrayLike, beta: ArrayLike) -> float:
    return -float(losses(X, y, beta).sum())


def cross_entropy(X: ArrayLike, y: ArrayLike, beta: ArrayLike) -> float:
    return float(losses(X, y, beta).mean())


def fit(X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """The unique β of maximum likelihood."""
    X, y = inputs.data(X, y)
    inputs.degrees_of_freedom(X)
    if separable(X, y):
        raise ValueError("the classes are separable, so the likelihood has no maximum")
    return newton(X, y)


def separable(X: ArrayLike, y: ArrayLike) -> bool:
    """Whether some hyperplane has no point on its wrong side. Points on it are allowed."""
    basis, _ = _orthonormal(inputs.finite("X", X, 2))
    margins = _signs(y, len(basis))[:, None] * basis
    best = optimize.linprog(-margins.sum(axis=0), -margins, np.zeros(len(basis)), bounds=(-1, 1))
    # In an orthonormal basis the greatest total margin is either 0 or at least 1.
    return bool(-best.fun > 0.5)


def newton(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The fit, for classes known to overlap. An orthonormal basis makes units irrelevant."""
    basis, triangle = _orthonormal(X)
    theta = np.zeros(X.shape[1])
    for _ in range(MAX_STEPS):
        z = basis @ theta
        gradient = basis.T @ (y - special.expit(z))
        weights = special.expit(z) * special.expit(-z)
        step = np.linalg.solve(basis.T * weights @ basis, gradient)
        if gradient @ step < 1e-14:
            return np.linalg.solve(triangle, theta + step)
        # Far from the peak a full step can overshoot. The slack allows for rounding near it.
        floor = log_likelihood(basis, y, theta) * (1 + 1e-12)
        while log_likelihood(basis, y, theta + step) < floor:
            step /= 2
        theta += step
    raise ValueError("the classes are so nearly separable that the fit does not converge")


def _orthonormal(X: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    basis, triangle = np.linalg.qr(X)
    noise = len(X) * np.finfo(float).eps * np.linalg.norm(X, axis=0)
    if len(X) < X.shape[1] or (np.abs(triangle.diagonal()) <= noise).any():
        raise ValueError("the columns of X are linearly dependent, so β̂ is not unique")
    return basis, triangle


def labels(name: str, values: ArrayLike, length: int) -> np.ndarray:
    array = inputs.vector(name, values, length)
    if not ((array == 0) | (array == 1)).all():
        raise ValueError(f"{name} must hold only 0 and 1")
    return array


def _signs(y: ArrayLike, length: int) -> np.ndarray:
    return 2 * labels("y", y, length) - 1
