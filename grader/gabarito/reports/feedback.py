"""A student's feedback, at either level. Every route shows what `feedback_of` lets through."""

import base64
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

from gabarito.records.release import Task
from gabarito.records.result import ItemResult, Result, total
from gabarito.records.variant import Question
from gabarito.release.cells import option_label
from gabarito.release.store import StoredRelease
from gabarito.reports import wording
from gabarito.reports.pages import template
from gabarito.selfcheck.phrase import Language
from gabarito.selfcheck.wording import FINDINGS
from gabarito.text.numbers import write_number

Level = Literal["safe", "full"]
_TELL_NOTHING = ("not_attempted", "grader_fault", "voided")
"""Outcomes of a question that say nothing about its key."""


@dataclass(frozen=True)
class ItemFeedback:
    result: ItemResult
    task: Task | None
    question: Question | None
    """None for a task, and where the student's variant is not known."""
    title: str
    outcome: str
    """The result's outcome, or "withheld"."""
    score: float | None
    message: str
    case: str
    explained: bool
    """Whether keys, explanations and solutions may be shown."""


@dataclass(frozen=True)
class Feedback:
    items: list[ItemFeedback]
    score: float | None
    max_score: float
    withholds: bool
    """Whether some marks are left out, so that the score is that of the coding tasks alone."""


def feedback_of(stored: StoredRelease, result: Result, level: Level) -> Feedback:
    tasks = {task.id: task for task in stored.release.tasks}
    variant = stored.variant(result.variant).questions if result.variant else ()
    questions = {question.id: question for question in variant}
    items = [
        _item(item, tasks.get(item.id), questions.get(item.id), level) for item in result.items
    ]
    if level == "full" or all(item.task for item in items):
        return Feedback(items, result.score, result.max_score, False)
    shown = [item.result for item in items if item.task]
    score = total(item.score or 0.0 for item in shown)
    return Feedback(items, score, total(item.max_score for item in shown), True)


def _item(
    item: ItemResult, task: Task | None, question: Question | None, level: Level
) -> ItemFeedback:
    source = task or question
    title = source.title if source else item.id
    if level == "full":
        return ItemFeedback(
            item,
            task,
            question,
            title,
            item.outcome,
            item.score,
            item.message,
            item.case,
            item.outcome != "voided",
        )
    outcome = item.outcome if task or item.outcome in _TELL_NOTHING else "withheld"
    score = item.score if task else None
    return ItemFeedback(
        item, task, question, title, outcome, score, item.safe_message, item.safe_case, False
    )


@cache
def _words(language: Language) -> dict[str, object]:
    return {
        "language": language,
        "labels": {name: phrase(language) for name, phrase in wording.LABELS.items()},
        "outcomes": {name: phrase(language) for name, phrase in wording.OUTCOMES.items()},
        "plainly_right": FINDINGS["right"](language),
        "number": cache(partial(write_number, language=language)),
        "option_label": option_label,
        "base64": lambda content: base64.b64encode(content).decode(),
    }


def feedback_page(stored: StoredRelease, result: Result, level: Level) -> str:
    return template("feedback.html").render(
        title=stored.release.title,
        result=result,
        feedback=feedback_of(stored, result, level),
        **_words(stored.release.language),
    )
