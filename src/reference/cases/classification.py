"""Small problems in logistic regression."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import optimize, special

from .. import logistic, ols
from ..checks.logistic import shortfall
from .regression import away_from_zero

ACCURACY = 1e-3
"""How near the maximum log-likelihood each of the usual searches must get."""
NEAR, FAR = 0.4, 0.6
"""A near miss falls short by at most 0.5. A slow descent is one, and another model is not."""


def logits(rng: np.random.Generator, n: int, extreme: bool = False) -> dict[str, Any]:
    """If `extreme`, the exponential overflows at both ends."""
    z = np.linspace(-4, 4, n) + rng.uniform(-0.5, 0.5, n)
    if extreme:
        z[[0, -1]] = -rng.integers(750, 1000), rng.integers(750, 1000)
    return {"z": rng.permutation(z).round(1)}


def probabilities(
    rng: np.random.Generator, n: int | None = None, extreme: bool = False
) -> dict[str, Any]:
    """A vector, or one number with no `n`."""
    eta = (0.5 + away_from_zero(rng, n or 1, 0.05, 0.48)).round(2)
    if extreme:
        eta[:2] = rng.integers(1, 10) / 1e8, 1 - rng.integers(1, 10) / 1e6
    return {"eta": eta if n else float(eta[0])}


def model(rng: np.random.Generator, n: int, p: int, extreme: bool = False) -> dict[str, Any]:
    """Both classes, and logits within ±5.

    If `extreme`, three are of 50 to 100 in size: two certain and wrong, one certain and right.
    """
    while True:
        X = ols.design_matrix(rng.normal(0, 1.3, (n, p)).round(1))
        beta = away_from_zero(rng, p + 1, 0.4, 1.5).round(1)
        y = (rng.random(n) < logistic.posterior(X, beta)).astype(int)
        if 1 < y.sum() < n - 1 and np.abs(X @ beta).max() < 5:
            break
    if extreme:
        X[:3, 1] += (np.array([1, -1, 1]) * rng.uniform(60, 90, 3) / beta[1]).round()
        y[:3] = 0, 1, 1
    return {"X": X, "y": y, "beta": beta}


def overlapping(rng: np.random.Generator, n: int, p: int) -> dict[str, Any]:
    """Classes with a moderate β̂, which each of the usual searches finds."""
    while True:
        case = model(rng, n, p)
        X, y = case["X"], case["y"]
        if logistic.separable(X, y):
            continue
        sizes = np.abs(logistic.newton(X, y))
        # Large slopes keep a penalised fit, and a least-squares one, far from the maximum.
        if sizes.max() > 2.5 or sizes[1:].max() < 1.2:
            continue
        no_intercept = np.append(0, logistic.newton(X[:, 1:], y))
        if shortfall(no_intercept, X, y) < FAR or shortfall(_slow_descent(X, y), X, y) > NEAR:
            continue
        if all(shortfall(beta, X, y) < ACCURACY for beta in _searches(X, y)):
            return case


def _slow_descent(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The gradient descent that tutorials show, which stops short on most problems."""
    beta = np.zeros(X.shape[1])
    for _ in range(1000):
        beta -= 0.01 / len(y) * (special.expit(X @ beta) - y) @ X
    return beta


def _searches(X: np.ndarray, y: np.ndarray) -> Iterator[np.ndarray]:
    signed = (2 * y - 1)[:, None] * X

    def cost(beta: np.ndarray) -> float:
        return -special.log_expit(signed @ beta).mean()

    for method in ("Nelder-Mead", "Powell", "BFGS", "L-BFGS-B", "TNC"):
        yield optimize.minimize(cost, np.zeros(X.shape[1]), method=method).x
    yield optimize.minimize(lambda beta: len(y) * cost(beta), np.zeros(X.shape[1]), method="TNC").x


def decisions(rng: np.random.Generator, n: int, p: int, cutoff: float) -> dict[str, Any]:
    """A logit lies between each two thresholds that an answer might use, and one is exactly 0.

    Values are multiples of 1/8, so that the logits, and the tie at a cutoff of 0.5, are exact.
    """
    thresholds = np.unique([0, cutoff, logistic.logit(cutoff)])
    grid = np.setdiff1d(np.arange(-28, 29) / 8, thresholds)
    intervals = np.split(grid, np.searchsorted(grid, thresholds))
    z = [0, *(rng.choice(interval) for interval in intervals)]
    z += list(rng.choice(grid, n - len(z)))
    X = ols.design_matrix(rng.integers(-6, 7, (n, p)) / 2)
    beta = rng.choice([-1.5, -1, -0.75, 0.75, 1, 1.5], p + 1)
    beta[1] = rng.choice([-0.5, 0.5])
    X[:, 1] += (rng.permutation(z) - X @ beta) / beta[1]
    return {"X": X, "beta": beta, "cutoff": cutoff}


def predictions(rng: np.random.Generator, n: int, classes: int = 2) -> dict[str, Any]:
    """With one class predicted, it is 0. With two, the four outcomes all differ in number."""
    while True:
        y, y_hat = rng.integers(0, 2, n), rng.integers(0, classes, n)
        counts = np.bincount(2 * y + y_hat, minlength=4)
        if np.count_nonzero(np.unique(counts)) == 2 * classes:
            return {"y": y, "y_hat": y_hat}


def plane(rng: np.random.Generator, cutoff: float) -> dict[str, Any]:
    """Coefficients that differ in size from each other and from 1."""
    sizes = rng.permutation([rng.uniform(0.3, 0.8), rng.uniform(1.3, 2), rng.uniform(2.4, 4)])
    return {"beta": (rng.choice([-1, 1], 3) * sizes).round(1), "cutoff": cutoff}
