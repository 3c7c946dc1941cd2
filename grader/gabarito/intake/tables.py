"""The one reader of users' tables: CSV as any spreadsheet saves it, and xlsx.

table = read_table(path, {"name": ["Nome", "Name"], "mark": ["Nota", "Mark"]})
for row in table.records:
    print(table.place(row), table.get(row, "name"), table.get(row, "mark"))
"""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from gabarito.core.errors import UserError
from gabarito.intake.spelling import decode_text, fold, tidy

MAX_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 100 * 2**20
MAX_ROWS = 100_000
MAX_COLUMNS = 2_000
HEADER_WITHIN_ROWS = 50

Columns = Mapping[str, Sequence[str]]
"""For each key, the titles that its column may have, the best first."""


class Number(str):
    """A numeric xlsx cell. Its `.` is a decimal point, whatever the user's locale."""


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    """As saved, with any stray spaces."""

    def at(self, index: int) -> str:
        cell = self.cells[index] if index < len(self.cells) else ""
        return cell if isinstance(cell, Number) else tidy(cell)


@dataclass(frozen=True)
class Table:
    path: Path
    separator: str
    """Empty for xlsx."""
    rows: tuple[Row, ...]
    """Every row, with the titles, the header and the empty ones, but no `sep=` line."""
    header: Row
    columns: dict[str, int]
    """The position of each column that was found."""

    @property
    def records(self) -> list[Row]:
        """The rows under the header that are neither empty nor the header again."""
        return [
            row
            for row in self.rows
            if row.line > self.header.line
            and tidy("".join(row.cells))
            and row.cells != self.header.cells
        ]

    def get(self, row: Row, key: str) -> str:
        """The cell, on one line and with no stray spaces. Empty if there is no such column."""
        return row.at(self.columns[key]) if key in self.columns else ""

    def place(self, row: Row) -> str:
        return f"{self.path}, line {row.line}"


def read_table(
    path: Path, columns: Columns, required: Iterable[str | tuple[str, ...]] | None = None
) -> Table:
    """Read the table whose header has the `required` keys: by default, all of `columns`.

    A tuple in `required` asks for any one of its keys. Titles match whatever their letter case,
    accents, spaces and punctuation.
    """
    needs = [(need,) if isinstance(need, str) else need for need in required or columns]
    titles = {key: [fold(title) for title in options] for key, options in columns.items()}
    data = _read(path)
    if data.startswith(b"PK\x03\x04"):
        tables = [_headed(path, "", rows, titles, needs) for rows in _tabs(path, data)]
        if len(tables) - tables.count(None) > 1:
            raise UserError(f"{path}: several tabs hold such a table. Put all the rows in one.")
        table = next(filter(None, tables), None)
    else:
        table = _read_csv(path, data, titles, needs)
    if table is None:
        wanted = "; ".join(
            " or ".join(repr(title) for key in need for title in columns[key][:2]) for need in needs
        )
        raise UserError(
            f"{path}: found no header in the first {HEADER_WITHIN_ROWS} rows. "
            f"One row must name these columns: {wanted}."
        )
    _check_shape(table)
    return table


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: is over {MAX_BYTES >> 20} MB. Keep only this class's rows.")
    return data


def _read_csv(
    path: Path, data: bytes, titles: Columns, needs: list[tuple[str, ...]]
) -> Table | None:
    text = decode_text(data)
    if text is None or "\0" in text:
        raise UserError(f"{path}: is neither text nor xlsx. Save it as CSV UTF-8 or as xlsx.")
    declared = re.match(r'"?sep=(.)"?[,;\t]*(\r\n?|\n)', text, re.IGNORECASE)
    body, skipped = (text[declared.end() :], 1) if declared else (text, 0)

    def fit(separator: str) -> tuple[int, int]:
        top = islice(_csv_rows(path, body, separator, skipped, strict=False), HEADER_WITHIN_ROWS)
        table = _headed(path, separator, top, titles, needs)
        return (len(table.columns), len(table.header.cells)) if table else (0, 0)

    # A tab comes first so that a table of one column keeps "Silva, Ana" whole.
    separator = declared[1] if declared else max("\t,;|", key=fit)
    if fit(separator) == (0, 0):
        return None
    return _headed(path, separator, _csv_rows(path, body, separator, skipped), titles, needs)


def _csv_rows(
    path: Path, text: str, separator: str, skipped: int, *, strict: bool = True
) -> Iterator[Row]:
    # The reader takes an open quote to the end of the file, and would swallow this last line.
    end = "\0"
    lines = [*io.StringIO(text, newline=""), end]
    csv.field_size_limit(MAX_BYTES)  # Moodle's worksheet holds whatever students paste as text.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = skipped + 1
    try:
        for cells in reader:
            if cells == [end]:
                return
            if reader.line_num < len(lines):
                yield Row(line, tuple(cells))
                line = skipped + reader.line_num + 1
    except csv.Error:
        pass
    if strict:
        raise UserError(f'{path}, line {line}: a quote (") is never closed. Close or delete it.')


def _tabs(path: Path, data: bytes) -> list[list[Row]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError(f"it unpacks to over {MAX_UNPACKED_BYTES >> 20} MB")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [list(_tab_rows(tab)) for tab in book if tab.sheet_state == "visible"]
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise UserError(
            f"{path}: cannot be read as xlsx ({error}). Save it again as xlsx or as CSV UTF-8."
        ) from None


def _tab_rows(tab: Any) -> Iterator[Row]:
    tab.reset_dimensions()  # Some programs write a wrong size, which would cut the table short.
    for line, cells in enumerate(tab.iter_rows(), 1):
        row = Row(line, tuple(map(_cell_text, cells[:MAX_COLUMNS])))
        if line <= MAX_ROWS or any(row.cells):
            yield row
        if line > 2**20:
            raise ValueError("it has too many rows")


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    if cell.number_format.endswith("%"):
        return f"{value * 100:.12g}%"
    if float(value).is_integer():
        zeros = cell.number_format if set(cell.number_format) == {"0"} else ""
        return Number(str(int(value)).zfill(len(zeros)))
    return Number(f"{value:.15g}")


def _headed(
    path: Path, separator: str, rows: Iterable[Row], titles: Columns, needs: list[tuple[str, ...]]
) -> Table | None:
    rows = tuple(islice(rows, MAX_ROWS + 1))
    headers = []
    for row in rows[:HEADER_WITHIN_ROWS]:
        cells = [fold(cell) for cell in row.cells[:MAX_COLUMNS]]
        found = {
            key: cells.index(title)
            for key, options in titles.items()
            for title in reversed(options)
            if title and title in cells
        }
        if all(found.keys() & need for need in needs):
            headers.append((row, found))
    if not headers:
        return None
    return Table(path, separator, rows, *max(headers, key=lambda header: len(header[1])))


def _check_shape(table: Table) -> None:
    if len(table.rows) > MAX_ROWS:
        raise UserError(f"{table.path}: has over {MAX_ROWS} rows. Keep only this class's rows.")
    header = [fold(cell) for cell in table.header.cells]
    for index in table.columns.values():
        if header.count(header[index]) > 1:
            raise UserError(
                f"{table.place(table.header)}: two columns are called "
                f"{table.header.at(index)!r}. Rename or delete one."
            )
    for row in table.records if table.separator else ():
        if tidy("".join(row.cells[len(header) :])):
            raise UserError(
                f"{table.place(row)}: has more cells than the header. "
                f"Put any value that contains {table.separator!r} in double quotes."
            )
