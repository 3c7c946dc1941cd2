"""Knowing marks by the names on their ticks, wherever a library has placed those ticks."""

import math
import zlib
from dataclasses import replace

import numpy as np

from gabarito.values.kinds.plots.records import Axis, Panel, stacked

_WITHIN_CATEGORY = 0.49
"""How far a bar may stand from its tick, as a share of the gap between two ticks."""


def ticks_agree(got: Panel, expected: Panel) -> bool:
    """Whether the same position means the same thing in both."""
    for mine, right in ((got.x.names, expected.x.names), (got.y.names, expected.y.names)):
        shared = mine.keys() & right.keys()
        if right and not (shared and all(mine[tick] == right[tick] for tick in shared)):
            return False
    return True


def by_names(panel: Panel) -> Panel:
    """The panel with each mark at a number that stands for its category.

    Only an axis of words keeps its names. One whose names are numbers becomes an ordinary axis.
    """
    return _by_x_names(_by_x_names(panel).swapped()).swapped()


def _by_x_names(panel: Panel) -> Panel:
    unnamed = replace(panel, x=replace(panel.x, names={}))
    if not panel.x.names or len(panel.horizontal_bars):
        return unnamed
    ticks = np.array(sorted(panel.x.names))
    max_offset = _WITHIN_CATEGORY * (np.diff(ticks).min() if len(ticks) > 1 else 1.0)

    def nearest(marks: np.ndarray) -> np.ndarray:
        return np.searchsorted((ticks[:-1] + ticks[1:]) / 2, marks[:, 0])

    def gap(marks: np.ndarray) -> float:
        return float(np.abs(marks[:, 0] - ticks[nearest(marks)]).max(initial=0.0))

    numbers = [_as_number(panel.x.names[tick]) for tick in ticks]
    is_words = None in numbers
    # Grouped bars stand beside their tick. Any other mark off the ticks shows a continuous axis.
    marks = panel.points if len(panel.points) else stacked(list(panel.lines))
    if (gap(panel.bars) > max_offset) if len(panel.bars) else (gap(marks) > 1e-9 * max_offset):
        return unnamed
    codes = [zlib.crc32(panel.x.names[tick].encode()) for tick in ticks]
    places = np.array(codes if is_words else numbers, float)

    def moved(marks: np.ndarray) -> np.ndarray:
        return np.column_stack([places[nearest(marks)], marks[:, 1]])

    return replace(
        panel if is_words else unnamed,
        points=moved(panel.points),
        markers=moved(panel.markers),
        lines=tuple(map(moved, panel.lines)),
        bars=moved(panel.bars),
    )


def _as_number(name: str) -> float | None:
    try:
        number = float(name.replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def names_in_order(axis: Axis) -> list[str]:
    return [axis.names[tick] for tick in sorted(axis.names)]
