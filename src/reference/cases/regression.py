"""Small, well-conditioned regression problems."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .. import gaussian, ols

LEAST_DENSITY = 1e-6
MAX_CONDITION = 30


def away_from_zero(rng: np.random.Generator, size: int, low: float, high: float) -> np.ndarray:
    return rng.choice([-1, 1], size) * rng.uniform(low, high, size)


def attributes(rng: np.random.Generator, n: int, p: int | None = None) -> dict[str, Any]:
    """`x` of shape (n, p), or (n,) with no `p`."""
    return {"x": rng.normal(3, 2, n if p is None else (n, p)).round(1)}


def problem(
    rng: np.random.Generator, n: int, p: int, centre: float = 1.0, quiet: bool = False
) -> dict[str, Any]:
    """Data, with a `beta` and a `sigma2` that are not the estimates, and that `beta`'s `y_hat`.

    The estimated variance is well above 1 or, if `quiet`, well below: near 1, a variance is too
    like its own root.
    """
    noise, least, most = (0.7, 0.3, 0.6) if quiet else (1.7, 1.5, np.inf)
    while True:
        X = ols.design_matrix(rng.normal(centre, 1.5, (n, p)).round(1))
        truth = away_from_zero(rng, p + 1, 0.6, 2)
        y = (X @ truth + rng.normal(0, noise, n)).round(1)
        if np.linalg.cond(X) > MAX_CONDITION:
            continue
        estimate = ols.coefficients(X, y)
        if least < ols.rss(X, y, estimate) / n < most and np.abs(estimate).min() > 0.2:
            break
    beta = (estimate + away_from_zero(rng, p + 1, 0.2, 0.5)).round(1)
    sigma2 = round(rng.uniform(*((0.3, 0.7) if rng.random() < 0.5 else (1.6, 4))), 1)
    return {"X": X, "y": y, "beta": beta, "sigma2": sigma2, "y_hat": (X @ beta).round(2)}


def predictions(rng: np.random.Generator, n: int, poor: bool = False) -> dict[str, Any]:
    """Predictions that are not a least-squares fit. `poor` ones are worse than the mean."""
    while True:
        case = problem(rng, n, 1)
        if poor:
            case["y_hat"] = (case["y"][::-1] + rng.uniform(1, 3)).round(1)
        quality = ols.r_squared(case["y"], case["y_hat"])
        if quality < -0.2 if poor else 0.2 < quality < 0.9:
            return case


def parameters(rng: np.random.Generator, n: int, p: int, extreme: bool = False) -> dict[str, Any]:
    """If `extreme`, each density is still a normal float, but their product underflows."""
    case = problem(rng, n, p)
    while not (extreme or is_ordinary(case, gaussian.log_likelihood, "sigma2")):
        case = problem(rng, n, p)
    if extreme:
        case["sigma2"] = 0.04
        case["y"] = (case["X"] @ case["beta"] + away_from_zero(rng, n, 4, 5)).round(1)
    return case


def is_ordinary(case: dict[str, Any], log_likelihood: Callable[..., float], noise: str) -> bool:
    """Whether no density is so small that an ε added to it would matter much.

    `noise` names the parameter of the noise, which is one number or one for each observation.
    """
    rows = zip(case["X"], case["y"], np.broadcast_to(case[noise], len(case["y"])), strict=True)
    return all(
        log_likelihood([x], [y], case["beta"], spread) > np.log(LEAST_DENSITY)
        for x, y, spread in rows
    )
