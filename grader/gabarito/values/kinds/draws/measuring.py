"""Turning random results into columns of numbers, whose distributions can be compared.

A list, a tuple, an array and a Series of the same items give the same numbers.
"""

import itertools
import math
import numbers
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from gabarito.values.kind import Unsupported, require_within_limit
from gabarito.values.kinds.tables.cells import cell_key, columns_of, is_all_text
from gabarito.values.kinds.tables.foreign import as_data_frame
from gabarito.values.tolerance import DEFAULT_TOLERANCE

ROLES = ("size", "number", "summary", "text", "text summary", "link")
"""What a measure can be, with those first that are plainest to a student."""
MAX_MEASURES = 500
MOST_PAIRED = 6
"""How many of a result's parts are also looked at two by two."""
_SHORT = 10
"""A sequence of up to this many items is looked at item by item."""


class Measure(NamedTuple):
    """One thing that is measured of a result."""

    code: str
    """The Python that gives it, such as `np.mean(result['price'])`. A link has two lines."""
    role: str
    """One of `ROLES`."""
    depends_on_order: bool = False


@dataclass(frozen=True, eq=False)
class Draws:
    """What several runs of random code gave."""

    measures: dict[Measure, np.ndarray]
    """A number for each run, or NaN where a run has none. For a sample, one for each item."""
    runs: int
    is_sample: bool = False
    """Whether each run gave many independent draws, and not one."""
    ignores_order: bool = False


def draws_of(results: Iterable[Any]) -> Draws:
    """Each result is one draw. Raises `Unsupported` if one cannot be measured."""
    rows = [dict(_measured(result)) for result in results]
    measures = dict.fromkeys(itertools.chain.from_iterable(rows))
    _require_few(len(measures))
    columns = {each: np.array([row.get(each, math.nan) for row in rows]) for each in measures}
    return Draws(columns, len(rows))


def sample_of(results: Iterable[Any]) -> Draws:
    """Each result is an array of draws, or a table or a dict of such arrays."""
    runs = [dict(_parts(result, "result")) for result in results]
    sizes = [{measure: cells.size for measure, cells in run.items()} for run in runs]
    if any(each != sizes[0] for each in sizes):
        raise Unsupported("its size or its columns change from run to run")
    _require_few(len(sizes[0]))
    require_within_limit(sum(sizes[0].values()) * len(runs))
    columns = {each: np.concatenate([run[each] for run in runs]) for each in runs[0]}
    return Draws(columns, len(runs), is_sample=True)


def count_distinct(cells: np.ndarray, step: float = DEFAULT_TOLERANCE.absolute) -> int:
    """Numbers that differ only in their last digits, or by less than `step`, count once."""
    with np.errstate(all="ignore"):
        return len(np.unique(np.round(cells / step).astype(np.float32)))


def _require_few(measures: int) -> None:
    if measures > MAX_MEASURES:
        raise Unsupported("it has too many keys or parts")


def _measured(result: Any) -> Iterator[tuple[Measure, float]]:
    parts = list(itertools.islice(_parts(result, "result"), MAX_MEASURES + 1))
    with np.errstate(all="ignore"):
        for measure, cells in parts:
            yield Measure(f"np.size({measure.code})", "size"), float(cells.size)
            if cells.size == 1:
                yield measure, cells[0]
            elif cells.size:
                yield from _summaries(measure, cells)
        for (first, left), (second, right) in itertools.combinations(parts[:MOST_PAIRED], 2):
            if left.size == right.size > 1:
                yield link_between(first, second), float(np.mean(left * right))


def link_between(first: Measure, second: Measure) -> Measure:
    codes = sorted([first.code, second.code])
    return Measure("\n".join(codes), "link", first.depends_on_order or second.depends_on_order)


def _summaries(measure: Measure, cells: np.ndarray) -> Iterator[tuple[Measure, float]]:
    code, is_text = measure.code, measure.role == "text"
    for name, number in (
        ("np.mean", cells.mean()),
        ("np.std", cells.std()),
        ("min", cells.min()),
        ("max", cells.max()),
    ):
        # The numbers that stand for text mean nothing to a reader, so they are never shown.
        yield Measure(f"{name}({code})", "text summary" if is_text else "summary"), float(number)
    yield Measure(f"len(set({code}))", "summary"), float(count_distinct(cells))
    for place in range(cells.size) if cells.size <= _SHORT else (0, -1):
        yield Measure(f"{code}[{place}]", measure.role, depends_on_order=True), cells[place]
    steps = Measure(f"np.std(np.diff({code}))", "text summary" if is_text else "summary", True)
    yield steps, float(np.diff(cells).std())


