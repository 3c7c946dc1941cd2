"""The districts that `housing-model` holds out, and small tables for its tasks."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd


@cache
def _held_out_table() -> pd.DataFrame:
    return pd.read_csv(Path(__file__).with_name("housing_held_out.csv.gz"), index_col="district")


def held_out() -> tuple[pd.DataFrame, np.ndarray]:
    """The eight attributes, and the target. `tools/housing_data.py` made the file."""
    table = _held_out_table()
    return table.drop(columns="MedHouseVal"), table["MedHouseVal"].to_numpy(copy=True)


def _labels(rng: np.random.Generator, n: int) -> np.ndarray:
    """They are not 0, 1, 2 and so on, as the rows of a cleaned table are not."""
    return rng.choice(np.arange(100, 1000), n, replace=False)


def table_with_gaps(rng: np.random.Generator, n: int, columns: list[str]) -> pd.DataFrame:
    """Skewed columns, so that a mean is not a median, each with a gap in a row of its own."""
    values = rng.lognormal(2, 1, (n, len(columns))).round(2)
    values[rng.choice(n, len(columns), replace=False), range(len(columns))] = np.nan
    return pd.DataFrame(values, _labels(rng, n), columns)


def sample(rng: np.random.Generator, n: int, p: int) -> tuple[np.ndarray, np.ndarray]:
    """Attributes with no column of ones. The intercept is far from 0, and σ² far from 1."""
    x = rng.normal(1, 2, (n, p)).round(1)
    return x, (8 + x @ rng.uniform(0.5, 2, p) + rng.normal(0, 4, n)).round(1)


def labelled_sample(rng: np.random.Generator, n: int, p: int) -> tuple[pd.DataFrame, pd.Series]:
    (x, y), labels = sample(rng, n, p), _labels(rng, n)
    return pd.DataFrame(x, labels, [f"x{j + 1}" for j in range(p)]), pd.Series(y, labels)


def residuals_in_groups(rng: np.random.Generator, n: int, by: str, groups: list) -> pd.DataFrame:
    """Each group has at least two rows, and residuals whose mean is not zero."""
    members = rng.permutation([*groups, *groups, *rng.choice(groups, n - 2 * len(groups))])
    return pd.DataFrame({by: members, "residual": rng.normal(1, 1, n).round(2)}, _labels(rng, n))
