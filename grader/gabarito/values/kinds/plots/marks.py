"""Judging the data that is drawn in one panel.

A student may decorate a plot, but not with anything that could be another try at the answer. So
of each sort of mark that the model has, the student must have just the model's.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gabarito.core.comparison import Comparison
from gabarito.core.messages import Message, phrase
from gabarito.values.kinds.plots.categories import by_names, names_in_order, ticks_agree
from gabarito.values.kinds.plots.geometry import (
    Closeness,
    is_reference_line,
    same_bars,
    same_line,
    same_points,
    shape_of,
)
from gabarito.values.kinds.plots.outlines import bars_under
from gabarito.values.kinds.plots.records import Axis, Panel, stacked
from gabarito.values.numeric import errors_in_tolerances
from gabarito.values.tolerance import Tolerance

_MAX_DECORATIONS = 6
"""Extra lines, beyond an error bar with two caps for each bar or point."""
_LINES_IN_ERROR_BAR = 3
_TOO_MUCH = phrase("The plot has more drawn on it than was asked for.")
_NO_SUCH_LINE = {
    "horizontal": phrase("The plot should have a horizontal line, and has none."),
    "vertical": phrase("The plot should have a vertical line, and has none."),
}


def fault_in_marks(
    got: Panel, expected: Panel, tolerance: Tolerance, options: Comparison
) -> Message | None:
    got = _with_steps_as_bars(got, expected)
    named = by_names(expected)
    fault = next(_MarksJudge(by_names(got), named, tolerance, options).faults(), None)
    if fault and (got.x.names or got.y.names) and ticks_agree(got, expected):
        # The student's names may be only another way to write the numbers on an axis.
        by_position = _MarksJudge(got, _without_names(expected), tolerance, options)
        fault = fault if next(by_position.faults(), None) else None
    if not fault and options.order == "checked":
        for mine, right in ((got.x, expected.x), (got.y, expected.y)):
            if mine.names and right.names and not _in_same_order(mine, right):
                return phrase("The categories are not in the expected order.")
    return fault


def _without_names(panel: Panel) -> Panel:
    return replace(panel, x=replace(panel.x, names={}), y=replace(panel.y, names={}))


def _in_same_order(got: Axis, expected: Axis) -> bool:
    mine, right = names_in_order(got), names_in_order(expected)
    return [name for name in mine if name in right] == [name for name in right if name in mine]


def _with_steps_as_bars(got: Panel, expected: Panel) -> Panel:
    """seaborn draws an unfilled histogram as a line, which only the model tells from any other."""
    if got.bar_count or not expected.bar_count:
        return got
    found = [bars_under(line) for line in got.lines]
    others = (line for line, bars in zip(got.lines, found, strict=True) if not any(map(len, bars)))
    upright, horizontal = (stacked([bars[side] for bars in found]) for side in (0, 1))
    return replace(got, bars=upright, horizontal_bars=horizontal, lines=tuple(others))


class _MarksJudge:
    def __init__(
        self, got: Panel, expected: Panel, tolerance: Tolerance, options: Comparison
    ) -> None:
        self.got, self.expected, self.tolerance = got, expected, tolerance
        self.aspects, self.is_strict = options.plot, options.extra == "refused"
        marks = stacked([expected.points, expected.bars, expected.horizontal_bars, *expected.lines])
        is_named = [bool(axis.names) for axis in (expected.x, expected.y)]
        self.close = Closeness.of(tolerance, is_named, marks)

    def faults(self) -> Iterator[Message]:
        checks = {
            "points": self._points,
            "bars": self._bars,
            "images": self._images,
            "lines": self._lines,
        }
        for aspect, check in checks.items():
            if aspect in self.aspects and (fault := check()):
                yield fault
        if self._has_unasked_marks():
            yield _TOO_MUCH

    def _has_unasked_marks(self) -> bool:
        got, expected = self.got, self.expected
        unasked = {
            "points": self.is_strict and len(got.points) and not len(expected.points),
            "bars": got.bar_count and not expected.bar_count,
            "images": got.images and not expected.images,
        }
        return any(unasked.get(aspect) for aspect in self.aspects)

    def _points(self) -> Message | None:
        right, points = self.expected.points, self.got.points
        candidates = [points, stacked([points, self.got.markers])]
        if not len(right) or any(same_points(mine, right, self.close) for mine in candidates):
            return None
        if not len(candidates[1]):
            return phrase("The plot should have points, and has none.")
        if len(candidates[1]) != len(right):
            counts = {"got": len(candidates[1]), "want": len(right)}
            return phrase("The number of points is {got}, and should be {want}.", **counts)
        return self._wrong_axis(candidates[1], right) or phrase(
            "The points are not the expected ones."
        )

    def _wrong_axis(self, mine: np.ndarray, right: np.ndarray) -> Message | None:
        """Where the points are right along one axis, the fault is in the other."""
        for axis, kept in (("y", [1, 0]), ("x", [0, 1])):
            if same_points(mine * kept, right * kept, self.close):
                return phrase("The points have the wrong values on the {axis} axis.", axis=axis)
        return None

    def _bars(self) -> Message | None:
        got, expected = self.got, self.expected
        pairs = (got.bars, expected.bars), (got.horizontal_bars, expected.horizontal_bars)
        if not expected.bar_count or all(same_bars(*pair, self.close) for pair in pairs):
            return None
        if not got.bar_count:
            return phrase("The plot should have bars, and has none.")
        if got.bar_count != expected.bar_count:
            counts = {"got": got.bar_count, "want": expected.bar_count}
            return phrase("The number of bars is {got}, and should be {want}.", **counts)
        return phrase("The bars are not the expected ones.")

    def _images(self) -> Message | None:
        mine, right = self.got.images, self.expected.images
        if not right or (len(mine) == len(right) and all(map(self._same_image, mine, right))):
            return None
        if not mine:
            return phrase("The plot should have an image or a heat map, and has none.")
        return phrase("The image or heat map is not the expected one.")

    def _same_image(self, mine: np.ndarray, right: np.ndarray) -> bool:
        if mine.shape != right.shape:
            return False
        return bool((errors_in_tolerances(mine, right, self.tolerance) <= 1).all())

    def _lines(self) -> Message | None:
        spare, right = list(self.got.lines), self.expected.lines
        error_bars = _LINES_IN_ERROR_BAR * (self.expected.bar_count + len(self.expected.points))
        if len(spare) > 2 * len(right) + error_bars + _MAX_DECORATIONS:
            return _TOO_MUCH
        for done, line in enumerate(right):
            matches = (at for at, mine in enumerate(spare) if same_line(mine, line, self.close))
            if (found := next(matches, None)) is not None:
                del spare[found]
            elif not any(same_line(earlier, line, self.close) for earlier in right[:done]):
                shape = shape_of(line)
                if shape in _NO_SUCH_LINE and shape not in map(shape_of, self.got.lines):
                    return _NO_SUCH_LINE[shape]
                if len(self.got.lines) < len(right):
                    return phrase("A line is missing from the plot.")
                return phrase("The lines are not the expected ones.")
        return None if self._are_decoration(spare) else _TOO_MUCH

    def _are_decoration(self, spare: list[np.ndarray]) -> bool:
        right, close = self.expected.lines, self.close
        if self.is_strict:
            return not spare
        asked = {shape_of(line) for line in right if not is_reference_line(line, close)}
        shapes = [
            shape_of(line)
            for line in spare
            if not is_reference_line(line, close)
            and not any(same_line(line, r, close) for r in right)
        ]
        free = [shape for shape in shapes if shape in ("sloped", "curved") or right]
        return asked.isdisjoint(shapes) and len(free) <= _MAX_DECORATIONS + self.expected.bar_count
