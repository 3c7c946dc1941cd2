"""Checks on arguments. Each raises ValueError, saying what is wrong."""

import numpy as np
from numpy.typing import ArrayLike


def finite(name: str, values: ArrayLike, *dimensions: int) -> np.ndarray:
    """`values` as an array of floats, with one of these numbers of axes (or with any)."""
    array = np.asarray(values, dtype=float)
    if dimensions and array.ndim not in dimensions:
        wanted = " or ".join(map(str, dimensions))
        raise ValueError(f"{name} must have {wanted} axes, but its shape is {array.shape}")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} holds values that are not finite")
    return array


def vector(name: str, values: ArrayLike, length: int) -> np.ndarray:
    array = finite(name, values)
    if array.shape != (length,):
        raise ValueError(f"{name} must have shape ({length},), but its shape is {array.shape}")
    return array


def data(X: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    X = finite("X", X, 2)
    return X, vector("y", y, len(X))


def positive(name: str, values: ArrayLike) -> np.ndarray:
    array = finite(name, values)
    if not (array > 0).all():
        raise ValueError(f"{name} must be positive")
    return array


def degrees_of_freedom(X: np.ndarray) -> int:
    """N − p − 1, which must be positive for the residuals to say anything about the noise."""
    rows, columns = X.shape
    if rows <= columns:
        raise ValueError(f"N must exceed p + 1, but N = {rows} and p + 1 = {columns}")
    return rows - columns
