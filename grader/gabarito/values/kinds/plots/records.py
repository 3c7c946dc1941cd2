"""What is drawn in a plot, as plain data. Every mark is a row of x and y, in the data's units."""

from dataclasses import dataclass, replace

import numpy as np

AXES = ("x", "y")


@dataclass(frozen=True, eq=False)
class Axis:
    label: str
    scale: str
    names: dict[float, str]
    """The text at each tick, where the ticks have names of their own, as categories do."""


@dataclass(frozen=True, eq=False)
class Panel:
    points: np.ndarray
    markers: np.ndarray
    """The points that are marked on a line, as by `plot(x, y, "o-")`."""
    lines: tuple[np.ndarray, ...]
    bars: np.ndarray
    """The centre and the height of each upright bar."""
    horizontal_bars: np.ndarray
    """The length and the centre of each horizontal bar."""
    images: tuple[np.ndarray, ...]
    x: Axis
    y: Axis
    title: str
    legend: tuple[str, ...]

    @property
    def bar_count(self) -> int:
        return len(self.bars) + len(self.horizontal_bars)

    @property
    def has_marks(self) -> bool:
        return bool(len(self.points) or self.lines or self.bar_count or self.images)

    def swapped(self) -> "Panel":
        return replace(
            self,
            points=self.points[:, ::-1],
            markers=self.markers[:, ::-1],
            lines=tuple(line[:, ::-1] for line in self.lines),
            bars=self.horizontal_bars[:, ::-1],
            horizontal_bars=self.bars[:, ::-1],
            images=tuple(image.swapaxes(0, 1) for image in self.images),
            x=self.y,
            y=self.x,
        )


@dataclass(frozen=True, eq=False)
class Plot:
    panels: tuple[Panel, ...]
    """Row by row, without those that are empty."""
    was_returned: bool = True
    """False if a function drew it and returned nothing."""


def stacked(marks: list[np.ndarray]) -> np.ndarray:
    return np.concatenate([np.empty((0, 2)), *marks])
