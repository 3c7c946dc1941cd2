"""pandas Series and DataFrames, which are compared by their labels, and the scalars in them."""

import datetime
import math
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from gabarito.core.messages import Message, phrase, verbatim
from gabarito.values.kind import (
    Arranging,
    ConformPart,
    DecodePart,
    EncodePart,
    Mismatch,
    ShowPart,
    Unsupported,
    ValueKind,
    require_within_limit,
    shortened,
)
from gabarito.values.kinds.numbers import Number
from gabarito.values.kinds.tables.aligning import in_expected_order
from gabarito.values.kinds.tables.arranging import arranged
from gabarito.values.kinds.tables.cells import (
    ORIGINAL_TYPE,
    SCALARS,
    Remark,
    cell_key,
    cell_type,
    columns_of,
    frame_of,
    is_all_text,
    load_pandas,
    pandas_classes,
)
from gabarito.values.kinds.tables.payloads import Reader, Writer
from gabarito.values.numeric import errors_in_tolerances
from gabarito.values.tolerance import Tolerance

# pandas takes long to build each column.
_MAX_COLUMNS = 10_000
_ITEMS_SHOWN = 12
_NUMBER = Number()


@dataclass
class _Cells:
    """One scalar, or a Series of them.

    This hides their numbers from `numbers_in`. Otherwise a remark on all the numbers at once, such
    as "within 5%", would displace the wrong cell's name, and no `check` would pass a missing value.
    """

    content: Any


def _are_numeric(*columns: Any) -> bool:
    return all(isinstance(c.dtype, np.dtype) and c.dtype.kind in "biuf" for c in columns)


def _conformed_column(got: Any, expected: Any, place: str, conform_part: ConformPart) -> Any:
    """An aligned column, with the same sort of thing in each cell as the expected one has.

    A task's `check` can then compute with it, and never meets text in the place of a number.
    """
    pd, got = load_pandas(), got.set_axis(expected.index)
    is_typed = got.dtype == expected.dtype and expected.dtype != np.dtype(object)
    if is_all_text(expected) and is_all_text(got):
        return got
    same_missing = np.array_equal(pd.isna(got.array), pd.isna(expected.array))
    if same_missing and (is_typed or _are_numeric(got, expected)):
        return got
    cells = []
    for row, (cell, right) in enumerate(zip(got.tolist(), expected.tolist(), strict=True)):
        wanted = cell_type(right)
        if cell_type(cell) is not wanted:
            shown = f"<{type(cell).__name__}>" if cell_type(cell) is list else repr(cell)[:80]
            quoted = Remark(f"{place}.loc[{expected.index.tolist()[row]!r}] = {shown}")
            raise Mismatch("type", quoted, right if wanted else Remark(repr(right)))
        cells.append(
            conform_part(cell, right) if wanted is list else cell_key(cell) if wanted else right
        )
    column = pd.Series(np.fromiter(cells, object), expected.index, object)
    return column if expected.dtype == np.dtype(object) else column.infer_objects()


def _labelled(got: Any, expected: Any) -> Any:
    """`got` as a table. A list or an array has the labels 0, 1, 2 and so on, as pandas reads it.

    It says nothing of any other labels, so it cannot stand for a table that has them.
    """
    if type(got) is type(expected):
        return got
    is_numbered = all(set(map(cell_key, axis)) == set(range(len(axis))) for axis in expected.axes)
    if is_numbered and isinstance(got, list | tuple | np.ndarray):
        with suppress(ValueError):
            if (cells := np.array(got, object)).shape != expected.shape:
                raise Mismatch("shape", cells, np.empty(expected.shape))
            return type(expected)(cells, dtype=object)
    raise Mismatch("type", got, expected)


def _table_to_arrange(got: Any, expected: Any, how: Arranging) -> Any:
    """Where the index is ignored, a list or an array may stand for a Series with any labels."""
    if type(got) is type(expected):
        return got
    if how.comparison.index == "ignored":
        expected = expected.reset_index(drop=True)
    return _labelled(got, expected).infer_objects()


def _holds_containers(column: Any) -> bool:
    return column.dtype == object and not is_all_text(column) and list in map(cell_type, column)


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
        return issubclass(value_type, pandas_classes(self.tag))

    def is_exact(self, value: Any) -> bool:
        is_plain = not value.attrs and value.flags.allows_duplicate_labels
        return is_plain and type(value) in pandas_classes(self.tag)


class Series(_Table):
    tag = "Series"

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        require_within_limit(len(value))
        write = Writer(encode_part)
        return [encode_part(value.name), write.index(value.index), write.column(value)]

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        (name, index, column), read = payload, Reader(decode_part)
        values = read.column(column)
        return read.pd.Series(values, read.index(index), values.dtype, decode_part(name), False)

    def arrange(self, got: Any, expected: Any, how: Arranging) -> Any:
        frame = _table_to_arrange(got, expected, how).to_frame(0)
        return arranged(frame, expected.to_frame(0), how, lambda _: "")[0]

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        frame = in_expected_order(_labelled(got, expected).to_frame(0), expected.to_frame(0))
        return _conformed_column(frame[0], expected, "", conform_part).rename(expected.name)

    def parts(self, value: Any) -> Iterable[tuple[str, Any]]:
        if not _holds_containers(value):
            yield "", _Cells(value)
            return
        for label, cell in zip(value.index.tolist(), value.tolist(), strict=True):
            yield f".loc[{label!r}]", cell if cell_type(cell) is list else _Cells(cell)

    def show(self, value: Any, show_part: ShowPart) -> str:
        return f"pd.Series({_listed(value, show_part)}, index={_listed(value.index, show_part)})"


