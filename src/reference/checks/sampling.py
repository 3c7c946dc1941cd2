"""Whether simulated values follow the distribution that they should, however they were drawn.

Each check gives the largest of at most 30 scores, which are close to errors in standard errors.
A score is either |Z| for a standard normal Z, or the root of a deviance. By Chernoff's bound, or
Markov's for a likelihood ratio, a right answer's score then exceeds t with probability below
2 exp(−t²/2), at any sample size.
"""

import numpy as np
from scipy import special

from .. import inputs, ols

LEVELS = np.array([0.01, 0.04, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.96, 0.99])


def targets(y: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> float:
    """The four assumptions: the mean, the shape, the variance and independence."""
    # One case is large and every submission meets it, so nothing here sorts or decomposes it.
    X = inputs.finite("X", X, 2)
    z = ols.residuals(X, y, beta) / np.sqrt(sigma2)
    squares, uppers = z**2, [column > column.mean() for column in X.T[1:]]
    halves = [half for upper in uppers for half in (upper, ~upper)]
    return max(
        float(np.abs(np.linalg.solve(np.linalg.cholesky(X.T @ X), z @ X)).max()),
        _uniformity(z, special.ndtri(LEVELS)),
        _chi_squared(squares.sum(), len(z)),
        *(_chi_squared(squares @ half, int(half.sum())) for half in halves),
        _dependence(z),
        *(_heavy_tails(z, freedom) for freedom in (10, 20)),
    )


def targets_with_variance_as_sigma(
    y: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int
) -> float:
    return targets(y, X, beta, sigma2**2, seed)


def targets_with_unit_variance(
    y: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int
) -> float:
    return targets(y, X, beta, 1, seed)


def targets_around_zero(
    y: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int
) -> float:
    return targets(y, X, 0 * beta, sigma2, seed)


def targets_with_uniform_noise(
    y: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int
) -> float:
    return _uniformity(ols.residuals(X, y, beta) / np.sqrt(sigma2))


def targets_with_one_error(
    y: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int
) -> float:
    errors = ols.residuals(X, y, beta)
    return np.inf if np.allclose(errors, 0) else all_equal(errors)


def rss(values: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, *_: int) -> float:
    """The least RSS is σ² times a χ² with N − p − 1 degrees of freedom."""
    return _chi_squared_sample(values / sigma2, inputs.degrees_of_freedom(X))


def rss_without_fitting(
    values: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, *_: int
) -> float:
    return _chi_squared_sample(values / sigma2, len(X))


def rss_over_n(
    values: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, *_: int
) -> float:
    return rss(values * len(X), X, beta, sigma2)


def rss_with_variance_as_sigma(
    values: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, *_: int
) -> float:
    return rss(values, X, beta, sigma2**2)


def all_equal(values: np.ndarray, *_: object) -> float:
    return 0 if np.allclose(values, values[0]) else np.inf


def _chi_squared_sample(values: np.ndarray, freedom: int) -> float:
    if len(np.unique(values)) < len(values) / 2:
        return np.inf  # Independent draws from a density do not repeat.
    levels = special.chdtr(freedom, inputs.positive("values", values))
    return max(
        _chi_squared(values.sum(), freedom * len(values)),
        _uniformity(levels),
        _dependence(special.ndtri(levels)),
    )


def _chi_squared(total: float, freedom: int) -> float:
    return _root(special.kl_div(freedom, total))


def _uniformity(values: np.ndarray, quantiles: np.ndarray = LEVELS) -> float:
    """How many values lie below each quantile is binomial, if the quantiles at LEVELS are true."""
    below = np.array([np.count_nonzero(values < cut) for cut in quantiles]) / len(values)
    divergence = special.rel_entr(below, LEVELS) + special.rel_entr(1 - below, 1 - LEVELS)
    return _root(2 * len(values) * divergence.max())


def _heavy_tails(z: np.ndarray, freedom: int) -> float:
    """How much better Student's t, scaled to variance 1, explains z than the normal does."""
    width = freedom - 2
    constant = -special.betaln(freedom / 2, 0.5) + np.log(2 * np.pi / width) / 2
    log_ratio = np.sum(constant - (freedom + 1) / 2 * np.log1p(z**2 / width) + z**2 / 2)
    return _root(2 * max(log_ratio, 0))


def _dependence(z: np.ndarray) -> float:
    """Between neighbours. Given the first of each pair, this is exactly standard normal."""
    first, second = z[:-1:2], z[1::2]
    length = np.linalg.norm(first)
    return float(abs(first @ second) / length) if 0 < length < np.inf else np.inf


def _root(deviance: float) -> float:
    # Rounding can leave a perfect match just below zero.
    return float(np.sqrt(abs(deviance)))
