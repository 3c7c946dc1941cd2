"""Judging a logistic fit by its likelihood, and recognising mistakes whose outputs vary."""

import numpy as np

from .. import logistic

RUNAWAY_LOSS = 20
"""A cross-entropy that no search reaches unless it is climbing."""

CLIPPED_LOSSES = (-np.log(1e-5), -np.log(1e-20))
"""The cap on one observation's loss, for the largest and the smallest ε in use."""


def shortfall(beta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """How far ℓ(β) is below its maximum."""
    best = logistic.log_likelihood(X, y, logistic.newton(X, y))
    return max(best - logistic.log_likelihood(X, y, beta), 0)


def swapped_classes(beta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return shortfall(-beta, X, y)


def penalised(beta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """The squared gradient of scikit-learn's default objective: ℓ less half the squared slopes.

    With `fit_intercept=False`, it takes the intercept for one more slope.
    """
    gradient = X.T @ (y - logistic.posterior(X, beta))
    return min(float(np.sum((gradient - shrunk) ** 2)) for shrunk in (np.append(0, beta[1:]), beta))


def standardised(beta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """The shortfall of β as a fit to the standardised attributes, whichever divisor that used."""
    centred = X[:, 1:] - X[:, 1:].mean(axis=0)
    scaled = (centred / centred.std(axis=0, ddof=ddof) for ddof in (0, 1))
    return min(shortfall(beta, np.column_stack([X[:, 0], each]), y) for each in scaled)


def climbed_the_loss(beta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return max(RUNAWAY_LOSS - logistic.cross_entropy(X, y, beta), 0)


def clipped(value: float, X: np.ndarray, y: np.ndarray, beta: np.ndarray) -> float:
    """How far a cross-entropy is from those that keeping η within ε of 0 and 1 can give."""
    losses = logistic.losses(X, y, beta)
    low, high = (np.minimum(losses, cap).mean() for cap in CLIPPED_LOSSES)
    # Adding ε inside the logarithm lowers every loss a little.
    return max(0.999 * low - value, value - 1.001 * high, 0)
