"""Putting a table's rows and columns in the order of the expected table's."""

import math
import zlib
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from gabarito.core.messages import phrase
from gabarito.values.kind import Axis, Differs, WrongLabels
from gabarito.values.kinds.tables.cells import cell_key, columns_of, is_all_text, load_pandas
from gabarito.values.numeric import as_float
from gabarito.values.pairing import Groups, finite, pair_rows

_MAX_SURPLUS_READ = 100_000
"""A huge RangeIndex takes a few bytes to send, but listing its labels would take long."""


def wrong_row_count(got: Any, expected: Any) -> Differs:
    counts = {"got": len(got), "want": len(expected)}
    return Differs("shape", phrase("The number of rows is {got}, and should be {want}.", **counts))


def in_expected_order(got: Any, expected: Any) -> Any:
    """A DataFrame in the order of the expected one. Contents decide among repeated labels."""
    columns = label_groups(got.columns, expected.columns, "columns")
    rows = label_groups(got.index, expected.index, "rows")

    def positions(groups: Any, contents: Callable[[Any, np.ndarray], np.ndarray]) -> Any:
        if groups[1].max(initial=-1) + 1 == len(groups[1]):
            return np.argsort(groups[0])[groups[1]]
        return pair_rows(groups, contents(got, rows[0]), contents(expected, rows[1]))

    def sorted_columns(table: Any, group: np.ndarray) -> np.ndarray:
        # The rows are not paired yet, so a column is known by the values under each row label.
        return np.array([cells[np.lexsort((cells, group))] for cells in coordinates(table).T])

    got = got.iloc[:, positions(columns, sorted_columns)]
    order = positions(rows, lambda table, _: coordinates(table))
    return got if np.array_equal(order, np.arange(len(got))) else got.iloc[order]


def label_groups(got: Any, expected: Any, axis: Axis) -> Groups:
    """A number for each label of two indexes, which must have each label equally often."""
    if (positions := _positions_among_distinct(got, expected)) is not None:
        return positions, np.arange(len(expected))
    if len(got) > len(expected) + _MAX_SURPLUS_READ:
        raise wrong_row_count(got, expected)
    labels = got.tolist(), expected.tolist()
    # Only the expected labels are stored, so a student's cannot be chosen to stall the dict.
    known: dict[Hashable, int] = {}
    right = [known.setdefault(cell_key(label), len(known)) for label in labels[1]]
    mine = [known.get(cell_key(label), -1) for label in labels[0]]
    if Counter(mine) != Counter(right):
        lacking, surplus = Counter(right) - Counter(mine), Counter(mine) - Counter(right)
        missing = {n: label for n, label in zip(right, labels[1], strict=True) if n in lacking}
        extra = [label for n, label in zip(mine, labels[0], strict=True) if n < 0]
        repeated = {n: label for n, label in zip(right, labels[1], strict=True) if n in surplus}
        raise WrongLabels(list(missing.values()), extra, axis, list(repeated.values()))
    return np.array(mine, int), np.array(right, int)


def _positions_among_distinct(got: Any, expected: Any) -> np.ndarray | None:
    """The quick way for the usual index, if the two have the same labels, each of them once."""
    is_plain = expected.dtype.kind in "iufM" or (is_all_text(expected) and is_all_text(got))
    if not is_plain or got.dtype != expected.dtype or len(got) != len(expected):
        return None
    if not expected.is_unique:
        return None
    positions: np.ndarray = expected.get_indexer(got)
    is_complete = np.bincount(positions + 1, minlength=len(expected) + 1)[1:].all()
    return positions if is_complete else None


def coordinates(table: Any) -> np.ndarray:
    """A float for each cell, such that equal cells get equal ones and near numbers near ones."""
    columns = [_column_coordinates(column) for _, column in columns_of(table)]
    return finite(np.array(columns, float).reshape(table.shape[::-1]).T)


def _column_coordinates(column: Any) -> Any:
    if column.dtype.kind in "biuf":
        return column.to_numpy(float, na_value=math.nan)
    if column.dtype.kind == "M":
        moments = column.array.tz_convert(None) if column.array.tz else column.array
        return (moments.to_numpy() - np.datetime64(0, "s")) / np.timedelta64(1, "s")
    if str(column.dtype) in ("category", "str", "string") or is_all_text(column):
        # A missing cell has the code -1, which picks the NaN at the end.
        codes, distinct = load_pandas().factorize(column)
        return np.array([*map(_coordinate, distinct.tolist()), math.nan])[codes]
    return list(map(_coordinate, column.tolist()))


def _coordinate(cell: Any) -> float:
    key = cell_key(cell)
    if key is None or isinstance(key, int | float):
        return math.nan if key is None else as_float(key)
    if isinstance(key, load_pandas().Timestamp):
        return float((key.asm8 - np.datetime64(0, "s")) / np.timedelta64(1, "s"))
    return zlib.crc32(ascii(key).encode())
