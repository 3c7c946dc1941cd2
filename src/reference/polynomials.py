"""Least-squares polynomials in one attribute."""

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial, chebyshev, polyutils
from numpy.typing import ArrayLike

from . import inputs, ols, prediction


def fit(x: ArrayLike, y: ArrayLike, degree: int) -> Chebyshev:
    """The fitted polynomial, to be called on new values of `x`.

    High powers of `x` are nearly dependent columns. Chebyshev polynomials over the range of `x`
    span the same functions, and stay well apart.
    """
    x = inputs.finite("x", x, 1)
    if len(np.unique(x)) <= max(degree, 1):
        raise ValueError(f"x has too few distinct values for a polynomial of degree {degree}")
    domain = np.array([x.min(), x.max()])
    basis = chebyshev.chebvander(polyutils.mapdomain(x, domain, Chebyshev.window), degree)
    return Chebyshev(ols.coefficients(basis, y), domain)


def coefficients(x: ArrayLike, y: ArrayLike, degree: int) -> np.ndarray:
    """The fit's coefficients of 1, x, x², ... To predict, `fit` is the more accurate."""
    found = fit(x, y, degree).convert(kind=Polynomial).coef
    # Converting drops leading terms that are exactly zero.
    return np.pad(found, (0, degree + 1 - len(found)))


def errors_by_degree(
    x_train: ArrayLike, y_train: ArrayLike, x_val: ArrayLike, y_val: ArrayLike, max_degree: int
) -> tuple[np.ndarray, np.ndarray]:
    """Training and validation RMSE, for each degree from 1, of the fit to the training set."""
    x_train, x_val = inputs.finite("x_train", x_train, 1), inputs.finite("x_val", x_val, 1)
    curves = [fit(x_train, y_train, degree) for degree in range(1, max_degree + 1)]
    return (
        np.array([prediction.rmse(y_train, curve(x_train)) for curve in curves]),
        np.array([prediction.rmse(y_val, curve(x_val)) for curve in curves]),
    )
