"""Small problems in logistic regression."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import optimize, special

from .. import logistic, ols
from ..checks.logistic import shortfall
from .regression import away_from_zero

Data = tuple[np.ndarray, np.ndarray]

ACCURACY = 1e-3
"""How near the maximum log-likelihood each of the usual searches must get."""
NEAR, FAR = 0.4, 0.6
"""A near miss falls short by at most 0.5. A slow descent is one, and another model is not."""
FLATNESS = 0.0065, 0.008
"""The least curvature of the cross-entropy, as at the fit to the standardised tumours."""


def logits(rng: np.random.Generator, n: int, extreme: bool = False) -> dict[str, Any]:
    """One is exactly 0, which falls between the branches for each sign, and two are about ±11.

    If `extreme`, the exponential overflows at both ends, and only just at one more value. The
    first is then the lowest, because `np.vectorize` takes its type from a guard that returns 0.
    """
    z = np.linspace(-4, 4, n) + rng.uniform(-0.5, 0.5, n)
    z[[0, -1]] = -rng.uniform(10.2, 12), rng.uniform(10.2, 12)
    z[n // 2 - 1 : n // 2 + 2] = -rng.uniform(0.2, 0.9), 0, rng.uniform(0.2, 0.9)
    if extreme:
        z[[0, -2, -1]] = -rng.integers(750, 1000), rng.integers(711, 720), rng.integers(750, 1000)
    return {"z": np.append(z[0], rng.permutation(z[1:])).round(1)}


def probabilities(
    rng: np.random.Generator, n: int | None = None, extreme: bool = False
) -> dict[str, Any]:
    """A vector, or one number with no `n`."""
    eta = (0.5 + away_from_zero(rng, n or 1, 0.05, 0.48)).round(2)
    if extreme:
        eta[:2] = rng.integers(1, 10) / 1e8, 1 - rng.integers(1, 10) / 1e8
    return {"eta": eta if n else float(eta[0])}


def model(rng: np.random.Generator, n: int, p: int, extreme: bool = False) -> dict[str, Any]:
    """Logits within ±5, and both classes, unless there is only one row, whose class is 0.

    If `extreme`, three are of 50 to 100 in size: two certain and wrong, one certain and right.
    """
    while True:
        X = ols.design_matrix(rng.normal(0, 1.3, (n, p)).round(1))
        beta = away_from_zero(rng, p + 1, 0.4, 1.5).round(1)
        y = (rng.random(n) < logistic.posterior(X, beta)).astype(int)
        if (1 < y.sum() < n - 1 if n > 1 else y[0] == 0) and np.abs(X @ beta).max() < 5:
            break
    if extreme:
        X[:3, 1] += (np.array([1, -1, 1]) * rng.uniform(60, 90, 3) / beta[1]).round()
        y[:3] = 0, 1, 1
    return {"X": X, "y": y, "beta": beta}


def overlapping(
    rng: np.random.Generator, n: int, p: int, flat: bool = False, steep: bool = False
) -> dict[str, Any]:
    """Classes with a moderate β̂, which each of the usual searches finds.

    If `flat`, the last attribute varies so little that a descent is as slow as on the tumours.
    Two correlated attributes would do that too, but Powell's method can stall on them.
    If `steep`, some rows are classified so surely that Newton's method is as slow as on them.
    """
    if steep:
        drawn = _with_sure_rows(rng, n, p)
    elif flat and p == 1:
        drawn = _with_only_a_narrow_column(rng, n)
    else:
        drawn = _with_large_slopes(rng, n, p, flat)
    return next(
        {"X": X, "y": y}
        for X, y in drawn
        if (not flat or _is_as_slow_as_the_tumours(X, y))
        and all(shortfall(beta, X, y) < ACCURACY for beta in _searches(X, y))
    )


def _with_large_slopes(rng: np.random.Generator, n: int, p: int, flat: bool) -> Iterator[Data]:
    """Large slopes keep a penalised fit, and a least-squares one, far from the maximum."""
    while True:
        case = model(rng, n, p - flat)
        X, y = case["X"], case["y"]
        if logistic.separable(X, y):
            continue
        best = logistic.newton(X, y)
        if np.abs(best).max() > 2.5 or np.abs(best[1:]).max() < 1.2:
            continue
        no_intercept = np.append(0, logistic.newton(X[:, 1:], y))
        if shortfall(no_intercept, X, y) < FAR:
            continue
        # An answer that centres the attributes must remember to move the intercept back.
        centred = np.append(X.mean(axis=0) @ best, best[1:])
        if not flat and shortfall(centred, X, y) < 0.05:
            continue
        for X_tried in _with_a_narrow_column(rng, X, y, best) if flat else [X]:
            if not _slow_descent_is_near(X_tried, y):
                break
            yield X_tried, y


def _with_sure_rows(rng: np.random.Generator, n: int, p: int) -> Iterator[Data]:
    """A fifth of the rows lie far out, on their own class's side, and the rest are mixed near 0.

    On the tumours, four steps of Newton's method stop more than 0.01 short, and five do not.
    """
    y, sure = np.arange(n) % 2, n // 5
    while True:
        attributes = rng.normal(0, 0.03, (n, p))
        attributes[:sure, 0] = (2 * y[:sure] - 1) * rng.uniform(4, 4.7, sure)
        order = rng.permutation(n)
        X, labels = ols.design_matrix(attributes[order].round(2)), y[order]
        early, late = (shortfall(_newton_steps(X, labels, steps), X, labels) for steps in (4, 5))
        if early > 0.015 and late < 0.003 and _slow_descent_is_near(X, labels):
            yield X, labels


def _with_only_a_narrow_column(rng: np.random.Generator, n: int) -> Iterator[Data]:
    """With hundreds of rows, a descent that ends on too large a gradient falls short.

    One class is a little larger. So a slow descent soon finds the intercept, and a search in the
    wrong direction still runs away.
    """
    X, y = np.ones((n, 1)), (rng.permutation(n) < 0.43 * n).astype(int)
    while True:
        for wider in _with_a_narrow_column(rng, X, y, logistic.newton(X, y), spread=0.17):
            yield wider, y


def _with_a_narrow_column(
    rng: np.random.Generator, X: np.ndarray, y: np.ndarray, best: np.ndarray, spread: float = 0.23
) -> Iterator[np.ndarray]:
    """Copies of `X` with one more column, which varies little and so gives ℓ a long, low ridge.

    From zeros, ℓ rises by only about 0.25 along the ridge, so a slow descent is still a near miss.
    One step of Newton's method from the `best` fit to `X` is enough to estimate that rise.
    """
    eta = special.expit(X @ best)
    for _ in range(1000):
        wider = np.column_stack([X, rng.normal(0, spread, len(y)).round(2)])
        curvature = wider.T * (eta * (1 - eta)) @ wider
        sizes, directions = np.linalg.eigh(curvature)
        if FLATNESS[0] < sizes[0] / len(y) < FLATNESS[1]:
            peak = np.append(best, 0) + np.linalg.solve(curvature, (y - eta) @ wider)
            rise = sizes[0] * (peak @ directions[:, 0]) ** 2 / 2
            if 0.2 < rise < 0.28 and not logistic.separable(wider, y):
                yield wider


def _slow_descent_is_near(X: np.ndarray, y: np.ndarray) -> bool:
    return shortfall(_descent(X, y, 0.01, 1000), X, y) <= NEAR


def _is_as_slow_as_the_tumours(X: np.ndarray, y: np.ndarray) -> bool:
    """On them, 2,000 steps of 0.1 stop more than 0.01 short of the maximum, and 3,000 do not."""
    early, late = (shortfall(_descent(X, y, 0.1, steps), X, y) for steps in (2000, 3000))
    return early > 0.012 and late < 0.005


def _descent(X: np.ndarray, y: np.ndarray, rate: float, steps: int) -> np.ndarray:
    """The gradient descent that tutorials show, which stops short on most problems."""
    beta = np.zeros(X.shape[1])
    for _ in range(steps):
        beta -= rate / len(y) * (special.expit(X @ beta) - y) @ X
    return beta


def _newton_steps(X: np.ndarray, y: np.ndarray, steps: int) -> np.ndarray:
    beta = np.zeros(X.shape[1])
    for _ in range(steps):
        eta = special.expit(X @ beta)
        beta += np.linalg.solve(X.T * (eta * (1 - eta)) @ X, (y - eta) @ X)
    return beta


def _searches(X: np.ndarray, y: np.ndarray) -> Iterator[np.ndarray]:
    signed = (2 * y - 1)[:, None] * X

    def cost(beta: np.ndarray) -> float:
        return -special.log_expit(signed @ beta).mean()

    for method in ("Nelder-Mead", "Powell", "BFGS", "L-BFGS-B", "TNC"):
        yield optimize.minimize(cost, np.zeros(X.shape[1]), method=method).x
    yield optimize.minimize(lambda beta: len(y) * cost(beta), np.zeros(X.shape[1]), method="TNC").x


def decisions(rng: np.random.Generator, n: int, p: int, cutoff: float) -> dict[str, Any]:
    """A logit lies between each two thresholds that an answer might use, and one is exactly 0.

    Two more lie just either side of the cutoff, where a rounded probability would be a tie.
    Values are multiples of 1/128, so that the logits, and the tie at a cutoff of 0.5, are exact.
    """
    thresholds = np.unique([0, cutoff, logistic.logit(cutoff)])
    grid = np.setdiff1d(np.arange(-28, 29) / 8, thresholds)
    intervals = np.split(grid, np.searchsorted(grid, thresholds))
    z = [0, *(rng.choice(interval) for interval in intervals)]
    z += list((np.round(128 * logistic.logit(cutoff)) + np.array([-1, 1])) / 128)
    z = [*z, *rng.choice(grid, n)][:n]
    X = ols.design_matrix(rng.integers(-6, 7, (n, p)) / 2)
    beta = rng.choice([-1.5, -1, -0.75, 0.75, 1, 1.5], p + 1)
    beta[1] = rng.choice([-0.5, 0.5])
    X[:, 1] += (rng.permutation(z) - X @ beta) / beta[1]
    return {"X": X, "beta": beta, "cutoff": cutoff}


def predictions(
    rng: np.random.Generator, n: int, y: int | None = None, y_hat: int | None = None
) -> dict[str, Any]:
    """`y` or `y_hat` is the only class in that vector. The outcomes that occur differ in number."""
    outcomes = 4 if y is None and y_hat is None else 2
    while True:
        true, predicted = (
            rng.integers(0, 2, n) if only is None else np.full(n, only) for only in (y, y_hat)
        )
        if np.count_nonzero(np.unique(np.bincount(2 * true + predicted))) == outcomes:
            return {"y": true, "y_hat": predicted}


def plane(rng: np.random.Generator, cutoff: float, signs: list[int]) -> dict[str, Any]:
    """Coefficients with these signs, which differ in size from each other and from 1."""
    sizes = rng.permutation([rng.uniform(0.3, 0.8), rng.uniform(1.3, 2), rng.uniform(2.4, 4)])
    return {"beta": (sizes * signs).round(1), "cutoff": cutoff}
