"""A class's settled answers, item by item. One pass, which keeps no variant in memory."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np
from msgspec import Struct, field

from gabarito.core.records.release import Task
from gabarito.core.records.result import ItemResult, Result
from gabarito.core.records.variant import Option, Question
from gabarito.items.forms import cell_label
from gabarito.items.registry import kind_of
from gabarito.items.task.causes import built_in_hints
from gabarito.release.stored import StoredRelease
from gabarito.reports.statistics import Numbers
from gabarito.selfcheck.derived_hints import hint_for

LEAST_SETTLED = 0.5
"""The share of a student's points that must be settled for their total to mean anything."""
_NO_EVIDENCE = ("unreadable", "voided")


class CellOrRow(Option, frozen=True):
    """A cell of a table or a row of a matching. It is counted as a true statement would be."""

    is_entry: bool = True


class OptionResponses(Struct):
    """One statement or option, in the variants where it has one truth."""

    option: Option
    rows: list[int] = []
    """Who met it, as positions in their item's lists."""
    marks: list[bool | None] = []


class ItemResponses(Struct):
    source: Task | Question | None = None
    """The item as one student saw it. None if nobody's variant is known."""
    left_out: Counter[str] = field(default_factory=Counter)
    students: list[int] = []
    results: list[ItemResult] = []
    rest: list[float] = []
    """Each student's share of their other settled points, or NaN if they have none."""
    options: dict[tuple[str, bool], OptionResponses] = {}
    hints: dict[str, str] = {}

    @property
    def shares(self) -> Numbers:
        return np.array([(result.score or 0.0) / result.max_score for result in self.results])

    @property
    def points_lost(self) -> Numbers:
        lost = [result.max_score - (result.score or 0.0) for result in self.results]
        return np.array(lost, dtype=float).clip(min=0.0)

    @property
    def is_marked_by_hand(self) -> bool:
        return bool(self.source and kind_of(self.source).is_marked_by_hand)


class Key(Struct, frozen=True, gc=False):
    """A question's key as a number: see `as_number`."""

    value: float
    tolerance: float
    computed: bool
    is_number: bool = True


class Responses(Struct):
    students: list[Result]
    items: dict[str, ItemResponses]
    keys: dict[str, dict[str, Key]] = {}
    """By variant, then by question."""
    totals: list[float] = []
    """Shares of the settled points, for the students who have enough of them."""
    parts: list[list[float]] = []
    """Each student's points by position in their variant, or NaN where they are not settled."""


def is_settled(item: ItemResult) -> bool:
    return item.score is not None and item.max_score > 0 and item.outcome not in _NO_EVIDENCE


def as_number(marks: Iterable[bool | None]) -> float:
    """A number that two answers share only if they are typed alike."""
    number = 1
    for mark in marks:
        number = 3 * number + (2 if mark is None else mark)
    return float(number)


def gather(stored: StoredRelease, results: Iterable[Result]) -> Responses:
    students = [result for result in results if result.items and result.status != "superseded"]
    students.sort(key=lambda result: result.variant)
    responses = Responses(students, {name: ItemResponses() for name in stored.release.order})
    built_in = built_in_hints(stored.release.language)
    # Results that earlier versions stored have this one id without its prefix.
    built_in["column"] = built_in["builtin:column"]
    for task in stored.release.tasks:
        hints = built_in | task.hints
        hints |= {id: hint_for(id, hints, stored.release.language) for id in task.derived}
        responses.items[task.id] = ItemResponses(task, hints=hints)
    for index, result in enumerate(students):
        drawn = stored.variant(result.variant).questions if result.variant else ()
        if drawn and result.variant not in responses.keys:
            responses.keys[result.variant] = {
                q.id: _key(q) for q in drawn if q.options or q.form == "numeric"
            }
        _add_student(responses, index, {question.id: question for question in drawn})
    return responses


def _key(question: Question) -> Key:
    if question.options:
        return Key(
            as_number([option.truth for option in question.options]),
            0.0,
            computed=False,
            is_number=False,
        )
    return Key(question.key, question.tolerance, question.kind == "computed")


def _add_student(responses: Responses, index: int, questions: dict[str, Question]) -> None:
    result = responses.students[index]
    points = [(item.score or 0.0) if is_settled(item) else math.nan for item in result.items]
    earned = sum(score for score in points if not math.isnan(score))
    possible = sum(item.max_score for item in result.items if is_settled(item))
    responses.parts.append(_by_position(result, points, questions))
    if possible and possible >= LEAST_SETTLED * sum(item.max_score for item in result.items):
        responses.totals.append(earned / possible)
    for item, score in zip(result.items, points, strict=True):
        answers, question = responses.items[item.id], questions.get(item.id)
        answers.source = answers.source or question
        if math.isnan(score):
            answers.left_out[item.outcome] += 1
            continue
        if question:
            _add_details(answers, question, item)
        others = possible - item.max_score
        answers.students.append(index)
        answers.results.append(item)
        answers.rest.append((earned - score) / others if others > 0 else math.nan)


def _by_position(
    result: Result, points: list[float], questions: dict[str, Question]
) -> list[float]:
    """A Pergunta in parts takes one position, since another variant may have one with no parts."""
    sums: dict[str, float] = defaultdict(float)
    for item, score in zip(result.items, points, strict=True):
        part = questions[item.id].part if item.id in questions else None
        sums[part.of if part else item.id] += score
    return list(sums.values())


def _add_details(answers: ItemResponses, question: Question, item: ItemResult) -> None:
    if item.mistake and item.mistake not in answers.hints:
        answers.hints |= {slip.mistake: slip.hint for slip in question.slips}
    row = len(answers.results)
    # A followed answer was judged by another key, and so says nothing about this one's options.
    for option in () if item.followed else question.options or _entries(question):
        if not (met := answers.options.get((option.id, option.truth))):
            met = answers.options[option.id, option.truth] = OptionResponses(option)
        met.rows.append(row)
        met.marks.append(item.marks.get(option.id))


def _entries(question: Question) -> list[CellOrRow]:
    return [
        CellOrRow(part.id, cell_label(question, index) if question.grid else part.prompt, True, "")
        for index, part in enumerate(question.parts)
    ]