class DataFrame(_Table):
    tag = "DataFrame"

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        _require_small(*value.shape)
        write = Writer(encode_part)
        columns = [write.column(column) for _, column in columns_of(value)]
        return [write.index(value.columns), write.index(value.index), columns]

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        (names, index, columns), read = payload, Reader(decode_part)
        _require_small(len(rows := read.index(index)), len(columns))
        return frame_of(list(map(read.column, columns)), rows, read.index(names))

    def arrange(self, got: Any, expected: Any, how: Arranging) -> Any:
        frame = _table_to_arrange(got, expected, how)
        return arranged(frame, expected, how, lambda name: f"[{name!r}]")

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        aligned = in_expected_order(_labelled(got, expected), expected)
        columns = [
            _conformed_column(column, right, f"[{name!r}]", conform_part).array
            for (_, column), (name, right) in zip(
                columns_of(aligned), columns_of(expected), strict=True
            )
        ]
        return frame_of(columns, expected.index, expected.columns)

    def parts(self, value: Any) -> Iterable[tuple[str, Any]]:
        return ((f"[{name!r}]", column) for name, column in columns_of(value))

    def show(self, value: Any, show_part: ShowPart) -> str:
        pairs = (
            f"{show_part(name)}: {_listed(cells, show_part)}" for name, cells in columns_of(value)
        )
        return f"pd.DataFrame({{{shortened(pairs)}}}, index={_listed(value.index, show_part)})"

    def describe(self, value: Any) -> Message:
        return phrase("a `{name}` object", name=value.attrs.get(ORIGINAL_TYPE, self.tag))


class Scalar(ValueKind):
    """A date, a duration, a period, an interval or a missing value, in a table or alone."""

    tag = "scalar"

    def takes(self, value_type: type) -> bool:
        is_missing = value_type.__name__ in ("NAType", "NaTType") and "pandas" in sys.modules
        return is_missing or value_type in (datetime.date, *pandas_classes(*SCALARS))

    def is_exact(self, value: Any) -> bool:
        return True

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        if type(value) is datetime.date:
            return value.toordinal()
        pd = load_pandas()
        if value is pd.NA or value is pd.NaT:
            return "NA" if value is pd.NA else "NaT"
        if not isinstance(value, pd.Timestamp | pd.Timedelta):
            return Writer(encode_part).column(pd.Series([value]))
        # Given the value itself, pandas 2 would change its unit to nanoseconds.
        column = pd.Series(np.array([value.asm8]))
        if zone := getattr(value, "tz", None):
            column = column.dt.tz_localize("UTC").dt.tz_convert(zone)
        return Writer(encode_part).column(column)

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        match payload:
            case int():
                return datetime.date.fromordinal(payload)
            case "NA" | "NaT":
                return getattr(load_pandas(), payload)
            case ["time" | "period" | "interval", *_]:
                (value,) = Reader(decode_part).column(payload)
                return value
        raise ValueError("not a scalar")

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        if type(got) is type(expected):
            return got
        if cell_type(got) is not cell_type(expected):
            raise Mismatch("type", got, expected)
        return expected if cell_key(got) == cell_key(expected) else cell_key(got)

    def distance(self, got: Any, expected: Any, tolerance: Tolerance) -> float:
        return 0.0 if got is expected or got == expected else math.inf


class _CellsKind(ValueKind):
    """This kind and the next never cross, so a payload with their tag is refused."""

    tag, types = "cells", (_Cells,)

    def distance(self, got: Any, expected: Any, tolerance: Tolerance) -> float:
        mine, right = got.content, expected.content
        if not hasattr(right, "dtype"):
            return _cell_error(mine, right, tolerance)
        return float(_column_errors(mine, right, tolerance).max(initial=0.0))

    def place_of_error(self, got: Any, expected: Any, tolerance: Tolerance) -> str:
        mine, right = got.content, expected.content
        if not hasattr(right, "dtype"):
            return ""
        row = np.argmax(_column_errors(mine, right, tolerance) > 1)
        return f".loc[{right.index[[row]].tolist()[0]!r}]"


def _column_errors(mine: Any, right: Any, tolerance: Tolerance) -> np.ndarray:
    if _are_numeric(mine, right):
        return errors_in_tolerances(mine.to_numpy(), right.to_numpy(), tolerance)
    if is_all_text(right) and is_all_text(mine):
        return np.where(np.asarray(mine) == np.asarray(right), 0.0, math.inf)
    if right.dtype != object and mine.dtype == right.dtype and mine.array.equals(right.array):
        return np.zeros(len(right))
    pairs = zip(mine.tolist(), right.tolist(), strict=True)
    return np.array([_cell_error(*pair, tolerance) for pair in pairs])


def _cell_error(got: Any, expected: Any, tolerance: Tolerance) -> float:
    if (got := cell_key(got)) == (expected := cell_key(expected)):
        return 0.0
    # A nullable column may hold a NaN that pandas does not count as missing, so `got` may be None.
    is_number = isinstance(expected, int | float) and got is not None
    return _NUMBER.distance(got, expected, tolerance) if is_number else math.inf


class _RemarkKind(ValueKind):
    tag, types = "remark", (Remark,)

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        raise Unsupported(value.text)

    def describe(self, value: Any) -> Message:
        return verbatim(f"""`{value.text.replace("`", "'")}`""")


KINDS = (Series(), DataFrame(), Scalar(), _CellsKind(), _RemarkKind())
