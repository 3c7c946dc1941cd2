"""The table that `nbgrader export` writes."""

from collections.abc import Sequence
from datetime import UTC

from gabarito.core.csv_files import TableCell
from gabarito.core.records.release import Release
from gabarito.core.records.result import Result, counted, final_score, total
from gabarito.core.records.submission import Submission

_COLUMNS = (
    *("assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email"),
    *("raw_score", "late_submission_penalty", "score", "max_score"),
)


def nbgrader_rows(
    release: Release, results: Sequence[Result], submissions: Sequence[Submission]
) -> list[list[TableCell]]:
    """`raw_score` is what is settled so far. `score` is blank until all of it is."""
    times = {one.student: one.submitted_at for one in submissions if one.status != "superseded"}
    rows: list[list[TableCell]] = [list(_COLUMNS)]
    for result in counted(results):
        time = times.get(result.student)
        if time and time.tzinfo:
            time = time.astimezone(UTC).replace(tzinfo=None)
        first_name, _, last_name = result.name.rpartition(" ")
        raw = None if result.score is None else total([result.score, result.penalty])
        person = [result.student, last_name, first_name, ""]
        scores = [raw, result.penalty, final_score(result), result.max_score]
        rows.append([release.name, "", str(time or ""), *person, *scores])
    return rows
