"""Finding the panels in a value of matplotlib or seaborn, without importing either."""

import sys
from functools import lru_cache
from typing import Any

import numpy as np

_DRAWINGS = (
    ("matplotlib.axes", "Axes"),
    ("matplotlib.figure", "FigureBase"),
    ("seaborn.axisgrid", "Grid"),
    ("seaborn.axisgrid", "JointGrid"),
)
_MAX_GROUPED = 400


@lru_cache(maxsize=256)
def is_drawing_type(value_type: type) -> bool:
    """Until a library is loaded, no value can be of one of its classes."""
    found = (getattr(sys.modules.get(module), name, None) for module, name in _DRAWINGS)
    return issubclass(value_type, tuple(filter(None, found)))


def is_drawing(value: Any) -> bool:
    """Whether it is a figure or an Axes, or a group of them such as `plt.subplots` gives."""
    if type(value) in (int, float, str) or "matplotlib.figure" not in sys.modules:
        return False
    members = _members(value)
    if members is None:
        return _is_one_drawing(value)
    # Only two levels are looked at, so this ends even if a list holds itself.
    inner = (each for member in members for each in _members(member) or [member])
    return bool(members) and all(map(_is_one_drawing, inner))


def _is_one_drawing(value: Any) -> bool:
    value_type: type = type(value)
    return is_drawing_type(value_type)


def _members(value: Any) -> list[Any] | None:
    if type(value) is np.ndarray and value.dtype == object and value.size <= _MAX_GROUPED:
        return list(value.flat)
    return list(value) if type(value) in (list, tuple) and len(value) <= _MAX_GROUPED else None


def panels_in(drawing: Any) -> list[Any]:
    """The Axes that have something on them, row by row. A colour bar is not one."""
    panels = [axes for axes in dict.fromkeys(_axes_in(drawing)) if axes.has_data()]
    coloured = (artist for axes in panels for artist in (*axes.images, *axes.collections))
    colour_bars = [artist.colorbar.ax for artist in coloured if artist.colorbar]
    panels = [a for a in panels if a not in colour_bars and a.get_label() != "<colorbar>"]
    figures = list(dict.fromkeys(axes.figure for axes in panels))
    return sorted(panels, key=lambda axes: (figures.index(axes.figure), _place(axes)))


def _axes_in(drawing: Any) -> list[Any]:
    if (members := _members(drawing)) is not None:
        return [axes for member in members for axes in _axes_in(member)]
    return [drawing] if hasattr(drawing, "has_data") else list(drawing.figure.axes)


def _place(axes: Any) -> tuple[float, float]:
    box = axes.get_position(original=True)
    return -round(box.y1, 2), round(box.x0, 2)
