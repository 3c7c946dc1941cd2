"""otter's `final_grades.csv`."""

from collections.abc import Sequence

from msgspec.structs import replace

from gabarito.core.csv_files import TableCell
from gabarito.core.records.release import Release
from gabarito.core.records.result import Result, counted, final_score, with_items


def otter_rows(release: Release, results: Sequence[Result]) -> list[list[TableCell]]:
    """A row for each file that counts. Where otter would write a zero for a failure, a blank."""
    questions = sorted(release.order)
    if release.existing and release.existing.tool == "otter":
        questions = sorted(test.item for test in release.existing.tests)
        results = [_as_otter_counts(result, questions) for result in results]
    points = {item.id: item.max_score for result in results for item in result.items}
    most = max((result.max_score for result in results if result.items), default=None)
    rows: list[list[TableCell]] = [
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


def _as_otter_counts(result: Result, tests: Sequence[str]) -> Result:
    """Its table has the tests' plain sum, with no marked question, lateness or scaling."""
    if not result.items:
        return result
    items = (item for item in result.items if item.id in tests)
    return with_items(replace(result, penalty=0.0, total_rule=None), items)
