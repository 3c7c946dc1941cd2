"""The worksheet's "Last modified (grade)", which decides whether Moodle takes a row.

Moodle silently skips a row if it holds a grade that is newer than this cell. It reads the cell in
the server's time zone and in English, though it wrote it in the teacher's zone and language. Nor
can an old download show an upload that followed it. So the cell is written anew.
"""

import csv
from datetime import UTC, datetime, timedelta
from pathlib import Path

from gabarito.intake.times import read_time
from gabarito.platforms.shared.gradebook import FilledRow

_Cells = tuple[str, ...]


def stamp(rows: list[FilledRow], column: int, download: Path, last_written: Path) -> None:
    """Date each grade of ours by the run that first gave it, so that only later changes outrank it.

    A row with no grade of ours keeps Moodle's own date, in a form that Moodle can read.
    """
    now = datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=1)
    downloaded = datetime.fromtimestamp(download.stat().st_mtime, UTC)
    earlier = _earlier_stamps(last_written, column)
    for row in rows:
        if row.has_our_grade:
            kept = earlier.get(_without(row.cells, column))
            # The TA who downloads again has seen what changed in Moodle up to then.
            time: datetime | None = kept if kept and kept >= downloaded else now
        else:
            time = read_time(row.cells[column])
        if time:
            row.cells[column] = time.isoformat(" ")


def _earlier_stamps(path: Path, column: int) -> dict[_Cells, datetime]:
    """The dates that the last run gave, by the rest of each row."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = [cells for cells in csv.reader(file) if len(cells) > column]
    except (OSError, ValueError, csv.Error):
        return {}
    times = {_without(cells, column): read_time(cells[column]) for cells in rows}
    return {cells: time for cells, time in times.items() if time and time.tzinfo}


def _without(cells: list[str], column: int) -> _Cells:
    return (*cells[:column], *cells[column + 1 :])
