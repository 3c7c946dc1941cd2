"""The written answers of a class, question by question, for a person to mark."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gabarito.core.records.release import Release
from gabarito.core.records.result import ItemResult, Result
from gabarito.core.records.variant import Question
from gabarito.items.registry import kind_of
from gabarito.release.stored import StoredRelease
from gabarito.reports.pages import render_page


class WrittenAnswer(NamedTuple):
    result: Result
    item: ItemResult
    question: Question


def written_answers(stored: StoredRelease, results: Iterable[Result]) -> list[WrittenAnswer]:
    """Those that need or have a person's mark. Answers to the same prompt are together."""
    groups: dict[Question, list[WrittenAnswer]] = defaultdict(list)
    for result in results:
        waiting = {item.id: item for item in result.items if item.outcome in ("pending", "marked")}
        for question in (
            stored.variant(result.variant).questions if waiting and result.variant else ()
        ):
            if kind_of(question).is_marked_by_hand and question.id in waiting:
                groups[question].append(WrittenAnswer(result, waiting[question.id], question))
    questions = sorted(groups, key=lambda question: stored.release.order.index(question.id))
    return [answer for question in questions for answer in groups[question]]


def marking_page(
    release: Release, answers: Sequence[WrittenAnswer], rows: Mapping[tuple[str, str], int]
) -> str:
    """`rows` says where in `marks.csv` each mark goes, by student and item."""
    groups: dict[Question, list[WrittenAnswer]] = defaultdict(list)
    for answer in sorted(answers, key=lambda answer: rows[answer.result.student, answer.item.id]):
        groups[answer.question].append(answer)
    return render_page(
        "marking.html",
        release.language,
        release.images,
        title=release.title,
        groups=groups,
        rows=rows,
        left=sum(answer.item.score is None for answer in answers),
        count=len(answers),
    )
