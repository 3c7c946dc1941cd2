"""Reading the bars of a histogram that is drawn as one outline of steps."""

import numpy as np

from gabarito.values.kinds.plots.records import stacked


def bars_under(outline: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The upright bars and the horizontal ones. Both are empty if it is not made of steps.

    An outline that has no lower edge of its own stands on zero.
    """
    nothing = stacked([])
    if len(outline) < 3 or np.diff(outline, axis=0).all(axis=1).any():
        return nothing, nothing
    if len(upright := _upright_bars(outline)):
        return upright, nothing
    return nothing, _upright_bars(outline[:, ::-1])[:, ::-1]


def _upright_bars(outline: np.ndarray) -> np.ndarray:
    levels: dict[tuple[float, float], list[float]] = {}
    for (start, level), (end, _) in zip(outline[:-1].tolist(), outline[1:].tolist(), strict=True):
        if start != end:
            levels.setdefault((min(start, end), max(start, end)), []).append(level)
    bins = np.array(sorted(levels)).reshape(-1, 2)
    if (bins[1:, 0] < bins[:-1, 1]).any():
        return stacked([])
    bars = [
        ((start + end) / 2, max(found) - min(found) if len(found) > 1 else found[0])
        for (start, end), found in levels.items()
    ]
    return np.array([bar for bar in bars if bar[1]]).reshape(-1, 2)
