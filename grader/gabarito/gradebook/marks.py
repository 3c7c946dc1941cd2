"""A person's mark, and what it does to a result."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, Message, phrase, say
from gabarito.core.records.release import Item
from gabarito.core.records.result import ItemResult, Result, exact, share, with_items, with_notices
from gabarito.core.records.submission import Submission
from gabarito.core.text.numbers import write_number
from gabarito.gradebook.files import MARKS, STORE
from gabarito.gradebook.job import checksum
from gabarito.items.registry import kind_of

VARIANT, TOTAL = "variant", "total"
Role = Literal["variant", "total", "written", "task", "question"]
"""What a mark is for. One for a `task` or a `question` overrides what the grader gave."""


class Mark(Struct, frozen=True):
    student: str
    item: str
    role: Role
    work_digest: str
    """Hash of the work that the marker saw. If the student resubmits, the mark is stale."""
    score: float = 0.0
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

    @property
    def is_override(self) -> bool:
        return self.role in ("task", "question")

    @property
    def place(self) -> str:
        return f"{MARKS}, line {self.line}" if self.line else f"{STORE}, {self.author}"

    def worth(self, points: float) -> float:
        """The score, scaled if the item's points have been corrected since."""
        if points == self.out_of or not self.out_of:
            return min(self.score, points)
        return share(points, exact(self.score) / exact(self.out_of))


def role_of(item: Item) -> Role:
    kind = kind_of(item)
    return "written" if kind.is_marked_by_hand else "task" if kind.mark_is_safe else "question"


def marks_by_student(marks: Iterable[Mark]) -> defaultdict[str, list[Mark]]:
    by_student = defaultdict(list)
    for mark in marks:
        by_student[mark.student].append(mark)
    return by_student


def digest_of_file(work: Submission | Result, item: str) -> str:
    if item != TOTAL:
        return checksum(work.digest)[:10]
    # Files that cannot be read have no cells, so their own digests are all alike.
    identity = work.digest + work.source.rpartition("/")[2]
    if isinstance(work, Result) and not work.predates_fingerprints:
        identity += work.fingerprint
    return checksum(identity)[:10]


def digest_of_work(result: Result, item: str, role: Role) -> str:
    """Of a written answer's own text, and otherwise of the whole submission."""
    given = (one.given for one in result.items if one.id == item and role == "written")
    text = " ".join(next(given, "").split())
    return checksum(text)[:10] if text else digest_of_file(result, item)


def _fresh_marks(marks: Iterable[Mark], result: Result) -> dict[str, Mark]:
    """By item, the marks that were given for the work that the result is of."""
    return {m.item: m for m in marks if m.work_digest == digest_of_work(result, m.item, m.role)}


def stale_marks(marks: Sequence[Mark], result: Result) -> list[Mark]:
    """Those for earlier work, unless the item has been marked again since."""
    fresh = _fresh_marks(marks, result)
    return [mark for mark in marks if mark.item not in fresh]


def with_stated_variant(submission: Submission, marks: Iterable[Mark]) -> Submission:
    for mark in marks:
        if mark.variant and mark.work_digest == digest_of_file(submission, VARIANT):
            return replace(submission, variant=mark.variant)
    return submission


def require_valid(mark: Mark, others: Iterable[Mark]) -> None:
    """`others` are the same student's."""
    if not 0 <= mark.score <= mark.out_of:
        raise UserError(
            f"{mark.place}: {mark.score:g} is out of range. "
            f"Give {mark.item} from 0 to {mark.out_of:g}."
        )
    if mark.role not in ("written", "variant") and not mark.reason:
        raise UserError(f"{mark.place}: this override has no reason. Write one beside it.")
    for other in others:
        same_work = other.is_override or other.work_digest == mark.work_digest
        same_mark = (other.variant, other.worth(1)) == (mark.variant, mark.worth(1))
        if other.item == mark.item and same_work and not same_mark:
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
        _require_fits(mark, result)
    result = with_notices(result, *(_stale_notice(mark, result, language) for mark in stale))
    if not result.items:
        if not (mark_of_total := fresh.get(TOTAL)):
            return result
        reason = mark_of_total.reason if explained and not result.can_still_submit else ""
        notes = (*result.notes, _comment(reason, language))
        return replace(
            result, status="graded", score=mark_of_total.worth(result.max_score), notes=notes
        )
    # An override counts even when it is stale.
    applying = {mark.item: mark for mark in stale if mark.is_override} | fresh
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
        return say(language, "From the teaching staff: {reason}", reason=reason)
    return say(language, "Marked by the teaching staff.")


def _marked(item: ItemResult, mark: Mark, language: Language) -> ItemResult:
    score, comment = mark.worth(item.max_score), _comment(mark.reason, language)
    recorded = item.safe_message if mark.role == "question" and item.given else ""
    # The grader's own account is dropped where the mark contradicts it, or has settled it.
    if score == item.max_score or item.score is None:
        item = replace(item, mistake=None, message=recorded, case="", safe_message="", safe_case="")
    safe = f"{item.safe_message} {comment}".strip() if mark.role == "task" else recorded
    message = f"{item.message} {comment}".strip()
    return replace(
        item, score=score, outcome="marked", message=message, safe_message=safe, judged_by="person"
    )


def _stale_notice(mark: Mark, result: Result, language: Language) -> Message:
    item = next((item for item in result.items if item.id == mark.item), None)
    if not mark.is_override or not item:
        effect = phrase("That mark does not count.")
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
