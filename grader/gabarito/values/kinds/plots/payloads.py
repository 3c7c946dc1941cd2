"""A panel as values of simpler kinds, and back."""

from typing import Any

import numpy as np

from gabarito.values.kinds.plots.records import Axis, Panel


def as_values(panel: Panel) -> list[Any]:
    marks = [panel.points, panel.markers, panel.bars, panel.horizontal_bars]
    axes = [[axis.label, axis.scale, axis.names] for axis in (panel.x, panel.y)]
    return [marks, list(panel.lines), list(panel.images), axes, panel.title, list(panel.legend)]


def as_panel(values: Any) -> Panel:
    """Raises ValueError or TypeError for anything that `as_values` cannot give."""
    marks, lines, images, axes, title, legend = values
    points, markers, bars, horizontal_bars = map(_marks, marks)
    x, y = (_axis(*axis) for axis in axes)
    return Panel(
        points=points,
        markers=markers,
        lines=tuple(_marks(line, fewest=2) for line in lines),
        bars=bars,
        horizontal_bars=horizontal_bars,
        images=tuple(_floats(image, (2, 3)) for image in images),
        x=x,
        y=y,
        title=_text(title),
        legend=tuple(map(_text, legend)),
    )


def _floats(value: Any, dimensions: tuple[int, ...]) -> np.ndarray:
    if type(value) is not np.ndarray or value.dtype != float or value.ndim not in dimensions:
        raise ValueError("not an array of floats")
    return value


def _marks(value: Any, fewest: int = 0) -> np.ndarray:
    marks = _floats(value, (2,))
    if marks.shape[1] != 2 or len(marks) < fewest or not np.isfinite(marks).all():
        raise ValueError("not the coordinates of marks")
    return marks


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("not text")
    return value


def _axis(label: Any, scale: Any, names: Any) -> Axis:
    return Axis(_text(label), _text(scale), {float(at): _text(names[at]) for at in dict(names)})
