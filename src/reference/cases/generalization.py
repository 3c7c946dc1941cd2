"""Small problems in prediction, with attributes that have no column of ones."""

from typing import Any

import numpy as np

from .. import polynomials, prediction
from . import regression


def linear(rng: np.random.Generator, n: int, p: int | None = None) -> dict[str, Any]:
    """`x` has shape (n, p), or (n,) with no `p`."""
    case = regression.problem(rng, n, p or 1)
    return case | {"x": case["X"][:, 1] if p is None else case["X"][:, 1:]}


def new_points(rng: np.random.Generator, n: int, p: int | None = None) -> dict[str, Any]:
    beta = regression.away_from_zero(rng, (p or 1) + 1, 0.3, 4).round(1)
    return regression.attributes(rng, n, p) | {"beta": beta}


def logarithmic(rng: np.random.Generator, n: int, falling: bool = False) -> dict[str, Any]:
    """If `falling`, the slope is negative, and so are some of the logarithms."""
    x = (np.geomspace(0.4 if falling else 1, 60, n) * rng.uniform(0.7, 1.4, n)).round(1)
    rise = rng.uniform(2, 5) * np.log(60 / x if falling else x)
    y = rng.uniform(8, 15) + rise + rng.normal(0, 1, n)
    order = rng.permutation(n)
    return {"x": x[order], "y": y[order].round(1)}


def binned(rng: np.random.Generator, n: int, bins: int, outside: bool = True) -> dict[str, Any]:
    """Bins of unequal width, with a point inside each, on each edge and beyond each end.

    With no point `outside`, as in the handout, a slice that drops the outer groups drops two bins.
    The edges then start below zero and are not whole, and one `x` comes twice.
    """
    edges = np.cumsum(rng.integers(2, 6, bins + 1)).astype(float)
    if outside:
        placed = np.concatenate([edges, edges[:-1] + 1, [edges[0] - 1, edges[-1] + 1]])
    else:
        edges -= edges[0] + 1.5
        placed = np.concatenate([edges[:-1], edges[:-1] + 1, edges[:1]])
    others = rng.uniform(edges[0], edges[-1] - 0.1, n - len(placed)).round(1)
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


def curved(rng: np.random.Generator, n: int, degree: int, repeats: int = 0) -> dict[str, Any]:
    """`x` is spread over about [−2, 2], where low powers are well conditioned.

    Of its `n` values, `repeats` are copies of others.
    """
    x = np.linspace(-1.7, 2, n - repeats) + rng.uniform(-0.1, 0.1, n - repeats)
    x = rng.permutation(np.append(x, rng.choice(x, repeats))).round(1)
    y = rng.uniform(3, 6) + 4 * np.sin(1.5 * x + 0.5) + rng.normal(0, 1.5, n)
    return {"x": x, "y": y.round(1), "degree": degree}


def split(rng: np.random.Generator, n: int, held_out: int, max_degree: int) -> dict[str, Any]:
    """The validation set reaches beyond the training set.

    From three degrees on, its error rises before the last, where a search for the best would stop.
    """
    while True:
        train, validation = curved(rng, n, max_degree), curved(rng, held_out, max_degree)
        case = {
            "x_train": train["x"],
            "y_train": train["y"],
            "x_val": (1.2 * validation["x"]).round(1),
            "y_val": validation["y"],
            "max_degree": max_degree,
        }
        _, errors = polynomials.errors_by_degree(**case)
        if max_degree < 3 or np.diff(errors[:-1]).max() > 0.05:
            return case
