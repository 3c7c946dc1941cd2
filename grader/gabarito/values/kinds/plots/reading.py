"""Reading what is drawn on one of matplotlib's Axes. Nothing is rendered."""

from typing import Any

import numpy as np

from gabarito.values.kinds.plots.outlines import bars_under
from gabarito.values.kinds.plots.records import Axis, Panel, stacked
from gabarito.values.kinds.tables.cells import load_pandas

_ABSENT = ("None", "none", "", " ", None)
_MAX_NAMES = 1_000


def read_panel(axes: Any) -> Panel:
    marks = _Marks(axes)
    # The artists of a 3D plot hold only a projection, which changes with the point of view.
    if axes.name != "3d":
        marks.read()
    figure = axes.figure
    titles = [axes.get_title(place) for place in ("center", "left", "right")]
    legends = filter(None, [axes.get_legend(), *figure.legends])
    return Panel(
        points=stacked(marks.points),
        markers=stacked(marks.markers),
        lines=tuple(marks.lines),
        bars=stacked(marks.bars),
        horizontal_bars=stacked(marks.horizontal_bars),
        images=tuple(marks.images),
        x=_axis(axes, "x"),
        y=_axis(axes, "y"),
        title=_first_text([*titles, _of_whole(figure, "title")]),
        legend=tuple(text.get_text().strip() for each in legends for text in each.get_texts()),
    )


def _of_whole(figure: Any, part: str) -> str:
    """The title or a label of the whole figure. matplotlib has a method for it only since 3.8."""
    text = getattr(figure, f"_sup{part}", None)
    return str(text.get_text()) if text else ""


def _first_text(texts: list[str]) -> str:
    return next(filter(None, map(str.strip, texts)), "")


def _axis(axes: Any, name: str) -> Axis:
    """One label may serve every panel that shares the axis, or the whole figure."""
    sharing = getattr(axes, f"get_shared_{name}_axes")().get_siblings(axes)
    panels = [axes, *(other for other in axes.figure.axes if other in sharing)]
    labels = [getattr(panel, f"get_{name}label")() for panel in panels]
    label = _first_text([*labels, _of_whole(axes.figure, f"{name}label")])
    axis = getattr(axes, f"{name}axis")
    return Axis(label, axis.get_scale(), _tick_names(axis))


def _tick_names(axis: Any) -> dict[float, str]:
    from matplotlib import category, ticker

    formatter = axis.get_major_formatter()
    naming = (ticker.FixedFormatter, ticker.FuncFormatter, category.StrCategoryFormatter)
    fixed = (ticker.FixedLocator, category.StrCategoryLocator)
    if not isinstance(formatter, naming) or not isinstance(axis.get_major_locator(), fixed):
        return {}
    ticks = list(axis.get_majorticklocs())[:_MAX_NAMES]
    names = (str(name).strip() for name in formatter.format_ticks(ticks))
    return {float(tick): name for tick, name in zip(ticks, names, strict=True) if name}


def _floats(values: Any) -> np.ndarray:
    return np.ma.filled(np.ma.asarray(values, float), np.nan)


def _finite_rows(rows: Any) -> np.ndarray:
    rows = _floats(rows).reshape(-1, 2)
    return rows[np.isfinite(rows).all(axis=1)]


def _periods_as_days(axes: Any, vertices: np.ndarray) -> np.ndarray:
    """pandas counts a regular series of dates in periods, where matplotlib counts days."""
    is_of_periods = type(axes.xaxis.get_major_locator()).__name__ == "TimeSeries_DateLocator"
    if not is_of_periods or not getattr(axes, "freq", None):
        return vertices
    from matplotlib.dates import date2num

    pd, rows = load_pandas(), _finite_rows(vertices)
    ordinals = rows[:, 0].round().astype(np.int64)
    periods = pd.arrays.PeriodArray(ordinals, dtype=pd.PeriodDtype(axes.freq))
    return np.column_stack([date2num(periods.to_timestamp().to_numpy()), rows[:, 1]])


def _is_seen(artist: Any) -> bool:
    is_clear = np.isscalar(artist.get_alpha()) and artist.get_alpha() == 0
    return artist.axes is not None and artist.get_visible() and not is_clear


