"""Results as `results.jsonl` and `grades.csv`."""

import csv
import io
from collections.abc import Iterable, Sequence

import msgspec

from gabarito.records.release import Release
from gabarito.records.result import Result

Value = str | float | None


def results_file(results: Iterable[Result]) -> bytes:
    return msgspec.json.Encoder().encode_lines(results)


def as_text(value: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value


def csv_file(rows: Iterable[Sequence[Value]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [
            as_text(cell) if isinstance(cell, str) else "" if cell is None else f"{cell:.10g}"
            for cell in row
        ]
        for row in rows
    )
    return text.getvalue().encode()


def grade_rows(release: Release, results: Iterable[Result]) -> list[list[Value]]:
    """A header, and one row for each student. What could not be graded is empty, never zero."""
    rows: list[list[Value]] = [
        [
            "student",
            "name",
            "status",
            "score",
            "max_score",
            "penalty",
            *release.order,
            "source",
            "attention",
        ]
    ]
    for result in results:
        if result.status == "superseded":
            continue
        scores = {item.id: item.score for item in result.items}
        reasons = result.flags if result.items else (*result.notes, *result.flags)
        who = [result.student, result.name, result.status]
        totals = [result.score, result.max_score, result.penalty]
        rows.append(
            [*who, *totals, *map(scores.get, release.order), result.source, " ".join(reasons)]
        )
    return rows
