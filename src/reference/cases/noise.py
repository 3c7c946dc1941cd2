"""Problems about the noise: simulations, grids, quartiles, unequal variances and caps."""

from typing import Any

import numpy as np

from .. import gaussian, noise, ols
from .regression import (
    MAX_CONDITION,
    TIGHT_VARIANCE,
    away_from_zero,
    close_to_line,
    is_ordinary,
    parameters,
    problem,
)

LARGE = 5_000


def simulation(
    rng: np.random.Generator,
    n: int,
    p: int,
    sigma2: float,
    repeats: int = 1,
    seed: int | None = None,
) -> dict[str, Any]:
    """The means stand well clear of the noise, so that leaving them out shows."""
    while True:
        X = ols.design_matrix(rng.normal(0.3, 1.5, (n, p)).round(1))
        if np.linalg.cond(X) < MAX_CONDITION:
            break
    if n > LARGE:
        # Every worker is sent the case, and single precision halves it. Small integers would be
        # smaller still, but a right answer may build its result with `np.zeros_like`.
        X = X.astype(np.float32)
    beta = (np.sqrt(sigma2) * away_from_zero(rng, p + 1, 2, 4)).round(1)
    if seed is None:
        seed = int(rng.integers(10_000))
    return {"X": X, "beta": beta, "sigma2": sigma2, "repeats": repeats, "seed": seed}


def grid(
    rng: np.random.Generator, n: int, rows: int, columns: int, untidy: bool = False, **kind: Any
) -> dict[str, Any]:
    """An `untidy` grid is out of order and unevenly spaced, has a slope of 0 and repeats a row.

    `kind` goes to `parameters`. The steps shrink with the noise, to keep the lines near the data.
    """
    case = parameters(rng, n, 1, **kind)
    intercept, slope = case["beta"]
    step = 0.05 if case["sigma2"] < 0.1 else 0.5
    intercepts = intercept + step * np.arange(-1, rows - 1)
    slopes = slope + 0.4 * step * np.arange(-1, columns - 1)
    if untidy:
        intercepts = np.append(intercepts[1:], intercepts[1])
        slopes = np.append([-abs(slope) - 0.1, 0.5, 0], slopes[3:])
        # These lines pass far from the data, where a narrower density would underflow.
        case["sigma2"] = 16.0
    return {
        **case,
        "x": case["X"][:, 1],
        "intercepts": intercepts.round(2),
        "slopes": slopes.round(2),
    }


def spread(rng: np.random.Generator, n: int, signed: bool = False) -> dict[str, Any]:
    """Whole numbers `x` with ties on the cuts or, if `signed`, eighths on both sides of 0.

    Sending ties up, sending them down and splitting by rank give three different sets of groups,
    each group with two or more members. Eighths are exact in binary, so rounding breaks no tie.
    """
    while True:
        x = rng.gamma(2, n / 3, n).round()
        # The rules for quantiles differ most where a cut falls between two values.
        if signed and np.quantile(x, 0.25) in x:
            continue
        sizes = {
            tuple(np.bincount(noise.quartiles(x), minlength=4)),
            tuple(np.bincount(3 - noise.quartiles(-x), minlength=4)),
            tuple(map(len, np.array_split(x, 4))),
        }
        if len(sizes) == 3 and min(map(min, sizes)) > 1:
            residuals = rng.normal(0, 1 + 3 * x / x.max()).round(1)
            return {"x": (x - np.median(x) - 1) / 8 if signed else x, "residuals": residuals}


def unequal(
    rng: np.random.Generator,
    n: int,
    p: int,
    scale: float = 1,
    extreme: bool = False,
    tight: bool = False,
) -> dict[str, Any]:
    """With a large `scale` and `n`, a product of the variances overflows, as on the full data.

    If `extreme`, each density is still a normal float, but the product of a few underflows.
    If `tight`, the log-likelihood is positive.
    """
    if tight:
        variances = TIGHT_VARIANCE * rng.permutation(np.geomspace(0.5, 3, n))
        return {**close_to_line(rng, problem(rng, n, p)), "variances": variances.round(3)}
    variances = scale * rng.permutation(np.geomspace(0.3, rng.uniform(4, 9), n)).round(1)
    while True:
        case = {**problem(rng, n, p), "variances": variances}
        if extreme:
            return _far_from_line(rng, case, 20 * np.sqrt(variances))
        if is_ordinary(case, gaussian.log_likelihood, "variances"):
            return case


def laplace(
    rng: np.random.Generator,
    n: int,
    p: int,
    scale: float = 1,
    extreme: bool = False,
    tight: bool = False,
) -> dict[str, Any]:
    """`scale`, `extreme` and `tight` are as in `unequal`."""
    if tight:
        return {**close_to_line(rng, problem(rng, n, p)), "b": 0.12}
    while True:
        case = problem(rng, n, p)
        # With b = 0.5 the normalising term would vanish, and with 1 or 2 mistakes would coincide.
        case["b"] = scale * float(rng.choice([0.3, 0.7, 0.8, 1.3, 1.6, 2.4, 3.1]))
        if extreme:
            return _far_from_line(rng, case, 200 * case["b"])
        if is_ordinary(case, noise.laplace_log_likelihood, "b"):
            return case


def _far_from_line(
    rng: np.random.Generator, case: dict[str, Any], distance: float | np.ndarray
) -> dict[str, Any]:
    errors = distance * away_from_zero(rng, len(case["y"]), 1, 1.2)
    return {**case, "y": (case["X"] @ case["beta"] + errors).round(1)}


def capped(rng: np.random.Generator, n: int, above: int, ties: int, cap: float) -> dict[str, Any]:
    """`above` targets exceed the cap, and `ties` more lie exactly on it."""
    while True:
        case = problem(rng, n, 1)
        x, y = case["X"][:, 1], case["y"]
        reaching = np.argsort(-y)[: above + ties]
        y = (y + cap - (y[reaching[-1]] if ties else np.sort(y)[-above - 1] + 0.3)).round(1)
        y[reaching[above:]] = cap
        counts = np.sum(y > cap), np.sum(y == cap)
        if counts == (above, ties) and len(np.unique(x[y < cap])) > 2:
            lost = ols.coefficients(case["X"], y - np.minimum(y, cap))[1]
            if above == 0 or abs(lost) > 0.02:
                return {"x": x, "y": y, "cap": cap}
