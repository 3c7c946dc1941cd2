"""Results as `results.jsonl`, `grades.csv` and otter's `final_grades.csv`."""

import csv
import io
from collections.abc import Iterable, Sequence

import msgspec

from gabarito.records.release import Release
from gabarito.records.result import Result

Value = str | float | None


def results_file(results: Iterable[Result]) -> bytes:
    return msgspec.json.Encoder().encode_lines(results)


def final_score(result: Result) -> float | None:
    """None unless it is fit for a gradebook: no part of it is pending or failed."""
    return result.score if result.status == "graded" else None


def counted(results: Iterable[Result]) -> list[Result]:
    """One result for each student."""
    return [result for result in results if result.status != "superseded"]


def who(result: Result) -> str:
    return (
        f"{result.name} ({result.student})"
        if result.name not in ("", result.student)
        else result.student
    )


def as_text(value: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value


def csv_file(rows: Iterable[Sequence[Value]], separator: str = ",") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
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
            "student_id",
            "status",
            "score",
            "max_score",
            "penalty",
            *release.order,
            "source",
            "attention",
        ]
    ]
    for result in counted(results):
        scores = {item.id: item.score for item in result.items}
        reasons = result.flags if result.items else (*result.notes, *result.flags)
        person = [result.student, result.name, result.student_id, result.status]
        totals = [result.score, result.max_score, result.penalty]
        rows.append(
            [*person, *totals, *map(scores.get, release.order), result.source, " ".join(reasons)]
        )
    return rows


def otter_rows(release: Release, results: Sequence[Result]) -> list[list[Value]]:
    """A row for each file that counts. Where otter would write a zero for a failure, a blank."""
    questions = sorted(release.order)
    points = {item.id: item.max_score for result in results for item in result.items}
    most = max((result.max_score for result in results), default=None)
    rows: list[list[Value]] = [
        ["file", *questions, "total_points_earned", "percent_correct", "grading_status"],
        ["points-per-question", *map(points.get, questions), most, 1, "--"],
    ]
    for result in counted(results):
        if result.source:
            scores, score = {item.id: item.score for item in result.items}, final_score(result)
            share = (
                round(score / result.max_score, 4)
                if score is not None and result.max_score
                else None
            )
            status = "Completed" if score is not None else result.status
            rows.append([result.source, *map(scores.get, questions), score, share, status])
    return rows
