"""Results as `results.jsonl` and `grades.csv`."""

from collections.abc import Iterable

import msgspec

from gabarito.core.columns import AFTER_ITEMS, BEFORE_ITEMS
from gabarito.core.csv_files import TableCell
from gabarito.core.records.release import Release
from gabarito.core.records.result import Result, counted


def results_file(results: Iterable[Result]) -> bytes:
    return msgspec.json.Encoder().encode_lines(result.as_json() for result in results)


def grade_rows(release: Release, results: Iterable[Result]) -> list[list[TableCell]]:
    """A header, and one row for each student. What could not be graded is empty, never zero."""
    rows: list[list[TableCell]] = [[*BEFORE_ITEMS, *release.order, *AFTER_ITEMS]]
    for result in counted(results):
        scores = {item.id: item.score for item in result.items}
        notices = [notice(release.language) for notice in result.notices]
        reasons = notices if result.items else [*result.notes, *notices]
        person = [result.student, result.name, result.student_id, result.status]
        totals = [result.score, result.max_score, result.penalty]
        rows.append(
            [*person, *totals, *map(scores.get, release.order), result.source, " ".join(reasons)]
        )
    return rows
