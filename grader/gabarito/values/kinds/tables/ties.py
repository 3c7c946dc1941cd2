"""Rows that tie in a table's sort are right in any order."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from gabarito.core.comparison import Comparison
from gabarito.values.kinds.tables.aligning import coordinates
from gabarito.values.kinds.tables.cells import cell_key, columns_of
from gabarito.values.pairing import pair_rows

INDEX = "<index>"
"""Among a comparison's `sort_keys`, it stands for the labels of the rows."""
_ROUNDING = 1e-12


def with_ties_as_expected(got: Any, expected: Any, options: Comparison) -> Any:
    """`got` has the expected columns. A row moves only among the places of rows that tie."""
    is_by_place = options.index == "ignored" or (is_numbered(got) and is_numbered(expected))
    # With no option, order counts only because numbered rows are paired by their numbers.
    order_counts = options.order == "checked" or (is_by_place and options.order is None)
    if options.sort_keys is None or options.ties == "checked" or not order_counts:
        return got
    if len(got) != len(expected) or len(got) < 2:
        return got
    groups = _tie_groups(expected, options.sort_keys)
    if groups[-1] == len(groups) - 1:
        return got
    cells = [coordinates(table) for table in (got, expected)]
    if not is_by_place:
        labels = (coordinates(table.index.to_flat_index().to_frame()) for table in (got, expected))
        cells = [np.column_stack(pair) for pair in zip(labels, cells, strict=True)]
    moved = got.iloc[pair_rows((groups, groups), *cells)]
    return moved.set_axis(got.index) if is_by_place else moved


def is_numbered(table: Any) -> bool:
    index = table.index
    is_whole = index.dtype.kind == "i" and index.name is None
    return bool(is_whole and np.array_equal(index, np.arange(len(index))))


def _tie_groups(expected: Any, named: tuple[str, ...]) -> np.ndarray:
    """A number for each row, which is the same for neighbours that tie."""
    # A Series is sorted by its values without their being named.
    alone = expected.columns.tolist() if expected.shape[1] == 1 else []
    keys = _sort_keys(expected, (*named, *alone))
    if not keys:
        return np.arange(len(expected))
    starts = np.any([_changes(key) for key in keys], axis=0)
    return np.concatenate([[0], np.cumsum(starts)])


def _sort_keys(expected: Any, named: tuple[Any, ...]) -> list[Any]:
    """The columns, and the levels of the index, that the table is sorted by."""
    columns = list(columns_of(expected))
    if not is_numbered(expected):
        levels = map(expected.index.get_level_values, range(expected.index.nlevels))
        columns += [(INDEX if INDEX in named else level.name, level) for level in levels]
    ranks = [_ranks(column) for _, column in columns]
    waiting = [at for at, (name, _) in enumerate(columns) if cell_key(name) in named]
    found: list[int] = []

    def in_order(places: Iterable[int]) -> list[int]:
        return [at for at in places if _is_sorted(ranks[at], [ranks[key] for key in found])]

    if not in_order(waiting):
        # The code does not name the first key, so each column that is in order may be it.
        found = in_order(at for at, rank in enumerate(ranks) if np.ptp(rank))
    while following := in_order(at for at in waiting if at not in found):
        found += following
    return [columns[at][1] for at in found]


def _ranks(column: Any) -> np.ndarray:
    """Equal values share a rank. Missing ones have -1."""
    try:
        return np.asarray(column.factorize(sort=True)[0])
    except TypeError:
        return np.zeros(len(column), int)


def _is_sorted(ranks: np.ndarray, earlier_keys: list[np.ndarray]) -> bool:
    """Whether it only rises, or only falls, where those keys tie. Gaps may lie at either end."""
    is_tie = np.ones(len(ranks) - 1, bool)
    for key in earlier_keys:
        is_tie &= np.diff(key) == 0
    for gap in (-1, len(ranks)):
        steps = np.diff(np.where(ranks < 0, gap, ranks))[is_tie]
        if (steps >= 0).all() or (steps <= 0).all():
            return True
    return False


def _changes(key: Any) -> np.ndarray:
    """Where a value differs from the one before. A sum's last digits do not break a tie."""
    if key.dtype.kind != "f":
        return np.asarray(np.diff(_ranks(key)) != 0)
    numbers = key.to_numpy(float, na_value=np.nan)
    return ~np.isclose(numbers[1:], numbers[:-1], _ROUNDING, 0, equal_nan=True)
