"""Seeing whether an answer's value comes from a numerical search, for a `search` rule.

The first call only notes where the objective is evaluated. If the answer returns a number that
the search moved to, that settles it. Otherwise the answer is called again with each search
disturbed: an answer that depends on a search then returns something else.
"""

import functools
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

import numpy as np

from gabarito.selfcheck.watching import runs, watch_target

_STEP = 0.01
_MOST_SEARCHES = 50


class _SearchedAgain(BaseException):
    """Stops an answer that would keep searching until an undisturbed result comes."""


class Search:
    """One call of a routine, whose objective is its first argument."""

    def __init__(self, frame: FrameType, *, disturbed: bool) -> None:
        self.points: list[list[float]] = []
        self.disturbed = disturbed
        self.starts_on_peak = False
        name = next(iter(frame.f_code.co_varnames), "")
        if callable(objective := frame.f_locals.get(name)):
            # Python lets a trace function replace the arguments of the call that it is told of.
            frame.f_locals[name] = self._observed(objective)

    def _observed(self, objective: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(objective)
        def observed(*arguments: Any, **named: Any) -> Any:
            point = arguments[0] if arguments else None
            if isinstance(point, np.ndarray) and point.dtype.kind == "f":
                self.points.append(point.ravel().tolist())
            elif isinstance(point, float):
                self.points.append([point])
            else:
                return objective(*arguments, **named)
            if not self.disturbed:
                return objective(*arguments, **named)
            return self._shifted(lambda where: objective(where, *arguments[1:], **named), point)

        return observed

    def _shifted(self, objective: Callable[[Any], Any], point: Any) -> Any:
        """The objective, moved by a step so that the search ends somewhere else.

        `displace` alone would miss an answer that notes the best point itself, or gets a float.
        """
        if len(self.points) == 1:
            self.starts_on_peak = _is_peak(objective, point)
        return objective(point if self.starts_on_peak else point + _STEP)

    def _moved(self, point: list[float]) -> list[float]:
        """Its coordinates that are away from the search's start."""
        pairs = zip(point, self.points[0], strict=False)
        return [now for now, start in pairs if abs(now - start) > _STEP]

    def moved_to(self, numbers: np.ndarray) -> bool:
        """Whether one of the numbers is a coordinate that the search tried, away from its start."""
        returned = set(numbers.tolist())
        # The best point is nearly always among the last.
        return any(returned.intersection(self._moved(point)) for point in reversed(self.points))

    def displace(self, result: Any) -> None:
        """Move what was found. A minimiser that stayed on a maximum has found nothing."""
        if self.starts_on_peak and not self._moved(self.points[-1]):
            return
        found = result[0] if isinstance(result, tuple) and result else result
        with suppress(TypeError, ValueError):
            if isinstance(found, dict) and "x" in found:
                found["x"] = found["x"] + 3 * _STEP
            elif isinstance(found, np.ndarray):
                found += 3 * _STEP


def _is_peak(objective: Callable[[Any], Any], point: Any) -> bool:
    """Whether the objective is one number, which no step along an axis makes larger."""
    steps = _STEP * np.eye(np.size(point)).reshape(-1, *np.shape(point))
    try:
        here, *around = (objective(point + step) for step in (0.0, *steps, *-steps))
        return all(_height(value) <= _height(here) for value in around)
    except Exception:
        return False


def _height(value: Any) -> float:
    # An objective may return its gradient too.
    return float(np.asarray(value[0] if isinstance(value, tuple) else value).item())


class _Disturber:
    """A trace function that disturbs each outermost call of the target."""

    def __init__(self, target: str) -> None:
        self.target = watch_target(target)
        self.searches = 0
        self.running: Search | None = None

    def __call__(self, frame: FrameType, event: str, argument: object) -> Any:
        if self.running or not runs(frame, self.target):
            return None
        self.searches += 1
        if self.searches > _MOST_SEARCHES:
            raise _SearchedAgain
        self.running = Search(frame, disturbed=True)
        return self._until_return

    def _until_return(self, frame: FrameType, event: str, result: object) -> Any:
        if event == "return" and self.running:
            self.running.displace(result)
            self.running = None
        return self._until_return


def survives_disturbance(target: str, returns_the_same: Callable[[], bool]) -> bool:
    """Whether the answer searches, and yet returns the same when its searches are disturbed."""
    disturber, earlier = _Disturber(target), sys.gettrace()
    sys.settrace(disturber)
    try:
        # A search in another thread is not seen here, so nothing can be said against it.
        return returns_the_same() and disturber.searches > 0
    except _SearchedAgain:
        return False
    finally:
        sys.settrace(earlier)
