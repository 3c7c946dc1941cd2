"""A person's mark, and what it does to a result."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, Message, phrase, say
from gabarito.core.records.release import Item
from gabarito.core.records.result import ItemResult, Result, with_items, with_notices
from gabarito.core.records.submission import Submission
from gabarito.core.text.numbers import write_number
from gabarito.gradebook.files import MARKS, STORE
from gabarito.gradebook.job import checksum
from gabarito.gradebook.rubric import Rubric, rescaled, rescaled_rubric
from gabarito.items.registry import kind_of

VARIANT, TOTAL = "variant", "total"
Role = Literal["variant", "total", "written", "task", "question"]
"""What a mark is for. One for a `task` or a `question` overrides what the grader gave."""


class Mark(Struct, frozen=True, omit_defaults=True):
    student: str
    item: str
    role: Role
    work_digest: str
    """Hash of the work that the marker saw. If the student resubmits, the mark is stale."""
    score: float = 0.0
    """The points that were typed. `Ledger.marks` adds those of the ticked lines."""
    out_of: float = 0.0
    """The item's points when the mark was given."""
    variant: str = ""
    """The variant's id, if that is what the mark gives."""
    reason: str = ""
    line: int = 0
    """Its line in `marks.csv`. 0 for a mark that was written straight to the store."""
    row_digest: str = ""
    """The `work_digest` that its row of `marks.csv` was made with, if a run made that row."""
    author: str = ""
    time: str = ""
    has_score: bool = True
    """Whether points were typed. With none, and no ticks, it is a comment that waits."""
    ticks: tuple[str, ...] = ()
    """The ids of the rubric's lines that were earned."""
    rubric: Rubric = ()
    """The author's lines, as they were when it was given."""
    is_for_group: bool = False
    """Whether a whole group of wrong code was given it at once."""
    is_disputed: bool = False
    """Whether markers disagree on it or on a line that it ticks, which leaves its item pending."""

    @property
    def is_override(self) -> bool:
        return self.role in ("task", "question")

    @property
    def place(self) -> str:
        return f"{MARKS}, line {self.line}" if self.line else f"{STORE}, {self.author}"

    def worth(self, points: float) -> float:
        """The score, scaled if the item's points have been corrected since."""
        return min(rescaled(self.score, self.out_of, points), points)

    def agrees_with(self, other: "Mark") -> bool:
        return (self.variant, self.worth(1)) == (other.variant, other.worth(1))


def role_of(item: Item) -> Role:
    kind = kind_of(item)
    return "written" if kind.is_marked_by_hand else "task" if kind.mark_is_safe else "question"


def marks_by_student(marks: Iterable[Mark]) -> defaultdict[str, list[Mark]]:
    by_student = defaultdict(list)
    for mark in marks:
        by_student[mark.student].append(mark)
    return by_student


def digest_of_file(work: Submission | Result, item: str) -> str:
    """A hash of the whole submission. Marks store it, so how it is made must not change."""
    if item != TOTAL:
        return checksum(work.digest)[:10]
    # Files that cannot be read have no cells, so their own digests are all alike.
    identity = work.digest + work.source.rpartition("/")[2]
    if isinstance(work, Result) and not work.predates_fingerprints:
        identity += work.fingerprint
    return checksum(identity)[:10]


def digest_of_work(result: Result, item: str, role: Role) -> str:
    """A hash of what a mark is for: a written answer's text, or else the whole submission."""
    given = (one.given for one in result.items if one.id == item and role == "written")
    text = " ".join(next(given, "").split())
    return checksum(text)[:10] if text else digest_of_file(result, item)


def _fresh_marks(marks: Iterable[Mark], result: Result) -> dict[str, Mark]:
    """By item, the marks that were given for the work that the result is of."""
    return _by_item(mark for mark in marks if is_fresh(mark, result))


def is_fresh(mark: Mark, result: Result) -> bool:
    return mark.work_digest == digest_of_work(result, mark.item, mark.role)


def _by_item(marks: Iterable[Mark]) -> dict[str, Mark]:
    """A merge or an edit of the rubric can leave the store at odds with `marks.csv`."""
    found: dict[str, Mark] = {}
    for mark in marks:
        other = found.get(mark.item)
        is_disputed = other and (other.is_disputed or not other.agrees_with(mark))
        found[mark.item] = replace(mark, is_disputed=True) if is_disputed else mark
    return found


def stale_marks(marks: Sequence[Mark], result: Result) -> list[Mark]:
    """Those for earlier work, unless the item has been marked again since."""
    fresh = _fresh_marks(marks, result)
    return [mark for mark in marks if mark.item not in fresh]


def with_stated_variant(submission: Submission, marks: Iterable[Mark]) -> Submission:
    for mark in marks:
        is_settled = mark.variant and not mark.is_disputed
        if is_settled and mark.work_digest == digest_of_file(submission, VARIANT):
            return replace(submission, variant=mark.variant)
    return submission


