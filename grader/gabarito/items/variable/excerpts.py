"""The rows in which a variable's table differs from the key. The whole is too long to read."""

from typing import Any

import numpy as np

from gabarito.core.messages import Language, say
from gabarito.selfcheck.closer.tables import has_plain_labels, wrong_cells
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
    if not (has_plain_labels(got) and has_plain_labels(expected)):
        return ""
    rows, columns = _where_they_differ(got, expected, tolerance)
    if not rows:
        return ""
    sides = [(say(language, "expected"), expected), (say(language, "returned"), got)]
    return "\n\n".join(
        f"{side} ({len(table)} × {table.shape[1]}):\n{_as_text(table, rows, columns)}"
        for side, table in sides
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
    wrong = wrong_cells(got, expected, tolerance)
    if not wrong:
        return [], []
    return list(expected.index[np.any(list(wrong.values()), axis=0)][:_ROWS]), list(wrong)


def _as_text(table: Any, rows: list[Any], columns: list[Any]) -> str:
    part = table.loc[table.index.isin(rows), table.columns.isin(columns)]
    if part.empty:
        return "..."
    return f"{part.to_string(max_cols=_COLUMNS, max_colwidth=_CELL_WIDTH)}\n..."
