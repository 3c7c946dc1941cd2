"""The self-checks of the simulations, in standard errors."""

import math

import numpy as np


def targets(
    y: np.ndarray, _: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int
) -> float:
    """The mean, the variance, the shape and the independence of the errors."""
    errors = y - X @ beta
    if _is_adjusted(errors / math.sqrt(sigma2)):
        return math.inf
    count, spread = len(errors), np.mean(errors**2) / sigma2
    levels = np.sort([math.erfc(-error / math.sqrt(2 * sigma2)) / 2 for error in errors])
    return max(
        abs(errors.sum()) / math.sqrt(count * sigma2),
        math.sqrt(count * abs(spread - 1 - math.log(spread))),
        2 * math.sqrt(count) * np.abs(levels - (np.arange(count) + 0.5) / count).max(),
        abs(errors[1:] @ errors[:-1]) / (math.sqrt(count) * spread * sigma2),
    )


def _is_adjusted(z: np.ndarray) -> bool:
    """Whether the mean is exactly 0 or the variance exactly 1, which chance does not bring."""
    count, total, squares = len(z), z.sum(), np.sum(z**2)
    sums = (squares, squares - total**2 / count)
    gaps = [(each - divisor) / math.sqrt(2) for each in sums for divisor in (count, count - 1)]
    return bool(np.abs([total, *gaps]).min() < 1e-11 * math.sqrt(count))


def same_distribution(values: np.ndarray, right: np.ndarray, *_: object) -> float:
    """The two-sample Kolmogorov-Smirnov distance from a right sample of the same size."""
    # Independent runs do not repeat. A few may, if their seeds are drawn at random.
    if len(values) - len(np.unique(values)) > max(2, len(values) / 5):
        return math.inf
    pooled = np.concatenate([values, right])
    mine, theirs = (np.searchsorted(np.sort(each), pooled, "right") for each in (values, right))
    return float(np.abs(mine - theirs).max() * math.sqrt(2 / len(values)))