def require_valid(mark: Mark, others: Iterable[Mark]) -> None:
    """For a row of `marks.csv`. `others` are the same student's."""
    if not 0 <= mark.score <= mark.out_of:
        raise UserError(
            f"{mark.place}: {mark.score:g} is out of range. "
            f"Give {mark.item} from 0 to {mark.out_of:g}."
        )
    if mark.role not in ("written", "variant") and not mark.reason:
        raise UserError(f"{mark.place}: this override has no reason. Write one beside it.")
    require_agreement(mark, others)


def require_agreement(mark: Mark, others: Iterable[Mark]) -> None:
    for other in others:
        same_work = other.is_override or other.work_digest == mark.work_digest
        if other.item == mark.item and same_work and not mark.agrees_with(other):
            raise UserError(
                f"{mark.place}: {other.place} already gives {other.student} "
                f"{other.variant or format(other.score, 'g')} for {other.item}. Keep only one."
            )


def with_marks(
    result: Result, marks: Sequence[Mark], language: Language, *, explained: bool
) -> Result:
    """`explained` is whether the student may read why a total was given."""
    if not marks or result.status == "superseded":
        return result
    fresh, stale = _fresh_marks(marks, result), stale_marks(marks, result)
    for mark in fresh.values():
        if mark.line:
            _require_fits(mark, result)
    # An override counts even when it is stale.
    applying = _by_item(mark for mark in stale if mark.is_override) | fresh
    result = with_notices(
        result,
        *(_stale_notice(mark, result, language) for mark in stale if not mark.is_disputed),
        *(_dispute_notice(mark) for mark in applying.values() if mark.is_disputed),
    )
    if not result.items:
        if not (mark_of_total := fresh.get(TOTAL)) or mark_of_total.is_disputed:
            return result
        reason = mark_of_total.reason if explained and not result.can_still_submit else ""
        notes = (*result.notes, _comment(reason, language))
        return replace(
            result, status="graded", score=mark_of_total.worth(result.max_score), notes=notes
        )
    items = (
        _marked(item, applying[item.id], language)
        if item.id in applying and item.outcome != "voided"
        else item
        for item in result.items
    )
    return with_items(result, items)


def _require_fits(mark: Mark, result: Result) -> None:
    if mark.role == "total" and result.items:
        raise UserError(
            f"{mark.place}: {result.student} was graded item by item, so a total cannot be given. "
            "Override the items instead."
        )
    if mark.role not in ("total", "variant") and not result.items:
        raise UserError(
            f"{mark.place}: nothing of {result.student}'s could be graded, so there is no "
            f"{mark.item} to mark. Give a mark for the item '{TOTAL}' instead."
        )


def _comment(reason: str, language: Language) -> str:
    if reason:
        return say(language, "From the teaching staff: {reason}", reason=" ".join(reason.split()))
    return say(language, "Marked by the teaching staff.")


def _marked(item: ItemResult, mark: Mark, language: Language) -> ItemResult:
    if mark.is_disputed:
        return replace(item, score=None, outcome="pending")
    score, comment = mark.worth(item.max_score), _comment(mark.reason, language)
    recorded = item.safe_message if mark.role == "question" and item.given else ""
    # The grader's own account is dropped where the mark contradicts it, or has settled it.
    if score == item.max_score or item.score is None:
        item = replace(item, mistake=None, message=recorded, case="", safe_message="", safe_case="")
    safe = f"{item.safe_message} {comment}".strip() if mark.role == "task" else recorded
    message = f"{item.message} {comment}".strip()
    item = replace(item, rubric=rescaled_rubric(mark.rubric, mark.out_of, item.max_score))
    return replace(
        item, score=score, outcome="marked", message=message, safe_message=safe, judged_by="person"
    )


def _dispute_notice(mark: Mark) -> Message:
    return phrase("Markers disagree on {item}. Settle it with `gabarito mark`.", item=mark.item)


def _stale_notice(mark: Mark, result: Result, language: Language) -> Message:
    item = next((item for item in result.items if item.id == mark.item), None)
    if not mark.is_override or not item:
        effect = phrase("That mark does not count.")
    elif not mark.line:
        effect = phrase("That mark still counts: confirm or remove it with `gabarito mark`.")
    elif item.score is None:
        effect = phrase("That mark still counts: delete it, or reword its reason to confirm it.")
    else:
        effect = phrase(
            "That mark still counts, in place of {score}: delete it, or reword its reason to "
            "confirm it.",
            score=write_number(item.score, language),
        )
    return phrase(
        "{work} has changed since {item} was marked ({place}). {effect}",
        work=phrase("The answer") if mark.role == "written" else phrase("The submission"),
        item=mark.item,
        place=phrase("marks.csv, line {line}", line=mark.line) if mark.line else mark.place,
        effect=effect,
    )
