"""The self-check of a logistic fit."""

import numpy as np


def shortfall(beta: np.ndarray, best: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """How far ℓ(β) is below ℓ(best). The labels drop out, because `best` is the maximum."""
    mine, right = X @ beta / 2, X @ best / 2
    return float(np.sum(np.log(np.cosh(mine) / np.cosh(right)) - np.tanh(right) * (mine - right)))
