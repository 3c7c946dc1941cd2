"""Gradescope's `results.json`, which `otter run` writes too."""

from typing import Any, Literal

from gabarito.core.messages import say
from gabarito.core.records.result import ItemResult
from gabarito.reports.plain_text import (
    item_text,
    overview,
    paragraphs,
    provisional_note,
    staff_notes,
)
from gabarito.reports.student_report import StudentReport
from gabarito.reports.wording import LABELS

Entry = dict[str, Any]
Visibility = Literal["visible", "after_published", "hidden"]


def gradescope_results(report: StudentReport) -> dict[str, Any]:
    """Gradescope adds up the entries, and shows no total while any is kept from the student."""
    language, result = report.language, report.result
    summary, entries = [overview(result, report.visible, language)], []
    for now, full in report.items:
        shown, explained = item_text(now, language), item_text(full, language)
        name = now.result.id
        if now.mark_is_shown:
            entries.append(_entry(name, shown, "visible") | _marks(now.result))
            if explained != shown:
                title = f"{name}: {LABELS['solution'](language)}"
                entries.append(_entry(title, explained, "after_published"))
        else:
            summary.append(shown.replace("\n\n", "\n    "))
            entries.append(_entry(name, explained, "after_published") | _marks(now.result))
    title = LABELS["not_graded" if result.score is None else "notes"](language)
    tests = [_entry(title, paragraphs(*summary), "visible"), *entries]
    if notes := staff_notes(result, language):
        tests.append(
            _entry(say(language, "For the course staff"), notes, "hidden") | {"status": "failed"}
        )
    results = {"tests": tests, "stdout_visibility": "hidden"}
    if result.score is None:
        tests[0]["status"] = "failed"
    if warning := provisional_note(report):
        # Gradescope shows a failed entry in red, and this one comes first for staff and student.
        heading = say(language, "This score is not final")
        tests.insert(0, _entry(heading, warning, "visible") | {"status": "failed"})
    # Gradescope takes no results without a number, so the first entry says that it is no mark.
    return results if any("score" in test for test in tests) else results | {"score": 0}


def _entry(name: str, output: str, visibility: Visibility) -> Entry:
    return {"name": name, "output": output, "output_format": "text", "visibility": visibility}


def _marks(item: ItemResult) -> Entry:
    """A pending item has no score, not a zero."""
    if item.score is None:
        return {"max_score": item.max_score, "status": "failed"}
    return {"score": item.score, "max_score": item.max_score}
