"""Small problems in prediction, with attributes that have no column of ones."""

from typing import Any

import numpy as np

from .. import prediction
from . import regression


def linear(rng: np.random.Generator, n: int, p: int | None = None) -> dict[str, Any]:
    """`x` has shape (n, p), or (n,) with no `p`."""
    case = regression.problem(rng, n, p or 1)
    return case | {"x": case["X"][:, 1] if p is None else case["X"][:, 1:]}


def new_points(rng: np.random.Generator, n: int, p: int | None = None) -> dict[str, Any]:
    beta = regression.away_from_zero(rng, (p or 1) + 1, 0.3, 4).round(1)
    return regression.attributes(rng, n, p) | {"beta": beta}


def logarithmic(rng: np.random.Generator, n: int) -> dict[str, Any]:
    x = (np.geomspace(1, 60, n) * rng.uniform(0.7, 1.4, n)).round(1)
    y = rng.uniform(8, 15) + rng.uniform(2, 5) * np.log(x) + rng.normal(0, 1, n)
    order = rng.permutation(n)
    return {"x": x[order], "y": y[order].round(1)}


def binned(rng: np.random.Generator, n: int, bins: int) -> dict[str, Any]:
    """Bins of unequal width, with a point inside each, on each edge and beyond each end."""
    edges = np.cumsum(rng.integers(2, 6, bins + 1)).astype(float)
    placed = np.concatenate([edges, edges[:-1] + 1, [edges[0] - 1, edges[-1] + 1]])
    others = rng.uniform(edges[0], edges[-1], n - len(placed)).round(1)
    x = rng.permutation(np.append(placed, others))
    y_hat = (2 + rng.uniform(0.5, 1.5) * x).round(1)
    y = (y_hat + regression.away_from_zero(rng, n, 0.3, 4)).round(1)
    return {"x": x, "y": y, "y_hat": y_hat, "edges": edges}


def nested(rng: np.random.Generator, n: int, p: int) -> dict[str, Any]:
    """Every column adds visibly to R²."""
    while True:
        case = linear(rng, n, p)
        if np.diff(prediction.nested_r_squared(case["x"], case["y"]), prepend=0).min() > 0.02:
            return case


def curved(rng: np.random.Generator, n: int, degree: int) -> dict[str, Any]:
    """`x` is spread over about [−2, 2], where low powers are well conditioned."""
    x = rng.permutation(np.linspace(-1.7, 2, n) + rng.uniform(-0.1, 0.1, n)).round(1)
    y = rng.uniform(3, 6) + 4 * np.sin(1.5 * x + 0.5) + rng.normal(0, 1.5, n)
    return {"x": x, "y": y.round(1), "degree": degree}


def split(rng: np.random.Generator, n: int, held_out: int, max_degree: int) -> dict[str, Any]:
    train, validation = curved(rng, n, max_degree), curved(rng, held_out, max_degree)
    return {
        "x_train": train["x"],
        "y_train": train["y"],
        "x_val": validation["x"],
        "y_val": validation["y"],
        "max_degree": max_degree,
    }
