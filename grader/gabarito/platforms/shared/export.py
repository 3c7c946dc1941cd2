"""What an export provides."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from gabarito.platforms.shared.drawing import QuizDrawer


class Export(NamedTuple):
    write: Callable[[QuizDrawer, int, Path], Sequence[str]]
    """Writes this many variants to this path, and returns what to tell the instructor."""
    suffix: str
    """The extension of its file. Empty if it writes a folder."""
    default_variants: int = 20
