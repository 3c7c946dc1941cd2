"""Feedback as plain text, which neither otter nor Gradescope takes for markup."""

from textwrap import indent

from gabarito.core.messages import ENGLISH, Language, phrase, say
from gabarito.core.records.result import Result
from gabarito.core.records.variant import Question
from gabarito.core.text.images import with_alt_text
from gabarito.core.text.numbers import write_number
from gabarito.items.forms import option_label
from gabarito.reports.feedback import Feedback, ItemFeedback
from gabarito.reports.student_report import StudentReport
from gabarito.reports.wording import LABELS, OUTCOMES, STATUSES
from gabarito.selfcheck.findings import FINDINGS

_UNSETTLED = phrase(
    "Pending, and not in the total: {items}. To settle it, grade the submissions with "
    "`gabarito grade`, which takes manual marks."
)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def overview(result: Result, feedback: Feedback, language: Language) -> str:
    """The total that this level shows, and what concerns the whole submission."""
    if feedback.score is None:
        return paragraphs(f"{LABELS['not_graded'](language)}.", *result.notes)
    label = LABELS["tasks_total" if feedback.withholds else "total"](language)
    total = f"{label}: {_fraction(feedback.score, feedback.max_score, language)}"
    is_open = any(item.outcome in ("pending", "grader_fault") for item in feedback.items)
    return paragraphs(
        total if feedback.max_score else "",
        LABELS["withheld"](language) if feedback.withholds else "",
        LABELS["pending"](language) if is_open else "",
        *result.notes,
    )


def provisional_note(report: StudentReport) -> str:
    """For a platform that adds up what is pending as nothing. Empty if the score is final."""
    if report.result.score is None:
        return say(
            report.language,
            "Any 0 shown for this submission is not a mark: it has not been graded.",
        )
    unsettled = [item.result.id for item in report.visible.items if item.looks_pending]
    if not unsettled:
        return ""
    return say(
        report.language,
        "Pending, and counted as 0 only until the teaching staff give a mark: {items}.",
        items=", ".join(unsettled),
    )


def item_text(item: ItemFeedback, language: Language) -> str:
    verdict = OUTCOMES[item.outcome](language)
    if item.score is not None:
        verdict += f" · {_fraction(item.score, item.result.max_score, language)}"
    parts = [
        f"{with_alt_text(item.title)}: {verdict}",
        "" if item.message == FINDINGS["right"](language) else item.message,
        _block("case", item.case, language),
    ]
    if item.explained and item.question:
        parts += map(with_alt_text, _explanation(item.question, language))
    if item.explained and item.outcome != "right" and (source := item.task or item.question):
        parts.append(_block("solution", source.solution, language))
    return paragraphs(*parts)


def staff_notes(result: Result, language: Language) -> str:
    """Empty unless a person should look."""
    notices = [notice(language) for notice in result.notices]
    if result.score is None:
        status = say(language, "Not graded ({status}).", status=STATUSES[result.status])
        return " ".join([status, *result.notes, *notices])
    pending = ", ".join(item.id for item in result.items if item.score is None)
    return paragraphs(_UNSETTLED(language, items=pending) if pending else "", *notices)


def log_text(report: StudentReport) -> str:
    """For standard output: no more than the student may see, and none of the student's text."""
    lines = []
    for item in report.visible.items:
        mark = "" if item.score is None else f"{item.score:g} / {item.result.max_score:g}"
        lines.append(f"{item.result.id:<32} {item.outcome:<26} {mark}".rstrip())
    if report.result.score is None:
        lines.append(f"NOT GRADED ({report.result.status.replace('_', ' ')}).")
    lines += filter(None, [provisional_note(report)])
    if staff_notes(report.result, ENGLISH):
        lines.append("ATTENTION: the last entry of results.json has notes for the course staff.")
    return "\n".join([*lines, "Every mark, with its feedback, is in results.json."])


def _explanation(question: Question, language: Language) -> list[str]:
    if question.rubric:
        rubric = [f"{c.text} ({write_number(c.points, language)})" for c in question.rubric]
        return [
            _block("model_answer", question.explanation, language),
            _block("rubric", "\n".join(rubric), language),
        ]
    is_block = question.form == "true-false"
    truths = ("false", "true") if is_block else ("wrong_option", "correct_option")
    options = [
        f"({option_label(question, position)}) {option.text}\n"
        f"    {LABELS[truths[option.truth]](language)} {option.explanation}"
        for position, option in enumerate(question.options)
    ]
    return [*options, question.explanation]


def _block(label: str, text: str, language: Language) -> str:
    return f"{LABELS[label](language)}:\n{indent(text.strip(), '    ')}" if text else ""


def _fraction(score: float, points: float, language: Language) -> str:
    return f"{write_number(score, language)} / {write_number(points, language)}"
