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


def table_with_gaps(rng: np.random.Generator, n: int, gaps: dict[str, int]) -> pd.DataFrame:
    """Skewed columns, so that a mean is not a median, each with the given number of gaps.

    Where there is room, a column has a zero and a negative value that comes twice. They are its
    lowest, so an answer that takes any of them for a gap or a duplicate finds another median.
    """
    columns = {}
    for name, missing in gaps.items():
        known = np.cumsum(rng.lognormal(1, 1, n - missing) + 0.1).round(2)
        if len(known) > 4:
            known[:3] = -known[0], -known[0], 0
        columns[name] = rng.permutation(np.append(known, np.full(missing, np.nan)))
    return pd.DataFrame(columns, _labels(rng, n))


def sample(rng: np.random.Generator, n: int, p: int) -> tuple[np.ndarray, np.ndarray]:
    """Attributes with no column of ones. The intercept is far from 0, and σ² far from 1."""
    x = rng.normal(1, 2, (n, p)).round(1)
    return x, (8 + x @ rng.uniform(0.5, 2, p) + rng.normal(0, 4, n)).round(1)


def labelled_sample(rng: np.random.Generator, n: int, p: int) -> tuple[pd.DataFrame, pd.Series]:
    """The columns are not in alphabetical order, as those of the districts are not."""
    (x, y), labels = sample(rng, n, p), _labels(rng, n)
    return pd.DataFrame(x, labels, ["rooms", "age", "income"][:p]), pd.Series(y, labels)


def residuals_in_groups(
    rng: np.random.Generator, by: str, sizes: dict[str | float, int], wide: bool = False
) -> pd.DataFrame:
    """Groups of these sizes, whose biases alternate in sign. One row of the first comes twice.

    If `wide`, the table starts and ends with other columns, as that of the handout has others.
    """
    members = np.repeat(list(sizes), list(sizes.values()))
    biases = np.repeat(np.resize([-2, 2], len(sizes)), list(sizes.values()))
    residuals = (biases + rng.uniform(-1.9, 1.9, len(members))).round(2)
    residuals[1] = residuals[0]
    table = pd.DataFrame({by: members, "residual": residuals}, _labels(rng, len(members)))
    if wide:
        area, fitted = rng.uniform(1, 5, (2, len(table))).round(1)
        table = table.assign(area=area, fitted=fitted)[["area", "residual", by, "fitted"]]
    return table.iloc[rng.permutation(len(table))]
