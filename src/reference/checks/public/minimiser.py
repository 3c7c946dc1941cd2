"""The self-check of a least-squares fit that is not unique."""

import numpy as np


def of_rss(beta: np.ndarray, best: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """‖Xβ − ŷ‖ / ‖y − ŷ‖, as in the statement."""
    return float(np.linalg.norm(X @ (beta - best)) / np.linalg.norm(y - X @ best))
