"""Makes the two data files of `housing-model`: `python -m tools.housing_data`."""

from pathlib import Path

import numpy as np
import pandas as pd

ROOT = Path(__file__).parents[1]
SEED = 3
"""Chosen so that least squares does about equally well within each of the two files."""
HANDED_OUT, HELD_OUT = 3000, 1500
DECIMALS_OF_SCALED = {"MedInc": 2, "AveRooms": 2, "AveBedrms": 2, "Population": 0, "AveOccup": 2}
UNKNOWN_AGE = -999


def perturbed(table: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """With a little noise in every attribute, so that no row equals one of the public file."""
    table, size = table.copy(), len(table)
    for column, decimals in DECIMALS_OF_SCALED.items():
        table[column] = (table[column] * np.exp(rng.normal(0, 0.03, size))).round(decimals)
    for column in ("Latitude", "Longitude"):
        table[column] = (table[column] + rng.normal(0, 0.03, size)).round(2)
    table["HouseAge"] = (table["HouseAge"] + rng.integers(-2, 3, size)).clip(1, 52)
    # pandas refuses to put a median such as 1135.5 into a column of whole numbers.
    return table.astype(float)


def is_typical(table: pd.DataFrame) -> pd.Series:
    return (table["AveOccup"] <= 6) & (table["AveRooms"] <= 10)


def with_faults(table: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Gaps go into typical districts only, so that none hides a district that must be dropped."""
    table, typical = table.copy(), table.index[is_typical(table)]
    faults = [
        ("HouseAge", UNKNOWN_AGE, 150),
        ("AveRooms", np.nan, 150),
        ("MedHouseVal", np.nan, 60),
    ]
    for column, value, count in faults:
        table.loc[rng.choice(typical, count, replace=False), column] = value
    repeated = table.loc[rng.choice(table.index, 90, replace=False)]
    return pd.concat([table, repeated]).sort_index()


def main() -> None:
    rng = np.random.default_rng(SEED)
    public = pd.read_csv(ROOT / "exercises/data/california_housing.csv.gz")
    shuffled = perturbed(public.iloc[rng.permutation(len(public))], rng)
    shuffled.index = pd.RangeIndex(1, len(shuffled) + 1, name="district")
    rest = shuffled.iloc[HANDED_OUT:]
    files = {
        "exercises/data/housing_districts.csv.gz": with_faults(shuffled.iloc[:HANDED_OUT], rng),
        "src/reference/housing_held_out.csv.gz": rest[is_typical(rest)].iloc[:HELD_OUT],
    }
    for name, table in files.items():
        table.to_csv(ROOT / name, compression={"method": "gzip", "mtime": 0})


if __name__ == "__main__":
    main()
