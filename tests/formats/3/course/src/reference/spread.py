import numpy as np


def expected(x: np.ndarray) -> float:
    return float(np.ptp(x))


def case(rng: np.random.Generator, n: int) -> dict[str, np.ndarray]:
    return {"x": rng.uniform(1, 50, n).round(1)}
