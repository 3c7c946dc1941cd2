"""The rows in which a variable's table differs from the key. The whole is too long to read."""

from typing import Any

import numpy as np

from gabarito.core.messages import Language, say
from gabarito.values.tolerance import Tolerance

_ROWS, _COLUMNS, _CELL_WIDTH = 4, 5, 20


def differing_rows(got: Any, expected: Any, tolerance: Tolerance, language: Language) -> str:
    """Empty unless both are DataFrames, or dicts of them, whose cells can be paired by label."""
    if isinstance(got, dict) and isinstance(expected, dict):
        shared = (key for key in expected if key in got)
        found = (
            (key, differing_rows(got[key], expected[key], tolerance, language)) for key in shared
        )
        return next((f"{key}\n\n{rows}" for key, rows in found if rows), "")
    if not (_has_plain_labels(got) and _has_plain_labels(expected)):
        return ""
    rows, columns = _where_they_differ(got, expected, tolerance)
    if not rows:
        return ""
    sides = [(say(language, "expected"), expected), (say(language, "returned"), got)]
    return "\n\n".join(
        f"{side} ({len(table)} × {table.shape[1]}):\n{_as_text(table, rows, columns)}"
        for side, table in sides
    )


def _has_plain_labels(table: Any) -> bool:
    return type(table).__name__ == "DataFrame" and all(
        axis.is_unique and axis.nlevels == 1 for axis in table.axes
    )


def _where_they_differ(
    got: Any, expected: Any, tolerance: Tolerance
) -> tuple[list[Any], list[Any]]:
    """The first rows that only one table has, or else the first with a wrong cell."""
    columns = list(expected.columns[expected.columns.isin(got.columns)])
    lacking, surplus = (
        a.index[~a.index.isin(b.index)] for a, b in [(expected, got), (got, expected)]
    )
    if len(lacking) or len(surplus):
        return [*lacking[:_ROWS], *surplus[:_ROWS]], columns
    paired = got.reindex(index=expected.index, columns=expected.columns)
    wrong = {c: _is_wrong(paired[c], expected[c], tolerance) for c in columns}
    wrong = {column: cells for column, cells in wrong.items() if cells.any()}
    if not wrong:
        return [], []
    return list(expected.index[np.any(list(wrong.values()), axis=0)][:_ROWS]), list(wrong)


def _is_wrong(got: Any, expected: Any, tolerance: Tolerance) -> np.ndarray:
    if got.dtype.kind in "iuf" and expected.dtype.kind in "iuf":
        mine, right = (column.to_numpy(float, na_value=np.nan) for column in (got, expected))
        return ~np.isclose(mine, right, tolerance.relative, tolerance.absolute, equal_nan=True)
    differs = got.map(str).to_numpy(object) != expected.map(str).to_numpy(object)
    return np.asarray(differs & ~(got.isna() & expected.isna()))


def _as_text(table: Any, rows: list[Any], columns: list[Any]) -> str:
    part = table.loc[table.index.isin(rows), table.columns.isin(columns)]
    if part.empty:
        return "..."
    return f"{part.to_string(max_cols=_COLUMNS, max_colwidth=_CELL_WIDTH)}\n..."
