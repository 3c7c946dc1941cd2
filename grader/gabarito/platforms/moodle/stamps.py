"""The worksheet's "Last modified (grade)", which decides whether Moodle takes a row.

Moodle silently skips a row if it holds a grade that is newer than this cell. It reads the cell in
the server's time zone and in English, though it wrote it in the teacher's zone and language. Nor
can an old download show an upload that followed it. So the cell is written anew.
"""

import csv
from datetime import UTC, datetime, timedelta
from pathlib import Path

from gabarito.core.messages import Message, phrase
from gabarito.intake.times import read_time
from gabarito.platforms.shared.gradebook import FilledRow

_Cells = tuple[str, ...]
_MOODLES_TOLERANCE = timedelta(minutes=1)


def stamp(rows: list[FilledRow], column: int, download: Path, last_written: Path) -> list[Message]:
    """Date each grade of ours by the download, so that whatever the TA has not seen outranks it.

    A row that has changed since an earlier run on this download must outrank that run's upload,
    which cannot be told from a colleague's edit. It is dated now, and the TA is told.
    A row with no grade of ours keeps Moodle's own date, in a form that Moodle can read.
    """
    now = _next_second(datetime.now(UTC))
    downloaded = min(_saved_at(download), now)
    is_rerun = last_written.exists() and last_written.stat().st_mtime >= download.stat().st_mtime
    earlier = _earlier_stamps(last_written, column) if is_rerun else {}
    ours = []
    for row in rows:
        if row.has_our_grade:
            kept = earlier.get(_without(row.cells, column), now) if is_rerun else downloaded
            ours.append(max(kept, downloaded))
            row.cells[column] = ours[-1].isoformat(" ")
        elif moodles_own := read_time(row.cells[column]):
            row.cells[column] = moodles_own.isoformat(" ")
    return _notices(ours, downloaded, now)


def _notices(stamps: list[datetime], downloaded: datetime, now: datetime) -> list[Message]:
    when = f"{downloaded.astimezone():%Y-%m-%d %H:%M}"
    if later := sum(time > downloaded + _MOODLES_TOLERANCE for time in stamps):
        replacing = phrase(
            "Grades changed since an earlier run on this worksheet: {number}. They will replace "
            "any edit made in Moodle since {time}. If colleagues also mark, download it again.",
            number=later,
            time=when,
        )
        return [replacing]
    if not stamps or now <= downloaded + _MOODLES_TOLERANCE:
        return []
    keeping = phrase(
        "Moodle will keep any grade that changed there after the worksheet's download, at {time}. "
        "To replace those too, download it again.",
        time=when,
    )
    return [keeping]


def _saved_at(path: Path) -> datetime:
    return _next_second(datetime.fromtimestamp(path.stat().st_mtime, UTC))


def _next_second(time: datetime) -> datetime:
    return time.replace(microsecond=0) + timedelta(seconds=1)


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
