"""Whether two sets of points, two sets of bars or two lines are the same, within a tolerance."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from gabarito.values.pairing import one_group, pair_rows
from gabarito.values.tolerance import Tolerance

Shape = Literal["horizontal", "vertical", "sloped", "curved"]
_STRAIGHT = 1e-6
"""How far a vertex may be from a straight line, as a share of the line's extent."""
_ROUNDING = 1e-12
_FLOAT32_STEP = 2.0**-22
_MAX_OVERDRAWN = 4
_INVISIBLE_ERROR = 0.01
"""The share of a curve's height by which it may miss the true one and still look smooth."""


@dataclass(frozen=True)
class Closeness:
    """The tolerance along x and along y. Categories have none."""

    relative: np.ndarray
    absolute: np.ndarray

    @classmethod
    def of(cls, tolerance: Tolerance, is_named: list[bool], marks: np.ndarray) -> "Closeness":
        counts = ~np.array(is_named)
        # A line that spans its panel has been through the screen's coordinates and back.
        rounding = _ROUNDING * np.abs(marks).max(axis=0, initial=0.0)
        return cls(tolerance.relative * counts, (tolerance.absolute + rounding) * counts)

    def allowed(self, right: np.ndarray) -> np.ndarray:
        return self.absolute + self.relative * np.abs(right)

    def holds(self, mine: np.ndarray, right: np.ndarray) -> bool:
        return mine.shape == right.shape and bool((abs(mine - right) <= self.allowed(right)).all())


def same_bars(mine: np.ndarray, right: np.ndarray, close: Closeness) -> bool:
    if len(mine) != len(right):
        return False
    return close.holds(mine[pair_rows(one_group(len(right)), mine + 0.0, right + 0.0)], right)


def same_points(mine: np.ndarray, right: np.ndarray, close: Closeness) -> bool:
    """A point that is drawn again, say to highlight it, is still one point."""
    if len(mine) > _MAX_OVERDRAWN * len(right):
        return False
    return _all_among(right, mine, close) and _all_among(mine, right, close)


def _all_among(points: np.ndarray, others: np.ndarray, close: Closeness) -> bool:
    # Nearly all are equal once rounded, which leaves few to be searched for.
    precision = ["f4" if relative >= _FLOAT32_STEP else "f8" for relative in close.relative]
    keys = [
        marks[:, 0].astype(precision[0]) + 1j * marks[:, 1].astype(precision[1]).astype(float)
        for marks in (points, others)
    ]
    others = others[np.argsort(others[:, 0])]
    xs = np.ascontiguousarray(others[:, 0])
    for point in points[~np.isin(*keys)]:
        x_slack, y_slack = close.allowed(point)
        start, end = (
            xs.searchsorted(point[0] - x_slack),
            xs.searchsorted(point[0] + x_slack, "right"),
        )
        if not (abs(others[start:end, 1] - point[1]) <= y_slack).any():
            return False
    return True


def _ends(line: np.ndarray) -> np.ndarray:
    along = line[:, 0] if np.ptp(line[:, 0]) else line[:, 1]
    return line[[along.argmin(), along.argmax()]]


def _heights(line: np.ndarray, xs: np.ndarray) -> np.ndarray:
    """The heights at `xs` of the endless straight line through the line's two ends."""
    (x0, y0), (x1, y1) = _ends(line)
    return np.asarray(y0 + (y1 - y0) * ((xs - x0) / (x1 - x0)))


def shape_of(line: np.ndarray) -> Shape:
    extent = np.ptp(line, axis=0)
    is_flat = extent <= _ROUNDING * np.abs(line).max(axis=0)
    if is_flat.any():
        return "horizontal" if is_flat[1] else "vertical"
    bend = np.abs(_heights(line, line[:, 0]) - line[:, 1]).max()
    return "sloped" if bend <= _STRAIGHT * extent[1] else "curved"


def is_reference_line(line: np.ndarray, close: Closeness) -> bool:
    """Whether it is x = 0, y = 0 or y = x, which can be drawn without looking at the data."""
    x, y = line.T
    slack = close.absolute.max()
    return any((abs(gaps) <= slack).all() for gaps in (x, y, x - y))


def same_line(mine: np.ndarray, right: np.ndarray, close: Closeness) -> bool:
    if close.holds(mine, right) or close.holds(mine[::-1], right):
        return True
    shapes = shape_of(mine), shape_of(right)
    ends = _ends(right)
    allowed = close.allowed(np.abs(ends).max(axis=0))
    for across, shape in enumerate(("vertical", "horizontal")):
        if shapes == (shape, shape):
            return bool(abs(mine[0, across] - right[0, across]) <= allowed[across])
    # A slope means nothing along an axis of categories, which is one with no tolerance.
    if "curved" in shapes or not close.absolute.all():
        return _same_curve(mine, right, close)
    gaps = abs(_heights(mine, ends[:, 0]) - ends[:, 1])
    return "vertical" not in shapes and bool((gaps <= allowed[1]).all())


def _same_curve(mine: np.ndarray, right: np.ndarray, close: Closeness) -> bool:
    """Whether two graphs of a function, which may be sampled differently, run together."""
    if not close.absolute[0]:
        return same_bars(mine, right, close)  # Categories may come in any order.
    mine, right = (line if line[0, 0] < line[-1, 0] else line[::-1] for line in (mine, right))
    if any((np.diff(line[:, 0]) <= 0).any() for line in (mine, right)):
        return False
    xs = np.union1d(mine[:, 0], right[:, 0])
    curves = [np.column_stack([xs, np.interp(xs, *line.T)]) for line in (mine, right)]
    if not close.holds(mine[[0, -1]], right[[0, -1]]):
        return False
    return close.holds(*curves) or _same_smooth_curve(mine, right, close)


def _same_smooth_curve(mine: np.ndarray, right: np.ndarray, close: Closeness) -> bool:
    """Whether the graphs differ only as two samplings of one smooth function do."""
    coarse, fine = sorted((mine, right), key=len)
    invisible = _INVISIBLE_ERROR * np.ptp(right[:, 1])
    if len(coarse) < 3 or _chord_errors(fine).max() > invisible:
        return False
    # The model may be coarse, but an answer that is coarser than the model must not look it.
    most = invisible if coarse is mine else np.inf
    return _is_on(coarse, fine, close, invisible) and _is_on(fine, coarse, close, most)


def _chord_errors(line: np.ndarray) -> np.ndarray:
    """For each segment, a bound on its distance from the curve, from the bends at its ends.

    It is four times what a parabola would need, which is enough for a corner within the segment.
    """
    steps = np.diff(line[:, 0])
    slopes = np.diff(line[:, 1]) / steps
    bends = np.pad(abs(np.diff(slopes)) / (steps[:-1] + steps[1:]), 1)
    return np.asarray(steps**2 * np.maximum(bends[:-1], bends[1:]))


def _is_on(points: np.ndarray, line: np.ndarray, close: Closeness, most: float) -> bool:
    """Whether the points are on the curve that `line` samples, and within `most` of the line."""
    xs, (x, y) = line[:, 0], points.T
    segments = np.clip(xs.searchsorted(x) - 1, 0, len(xs) - 2)
    # The curve is known exactly at the vertices, so the allowance falls to nothing there.
    along = np.clip((x - xs[segments]) / np.diff(xs)[segments], 0, 1)
    allowance = np.minimum(_chord_errors(line)[segments] * 4 * along * (1 - along), most)
    return bool((abs(np.interp(x, *line.T) - y) <= allowance + close.allowed(points)[:, 1]).all())
