"""Keeping hold of what a notebook has drawn, although showing a figure closes it.

pyplot reports each new figure through its `figure.hooks` setting. Nothing here imports matplotlib
before the notebook has.
"""

import io
import sys
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from gabarito.selfcheck import headless as headless_backend
from gabarito.values.kinds.plots import Unreturned
from gabarito.values.kinds.plots.finding import is_drawing, panels_in
from gabarito.values.kinds.plots.records import Plot

_PYPLOT = "matplotlib.pyplot"
_HOOK = f"{__name__}:note_figure"
_HEADLESS = f"module://{headless_backend.__name__}"
_MAX_KEPT = 8
_PNG_PIXELS = 800
_PNG_DPI = 80


class _Watcher:
    """Holds the figures seen. It is also an import hook, only to learn when pyplot loads."""

    def __init__(self) -> None:
        self.wants_headless = False
        self.recent: list[Any] = []
        """The last figure known to have something on it, and those that were made after it."""
        self.made: weakref.WeakSet[Any] = weakref.WeakSet()
        """Every figure since they were last forgotten."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == _PYPLOT:
            self.set_up_matplotlib()

    def set_up_matplotlib(self) -> None:
        matplotlib = sys.modules["matplotlib"]
        # A notebook may go back to either of the last two, as `plt.rcdefaults()` does.
        for settings in (matplotlib.rcParams, matplotlib.rcParamsDefault, matplotlib.rcParamsOrig):
            if "figure.hooks" in settings and _HOOK not in settings["figure.hooks"]:
                settings["figure.hooks"] = [*settings["figure.hooks"], _HOOK]
        if self.wants_headless:
            # It is chosen once, so that a program's own later choice of backend stands.
            self.wants_headless = False
            matplotlib.use(_HEADLESS)


_WATCHER = _Watcher()


def watch_figures(*, headless: bool = False) -> None:
    """Start to note figures. If `headless`, `plt.show()` closes them and displays nothing."""
    _WATCHER.wants_headless |= headless
    if _WATCHER not in sys.meta_path:
        sys.meta_path.insert(0, _WATCHER)
    if _PYPLOT in sys.modules:
        _WATCHER.set_up_matplotlib()


def note_figure(figure: Any) -> None:
    recent, last = _WATCHER.recent, drawn()
    kept = recent if last is None else recent[recent.index(last) :]
    _WATCHER.recent = [*kept[:1], *kept[1:][-_MAX_KEPT:], figure]
    _WATCHER.made.add(figure)


def drawn() -> Any:
    """The most recent figure that has something on it, open or closed, or None."""
    return next((figure for figure in reversed(_WATCHER.recent) if panels_in(figure)), None)


def forget_figures() -> None:
    """`drawn()` gives None until there is a new figure. This closes none."""
    _WATCHER.recent = []
    _WATCHER.made.clear()


def close_figures() -> None:
    """What the end of a cell does in Jupyter. `drawn()` still gives the last one."""
    headless_backend.show()


def close_inline_figures() -> None:
    """As `close_figures`, but figures stay open if the notebook has chosen another backend."""
    if _PYPLOT in sys.modules and sys.modules["matplotlib"].get_backend() == _HEADLESS:
        close_figures()


@contextmanager
def separate_figures() -> Iterator[None]:
    """The code within draws on no figure that was open before, and leaves none of its own open."""
    watch_figures()
    forget_figures()
    if (pyplot := sys.modules.get(_PYPLOT)) and pyplot.get_fignums():
        pyplot.figure()
    try:
        yield
    finally:
        for figure in list(_WATCHER.made):
            sys.modules[_PYPLOT].close(figure)


def result_or_drawing(function: Callable[..., Any], *arguments: Any) -> Any:
    """What a call returns or, if it draws and returns no result of its own, what it drew."""
    with separate_figures():
        value = function(*arguments)
    figure = drawn()
    if figure is None or is_drawing(value) or not _is_no_result(value):
        return value
    return Unreturned(figure)


def _is_no_result(value: Any) -> bool:
    """None, pyplot itself, or the artists that a call such as `plt.plot` or `plt.hist` gives."""
    for _ in range(2):
        if type(value) in (list, tuple) and value:
            value = value[-1]
    is_artist = type(value).__module__.startswith("matplotlib.")
    return value is None or is_artist or value is sys.modules[_PYPLOT]


def only_drew(value: Any, expected: Any) -> bool:
    """Whether a decoded value shows a function that drew, when it should have returned a result."""
    return isinstance(value, Plot) and not value.was_returned and not isinstance(expected, Plot)


def as_png(figure: Any) -> bytes:
    """A picture for a person to look at, of bounded size, and the same on every run."""
    box = figure.get_tightbbox().padded(0.1)
    picture = io.BytesIO()
    figure.savefig(
        picture,
        format="png",
        dpi=min(_PNG_DPI, _PNG_PIXELS / max(box.width, box.height)),
        bbox_inches=box,
        metadata={"Software": None},
    )
    return picture.getvalue()
