"""Calling a random function many times, to see how its results are distributed."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any

from gabarito.values.kind import Unsupported
from gabarito.values.kinds.draws.measuring import draws_of


def results_of(function: Callable[..., Any], arguments: Sequence[Any], times: int) -> Iterator[Any]:
    """Each call has arguments of its own. The last gets the originals, so that a change shows."""
    for _ in range(times - 1):
        yield function(*deepcopy(arguments))
    yield function(*arguments)


def repeated(
    function: Callable[..., Any], times: int, after_first: Callable[[], None]
) -> Callable[..., Any]:
    """A function that gives `Draws`. A result that cannot be measured is given as it is."""

    def draw(*arguments: Any) -> Any:
        results = results_of(function, arguments, times)
        if (first := next(results)) is None:
            return None
        after_first()
        try:
            return draws_of(itertools.chain([first], results))
        except Unsupported:
            return first

    return draw