class _Marks:
    def __init__(self, axes: Any) -> None:
        self.axes = axes
        self.points: list[np.ndarray] = []
        self.markers: list[np.ndarray] = []
        self.lines: list[np.ndarray] = []
        self.bars: list[np.ndarray] = []
        self.horizontal_bars: list[np.ndarray] = []
        self.images: list[np.ndarray] = []

    def read(self) -> None:
        from matplotlib.container import BarContainer

        axes = self.axes
        # Asking for the limits settles them, and an `axhline` reaches from one to the other.
        axes.get_xlim()
        axes.get_ylim()
        for line in filter(_is_seen, axes.lines):
            self._read_line(line)
        for collection in filter(_is_seen, axes.collections):
            self._read_collection(collection)
        for patch in filter(_is_seen, axes.patches):
            self._read_patch(patch)
        for image in filter(_is_seen, axes.images):
            self._add_image(image.get_array())
        for container in axes.containers:
            if isinstance(container, BarContainer):
                self._read_bars(container)

    def _read_line(self, line: Any) -> None:
        is_joined = line.get_linestyle() not in _ABSENT and line.get_linewidth() > 0
        if is_joined:
            # Unlike the data, the path has the corners of a line that is drawn in steps.
            is_joined = self._add_line(self._in_data_units(line, line.get_path().vertices))
        if line.get_marker() not in _ABSENT:
            (self.markers if is_joined else self.points).append(
                _finite_rows(self._in_data_units(line, line.get_xydata()))
            )

    def _in_data_units(self, line: Any, vertices: Any) -> np.ndarray:
        vertices, transform = _floats(vertices).reshape(-1, 2), line.get_transform()
        if transform is not self.axes.transData:
            vertices = _floats((transform - self.axes.transData).transform(vertices))
        return _periods_as_days(self.axes, vertices)

    def _add_line(self, vertices: Any) -> bool:
        rows = _finite_rows(vertices)
        rows = rows[np.diff(rows, axis=0, prepend=np.nan).any(axis=1)]
        if len(rows) > 1:
            self.lines.append(rows)
        return len(rows) > 1

    def _read_collection(self, collection: Any) -> None:
        from matplotlib import collections

        if isinstance(collection, collections.PathCollection):
            self.points.append(_finite_rows(collection.get_offsets()))
        elif isinstance(collection, collections.QuadMesh):
            self._add_image(collection.get_array())
        elif collection.get_transform() is not self.axes.transData:
            return  # A rug, for one, is placed by the panel's edge.
        elif isinstance(collection, collections.LineCollection):
            for segment in collection.get_segments():
                self._add_line(segment)
        elif isinstance(collection, collections.PolyCollection):
            for path in collection.get_paths():
                self._add_outline(path.vertices, is_filled=True)

    def _read_patch(self, patch: Any) -> None:
        from matplotlib import patches

        if isinstance(patch, patches.StepPatch):
            tops, edges, base = patch.get_data()
            heights = _floats(tops) - (0 if base is None else base)
            bars = np.column_stack([(edges[:-1] + edges[1:]) / 2, heights])
            self._add_bars(bars, patch.orientation)
        elif (
            isinstance(patch, patches.Polygon) and patch.get_data_transform() is self.axes.transData
        ):
            self._add_outline(patch.get_xy(), is_filled=patch.get_closed())

    def _add_outline(self, vertices: Any, *, is_filled: bool) -> None:
        outline = _finite_rows(vertices)
        # A filled rectangle is a band or a box, and not a histogram.
        if not is_filled or len(np.unique(outline, axis=0)) > 4:
            upright, horizontal = bars_under(outline)
            self.bars.append(upright)
            self.horizontal_bars.append(horizontal)

    def _read_bars(self, container: Any) -> None:
        boxes = [
            (*bar.get_xy(), bar.get_width(), bar.get_height()) for bar in container if _is_seen(bar)
        ]
        x, y, width, height = _floats(boxes).reshape(-1, 4).T
        is_horizontal = container.orientation == "horizontal"
        bars = (y + height / 2, width) if is_horizontal else (x + width / 2, height)
        self._add_bars(np.column_stack(bars), container.orientation)

    def _add_bars(self, centres_and_lengths: np.ndarray, orientation: str) -> None:
        bars = _finite_rows(centres_and_lengths)
        # An empty bin shows nothing, and libraries differ on whether it has a bar.
        bars = bars[bars[:, 1] != 0]
        if orientation == "horizontal":
            self.horizontal_bars.append(bars[:, ::-1])
        else:
            self.bars.append(bars)

    def _add_image(self, cells: Any) -> None:
        if cells is not None and cells.ndim in (2, 3) and cells.size:
            is_bytes = cells.ndim == 3 and cells.dtype.kind in "iu"
            self.images.append(_floats(cells) / (255 if is_bytes else 1))
