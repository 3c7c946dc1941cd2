"""Small, well-conditioned regression problems."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .. import gaussian, ols

LEAST_DENSITY = 1e-6
MAX_CONDITION = 30
TIGHT_VARIANCE = 0.02
"""A Gaussian this narrow has densities above 1."""


def away_from_zero(rng: np.random.Generator, size: int, low: float, high: float) -> np.ndarray:
    return rng.choice([-1, 1], size) * rng.uniform(low, high, size)


def attributes(
    rng: np.random.Generator, n: int, p: int | None = None, ones: bool = False
) -> dict[str, Any]:
    """`x` of shape (n, p), or (n,) with no `p`. With `ones`, its first attribute is always 1."""
    x = rng.normal(3, 2, n if p is None else (n, p)).round(1)
    if ones:
        x[:, 0] = 1
    return {"x": x}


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


def any_shape(rng: np.random.Generator, n: int, p: int, zeros: bool = False) -> dict[str, Any]:
    """For tasks that fit nothing, so that X may be square or wide. With `zeros`, `beta` is 0."""
    while True:
        case = problem(rng, n if n > p + 1 else p + 4, p)
        X, y = case["X"][:n], case["y"][:n]
        if np.linalg.cond(X) < MAX_CONDITION and X.any(axis=0).all():
            return {"X": X, "y": y, "beta": np.zeros(p + 1) if zeros else case["beta"]}


def predictions(
    rng: np.random.Generator, n: int, poor: bool = False, below: float = -0.2, exact: bool = False
) -> dict[str, Any]:
    """Predictions that are not a least-squares fit, unless they are `exact`.

    `poor` ones are worse than the mean, with an R² under `below`.
    """
    while True:
        case = problem(rng, n, 1)
        if exact:
            return {**case, "y_hat": case["y"].copy()}
        if poor:
            case["y_hat"] = (case["y"][::-1] + rng.uniform(1, 3)).round(1)
        quality = ols.r_squared(case["y"], case["y_hat"])
        if quality < below if poor else 0.2 < quality < 0.9:
            return case


def parameters(
    rng: np.random.Generator,
    n: int,
    p: int,
    tight: bool = False,
    extreme: bool = False,
    sigma: float = 0.2,
) -> dict[str, Any]:
    """If `tight`, the log-likelihood is positive.

    If `extreme`, the noise is `sigma`, and each density is still a normal float, but their product
    underflows. With a large `sigma` and `n`, so does the constant when it is raised to the power N.
    """
    case = problem(rng, n, p)
    if tight:
        return {**close_to_line(rng, case), "sigma2": TIGHT_VARIANCE}
    while not (extreme or is_ordinary(case, gaussian.log_likelihood, "sigma2")):
        case = problem(rng, n, p)
    if extreme:
        case["sigma2"] = round(sigma**2, 6)
        case["y"] = (case["X"] @ case["beta"] + sigma * away_from_zero(rng, n, 20, 25)).round(1)
    return case


def close_to_line(rng: np.random.Generator, case: dict[str, Any]) -> dict[str, Any]:
    """The case with small errors, of which the last is exactly 0 however it is computed."""
    X, errors = case["X"].copy(), away_from_zero(rng, len(case["y"]), 0.03, 0.15)
    X[-1, 1:], errors[-1] = 0, 0
    return {**case, "X": X, "y": (X @ case["beta"] + errors).round(2)}


def is_ordinary(case: dict[str, Any], log_likelihood: Callable[..., float], noise: str) -> bool:
    """Whether no density is so small that an ε added to it would matter much.

    `noise` names the parameter of the noise, which is one number or one for each observation.
    """
    rows = zip(case["X"], case["y"], np.broadcast_to(case[noise], len(case["y"])), strict=True)
    return all(
        log_likelihood([x], [y], case["beta"], spread) > np.log(LEAST_DENSITY)
        for x, y, spread in rows
    )
