"""Pairing the rows or items of two values whose order does not matter."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from gabarito.values.numeric import as_float, items_of

FAR = 1e38
"""Where infinity lies when rows are paired. Twice this, for what is missing, fits a float32."""
_MAX_ROWS_COMPARED_IN_FULL = 500
_MAX_ROUNDS = 60
_LARGEST_ROUNDING = 0.05
"""As a share of a column's largest value."""
_MAX_ITEMS_SEARCHED = 100
_MAX_ITEMS_SORTED_BY = 100

Groups = tuple[np.ndarray, np.ndarray]


def finite(cells: np.ndarray) -> np.ndarray:
    """Floats that can be sorted and subtracted, with one spelling of zero."""
    return np.where(np.isnan(cells), 2 * FAR, cells.clip(-FAR, FAR)) + 0.0


def one_group(size: int) -> Groups:
    return np.zeros(size, int), np.zeros(size, int)


def pair_rows(groups: Groups, mine: np.ndarray, right: np.ndarray) -> np.ndarray:
    """For each row of `right`, the position of the row of `mine` in its group that is most alike.

    Sorting both pairs nearly all of them. Rounding can upset that order, so any rows that then
    differ are paired again by nearness.
    """
    tables = [np.column_stack(pair) for pair in zip(groups, (mine, right), strict=True)]
    positions = _pair_by_keys(*map(_row_hashes, tables))
    if np.array_equal(tables[0][positions], tables[1]):
        return positions
    orders = [
        # The last digits of one column must not outweigh the other columns.
        np.lexsort([*rows.T[::-1], *rows.round(9).astype(np.float32).T[::-1], group])
        for group, rows in zip(groups, (mine, right), strict=True)
    ]
    positions = orders[0][np.argsort(orders[1])]
    differing: dict[int, list[int]] = {}
    for row in np.flatnonzero(~np.isclose(mine[positions], right, 1e-12, 1e-12).all(axis=1)):
        differing.setdefault(groups[1][row], []).append(int(row))
    for places in differing.values():
        if len(places) > 1:
            order = _nearest(mine[positions[places]], right[places])
            positions[places] = positions[places][order]
    return positions


def pair_alike_rows_first(mine: np.ndarray, right: np.ndarray) -> np.ndarray:
    """As `pair_rows`, for feedback: one wrong row does not displace those that sort after it."""
    keys = [_row_hashes(rows.astype(np.float32).astype(float)) for rows in (mine, right)]
    # Numbering the repeats of a row makes each of them a key of its own.
    keys = [key + _earlier_repeats(key) for key in keys]
    _, found, wanted = np.intersect1d(keys[0], keys[1], return_indices=True)
    spare, unmet = (np.delete(np.arange(len(right)), taken) for taken in (found, wanted))
    positions = np.empty(len(right), int)
    positions[wanted] = found
    positions[unmet] = spare[pair_rows(one_group(len(spare)), mine[spare], right[unmet])]
    return positions


def _row_hashes(rows: np.ndarray) -> np.ndarray:
    hashes = np.zeros(len(rows), np.uint64)
    for bits in rows.astype(float, copy=False).view(np.uint64).T:
        hashes = (hashes ^ bits) * np.uint64(0x9E3779B97F4A7C15)
        hashes ^= hashes >> np.uint64(32)
    return hashes


def _earlier_repeats(keys: np.ndarray) -> np.ndarray:
    order = np.argsort(keys)
    repeats = np.empty(len(keys), np.uint64)
    repeats[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return repeats


def _pair_by_keys(mine: np.ndarray, right: np.ndarray) -> np.ndarray:
    positions = np.empty(len(right), int)
    positions[np.argsort(right)] = np.argsort(mine)
    return positions


def _nearest(mine: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The order of `mine` that gives each row of `right` its nearest, unless that is no better."""
    scale = np.abs(right).max(axis=0, initial=1e-9, where=np.abs(right) < FAR)
    mine, right = (mine / scale).clip(-3, 3), (right / scale).clip(-3, 3)
    as_it_is = np.arange(len(right))
    if len(right) <= _MAX_ROWS_COMPARED_IN_FULL:
        picks = _nearest_of_few(mine, right)
    elif np.abs(np.sort(mine, axis=0) - np.sort(right, axis=0)).max() <= _LARGEST_ROUNDING:
        picks = _nearest_of_many(mine, right)
    else:
        # Some column holds other values, so no order could be right.
        return as_it_is
    worst = [((mine[order] - right) ** 2).sum(axis=1).max() for order in (picks, as_it_is)]
    return picks if worst[0] <= worst[1] else as_it_is


def _nearest_of_few(mine: np.ndarray, right: np.ndarray) -> np.ndarray:
    gaps = np.array([((mine - row) ** 2).sum(axis=1) for row in right])
    picks, taken = np.zeros(len(gaps), int), np.zeros(len(gaps))
    for row in np.argsort(gaps.min(axis=1), kind="stable"):
        picks[row] = np.argmin(gaps[row] + taken)
        taken[picks[row]] = np.inf
    return picks


def _nearest_of_many(mine: np.ndarray, right: np.ndarray) -> np.ndarray:
    """In each round every unpaired row asks for its nearest, and the closest asker gets it."""
    from scipy.spatial import KDTree

    picks, free, waiting = (np.arange(len(right)) for _ in range(3))
    generator = np.random.default_rng(0)
    for _ in range(_MAX_ROUNDS):
        if len(waiting) <= _MAX_ROWS_COMPARED_IN_FULL:
            free = free[_nearest_of_few(mine[free], right[waiting])] if len(free) else free
            break
        # Equal rows would all ask for the same one, so each is nudged.
        nudges = generator.normal(0, 1e-9, (2, len(free), mine.shape[1]))
        gaps, asked = KDTree(mine[free] + nudges[0]).query(right[waiting] + nudges[1])
        closest_first = np.argsort(gaps)
        given, first = np.unique(asked[closest_first], return_index=True)
        picks[waiting[closest_first[first]]] = free[given]
        free, waiting = np.delete(free, given), np.delete(waiting, closest_first[first])
    picks[waiting] = free
    return picks


def pair_items(
    mine: Sequence[Any], right: Sequence[Any], passes: Callable[[Any, Any], bool]
) -> list[Any]:
    """The items of `mine`, each in the place of the item of `right` that it stands for."""
    places = sorted(range(len(right)), key=lambda place: _sort_key(right[place]))
    paired = dict(zip(places, sorted(mine, key=_sort_key), strict=True))
    unmet = [place for place in places if not passes(paired[place], right[place])]
    if len(unmet) <= _MAX_ITEMS_SEARCHED:
        for place in list(unmet):
            other = next((other for other in unmet if passes(paired[other], right[place])), None)
            if other is not None:
                paired[place], paired[other] = paired[other], paired[place]
                unmet.remove(place)
    return [paired[place] for place in range(len(right))]


def _sort_key(value: Any) -> tuple[Any, ...]:
    """Sorts values of any types, alike in whichever container they come."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, int | float):
        number = as_float(value)
        return (0, math.inf if math.isnan(number) else float(f"{round(number, 9):.7g}"))
    if isinstance(value, dict | set | frozenset):
        members = value.items() if isinstance(value, dict) else value
        return (1, sorted(map(_sort_key, members)))
    items = items_of(value)
    return (
        (2, repr(value))
        if items is None
        else (1, list(map(_sort_key, items[:_MAX_ITEMS_SORTED_BY])))
    )
