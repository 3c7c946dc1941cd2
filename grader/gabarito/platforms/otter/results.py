"""A result in otter's own classes, since it is unpickled where Gabarito may not be installed."""

import math
from collections import defaultdict

import msgspec
from otter.test_files import GradingResults, OKTestFile, TestCase, TestCaseResult

from gabarito.core.messages import ENGLISH, Language
from gabarito.reports.feedback import ItemFeedback
from gabarito.reports.plain_text import item_text, staff_notes
from gabarito.reports.student_report import StudentReport


def otter_results(report: StudentReport) -> GradingResults:
    if report.result.score is None:
        # `final_grades.csv` shows this in place of `Completed`.
        results = GradingResults.without_results(RuntimeError(staff_notes(report.result, ENGLISH)))
    else:
        results, columns = GradingResults([]), _columns(report)
        by_column = defaultdict(list)
        for now, full in report.items:
            by_column[columns[now.result.id]].append((now, full))
        for column, items in by_column.items():
            results.results[column] = _test_file(items, report.language)
    results.set_plugin_data(
        "gabarito", msgspec.json.decode(msgspec.json.encode(report.result.as_json()))
    )
    return results


def _columns(report: StudentReport) -> dict[str, str]:
    """otter drops a column that one student lacks, so such items share numbered columns.

    The parts of a drawn Pergunta share one, since another student's may have no parts.
    """
    stored, items = report.stored, report.result.items
    order = stored.release.order
    common = {item.id for item in items}
    whole = {item.id: item.id for item in items}
    if len(common) < len(order):
        tasks = {task.id for task in stored.release.tasks}
        for variant in map(stored.variant, stored.release.variants):
            common &= tasks | {question.id for question in variant.questions}
            whole |= {q.id: q.part.of for q in variant.questions if q.part}
    points: dict[str, float] = defaultdict(float)
    for item in sorted(items, key=lambda item: order.index(item.id)):
        if item.id not in common:
            points[whole[item.id]] += item.max_score
    drawn = sorted(points, key=lambda name: -round(points[name], 6))
    numbered = {name: f"drawn {number:02}" for number, name in enumerate(drawn, 1)}
    return {item.id: numbered.get(whole[item.id], item.id) for item in items}


def _test_file(items: list[tuple[ItemFeedback, ItemFeedback]], language: Language) -> OKTestFile:
    results = [full.result for _, full in items]
    outcomes = [case for now, full in items for case in _cases(now, full, language)]
    name = ", ".join(item.id for item in results)
    file = OKTestFile(name, name, [outcome.test_case for outcome in outcomes])
    file.test_case_results = outcomes
    # NaN leaves a pending item's cell empty in `final_grades.csv`, and the total's too.
    file.update_score(sum(math.nan if item.score is None else item.score for item in results))
    return file


def _cases(now: ItemFeedback, full: ItemFeedback, language: Language) -> list[TestCaseResult]:
    """A public case with what the student may see, and a hidden one with the points."""
    item = full.result
    earned_all = item.score == item.max_score
    # Where a mark is withheld, the public case only shows that there is an answer.
    looks_right = earned_all if now.mark_is_shown else now.outcome == "withheld"
    return [
        _case("feedback", item_text(now, language), looks_right, points=0.0, hidden=False),
        _case("mark", item_text(full, language), earned_all, points=item.max_score, hidden=True),
    ]


def _case(name: str, text: str, passed: bool, *, points: float, hidden: bool) -> TestCaseResult:
    case = TestCase(name, "", hidden, points, text if passed else None, None)
    return TestCaseResult(case, "" if passed else text, passed)
