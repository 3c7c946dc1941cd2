"""What the wrong rows or cells of a DataFrame have in common."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from typing import Any

import numpy as np

from gabarito.core.messages import Message, phrase, plural
from gabarito.selfcheck.closer.remarks import CAUSES, Remark, remark
from gabarito.values.encoding import plain
from gabarito.values.kind import shortened
from gabarito.values.kinds.tables.cells import columns_of
from gabarito.values.showing import as_code, show
from gabarito.values.tolerance import Tolerance

_MOST_TRAITS = 3
_MOST_TABLES = 10
_COLUMNS_NAMED = 4
_ROWS_FOR_A_TRAIT = 2
"""Almost any one row is the highest or the lowest in some column."""


def has_plain_labels(table: Any) -> bool:
    """Whether it is a DataFrame in which a row's label and a column's name give one cell."""
    return type(table).__name__ == "DataFrame" and all(
        axis.is_unique and axis.nlevels == 1 for axis in table.axes
    )


def wrongly_share_rows(got: list[Any], expected: list[Any]) -> bool:
    """Whether two tables have the same row, where the right ones have no label in common."""
    parts = list(zip(got, expected, strict=True))[:_MOST_TABLES]
    tables = [pair for pair in parts if all(map(has_plain_labels, pair))]
    for (one, right), (other, other_right) in combinations(tables, 2):
        both = one.index.intersection(other.index)
        are_apart = right.index.intersection(other_right.index).empty
        if are_apart and len(both) and one.loc[both].equals(other.loc[both]):
            return True
    return False


def wrong_cells(got: Any, expected: Any, tolerance: Tolerance) -> dict[Any, np.ndarray]:
    """For each shared column that has any, which cells are wrong. The rows must be the same."""
    paired = got.reindex(index=expected.index)
    shared = expected.columns[expected.columns.isin(got.columns)]
    wrong = {name: _is_wrong(paired[name], expected[name], tolerance) for name in shared}
    return {name: cells for name, cells in wrong.items() if cells.any()}


def _is_wrong(got: Any, expected: Any, tolerance: Tolerance) -> np.ndarray:
    if _is_numeric(got) and _is_numeric(expected):
        mine, right = _numbers(got), _numbers(expected)
        return ~np.isclose(mine, right, tolerance.relative, tolerance.absolute, equal_nan=True)
    differs = got.map(str).to_numpy(object) != expected.map(str).to_numpy(object)
    return np.asarray(differs & ~(got.isna() & expected.isna()))


def _is_numeric(column: Any) -> bool:
    return column.dtype.kind in "iuf"


def _numbers(column: Any) -> np.ndarray:
    return np.asarray(column.to_numpy(float, na_value=np.nan))


def _code(value: Any) -> str:
    value = plain(value)
    return as_code(f"{value:.6g}" if isinstance(value, float) else show(value))


def about_rows(got: Any, expected: Any) -> Remark | None:
    """None if the two have the same rows, or if their labels do not tell."""
    extra, lacking = got[~got.index.isin(expected.index)], expected[~expected.index.isin(got.index)]
    counts = {"got": len(got), "want": len(expected)}
    size = phrase("The number of rows is {got}, and should be {want}.", **counts)
    if got.index.has_duplicates:
        return _with_more(remark("repeated-rows"), size)
    if len(extra) and len(lacking):
        if len(extra) == len(lacking):
            return remark("other-rows")
        return Remark("", size)
    if len(extra) and (traits := _what_sets_apart(extra, expected)):
        words = phrase("In each row that should not be there, {traits}.", traits=traits)
        return _with_more(Remark("extra-rows", size), words)
    if len(lacking) and (traits := _what_sets_apart(lacking, got)):
        words = phrase("In each row that is missing, {traits}.", traits=traits)
        return _with_more(Remark("missing-rows", size), words)
    if len(extra) or len(lacking):
        return Remark("extra-rows" if len(extra) else "missing-rows", size)
    return None


def _with_more(first: Remark, more: Message) -> Remark:
    return Remark(first.cause, phrase("{one} {other}", one=first.words, other=more))


def _what_sets_apart(rows: Any, others: Any) -> Message | None:
    """A few conditions, none of which any other row meets, such that each row meets one."""
    traits = list(_traits(rows, others))
    chosen: list[Message] = []
    left = np.ones(len(rows), bool)
    while traits and left.any() and len(chosen) < _MOST_TRAITS:
        words, meets = max(traits, key=lambda trait: (trait[1] & left).sum())
        chosen.append(words)
        left &= ~meets
    if left.any():
        return None
    return reduce(lambda one, other: phrase("{one}, or {other}", one=one, other=other), chosen)


def _traits(rows: Any, others: Any) -> Iterator[tuple[Message, np.ndarray]]:
    for name, column in columns_of(rows):
        if name not in others.columns or not len(others):
            continue
        usual, label = others[name], as_code(str(name))
        if usual.notna().all():
            yield phrase("`{column}` is missing", column=label), column.isna().to_numpy()
        if not (_is_numeric(column) and _is_numeric(usual) and usual.notna().any()):
            continue
        above, below = _numbers(column) > usual.max(), _numbers(column) < usual.min()
        if above.sum() >= _ROWS_FOR_A_TRAIT:
            least = _code(column[above].min())
            yield phrase("`{column}` is `{value}` or more", column=label, value=least), above
        if below.sum() >= _ROWS_FOR_A_TRAIT:
            most = _code(column[below].max())
            yield phrase("`{column}` is `{value}` or less", column=label, value=most), below


def about_cells(got: Any, expected: Any, wrong: dict[Any, np.ndarray]) -> Remark:
    """For two tables with the same rows in the same order, and at least one wrong cell."""
    names = shortened((f"`{as_code(str(name))}`" for name in wrong), _COLUMNS_NAMED)
    count = int(np.any(list(wrong.values()), axis=0).sum())
    columns = plural("the column {names}", "the columns {names}", len(wrong), names=names)
    where = phrase(
        "The wrong cells are in {columns}, in {count} of the {total} rows.",
        columns=columns,
        count=count,
        total=len(expected),
    )
    mine = {name: got[name][cells] for name, cells in wrong.items()}
    right = {name: expected[name][cells] for name, cells in wrong.items()}
    if all(cells.isna().all() for cells in mine.values()):
        return _with_more(Remark("gaps", where), phrase("Each of them holds a missing value."))
    if all(cells.isna().all() for cells in right.values()):
        return _with_more(
            Remark("filled-gaps", where), phrase("Each of them should hold a missing value.")
        )
    if count == len(expected) and any(cells.isna().any() for cells in mine.values()):
        return _with_more(Remark("misaligned", where), CAUSES["misaligned"])
    name = max(wrong, key=lambda name: len(mine[name]))
    is_filling = all(cells.nunique(dropna=False) == 1 for cells in (mine[name], right[name]))
    if is_filling and len(mine[name]) >= _ROWS_FOR_A_TRAIT:
        filling = phrase(
            "In `{column}` they all hold `{got}`, and should all hold `{want}`. Look at how that "
            "one value is worked out, and from which rows.",
            column=as_code(str(name)),
            got=_code(mine[name].iloc[0]),
            want=_code(right[name].iloc[0]),
        )
        return _with_more(Remark("other-filling", where), filling)
    return Remark("", where)
