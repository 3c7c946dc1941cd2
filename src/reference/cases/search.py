"""Problems that every sensible numerical search solves.

Default Nelder-Mead stalls on many random problems, even with p = 2. A student who chose it is not
wrong, so a case is kept only if each of the usual searches reaches the optimum.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from scipy import optimize

from .. import gaussian
from .regression import problem

ACCURACY = 1e-3
FURTHEST_PROBE = 100
LECTURE_OPTIONS = {"xatol": 1e-10, "fatol": 1e-10, "maxiter": 40_000, "maxfev": 40_000}

Variance = Callable[[float], float]
"""How σ² follows from the last parameter of a search."""


def gaussian_problem(
    rng: np.random.Generator, n: int, p: int, quiet: bool = False, sign: int = 0
) -> dict[str, Any]:
    """With a `sign`, the intercept and the last slope have it, so that a bound at 0 shows."""
    while True:
        case = problem(rng, n, p, centre=0.3, quiet=quiet)
        optimum = np.append(*gaussian.fit(case["X"], case["y"]))
        if min(sign * optimum[0], sign * optimum[p]) < 0:
            continue
        found = _searches(case["X"], case["y"])
        with np.errstate(all="ignore"):
            if all(np.allclose(each, optimum, rtol=ACCURACY, atol=ACCURACY) for each in found):
                return case


def _searches(X: np.ndarray, y: np.ndarray) -> Iterator[np.ndarray]:
    zeros = np.zeros(X.shape[1] + 1)
    unit_noise = np.append(zeros[1:], 1)
    moments = np.array([y.mean(), *zeros[2:], np.log(y.std())])
    for start in (zeros, zeros + 1, moments):
        yield _search(X, y, start, _from_log_sigma, "Nelder-Mead")
    yield _search(X, y, zeros, np.exp, "Nelder-Mead")
    yield _search(X, y, unit_noise, np.square, "Nelder-Mead")
    yield _search(X, y, unit_noise, float, "Nelder-Mead")
    for method in ("Powell", "BFGS", "L-BFGS-B"):
        yield _search(X, y, zeros, _from_log_sigma, method)
    yield _search(X, y, zeros, _from_log_sigma, "Nelder-Mead", LECTURE_OPTIONS)


def _from_log_sigma(log_sigma: float) -> float:
    return np.exp(2 * log_sigma)


def _search(
    X: np.ndarray,
    y: np.ndarray,
    start: np.ndarray,
    variance: Variance,
    method: str,
    options: dict[str, float] | None = None,
) -> np.ndarray:
    probed = []

    def cost(theta: np.ndarray) -> float:
        probed.append(abs(theta[-1]))
        sigma2, errors = variance(theta[-1]), y - X @ theta[:-1]
        if sigma2 <= 0:
            return np.inf
        return (len(y) * np.log(2 * np.pi * sigma2) + errors @ errors / sigma2) / 2

    theta = optimize.minimize(cost, start, method=method, options=options).x
    # Where σ overflows, what happens next depends on how the likelihood was written.
    return np.append(theta[:-1], variance(theta[-1]) if max(probed) < FURTHEST_PROBE else np.nan)
