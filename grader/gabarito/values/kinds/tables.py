"""pandas Series and DataFrames, which are compared by their labels, and the scalars in them.

A table crosses as numpy arrays and a few fixed words, which mean the same from pandas 2.1 on.
"""

import datetime
import math
import re
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from gabarito.core.messages import Message, verbatim
from gabarito.values.kind import (
    MAX_ITEMS,
    ConformPart,
    DecodePart,
    EncodePart,
    Mismatch,
    ShowPart,
    Unsupported,
    ValueKind,
    WrongLabels,
    require_within_limit,
    safe_to_hash,
    shortened,
)
from gabarito.values.kinds.arrays import errors_in_tolerances
from gabarito.values.kinds.numbers import Number
from gabarito.values.numeric import as_float
from gabarito.values.tolerance import Tolerance

# pandas takes long to build each column, and to hash categories that were chosen to collide.
_MAX_COLUMNS = _MAX_CATEGORIES = 10_000
_MAX_LEVELS = 32
_MAX_SHARED_TEXT = 1_000
_MAX_CELLS_NAMED = 2_000
_MAX_ROWS_SEARCHED = 500
_ITEMS_SHOWN = 12
_FAR = 1e38
"""Where infinity lies when rows are paired. Twice this, for what is missing, fits a float32."""
_ZONE = re.compile(r"(?!dateutil)[A-Za-z][\w+-]*(/[\w+-]+){0,2}")
_FREQUENCY = re.compile(
    r"Nano|Micro|Milli|Second|Minute|Hour|(Business)?Day|Week|(Month|Quarter|Year)(Begin|End)"
)
_SCALARS = ("Timestamp", "Timedelta", "Period", "Interval")
_RELATIVES: dict[type, str] = dict.fromkeys([datetime.datetime, np.datetime64], "Timestamp")
_RELATIVES |= dict.fromkeys([datetime.timedelta, np.timedelta64], "Timedelta")
_MASKED = {"b": "BooleanArray", "i": "IntegerArray", "u": "IntegerArray", "f": "FloatingArray"}
# Before pandas 2.3 there is no `str` dtype, so such text arrives as objects, in memory that has
# this mark. Without it an argument would be encoded differently, and so seem to have been changed.
_WAS_STR = np.dtype(object, metadata={"was": "str"})
_NUMBER = Number()


def _pandas() -> Any:
    import pandas

    return pandas


def _classes(*names: str) -> tuple[type, ...]:
    """These classes of pandas, if it is loaded. Until it is, no value can be one of them."""
    found = (getattr(sys.modules.get("pandas"), name, None) for name in names)
    return tuple(filter(None, found))


@dataclass(frozen=True)
class _Remark:
    """Text in the place of a value: the reason for a refusal, or a cell as feedback quotes it."""

    text: str


@dataclass
class _Cells:
    """One scalar, or a Series of them.

    This hides their numbers from `numbers_in`. Otherwise a remark on all the numbers at once, such
    as "within 5%", would displace the wrong cell's name, and no `check` would pass a missing value.
    """

    content: Any


