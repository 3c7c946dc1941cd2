"""Writing CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

TableCell = str | float | None


def as_text(value: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. Dashes alone are none."""
    is_formula = value.lstrip().startswith(("=", "+", "-", "@")) and value.strip("-")
    return f"'{value}" if is_formula else value


def without_text_mark(cell: str) -> str:
    """The inverse of `as_text`."""
    return cell[1:] if as_text(cell[1:]) == cell else cell


def csv_file(rows: Iterable[Sequence[TableCell]], separator: str = ",") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [
            as_text(cell) if isinstance(cell, str) else "" if cell is None else f"{cell:.10g}"
            for cell in row
        ]
        for row in rows
    )
    return text.getvalue().encode()
