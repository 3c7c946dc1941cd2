"""Whether a β minimises RSS, when many do."""

import numpy as np

from .. import geometry, ols


def of_rss(beta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """‖Xβ − ŷ‖ / ‖y − ŷ‖. By Pythagoras, its square is the relative excess of RSS."""
    least = y - geometry.project(X, y)
    return float(np.linalg.norm(ols.residuals(X, y, beta) - least) / np.linalg.norm(least))


def without_last_column(beta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return max(abs(beta[-1]), of_rss(beta[:-1], X[:, :-1], y))


def without_intercept(beta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return max(abs(beta[0]), of_rss(beta[1:], X[:, 1:], y))
