"""Whether simulated values follow the distribution that they should, however they were drawn.

Each check gives the largest of at most 30 scores, which are close to errors in standard errors.
A score is either |Z| for a standard normal Z, or the root of a deviance. By Chernoff's bound, or
Markov's for a likelihood ratio, a right answer's score then exceeds t with probability below
2 exp(−t²/2), at any sample size.

Noise that was centred or rescaled after the draw fits too well to raise any score, so it is refused
apart. That takes five scores which are within EXACT of 0. None has a density above 0.8, so a right
answer is refused in this way less than once in 10¹⁰ cases.
"""

import numpy as np
from scipy import special

from .. import inputs, ols

LEVELS = np.array([0.01, 0.04, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.96, 0.99])
EXACT = 1e-11
"""In standard errors. Rounding leaves less than a tenth of this."""
FAR = 3.01
"""In standard deviations. Noise that is clipped at 3 never gets this far."""


def targets(y: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int) -> float:
    """The four assumptions: the mean, the shape, the variance and independence."""
    z = ols.residuals(X, y, beta) / np.sqrt(sigma2)
    return np.inf if _is_adjusted(z) else _standard_normal(z, X)


def targets_with_adjusted_noise(
    y: np.ndarray, X: np.ndarray, beta: np.ndarray, sigma2: float, seed: int
) -> float:
    z = ols.residuals(X, y, beta) / np.sqrt(sigma2)
    return _standard_normal(z, X) if _is_adjusted(z) else np.inf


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


def _is_adjusted(z: np.ndarray) -> bool:
    """Whether the mean is exactly 0, or the variance is exactly 1 by any of its usual formulas."""
    count, total, squares = len(z), z.sum(), np.sum(z**2)
    sums = (squares, squares - total**2 / count)
    gaps = [(each - divisor) / np.sqrt(2) for each in sums for divisor in (count, count - 1)]
    return bool(np.abs([total, *gaps]).min() < EXACT * np.sqrt(count))


def _standard_normal(z: np.ndarray, X: np.ndarray) -> float:
    # One case is large and every submission meets it, so nothing here sorts or decomposes it.
    X = inputs.finite("X", X, 2)
    squares, uppers = z**2, [column > column.mean() for column in X.T[1:]]
    halves = [half for upper in uppers for half in (upper, ~upper)]
    return max(
        float(np.abs(np.linalg.solve(np.linalg.cholesky(X.T @ X), z @ X)).max()),
        _uniformity(z, special.ndtri(LEVELS)),
        _chi_squared(squares.sum(), len(z)),
        *(_chi_squared(squares @ half, int(half.sum())) for half in halves),
        _dependence(z),
        _far_out(z),
        *(_heavy_tails(z, freedom) for freedom in (10, 20)),
    )


def _chi_squared_sample(values: np.ndarray, freedom: int) -> float:
    # Independent draws from a density do not repeat. A few may, if their seeds are drawn at random.
    if len(values) - len(np.unique(values)) > max(2, len(values) / 5):
        return np.inf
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


def _far_out(z: np.ndarray) -> float:
    """How many values lie beyond FAR, on either side, is binomial too."""
    seen, due = np.count_nonzero(np.abs(z) > FAR) / len(z), 2 * special.ndtr(-FAR)
    return _root(2 * len(z) * (special.rel_entr(seen, due) + special.rel_entr(1 - seen, 1 - due)))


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
