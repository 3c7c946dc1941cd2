"""Lines through the means, and design matrices with dependent columns."""

from typing import Any

import numpy as np

from .. import geometry
from ..checks import minimiser
from .regression import away_from_zero, problem

ACCURACY = 1e-8


def line(rng: np.random.Generator, n: int, sign: int) -> dict[str, Any]:
    """A `slope` of this sign that is not the best one, for data whose means are away from zero."""
    while True:
        case = problem(rng, n, 1, centre=3)
        x, y, slope = case["X"][:, 1], case["y"], case["beta"][1]
        if sign * slope < 0:
            continue
        if min(abs(x.mean()), abs(y.mean()), abs(slope), abs(y.mean() - slope * x.mean())) > 0.05:
            return {"x": x, "y": y, "slope": slope if sign else 0.0}


def column(rng: np.random.Generator, n: int, p: int, j: int) -> dict[str, Any]:
    return {**problem(rng, n, p), "j": j}


def dependent(rng: np.random.Generator, n: int, kind: str) -> dict[str, Any]:
    """The last column matters, so dropping it is no cure. Only in a `wide` X is it redundant.

    A case is kept only if the pseudo-inverse of XᵀX solves it too: that is a right method, but
    rounding sometimes lifts a zero singular value above its cut-off.
    """
    while True:
        ones, (u, v, w) = np.ones(n), rng.integers(-4, 9, (3, n))
        group = rng.permutation(n) % 2
        columns = {
            "none": [ones, u, v],
            "multiple": [ones, u, 2 * u, v],
            "sum": [ones, u + v, u, v, w],
            "categories": [ones, 0 * ones, group, 1 - group, u],
            "wide": [ones, u, u, v, 3 * ones, u - v],
        }[kind]
        X = np.column_stack(columns)
        y = (X @ away_from_zero(rng, len(columns), 0.6, 2) + rng.normal(0, 1.7, n)).round(1)
        if kind != "wide" and np.linalg.norm(geometry.new_direction(X, -1)) < 1:
            continue
        if kind == "sum" and not _misleads_the_inverse(X, y):
            continue
        inexact = np.linalg.norm(y - geometry.project(X, y)) > 1
        if inexact and minimiser.of_rss(np.linalg.pinv(X.T @ X) @ X.T @ y, X, y) < ACCURACY:
            return {"X": X, "y": y}


def _misleads_the_inverse(X: np.ndarray, y: np.ndarray) -> bool:
    """Whether rounding hides that XᵀX is singular, so that `inv` gives nonsense and no error."""
    try:
        inverse = np.linalg.inv(X.T @ X)
    except np.linalg.LinAlgError:
        return False
    return all(minimiser.of_rss(beta, X, y) > 1 for beta in (inverse @ X.T @ y, inverse @ (y @ X)))