class _Writer:
    """Gives the payloads of a table's pieces."""

    def __init__(self, encode_part: EncodePart) -> None:
        self.part, self.pd = encode_part, _pandas()

    def refuse(self, reason: str) -> None:
        """Raises for an author's value. A student's goes on, since its cells may still be right."""
        self.part(_Remark(reason))

    def array(self, values: np.ndarray) -> Any:
        if "opaque" in (encoded := self.part(values)):
            raise Unsupported("it is nested too deep")
        return encoded

    def column(self, labelled: Any) -> list[Any]:
        """The values of a Series or of a flat Index."""
        pd, dtype, values = self.pd, labelled.dtype, labelled.array
        is_numpy = isinstance(dtype, np.dtype) and dtype.isnative
        if is_numpy and dtype.kind in "biuf" and dtype.itemsize <= 8:
            return ["numpy", self.array(np.asarray(values))]
        if _is_text(labelled):
            form = "string" if str(dtype) == "string" else "str"
            return [form, self.array(labelled.to_numpy(object, copy=True, na_value=None))]
        if type(values) in (getattr(pd.arrays, name) for name in _MASKED.values()):
            numbers = values.to_numpy(dtype.numpy_dtype, na_value=dtype.type(0))
            return ["masked", self.array(numbers), self.array(values.isna())]
        if isinstance(values, pd.arrays.DatetimeArray | pd.arrays.TimedeltaArray):
            ticks = self.array(_within_calendar(values).asi8)
            return ["time", ticks, dtype.kind, values.unit, self.zone(getattr(dtype, "tz", None))]
        if isinstance(dtype, pd.PeriodDtype) and (frequency := self.frequency(values.freq)):
            return ["period", self.array(_within_calendar(values).asi8), frequency]
        if isinstance(dtype, pd.IntervalDtype):
            return ["interval", self.column(values.left), self.column(values.right), values.closed]
        if isinstance(dtype, pd.CategoricalDtype):
            if len(dtype.categories) <= _MAX_CATEGORIES and _can_be_shared(dtype.categories):
                categories = self.flat(dtype.categories)
                return ["category", self.array(values.codes), categories, bool(dtype.ordered)]
            self.refuse(f"its categories are over {_MAX_CATEGORIES:,}, or not all short scalars")
        elif dtype != np.dtype(object):
            self.refuse(f"columns and labels of type {dtype!r} are not supported")
        cells = labelled.tolist()
        for row, cell in enumerate(cells):
            if name := _RELATIVES.get(type(cell)):
                self.refuse(f"its {type(cell).__name__} would arrive as a {name}")
                cells[row] = getattr(pd, name)(cell)
        return ["numpy", self.array(np.fromiter(cells, object))]

    def zone(self, zone: Any) -> str | int | None:
        """Its name, or else its seconds ahead of UTC."""
        if zone is None:
            return None
        if (offset := zone.utcoffset(None)) is not None:
            return int(offset.total_seconds())
        name = getattr(zone, "key", None) or getattr(zone, "zone", None) or ""
        if _ZONE.fullmatch(name):
            return name
        self.refuse("its time zone has no standard name, such as 'America/Sao_Paulo'")
        return 0

    def frequency(self, offset: Any) -> list[Any] | None:
        """By its class, since codes such as "M" and "ME" differ between versions."""
        if offset is None:
            return None
        settings = {key: value for key, value in offset.kwds.items() if type(value) is int}
        payload: list[Any] = [type(offset).__name__, int(offset.n), settings]
        if _FREQUENCY.fullmatch(payload[0]) and _frequency(*payload) == offset:
            return payload
        self.refuse(f"its frequency, {offset.freqstr}, is not supported")
        return None

    def index(self, index: Any) -> list[Any]:
        if isinstance(index, self.pd.MultiIndex):
            if index.nlevels <= _MAX_LEVELS and all(map(_can_be_shared, index.levels)):
                levels, codes = map(self.flat, index.levels), map(self.array, index.codes)
                return ["levels", self.part(list(index.names)), list(levels), list(codes)]
            self.refuse(f"its levels are over {_MAX_LEVELS}, or not all short scalars")
            index = index.to_flat_index()
        if isinstance(index, self.pd.RangeIndex):
            return ["range", self.part(index.name), index.start, index.stop, index.step]
        return self.flat(index)

    def flat(self, index: Any) -> list[Any]:
        has_times = isinstance(index, self.pd.DatetimeIndex | self.pd.TimedeltaIndex)
        frequency = self.frequency(index.freq) if has_times else None
        return ["flat", self.part(index.name), self.column(index), frequency]