def _parts(value: Any, code: str, depth: int = 0) -> Iterator[tuple[Measure, np.ndarray]]:
    """The flat arrays that a value is made of. A single number is an array of one."""
    if depth > _SHORT:
        raise Unsupported("it is nested too deep")
    value = as_data_frame(value)
    if (named := _named_parts(value)) is not None:
        # Their order must not decide which of them are looked at in pairs.
        for name, part in sorted(named, key=lambda pair: repr(pair[0])):
            yield from _parts(part, f"{code}[{name!r}]"[:200], depth + 1)
        return
    items = _items(value)
    if not isinstance(items, np.ndarray) or items.ndim > 1:
        yield from _parts_of_rows(items, code, depth)
    elif items.dtype.kind in "biuf":
        yield Measure(code, "number"), items.astype(float)
    else:
        cells = items.tolist()
        is_text = any(not isinstance(cell, numbers.Real | np.bool_ | None) for cell in cells)
        yield Measure(code, "text" if is_text else "number"), np.array(list(map(_number, cells)))


def _named_parts(value: Any) -> list[tuple[Any, Any]] | None:
    if isinstance(value, dict):
        return [(_plain_key(key), part) for key, part in value.items()]
    if hasattr(value, "iloc") and hasattr(value, "columns"):
        return [(name, column.to_numpy()) for name, column in columns_of(value)]
    is_short_series = hasattr(value, "iloc") and len(value) <= _SHORT
    if is_short_series and is_all_text(value.index) and value.index.is_unique:
        return list(value.items())
    return None


def _plain_key(key: Any) -> Any:
    return key.item() if isinstance(key, np.generic) else key


def _is_container(value: Any) -> bool:
    is_array = hasattr(value, "__array__") and not isinstance(value, np.generic)
    return is_array or isinstance(value, list | tuple | dict | set | frozenset | range)


def _items(value: Any) -> Any:
    """A flat array if the items are single values. Otherwise any sequence of them."""
    if isinstance(value, set | frozenset):
        value = sorted(value, key=repr)
    if not _is_container(value):
        value = [value]
    elif hasattr(value, "__array__"):
        value = np.atleast_1d(np.asarray(value))
        if value.dtype != object:
            return value.ravel() if value.size == max(value.shape) else value
    if any(map(_is_container, value)):
        return list(value)
    return np.fromiter(value, object, len(value))


def _parts_of_rows(rows: Any, code: str, depth: int) -> Iterator[tuple[Measure, np.ndarray]]:
    if len(rows) <= _SHORT:
        for place, row in enumerate(rows):
            yield from _parts(row, f"{code}[{place}]", depth + 1)
        return
    try:
        grid = np.array(rows, None if isinstance(rows, np.ndarray) else object)
    except ValueError:
        grid = np.empty(0)
    if grid.ndim < 2:
        raise Unsupported("it is a long list of things that are not rows of one length")
    if grid.shape[1] <= _SHORT:
        for place in range(grid.shape[1]):
            yield from _parts(grid[:, place], f"{code}[:, {place}]", depth + 1)
    else:
        yield from _parts(grid.ravel(), f"{code}.reshape({len(grid)} * {grid[0].size})", depth + 1)


def _number(cell: Any) -> float:
    if isinstance(cell, str):
        return _number_for_text(str(cell))
    if isinstance(cell, numbers.Real | np.bool_):
        return float(cell)
    if type(cell).__module__.partition(".")[0] not in ("datetime", "pandas") and cell is not None:
        raise Unsupported(f"values of type {type(cell).__name__} cannot be counted")
    return math.nan if (key := cell_key(cell)) is None else _number_for_text(str(key))


@lru_cache(maxsize=4096)
def _number_for_text(text: str) -> float:
    """Equal texts get equal numbers, so the numbers' distribution shows how often each comes."""
    return zlib.crc32(text.encode(errors="replace")) / 2**32
