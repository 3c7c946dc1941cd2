"""A result: one submission's scores, and the reasons for them. A line of `results.jsonl`."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.messages import ENGLISH, Message

FORMAT = 1

Outcome = Literal[
    "right",
    "right_given_prerequisites",
    "known_mistake",
    "partly_right",
    "wrong",
    "not_attempted",
    "unreadable",
    "error",
    "out_of_time",
    "out_of_memory",
    "grader_fault",
    "pending",
    "marked",
    "voided",
    "ungraded",
]
Status = Literal[
    "graded", "pending", "unreadable", "wrong_assignment", "missing", "superseded", "grader_fault"
]
Judge = Literal["grader", "test_beside_code", "person"]
"""A `test_beside_code` runs in the student's own process, so a determined student can forge it."""


class RubricLine(Struct, frozen=True):
    id: str
    text: str
    """Markdown, by the author or by a marker."""
    points: float
    earned: bool = False


class ItemResult(Struct, frozen=True):
    id: str
    score: float | None
    """None while it is pending."""
    max_score: float
    outcome: Outcome
    mistake: str | None = None
    message: str = ""
    """Any text with `code` in backticks. It may reveal hidden cases and keys."""
    case: str = ""
    """A failing case, public if there is one."""
    safe_message: str = ""
    safe_case: str = ""
    """These two are all that a student may see before the deadline."""
    given: str = ""
    """A question's answer, as it was understood."""
    marks: dict[str, bool | None] = {}
    """What was marked for each statement or option, by its id.

    For each cell of a table or row of a matching, whether it is right.
    """
    followed: bool = False
    """Whether it was judged from the student's own wrong answer to an earlier part."""
    produced: str = ""
    """For code that a person marks, its error and its picture when it was run here.

    For a test that runs beside the student's code, all that failed. Only the staff see it.
    """
    judged_by: Judge = "grader"
    cases: tuple[bool, ...] = ()
    """For one of otter's or nbgrader's tests, whether each case passed."""
    returned: str = ""
    """For wrong code, a digest of what it gave on the hidden cases. The desk groups by it."""
    rubric: tuple[RubricLine, ...] = ()
    """Every line, earned or not, if a person marked it by ticking some."""


class TotalRule(Struct, frozen=True):
    """otter's `points_possible` and `score_threshold`, which apply to the tests' sum."""

    tests: tuple[str, ...]
    out_of: float | None = None
    threshold: float | None = None

    def total(self, scores: dict[str, float], points: dict[str, float]) -> float:
        earned, possible = (
            total(of.get(test, 0.0) for test in self.tests) for of in (scores, points)
        )
        fraction = round(earned / possible, 8) if possible else 0.0
        if self.threshold is not None:
            earned = (self.out_of or possible) if fraction >= self.threshold else 0.0
        elif self.out_of is not None:
            earned = share(self.out_of, earned / possible if possible else 0.0)
        return total([earned, *(scores[item] for item in scores if item not in self.tests)])


class Result(Struct, frozen=True):
    student: str
    source: str
    status: Status
    score: float | None
    """The sum of the settled items, less `penalty`. None if nothing could be graded."""
    max_score: float
    items: tuple[ItemResult, ...] = ()
    name: str = ""
    student_id: str = ""
    lms_id: str = ""
    lms_prefix: str = ""
    variant: str = ""
    digest: str = ""
    penalty: float = 0.0
    notes: tuple[str, ...] = ()
    """For the student, at either level of feedback."""
    notices: tuple[Message, ...] = ()
    """For the staff."""
    variants_shown: tuple[str, ...] = ()
    """Where `variant` could not be settled, the ids that the notebook shows."""
    isolation: tuple[str, ...] = ()
    """The guarantees that held while its code ran."""
    versions: dict[str, str] = {}
    """Another Python and libraries to try, if an item may have failed because these differ."""
    has_pending_code: bool = False
    """Whether the grader left an item pending because this computer is not the student's."""
    traceback: str = ""
    """Of a fault of the grader's own, for the staff to report."""
    format: int = FORMAT
    can_still_submit: bool = False
    """Whether a known deadline had not passed when this was graded. It makes all feedback safe."""
    fingerprint: str = ""
    """Where nothing could be graded, a hash of the release and of the bytes handed in."""
    predates_fingerprints: bool = False
    """Whether an older Gabarito, with no `fingerprint`, saw this file. Its totals still hold."""
    total_rule: TotalRule | None = None

    @property
    def flags(self) -> tuple[str, ...]:
        """The notices in English."""
        return tuple(notice(ENGLISH) for notice in self.notices)

    def as_json(self) -> dict[str, Any]:
        """Its line of `results.jsonl`."""
        fields: dict[str, Any] = msgspec.to_builtins(self)
        return fields | {"flags": self.flags}


def with_notices(result: Result, *notices: Message) -> Result:
    return replace(result, notices=(*result.notices, *notices))


def unscored(item: str, points: float, outcome: Outcome, message: str) -> ItemResult:
    """A result that earns nothing, or is pending, for a reason that is no secret."""
    score = None if outcome in ("pending", "grader_fault") else 0.0
    return ItemResult(item, score, points, outcome, message=message, safe_message=message)


@lru_cache(maxsize=1024)
def exact(points: float) -> Fraction:
    """Points as the author wrote them, so that ten tenths make one."""
    return Fraction(str(points))


def total(points: Iterable[float]) -> float:
    return _total(tuple(points))


@lru_cache(maxsize=1024)
def _total(points: tuple[float, ...]) -> float:
    """Adding fractions is slow, and a class has the same few totals again and again."""
    return float(sum(map(exact, points), Fraction()))


def share(points: float, fraction: Fraction | float) -> float:
    return points if fraction == 1 else round(points * float(fraction), 6)


def with_items(result: Result, items: Iterable[ItemResult]) -> Result:
    """`result` with these items, and the status and totals that follow from them."""
    items = tuple(items)
    scores = {item.id: item.score or 0.0 for item in items}
    points = {item.id: item.max_score for item in items}
    if rule := result.total_rule:
        earned, possible = rule.total(scores, points), rule.total(points, points)
    else:
        earned, possible = total(scores.values()), total(points.values())
    earned = total([earned, -result.penalty])
    status: Status = "pending" if any(item.score is None for item in items) else "graded"
    if any(item.outcome == "grader_fault" for item in items):
        status = "grader_fault"
    return replace(result, items=items, status=status, score=max(earned, 0.0), max_score=possible)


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
