"""From a logistic model's probabilities to classes."""

import numpy as np
from numpy.typing import ArrayLike

from . import inputs, logistic


def classify(X: ArrayLike, beta: ArrayLike, cutoff: float) -> np.ndarray:
    """1 where η is strictly above the cutoff."""
    return (logistic.log_odds(X, beta) > logistic.logit(cutoff)).astype(int)


def error_counts(y: ArrayLike, y_hat: ArrayLike) -> tuple[int, int]:
    """False positives and false negatives."""
    size = np.size(y)
    excess = logistic.labels("y_hat", y_hat, size) - logistic.labels("y", y, size)
    return int(np.sum(excess > 0)), int(np.sum(excess < 0))


def boundary(beta: ArrayLike, cutoff: float) -> tuple[float, float]:
    """(a, b) of the line x₂ = a + b x₁, on which η equals the cutoff."""
    intercept, first, second = inputs.vector("beta", beta, 3)
    if second == 0:
        raise ValueError("β₂ is zero, so the boundary is not a line of the form x₂ = a + b x₁")
    return float((logistic.logit(cutoff) - intercept) / second), float(-first / second)
