"""An author's options for comparing, as the YAML key `compare` gives them."""

from dataclasses import dataclass
from typing import Literal

Attention = Literal["checked", "ignored"]
Aspect = Literal["points", "lines", "bars", "images", "scales", "labels", "title", "legend"]


@dataclass(frozen=True)
class Comparison:
    """Where an option is None, each kind of value does what is usual for it."""

    order: Attention | None = None
    """Whether order counts, for rows, a list's items, and a plot's panels and categories."""
    column_order: Attention = "ignored"
    index: Attention | None = None
    types: Attention = "ignored"
    extra: Literal["allowed", "refused"] | None = None
    """Columns, keys or marks that the expected value lacks."""
    plot: tuple[Aspect, ...] = ("points", "lines", "bars", "images", "scales", "labels", "title")
    texts: Literal["present", "exact"] = "present"
    """What is asked of a plot's labels, title and legend."""
    ties: Attention = "ignored"
    """Whether the order counts among rows that tie in a table's sort."""
    sort_keys: tuple[str, ...] | None = None
    """The texts that the model answer passes to its sorts. None if it sorts nothing."""

    def __post_init__(self) -> None:
        # JSON gives a list, which cannot be hashed.
        object.__setattr__(self, "plot", tuple(self.plot))
        if self.sort_keys is not None:
            object.__setattr__(self, "sort_keys", tuple(self.sort_keys))


DEFAULT_COMPARISON = Comparison()
