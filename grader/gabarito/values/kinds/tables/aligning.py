"""Putting a table's rows and columns in the order of the expected table's."""

import math
import zlib
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from gabarito.values.kind import (
    WrongLabels,
)
from gabarito.values.kinds.tables.cells import cell_key, columns_of
from gabarito.values.numeric import as_float

_MAX_ROWS_SEARCHED = 500
_FAR = 1e38
"""Where infinity lies when rows are paired. Twice this, for what is missing, fits a float32."""


def in_expected_order(got: Any, expected: Any) -> Any:
    """A DataFrame in the order of the expected one. Contents decide among repeated labels."""
    columns, rows = _groups(got.columns, expected.columns), _groups(got.index, expected.index)

    def positions(groups: Any, contents: Callable[[Any, np.ndarray], np.ndarray]) -> Any:
        if len(set(groups[1].tolist())) == len(groups[1]):
            return np.argsort(groups[0])[groups[1]]
        return _pairing(groups, contents(got, rows[0]), contents(expected, rows[1]))

    def sorted_columns(table: Any, group: np.ndarray) -> np.ndarray:
        # The rows are not paired yet, so a column is known by the values under each row label.
        return np.array([cells[np.lexsort((cells, group))] for cells in _coordinates(table).T])

    got = got.iloc[:, positions(columns, sorted_columns)]
    return got.iloc[positions(rows, lambda table, _: _coordinates(table))]


def _groups(got: Any, expected: Any) -> tuple[np.ndarray, np.ndarray]:
    """A number for each label of two indexes, which must have each label equally often."""
    labels = got.tolist(), expected.tolist()
    # Only the expected labels are stored, so a student's cannot be chosen to stall the dict.
    known: dict[Hashable, int] = {}
    right = [known.setdefault(cell_key(label), len(known)) for label in labels[1]]
    mine = [known.get(cell_key(label), -1) for label in labels[0]]
    if Counter(mine) != Counter(right):
        lacking, surplus = Counter(right) - Counter(mine), Counter(mine) - Counter(right)
        missing = {n: label for n, label in zip(right, labels[1], strict=True) if n in lacking}
        extra = [label for n, label in zip(mine, labels[0], strict=True) if n in surplus]
        raise WrongLabels(list(missing.values()), extra)
    return np.array(mine, int), np.array(right, int)


def _coordinates(table: Any) -> np.ndarray:
    """A float for each cell, such that equal cells get equal ones and near numbers near ones."""

    def coordinate(key: Any) -> float:
        if key is None or isinstance(key, int | float):
            return math.nan if key is None else as_float(key)
        return zlib.crc32(ascii(key).encode())

    columns = [
        [coordinate(cell_key(cell)) for cell in column.tolist()] for _, column in columns_of(table)
    ]
    cells = np.array(columns, float).reshape(table.shape[::-1]).T
    return np.nan_to_num(cells.clip(-_FAR, _FAR), nan=2 * _FAR)


def _pairing(groups: tuple[np.ndarray, np.ndarray], mine: np.ndarray, right: np.ndarray) -> Any:
    """For each row of `right`, the position of the row of `mine` in its group that is most alike.

    Sorting both pairs nearly all of them. Rounding can upset that order, so any rows that then
    differ are paired again by nearness.
    """
    orders = []
    for group, rows in zip(groups, (mine, right), strict=True):
        # The last digits of one column must not outweigh the other columns.
        keys = np.column_stack([group, rows.round(9).astype(np.float32), rows]).tolist()
        orders.append(sorted(range(len(keys)), key=keys.__getitem__))
    positions = np.array(orders[0], int)[np.argsort(orders[1])]
    differing: dict[int, list[int]] = {}
    for row in np.flatnonzero(~np.isclose(mine[positions], right, 1e-12, 1e-12).all(axis=1)):
        differing.setdefault(groups[1][row], []).append(int(row))
    for places in differing.values():
        if 1 < len(places) <= _MAX_ROWS_SEARCHED:
            order = _nearest(mine[positions[places]], right[places])
            positions[places] = positions[places][order]
    return positions


def _nearest(mine: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The order of `mine` that gives each row of `right` its nearest, unless that is no better."""
    scale = np.abs(right).max(axis=0, initial=1e-9, where=np.abs(right) < _FAR)
    gaps = np.array([(((mine - row) / scale).clip(-2, 2) ** 2).sum(axis=1) for row in right])
    picks, taken = np.zeros(len(gaps), int), np.zeros(len(gaps))
    for row in np.argsort(gaps.min(axis=1), kind="stable"):
        picks[row] = np.argmin(gaps[row] + taken)
        taken[picks[row]] = np.inf
    is_better = gaps[:, picks].diagonal().max() <= gaps.diagonal().max()
    return picks if is_better else np.arange(len(gaps))
