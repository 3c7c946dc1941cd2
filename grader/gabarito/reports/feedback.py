"""A student's feedback, at either level. Every route shows what `feedback_of` lets through."""

from dataclasses import dataclass
from functools import cache, lru_cache

import msgspec
from markupsafe import Markup

from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.messages import Language
from gabarito.core.records.release import Item, Task
from gabarito.core.records.result import ItemResult, Result, total
from gabarito.core.records.variant import Question
from gabarito.core.text.markdown import to_html
from gabarito.items.failures import MAY_BE_OUR_FAULT
from gabarito.items.forms import empty_table, option_label, statement_in_sequence
from gabarito.items.registry import kind_of
from gabarito.release.stored import StoredRelease
from gabarito.reports import wording
from gabarito.reports.pages import render_page
from gabarito.selfcheck.findings import FINDINGS

_SECTIONS_KEPT = 500
_SHARE_RENDERED_AHEAD = 0.7
"""Of the cache of converted texts. With more, the first would be gone before their turn."""
_TELL_NOTHING = ("not_attempted", "grader_fault", "voided", "ungraded")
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
    mark_is_shown: bool
    explained: bool
    """Whether keys, explanations and solutions may be shown."""
    looks_pending: bool
    """Whether it is pending, as far as the student may know."""
    is_marked_by_hand: bool

    @property
    def points_lost(self) -> float:
        """Zero while its mark is pending or withheld, so that it gives no key away."""
        if self.score is None or self.score >= self.result.max_score:
            return 0.0
        return total([self.result.max_score, -self.score])

    @property
    def adjustment(self) -> float:
        """What the mark has beyond its ticked lines, so that the page adds up."""
        ticked = (-line.points for line in self.result.rubric if line.earned)
        return round(total([self.score or 0.0, *ticked]), 4)


@dataclass(frozen=True)
class Feedback:
    items: list[ItemFeedback]
    score: float | None
    max_score: float
    withholds: bool
    """Whether some marks are left out, so that the score is that of the coding tasks alone."""
    looks_pending: bool
    """Whether the score that is shown may still rise."""
    penalty: float = 0.0
    """For lateness. Zero if marks are withheld, since it is a share of their sum."""

    @property
    def losses(self) -> list[ItemFeedback]:
        """The items that are known to have lost points, with the costliest first."""
        losing = (item for item in self.items if item.points_lost)
        return sorted(losing, key=lambda item: -item.points_lost)


def feedback_of(stored: StoredRelease, result: Result, level: FeedbackLevel) -> Feedback:
    level = "safe" if result.can_still_submit else level
    questions = stored.variant(result.variant).questions if result.variant else ()
    known: dict[str, Item] = {task.id: task for task in stored.release.tasks}
    known |= {question.id: question for question in questions}
    items = [
        _item(item, known.get(item.id), level, stored.release.language) for item in result.items
    ]
    # A result can also be held as a whole, with every item settled.
    is_held = result.status != "graded" and all(item.score is not None for item in result.items)
    looks_pending = any(item.looks_pending for item in items) or (is_held and bool(items))
    if level == "full" or all(item.mark_is_shown for item in items):
        return Feedback(items, result.score, result.max_score, False, looks_pending, result.penalty)
    shown = [item.result for item in items if item.mark_is_shown]
    score = total(item.score or 0.0 for item in shown)
    looks_pending = any(item.score is None for item in shown)
    return Feedback(items, score, total(item.max_score for item in shown), True, looks_pending)


def _item(
    result: ItemResult, item: Item | None, level: FeedbackLevel, language: Language
) -> ItemFeedback:
    """`item` is None where the student's variant is not known."""
    is_full = level == "full"
    mark_is_shown = is_full or bool(item and kind_of(item).mark_is_safe)
    looks_pending = result.score is None
    is_marked_by_hand = bool(item and kind_of(item).is_marked_by_hand)
    if isinstance(item, Question) and not is_marked_by_hand and not mark_is_shown:
        # Stand-ins and saved outputs leave an answer pending, or not, by whether it is right.
        looks_pending = result.outcome == "grader_fault" or (
            MAY_BE_OUR_FAULT(language) in result.safe_message
        )
    return ItemFeedback(
        result=result,
        task=item if isinstance(item, Task) else None,
        question=item if isinstance(item, Question) else None,
        title=item.title if item else result.id,
        outcome=result.outcome if mark_is_shown or result.outcome in _TELL_NOTHING else "withheld",
        score=result.score if mark_is_shown else None,
        message=result.message if is_full else result.safe_message,
        case=result.case if is_full else result.safe_case,
        mark_is_shown=mark_is_shown,
        explained=is_full and result.outcome != "voided",
        looks_pending=looks_pending,
        is_marked_by_hand=is_marked_by_hand,
    )


@cache
def _words(language: Language) -> dict[str, object]:
    return {
        "labels": {name: words(language) for name, words in wording.LABELS.items()},
        "outcomes": {name: words(language) for name, words in wording.OUTCOMES.items()},
        "plainly_right": FINDINGS["right"](language),
        "option_label": option_label,
        "empty_table": empty_table,
        "statement_in_sequence": statement_in_sequence,
    }


@lru_cache(maxsize=1024)
def _loss_line(language: Language, id: str, title: str, outcome: str, points: float) -> Markup:
    """A class has the same few lines again and again, whatever its variants."""
    words = wording.OUTCOMES[outcome]
    return Markup(
        render_page(
            "feedback_loss.html", language, id=id, title=title, outcome=words, points=points
        )
    )


class FeedbackPages:
    """A class's pages. Students with the same result on an item share that part of the page."""

    def __init__(self, stored: StoredRelease, level: FeedbackLevel) -> None:
        self._stored, self._level = stored, level
        self._sections: dict[tuple[str | None, bool, bytes], Markup] = {}

    def page(self, result: Result) -> str:
        release, feedback = self._stored.release, feedback_of(self._stored, result, self._level)
        return render_page(
            "feedback.html",
            release.language,
            release.images,
            title=release.title,
            result=result,
            feedback=feedback,
            losses=[
                _loss_line(release.language, i.result.id, i.title, i.outcome, i.points_lost)
                for i in feedback.losses
            ],
            sections=[self._section(item, result) for item in feedback.items],
            **_words(release.language),
        )

    def _section(self, item: ItemFeedback, result: Result) -> Markup:
        # A task is the same in every variant.
        variant = None if item.task else result.variant
        key = (variant, result.can_still_submit, msgspec.json.encode(item.result))
        if key not in self._sections:
            if len(self._sections) >= _SECTIONS_KEPT:
                self._sections.clear()
            language = self._stored.release.language
            html = render_page("feedback_item.html", language, item=item, **_words(language))
            self._sections[key] = Markup(html)
        return self._sections[key]


def render_ahead(stored: StoredRelease, result: Result) -> None:
    """Convert the prompts of a result's page now, while workers keep the other cores busy.

    Pages are written on one core after grading, and would otherwise wait for this.
    """
    kept = to_html.cache_info()
    if result.variant and kept.currsize < _SHARE_RENDERED_AHEAD * (kept.maxsize or 0):
        for question in stored.variant(result.variant).questions:
            to_html(question.prompt)
