"""Running a random model answer often enough to judge by, and proving that it can be judged by."""

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from gabarito.values.kinds.draws.measuring import Draws, count_distinct, draws_of, sample_of
from gabarito.values.kinds.draws.testing import FALSE_ALARMS, MODEL_DRAWS_PER_DRAW, are_independent

WRONG_BEYOND = 1.5
"""In tolerances. A mistake this far off is over three standard errors from passing."""
SEEDS_PROVED = 2
"""Random code is slow to run, and each run of it is hundreds of trials already."""
FALSE_ALARMS_NOTICE = f"a right answer fails a case less than once in {1 / FALSE_ALARMS:,.0f}"
_SAMPLE_ITEMS = 4_000
_SAMPLE_RUNS = 4, 200
"""The fewest and the most runs that are made to gather that many items."""

Results = Callable[[int], Iterator[Any]]
"""Runs an author's code up to this many times, and gives each result."""


def measured(results: Results, repeats: int) -> Draws:
    """`repeats` is how often a student's function is called, or 0 if a result is a whole sample."""
    if repeats:
        return draws_of(results(MODEL_DRAWS_PER_DRAW * repeats))
    fewest, most = _SAMPLE_RUNS
    runs = results(most)
    first = next(runs)
    size = min(map(len, sample_of([first]).measures.values()), default=0)
    wanted = max(fewest, math.ceil(_SAMPLE_ITEMS / max(size, 1)))
    return sample_of([first, *itertools.islice(runs, wanted - 1)])


def flaw_in_sample(sample: Draws) -> str:
    """Why the stated rate of false alarms would not hold for it. Empty if it would."""
    runs = [cells.reshape(sample.runs, -1) for cells in sample.measures.values()]
    if not runs or any(each.shape[1] < 2 for each in runs):
        return (
            "a `sample` is an array or a table of many draws, and one draw does not show how it "
            "was drawn. Ask for a function, with `random: draw`"
        )
    if not all(are_independent(cells, sample.runs) for cells in sample.measures.values()):
        return (
            "the items of this `sample` are not independent draws of one thing. Leave them "
            "unsorted, or ask for a function, with `random: draw`"
        )
    return ""


def varies(draws: Draws) -> bool:
    """Whether one run differs from another."""
    runs = (cells.reshape(draws.runs, -1) for cells in draws.measures.values())
    return any(count_distinct(place) > 1 for each in runs for place in each.T)


def constant_like(draws: Draws, repeats: int) -> Draws:
    """What a student's code would give if it always returned a typical value."""
    runs = repeats or 1
    columns = {
        measure: np.full(len(cells) // draws.runs * runs, np.sort(cells)[len(cells) // 2])
        for measure, cells in draws.measures.items()
    }
    return replace(draws, measures=columns, runs=runs)


def first_run_of(sample: Draws) -> Draws:
    """As much of it as a student hands in."""
    columns = {name: cells[: len(cells) // sample.runs] for name, cells in sample.measures.items()}
    return replace(sample, measures=columns, runs=1)
