"""A table as numpy arrays and a few fixed words, which mean the same from pandas 2.1 on."""

import datetime
import re
from contextlib import suppress
from typing import Any

import numpy as np

from gabarito.values.kind import (
    MAX_ITEMS,
    DecodePart,
    EncodePart,
    Unsupported,
    require_within_limit,
    safe_to_hash,
)
from gabarito.values.kinds.tables.cells import (
    RELATIVES,
    SCALARS,
    Remark,
    load_pandas,
    pandas_classes,
)

# pandas takes long to hash categories that were chosen to collide.
_MAX_CATEGORIES = 10_000
_MAX_LEVELS = 32
_MAX_SHARED_TEXT = 1_000
_ZONE = re.compile(r"(?!dateutil)[A-Za-z][\w+-]*(/[\w+-]+){0,2}")
_FREQUENCY = re.compile(
    r"Nano|Micro|Milli|Second|Minute|Hour|(Business)?Day|Week|(Month|Quarter|Year)(Begin|End)"
)
_MASKED = {"b": "BooleanArray", "i": "IntegerArray", "u": "IntegerArray", "f": "FloatingArray"}


class Writer:
    """Gives the payloads of a table's pieces."""

    def __init__(self, encode_part: EncodePart) -> None:
        self.part, self.pd = encode_part, load_pandas()

    def refuse(self, reason: str) -> None:
        """Raise `Unsupported` for an author's table, and do nothing for a student's.

        The student's cells may still be right, so they are then sent in a plainer form.
        """
        self.part(Remark(reason))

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
            if name := RELATIVES.get(type(cell)):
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


class Reader:
    """The inverse of `Writer`. pandas itself refuses pieces that do not fit together."""

    def __init__(self, decode_part: DecodePart) -> None:
        self.part, self.pd = decode_part, load_pandas()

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
                # Before pandas 2.3 there is no `str` dtype, so such text arrives as objects.
                cells[pd.isna(cells)] = np.nan
                return cells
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
        return load_pandas().StringDtype(**({"na_value": np.nan} if form == "str" else {}))
    return None


def _is_text(labelled: Any) -> bool:
    name = str(labelled.dtype)
    return name in ("str", "string") and labelled.dtype == _text_dtype(name)


def _can_be_shared(index: Any) -> bool:
    """Whether its labels are small. A code of one byte could otherwise stand for a huge value."""
    small = (int, float, np.number, datetime.date, *pandas_classes(*SCALARS))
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
    return getattr(load_pandas().offsets, name)(count, **settings)