class _Reader:
    """The inverse of `_Writer`. pandas itself refuses pieces that do not fit together."""

    def __init__(self, decode_part: DecodePart) -> None:
        self.part, self.pd = decode_part, _pandas()

    def array(self, payload: Any, kinds: str = "i") -> np.ndarray:
        array = self.part(payload)
        is_vector = type(array) is np.ndarray and array.ndim == 1
        if not is_vector or array.dtype.kind not in kinds or not array.dtype.isnative:
            raise ValueError("not a column")
        return array

    def column(self, payload: Any) -> Any:
        pd = self.pd
        match payload:
            case ["numpy", values]:
                return self.array(values, "biufO")
            case ["str" | "string" as form, values]:
                cells = self.array(values, "O")
                if not all(cell is None or type(cell) is str for cell in cells):
                    raise ValueError("not text")
                if (dtype := _text_dtype(form)) is not None:
                    return pd.array(cells, dtype)
                cells[pd.isna(cells)] = np.nan
                return cells.astype(_WAS_STR).view(object)
            case ["masked", values, missing]:
                numbers = self.array(values, "biuf")
                masked = getattr(pd.arrays, _MASKED[numbers.dtype.kind])
                return masked(numbers, self.array(missing, "b"))
            case ["time", ticks, "m" | "M" as kind, "s" | "ms" | "us" | "ns" as unit, zone]:
                times = _within_calendar(pd.array(self.array(ticks).astype(f"{kind}8[{unit}]")))
                return times if zone is None else times.tz_localize("UTC").tz_convert(_zone(zone))
            case ["period", ordinals, frequency]:
                dtype = pd.PeriodDtype(_frequency(*frequency))
                return _within_calendar(pd.arrays.PeriodArray(self.array(ordinals), dtype=dtype))
            case ["interval", left, right, closed]:
                ends = self.column(left), self.column(right)
                if all(end.dtype.kind in "iufmM" for end in ends):
                    return pd.arrays.IntervalArray.from_arrays(*ends, closed)
            case ["category", codes, categories, bool(ordered)]:
                known = self.shared(categories, _MAX_CATEGORIES)
                return pd.Categorical.from_codes(self.array(codes), known, ordered)
        raise ValueError("not a column")

    def shared(self, payload: Any, most: int) -> Any:
        """Categories, or a level. A range is refused, since it costs nothing to send."""
        index = self.index(payload)
        if payload[0] != "flat" or len(index) > most or not _can_be_shared(index):
            raise ValueError("not categories or a level")
        if index.dtype == object:
            safe_to_hash(index.tolist())
        return index

    def index(self, payload: Any) -> Any:
        pd = self.pd
        match payload:
            case ["range", name, *bounds] if all(abs(bound) < 2**63 for bound in bounds):
                require_within_limit(len(range(*bounds)))
                return pd.RangeIndex(*bounds, name=self.part(name))
            case ["levels", names, levels, codes] if len(levels) == len(codes) <= _MAX_LEVELS:
                levels = [self.shared(level, MAX_ITEMS) for level in levels]
                codes = [self.array(row) for row in codes]
                # pandas would check the codes too, but it would hash every level to do so.
                for level, row in zip(levels, codes, strict=True):
                    if len(row) != len(codes[0]) or not np.all((row >= -1) & (row < len(level))):
                        raise ValueError("not the codes of a level")
                return pd.MultiIndex(levels, codes, names=self.part(names), verify_integrity=False)
            case ["flat", name, column, frequency]:
                values = self.column(column)
                index = pd.Index(values, values.dtype, name=self.part(name), tupleize_cols=False)
                if frequency is not None:
                    offset = _frequency(*frequency)
                    # Versions disagree on whether a day with a change of the clocks is a `Day`.
                    with suppress(ValueError):
                        index = type(index)(index, freq=offset)
                return index
        raise ValueError("not an index")


def _text_dtype(form: str) -> Any:
    """The dtype `string` or `str`, or None if this pandas lacks it."""
    with suppress(TypeError):
        return _pandas().StringDtype(**({"na_value": np.nan} if form == "str" else {}))
    return None


def _is_text(labelled: Any) -> bool:
    if (name := str(labelled.dtype)) != "object":
        return name in ("str", "string") and labelled.dtype == _text_dtype(name)
    cells = np.asarray(labelled)
    is_marked = getattr(cells.base, "dtype", cells.dtype).metadata == _WAS_STR.metadata
    return is_marked and all(type(cell) is str or cell is np.nan for cell in cells)


