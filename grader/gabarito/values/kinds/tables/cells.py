"""Reading the cells and labels of a table, without importing pandas until one is met."""

import datetime
import sys
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

SCALARS = ("Timestamp", "Timedelta", "Period", "Interval")
RELATIVES: dict[type, str] = dict.fromkeys([datetime.datetime, np.datetime64], "Timestamp")
RELATIVES |= dict.fromkeys([datetime.timedelta, np.timedelta64], "Timedelta")
ORIGINAL_TYPE = "original_type"
"""The key, in a decoded DataFrame's `attrs`, of the class of the table that it stands for."""


def load_pandas() -> Any:
    import pandas

    return pandas


def pandas_classes(*names: str) -> tuple[type, ...]:
    """These classes of pandas, if it is loaded. Until it is, no value can be one of them."""
    found = (getattr(sys.modules.get("pandas"), name, None) for name in names)
    return tuple(filter(None, found))


@dataclass(frozen=True)
class Remark:
    """Text in the place of a value: the reason for a refusal, or a cell as feedback quotes it."""

    text: str


def columns_of(table: Any) -> Iterable[tuple[Any, Any]]:
    """As `table.items()`, which in pandas 2 looks each label up, and can fail to find it."""
    return ((name, table.iloc[:, place]) for place, name in enumerate(table.columns.tolist()))


def cell_key(cell: Any) -> Any:
    """A label or a cell in one spelling, in which whatever is missing is None."""
    if isinstance(cell, str | int | float | None):
        return cell if cell == cell else None
    if isinstance(cell, tuple):
        return tuple(map(cell_key, cell))
    if cell is (pd := load_pandas()).NA or cell is pd.NaT:
        return None
    if isinstance(cell, datetime.date):
        moment = pd.Timestamp(cell)
        return moment if moment.tzinfo is None else moment.tz_convert("UTC")
    # pandas allows even a list as a label.
    return cell if isinstance(cell, Hashable) else Remark(repr(cell))


def cell_type(cell: Any) -> type | None:
    """`float` for any number, `list` for any container, None if missing, or else its type."""
    if not isinstance(cell, str | int | float) and not load_pandas().api.types.is_scalar(cell):
        return list
    return None if (key := cell_key(cell)) is None else float if isinstance(key, int) else type(key)


def is_all_text(labelled: Any) -> bool:
    """Whether a Series or an Index holds Python's strings and nothing else, not even a gap."""
    if labelled.dtype.kind != "O" or getattr(labelled, "nlevels", 1) > 1:
        return False
    return bool(load_pandas().api.types.infer_dtype(np.asarray(labelled), skipna=False) == "string")


def frame_of(columns: list[Any], index: Any, names: Any) -> Any:
    pd = load_pandas()
    rows = pd.RangeIndex(len(index))
    # Each dtype is stated, or else pandas would turn objects into text or dates.
    columns = [pd.Series(values, rows, values.dtype, copy=False) for values in columns]
    frame = pd.DataFrame(dict(enumerate(columns)), rows)
    frame.index, frame.columns = index, names
    return frame
