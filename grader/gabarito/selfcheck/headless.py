"""A matplotlib backend that renders nothing, and whose `show` closes figures as Jupyter's does."""

import sys
from typing import Any


def show(*arguments: object, **options: object) -> None:
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")


def __getattr__(name: str) -> Any:
    """matplotlib asks for the canvas when it loads this backend, so it is not imported sooner."""
    if name != "FigureCanvas":
        raise AttributeError(name)
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    # pyplot goes on to copy this module's variables, so the canvas must become one of them.
    globals()[name] = FigureCanvasAgg
    return FigureCanvasAgg
