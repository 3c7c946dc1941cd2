"""Applying an author's options to a table. A Series comes here as a table of one column."""

from collections.abc import Callable
from typing import Any

import numpy as np

from gabarito.core.messages import phrase
from gabarito.values.dtypes import require_same_family
from gabarito.values.kind import Arranging, Differs
from gabarito.values.kinds.tables.aligning import (
    coordinates,
    in_expected_order,
    label_groups,
    wrong_row_count,
)
from gabarito.values.kinds.tables.cells import cell_key, columns_of
from gabarito.values.kinds.tables.ties import is_numbered, with_ties_as_expected
from gabarito.values.pairing import one_group, pair_alike_rows_first, pair_rows

PlaceOfColumn = Callable[[Any], str]


def arranged(got: Any, expected: Any, how: Arranging, place_of: PlaceOfColumn) -> Any:
    options = how.comparison
    if options.extra == "allowed":
        wanted = set(map(cell_key, expected.columns.tolist()))
        got = got.iloc[:, [cell_key(name) in wanted for name in got.columns.tolist()]]
    mine, right = label_groups(got.columns, expected.columns, "columns")
    if options.column_order == "checked" and not np.array_equal(mine, right):
        raise Differs("order", phrase("The columns are not in the expected order."))
    got = got.iloc[:, np.argsort(mine, kind="stable")[np.argsort(np.argsort(right, kind="stable"))]]
    got = with_ties_as_expected(got, expected, options)
    if _ignores_index(expected, how):
        got = _with_expected_index(got, expected, how, place_of)
    elif options.order == "checked":
        _require_order(got, expected, how)
    if options.types == "checked":
        for (_, column), (name, model) in zip(columns_of(got), columns_of(expected), strict=True):
            require_same_family(column, model, place_of(name))
    return got


def _ignores_index(expected: Any, how: Arranging) -> bool:
    """An index of 0, 1, 2 and so on only numbers the rows, so it is ignored if order is."""
    if how.comparison.index is not None or how.comparison.order != "ignored":
        return how.comparison.index == "ignored"
    return is_numbered(expected)


def _require_order(got: Any, expected: Any, how: Arranging) -> None:
    is_in_order = np.array_equal(*label_groups(got.index, expected.index, "rows"))
    if is_in_order and expected.index.has_duplicates and how.judges_contents:
        # Rows that share a label would otherwise be paired by their contents.
        is_right = how.passes(in_expected_order(got, expected), expected)
        by_position = got.reset_index(drop=True), expected.reset_index(drop=True)
        is_in_order = not is_right or how.passes(*by_position)
    if not is_in_order:
        raise Differs("order", phrase("The rows are not in the expected order."))


def _with_expected_index(got: Any, expected: Any, how: Arranging, place_of: PlaceOfColumn) -> Any:
    if len(got) != len(expected):
        raise wrong_row_count(got, expected)
    positions = np.arange(len(got))
    if how.comparison.order == "ignored":
        cells = coordinates(got), coordinates(expected)
        positions = (
            pair_alike_rows_first(*cells)
            if how.explains
            else pair_rows(one_group(len(got)), *cells)
        )
        got = got.iloc[positions]
    if how.explains and how.judges_contents:
        _name_wrong_cell(got, expected, positions, how, place_of)
    got = got.set_axis(expected.index)
    if how.comparison.order != "ignored":
        _require_order(got, expected, how)
    return got


def _name_wrong_cell(
    got: Any, expected: Any, positions: np.ndarray, how: Arranging, place_of: PlaceOfColumn
) -> None:
    """Raise `Differs` with the first wrong cell's position, since its label may be any."""
    got, expected = got.reset_index(drop=True), expected.reset_index(drop=True)
    for (_, column), (name, model) in zip(columns_of(got), columns_of(expected), strict=True):
        if how.passes(column, model):
            continue
        right_rows, wrong_rows = 0, len(model)
        while wrong_rows - right_rows > 1:
            middle = (right_rows + wrong_rows) // 2
            rows = slice(right_rows, middle)
            is_right = how.passes(column.iloc[rows], model.iloc[rows])
            right_rows, wrong_rows = (middle, wrong_rows) if is_right else (right_rows, middle)
        place = f"{place_of(name)}.iloc[{positions[right_rows]}]".replace("`", "'")
        raise Differs("values", phrase("The first wrong value is at `result{place}`.", place=place))
