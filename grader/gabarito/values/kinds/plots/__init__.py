"""Plots, which cross and are compared as what is drawn on them, however it was drawn."""

import math
from dataclasses import dataclass
from typing import Any

from gabarito.core.comparison import DEFAULT_COMPARISON
from gabarito.core.messages import Message, phrase
from gabarito.values.kind import (
    Arranging,
    DecodePart,
    Differs,
    EncodePart,
    ShowPart,
    Unsupported,
    ValueKind,
    require_within_limit,
    shortened,
)
from gabarito.values.kinds.plots.finding import is_drawing_type, panels_in
from gabarito.values.kinds.plots.judging import fault_in
from gabarito.values.kinds.plots.payloads import as_panel, as_values
from gabarito.values.kinds.plots.reading import read_panel
from gabarito.values.kinds.plots.records import Panel, Plot, stacked
from gabarito.values.kinds.tables.cells import Remark
from gabarito.values.tolerance import Tolerance

_MAX_PANELS = 400
_MARKS_SHOWN = 4


@dataclass(frozen=True)
class Unreturned:
    """The figure that a function drew, in the place of the result that it did not give."""

    figure: Any


class PlotKind(ValueKind):
    tag = "plot"
    types = (Plot,)

    def takes(self, value_type: type) -> bool:
        return value_type in (Plot, Unreturned) or is_drawing_type(value_type)

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        plot = value if isinstance(value, Plot) else _read(value)
        if len(plot.panels) > _MAX_PANELS:
            raise Unsupported(f"it has more than {_MAX_PANELS} panels")
        require_within_limit(sum(map(_size, plot.panels)))
        if not any(panel.has_marks for panel in plot.panels):
            # This raises for an author's plot. A student's goes on, to be told what it lacks.
            encode_part(Remark("its plot has no points, lines, bars or image to judge"))
        panels = list(map(as_values, plot.panels))
        return [encode_part(panels), plot.was_returned]

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        panels, was_returned = payload
        plot = Plot(tuple(map(as_panel, decode_part(panels))), was_returned is True)
        if len(plot.panels) > _MAX_PANELS:
            raise ValueError("too many panels")
        return plot

    def arrange(self, got: Any, expected: Any, how: Arranging) -> Any:
        """A plot is judged here, where the options are known.

        A right one is replaced by the expected plot, so that `distance` then passes it.
        """
        if not isinstance(got, Plot) or not how.judges_contents:
            return got
        if fault := fault_in(got, expected, how.tolerance, how.comparison):
            raise Differs("plot", fault)
        return expected

    def distance(self, got: Any, expected: Any, tolerance: Tolerance) -> float:
        is_right = got is expected or not fault_in(got, expected, tolerance, DEFAULT_COMPARISON)
        return 0.0 if is_right else math.inf

    def show(self, value: Any, show_part: ShowPart) -> str:
        panels = (f"Axes({_shown(panel, show_part)})" for panel in value.panels)
        return f"Figure({shortened(panels, _MARKS_SHOWN)})"

    def describe(self, value: Any) -> Message:
        return phrase("a plot")


def _read(value: Any) -> Plot:
    was_returned = not isinstance(value, Unreturned)
    panels = panels_in(value if was_returned else value.figure)
    return Plot(tuple(map(read_panel, panels)), was_returned)


def _size(panel: Panel) -> int:
    arrays = (panel.points, panel.markers, panel.bars, panel.horizontal_bars)
    return sum(array.size for array in (*arrays, *panel.lines, *panel.images))


def _shown(panel: Panel, show_part: ShowPart) -> str:
    def listed(marks: Any) -> str:
        rows = (
            show_part((panel.x.names.get(x, x), panel.y.names.get(y, y)))
            for x, y in marks[: _MARKS_SHOWN + 1].tolist()
        )
        return f"[{shortened(rows, _MARKS_SHOWN)}]"

    marks = [("points", panel.points), ("bars", stacked([panel.bars, panel.horizontal_bars]))]
    marks += [("line", line) for line in panel.lines[:_MARKS_SHOWN]]
    parts = [f"{name}={listed(rows)}" for name, rows in marks if len(rows)]
    return ", ".join([*parts, *(f"image={show_part(image)}" for image in panel.images[:1])])


KINDS = (PlotKind(),)