def _can_be_shared(index: Any) -> bool:
    """Whether its labels are small. A code of one byte could otherwise stand for a huge value."""
    small = (int, float, np.number, datetime.date, *_classes(*_SCALARS))
    return index.dtype.kind != "O" or all(
        len(label) <= _MAX_SHARED_TEXT if isinstance(label, str) else isinstance(label, small)
        for label in index.dropna().tolist()
    )


def _within_calendar(times: Any) -> Any:
    """pandas stores times that it can neither print nor hash."""
    for time in (times.min(), times.max()):
        year, days = getattr(time, "year", 1), getattr(time, "days", 0)
        if year < 1 or year > datetime.MAXYEAR or abs(days) > datetime.timedelta.max.days:
            raise Unsupported("it has a time outside the years 1 to 9999")
    return times


def _zone(zone: str | int) -> Any:
    if isinstance(zone, int):
        return datetime.timezone(datetime.timedelta(seconds=zone))
    # pandas would open any file that is named after "dateutil/".
    if not _ZONE.fullmatch(zone):
        raise ValueError("not a time zone")
    return zone


def _frequency(name: str, count: int, settings: dict[str, int]) -> Any:
    if not _FREQUENCY.fullmatch(name):
        raise ValueError("not a frequency")
    return getattr(_pandas().offsets, name)(count, **settings)


def _columns(table: Any) -> Iterable[tuple[Any, Any]]:
    """As `table.items()`, which in pandas 2 looks each label up, and can fail to find it."""
    return ((name, table.iloc[:, place]) for place, name in enumerate(table.columns.tolist()))


def _key(cell: Any) -> Any:
    """A label or a cell in one spelling, in which whatever is missing is None."""
    if isinstance(cell, str | int | float | None):
        return cell if cell == cell else None
    if isinstance(cell, tuple):
        return tuple(map(_key, cell))
    if cell is (pd := _pandas()).NA or cell is pd.NaT:
        return None
    if isinstance(cell, datetime.date):
        moment = pd.Timestamp(cell)
        return moment if moment.tzinfo is None else moment.tz_convert("UTC")
    # pandas allows even a list as a label.
    return cell if isinstance(cell, Hashable) else _Remark(repr(cell))


def _sort_of(cell: Any) -> type | None:
    """`float` for any number, `list` for any container, None if missing, or else its type."""
    if not isinstance(cell, str | int | float) and not _pandas().api.types.is_scalar(cell):
        return list
    return None if (key := _key(cell)) is None else float if isinstance(key, int) else type(key)


def _groups(got: Any, expected: Any) -> tuple[np.ndarray, np.ndarray]:
    """A number for each label of two indexes, which must have each label equally often."""
    labels = got.tolist(), expected.tolist()
    # Only the expected labels are stored, so a student's cannot be chosen to stall the dict.
    known: dict[Hashable, int] = {}
    right = [known.setdefault(_key(label), len(known)) for label in labels[1]]
    mine = [known.get(_key(label), -1) for label in labels[0]]
    if Counter(mine) != Counter(right):
        lacking, surplus = Counter(right) - Counter(mine), Counter(mine) - Counter(right)
        missing = {n: label for n, label in zip(right, labels[1], strict=True) if n in lacking}
        extra = [label for n, label in zip(mine, labels[0], strict=True) if n in surplus]
        raise WrongLabels(list(missing.values()), extra)
    return np.array(mine, int), np.array(right, int)


def _coordinates(table: Any) -> np.ndarray:
    """A float for each cell, such that equal cells get equal ones and near numbers near ones."""

    def coordinate(key: Any) -> float:
        if key is None or isinstance(key, int | float):
            return math.nan if key is None else as_float(key)
        return zlib.crc32(ascii(key).encode())

    columns = [
        [coordinate(_key(cell)) for cell in column.tolist()] for _, column in _columns(table)
    ]
    cells = np.array(columns, float).reshape(table.shape[::-1]).T
    return np.nan_to_num(cells.clip(-_FAR, _FAR), nan=2 * _FAR)


def _pairing(groups: tuple[np.ndarray, np.ndarray], mine: np.ndarray, right: np.ndarray) -> Any:
    """For each row of `right`, the position of the row of `mine` in its group that is most alike.

    Sorting both pairs nearly all of them. Rounding can upset that order, so any rows that then
    differ are paired again by nearness.
    """
    orders = []
    for group, rows in zip(groups, (mine, right), strict=True):
        # The last digits of one column must not outweigh the other columns.
        keys = np.column_stack([group, rows.round(9).astype(np.float32), rows]).tolist()
        orders.append(sorted(range(len(keys)), key=keys.__getitem__))
    positions = np.array(orders[0], int)[np.argsort(orders[1])]
    differing: dict[int, list[int]] = {}
    for row in np.flatnonzero(~np.isclose(mine[positions], right, 1e-12, 1e-12).all(axis=1)):
        differing.setdefault(groups[1][row], []).append(int(row))
    for places in differing.values():
        if 1 < len(places) <= _MAX_ROWS_SEARCHED:
            order = _nearest(mine[positions[places]], right[places])
            positions[places] = positions[places][order]
    return positions


def _nearest(mine: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The order of `mine` that gives each row of `right` its nearest, unless that is no better."""
    scale = np.abs(right).max(axis=0, initial=1e-9, where=np.abs(right) < _FAR)
    gaps = np.array([(((mine - row) / scale).clip(-2, 2) ** 2).sum(axis=1) for row in right])
    picks, taken = np.zeros(len(gaps), int), np.zeros(len(gaps))
    for row in np.argsort(gaps.min(axis=1), kind="stable"):
        picks[row] = np.argmin(gaps[row] + taken)
        taken[picks[row]] = np.inf
    is_better = gaps[:, picks].diagonal().max() <= gaps.diagonal().max()
    return picks if is_better else np.arange(len(gaps))


def _aligned(got: Any, expected: Any) -> Any:
    """A DataFrame in the order of the expected one. Contents decide among repeated labels."""
    columns, rows = _groups(got.columns, expected.columns), _groups(got.index, expected.index)

    def positions(groups: Any, contents: Callable[[Any, np.ndarray], np.ndarray]) -> Any:
        if len(set(groups[1].tolist())) == len(groups[1]):
            return np.argsort(groups[0])[groups[1]]
        return _pairing(groups, contents(got, rows[0]), contents(expected, rows[1]))

    def sorted_columns(table: Any, group: np.ndarray) -> np.ndarray:
        # The rows are not paired yet, so a column is known by the values under each row label.
        return np.array([cells[np.lexsort((cells, group))] for cells in _coordinates(table).T])

    got = got.iloc[:, positions(columns, sorted_columns)]
    return got.iloc[positions(rows, lambda table, _: _coordinates(table))]


def _are_numeric(*columns: Any) -> bool:
    return all(isinstance(c.dtype, np.dtype) and c.dtype.kind in "biuf" for c in columns)


def _conformed_column(got: Any, expected: Any, place: str, conform_part: ConformPart) -> Any:
    """An aligned column, with the same sort of thing in each cell as the expected one has.

    A task's `check` can then compute with it, and never meets text in the place of a number.
    """
    pd, got = _pandas(), got.set_axis(expected.index)
    is_typed = got.dtype == expected.dtype and expected.dtype != np.dtype(object)
    same_gaps = np.array_equal(pd.isna(got.array), pd.isna(expected.array))
    if same_gaps and (is_typed or _are_numeric(got, expected)):
        return got
    cells = []
    for row, (cell, right) in enumerate(zip(got.tolist(), expected.tolist(), strict=True)):
        sort = _sort_of(right)
        if _sort_of(cell) is not sort:
            shown = f"<{type(cell).__name__}>" if _sort_of(cell) is list else repr(cell)[:80]
            quoted = _Remark(f"{place}.loc[{expected.index.tolist()[row]!r}] = {shown}")
            raise Mismatch("type", quoted, right if sort else _Remark(repr(right)))
        cells.append(conform_part(cell, right) if sort is list else _key(cell) if sort else right)
    column = pd.Series(np.fromiter(cells, object), expected.index, object)
    return column if expected.dtype == np.dtype(object) else column.infer_objects()


def _labelled(got: Any, expected: Any) -> Any:
    """`got` as a table. A list or an array has the labels 0, 1, 2 and so on, as pandas reads it.

    It says nothing of any other labels, so it cannot stand for a table that has them.
    """
    if type(got) is type(expected):
        return got
    is_numbered = all(set(map(_key, axis)) == set(range(len(axis))) for axis in expected.axes)
    if is_numbered and isinstance(got, list | tuple | np.ndarray):
        with suppress(ValueError):
            if (cells := np.array(got, object)).shape != expected.shape:
                raise Mismatch("shape", cells, np.empty(expected.shape))
            return type(expected)(cells, dtype=object)
    raise Mismatch("type", got, expected)


def _frame(columns: list[Any], index: Any, names: Any) -> Any:
    pd = _pandas()
    rows = pd.RangeIndex(len(index))
    # Each dtype is stated, or else pandas would turn objects into text or dates.
    columns = [pd.Series(values, rows, values.dtype, copy=False) for values in columns]
    # Copying joins the columns in blocks, as they usually are, but would lose `_WAS_STR`.
    is_marked = any(column.dtype == object and _is_text(column) for column in columns)
    frame = pd.DataFrame(dict(enumerate(columns)), rows, copy=not is_marked)
    frame.index, frame.columns = index, names
    return frame


def _listed(labelled: Any, show_part: ShowPart) -> str:
    first = labelled.take(np.arange(min(len(labelled), _ITEMS_SHOWN + 1))).tolist()
    return f"[{shortened(map(show_part, first), _ITEMS_SHOWN)}]"


def _require_small(rows: int, columns: int) -> None:
    require_within_limit(rows * max(columns, 1))
    if columns > _MAX_COLUMNS:
        raise Unsupported(f"it has {columns:,} columns, and the limit is {_MAX_COLUMNS:,}")


class _Table(ValueKind):
    """Its tag is the name of its class in pandas."""

    has_labels = True

    def takes(self, value_type: type) -> bool:
        return issubclass(value_type, _classes(self.tag))

    def is_exact(self, value: Any) -> bool:
        is_plain = not value.attrs and value.flags.allows_duplicate_labels
        return is_plain and type(value) in _classes(self.tag)


class Series(_Table):
    tag = "Series"

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        require_within_limit(len(value))
        write = _Writer(encode_part)
        return [encode_part(value.name), write.index(value.index), write.column(value)]

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        (name, index, column), read = payload, _Reader(decode_part)
        values = read.column(column)
        return read.pd.Series(values, read.index(index), values.dtype, decode_part(name), False)

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        frame = _aligned(_labelled(got, expected).to_frame(0), expected.to_frame(0))
        return _conformed_column(frame[0], expected, "", conform_part).rename(expected.name)

    def parts(self, value: Any) -> Iterable[tuple[str, Any]]:
        for label, cell in zip(value.index.tolist(), value.tolist(), strict=True):
            yield f".loc[{label!r}]", cell if _sort_of(cell) is list else _Cells(cell)

    def show(self, value: Any, show_part: ShowPart) -> str:
        return f"pd.Series({_listed(value, show_part)}, index={_listed(value.index, show_part)})"


class DataFrame(_Table):
    tag = "DataFrame"

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        _require_small(*value.shape)
        write = _Writer(encode_part)
        columns = [write.column(column) for _, column in _columns(value)]
        return [write.index(value.columns), write.index(value.index), columns]

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        (names, index, columns), read = payload, _Reader(decode_part)
        _require_small(len(rows := read.index(index)), len(columns))
        return _frame(list(map(read.column, columns)), rows, read.index(names))

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        aligned = _aligned(_labelled(got, expected), expected)
        columns = [
            _conformed_column(column, right, f"[{name!r}]", conform_part).array
            for (_, column), (name, right) in zip(
                _columns(aligned), _columns(expected), strict=True
            )
        ]
        return _frame(columns, expected.index, expected.columns)

    def parts(self, value: Any) -> Iterable[tuple[str, Any]]:
        """A large table is compared a column at a time, so feedback then names no row."""
        is_small = value.size <= _MAX_CELLS_NAMED
        for name, column in _columns(value):
            by_row = is_small or (column.dtype == object and list in map(_sort_of, column))
            yield f"[{name!r}]", column if by_row else _Cells(column)

    def show(self, value: Any, show_part: ShowPart) -> str:
        pairs = (
            f"{show_part(name)}: {_listed(cells, show_part)}" for name, cells in _columns(value)
        )
        return f"pd.DataFrame({{{shortened(pairs)}}}, index={_listed(value.index, show_part)})"


class Scalar(ValueKind):
    """A date, a duration, a period, an interval or a missing value, in a table or alone."""

    tag = "scalar"

    def takes(self, value_type: type) -> bool:
        is_missing = value_type.__name__ in ("NAType", "NaTType") and "pandas" in sys.modules
        return is_missing or value_type in (datetime.date, *_classes(*_SCALARS))

    def is_exact(self, value: Any) -> bool:
        return True

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        if type(value) is datetime.date:
            return value.toordinal()
        pd = _pandas()
        if value is pd.NA or value is pd.NaT:
            return "NA" if value is pd.NA else "NaT"
        if not isinstance(value, pd.Timestamp | pd.Timedelta):
            return _Writer(encode_part).column(pd.Series([value]))
        # Given the value itself, pandas 2 would change its unit to nanoseconds.
        column = pd.Series(np.array([value.asm8]))
        if zone := getattr(value, "tz", None):
            column = column.dt.tz_localize("UTC").dt.tz_convert(zone)
        return _Writer(encode_part).column(column)

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        match payload:
            case int():
                return datetime.date.fromordinal(payload)
            case "NA" | "NaT":
                return getattr(_pandas(), payload)
            case ["time" | "period" | "interval", *_]:
                (value,) = _Reader(decode_part).column(payload)
                return value
        raise ValueError("not a scalar")

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        if type(got) is type(expected):
            return got
        if _sort_of(got) is not _sort_of(expected):
            raise Mismatch("type", got, expected)
        return expected if _key(got) == _key(expected) else _key(got)

    def distance(self, got: Any, expected: Any, tolerance: Tolerance) -> float:
        return 0.0 if got is expected or got == expected else math.inf


class _CellsKind(ValueKind):
    """This kind and the next never cross, so a payload with their tag is refused."""

    tag, types = "cells", (_Cells,)

    def distance(self, got: Any, expected: Any, tolerance: Tolerance) -> float:
        mine, right = got.content, expected.content
        if not hasattr(right, "dtype"):
            return _cell_error(mine, right, tolerance)
        if _are_numeric(mine, right):
            errors = errors_in_tolerances(mine.to_numpy(), right.to_numpy(), tolerance)
            return float(errors.max(initial=0.0))
        if right.dtype != object and mine.dtype == right.dtype and mine.array.equals(right.array):
            return 0.0
        pairs = zip(mine.tolist(), right.tolist(), strict=True)
        return max((_cell_error(*pair, tolerance) for pair in pairs), default=0.0)


def _cell_error(got: Any, expected: Any, tolerance: Tolerance) -> float:
    if (got := _key(got)) == (expected := _key(expected)):
        return 0.0
    # A nullable column may hold a NaN that pandas does not count as missing, so `got` may be None.
    is_number = isinstance(expected, int | float) and got is not None
    return _NUMBER.distance(got, expected, tolerance) if is_number else math.inf


class _RemarkKind(ValueKind):
    tag, types = "remark", (_Remark,)

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        raise Unsupported(value.text)

    def describe(self, value: Any) -> Message:
        return verbatim(f"""`{value.text.replace("`", "'")}`""")


KINDS = (Series(), DataFrame(), Scalar(), _CellsKind(), _RemarkKind())
