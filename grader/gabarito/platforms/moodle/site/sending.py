"""Bringing each student's record in Moodle up to date, with nothing of anybody else's lost.

What to send is worked out anew from what Moodle holds, so a push can always be run again.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from gabarito.core.errors import UserError
from gabarito.intake.spelling import tidy
from gabarito.platforms.moodle.site.assignment import Assignment
from gabarito.platforms.moodle.site.changes import Change, shown
from gabarito.platforms.moodle.site.connection import Refusal
from gabarito.platforms.moodle.site.grade_record import (
    GradeRecord,
    is_fixed,
    read_record,
    save_record,
)
from gabarito.platforms.moodle.site.ledger import PushedGrades
from gabarito.platforms.moodle.site.participants import Participant
from gabarito.platforms.shared.gradebook import with_our_comment


@dataclass(frozen=True)
class Parcel:
    """What one student should have."""

    participant: Participant
    files: dict[str, bytes] = field(default_factory=dict)
    comment: str | None = None
    grade: Decimal | None = None
    """A `comment` or `grade` of None leaves Moodle's own as it is."""
    note: str = ""
    is_handout: bool = False


class Sender:
    def __init__(self, assignment: Assignment, folder: Path, replacing: Collection[str]) -> None:
        """`replacing` has the keys of those whose grade or handout is not to be kept."""
        self._assignment, self._replacing = assignment, replacing
        self._connection = assignment.connection
        self._pushed = PushedGrades(folder, assignment.address)

    def deliver(self, parcels: Sequence[Parcel], *, apply: bool) -> list[Change]:
        changes = []
        with self._assignment.progress(len(parcels), "Sending" if apply else "Comparing") as step:
            for parcel in parcels:
                try:
                    changes.append(self._deliver(parcel, apply))
                except Refusal as refusal:
                    changes.append(Change(parcel.participant.label, "failed", str(refusal)))
                except UserError as error:
                    sent = sum(change.outcome == "sent" for change in changes)
                    resume = f" {sent} student(s) were sent, and the next run resumes."
                    raise UserError(f"{error}{resume if apply else ''}") from None
                step()
        return changes

    def _deliver(self, parcel: Parcel, apply: bool) -> Change:
        old = read_record(self._assignment, parcel.participant)
        if apply:
            self._pushed.settle(parcel.participant, old.grade)
        same = Change(parcel.participant.label, "up to date", "", old.grade, old.grade)
        files = {
            path: content
            for path, content in parcel.files.items()
            if not self._has_file(old, path, content)
        }
        if reason := self._reason_to_keep(parcel, old, files):
            return replace(same, outcome="kept", detail=reason)
        new = _updated(old, parcel)
        if new == old and not files:
            return same
        # Moodle would refuse the grade, and yet show feedback that contradicts its own.
        if not parcel.is_handout and is_fixed(self._assignment, parcel.participant):
            return Change(same.student, "held back", "locked or overridden in the gradebook")
        self._require_room(old, files)
        if apply:
            self._send(parcel.participant, old, new, files)
        detail = _description(old, new, files) + (f" ({parcel.note})" if parcel.note else "")
        return replace(same, outcome="sent" if apply else "to send", detail=detail, after=new.grade)

    def _has_file(self, record: GradeRecord, path: str, content: bytes) -> bool:
        alike = (one for one in record.files if (one.path, one.filesize) == (path, len(content)))
        return any(self._connection.download(file) == content for file in alike)

    def _reason_to_keep(self, parcel: Parcel, old: GradeRecord, files: Collection[str]) -> str:
        if parcel.participant.key in self._replacing:
            return ""
        if parcel.is_handout:
            taken = [file.path for file in old.files if file.path in files]
            return f"Moodle has another {taken[0]}, which may be in use" if taken else ""
        is_agreed = old.grade is not None and old.grade == parcel.grade
        if is_agreed or self._pushed.is_ours(parcel.participant, old.grade):
            return ""
        return f"somebody else set the grade to {shown(old.grade)}; yours is {shown(parcel.grade)}"

    @cached_property
    def _largest_file(self) -> int:
        return self._assignment.largest_file()

    def _require_room(self, old: GradeRecord, files: dict[str, bytes]) -> None:
        """On saving, Moodle silently drops any file over the limit, even one that it had."""
        for path, size in _sizes(old, files).items() if files else ():
            if 0 < self._largest_file < size:
                raise Refusal(
                    f"{tidy(path)} is over the course's maximum upload size, so Moodle would drop "
                    "it. Raise that size in the course's settings."
                )

    def _send(
        self, participant: Participant, old: GradeRecord, new: GradeRecord, files: dict[str, bytes]
    ) -> None:
        # New files replace all of a student's, so the others must go up again with them.
        staying = [file for file in old.files if files and file.path not in files]
        others = {file.path: self._connection.download(file) for file in staying}
        draft_area = self._connection.upload(others | files)
        if draft_area and read_record(self._assignment, participant) != old:
            raise Refusal("Somebody changed this student's grade or feedback just now. Run again.")
        if new.grade != old.grade:
            # A grade that the TA chose to replace does not become ours if this is cut short.
            ours = [old.grade] if self._pushed.is_ours(participant, old.grade) else []
            self._pushed.expect(participant, *ours, new.grade)
        save_record(self._assignment, participant, new, draft_area)
        saved = read_record(self._assignment, participant)
        self._pushed.settle(participant, saved.grade)
        _require_saved(saved, new, _sizes(old, files))


def _updated(old: GradeRecord, parcel: Parcel) -> GradeRecord:
    new = old if parcel.grade is None else old._replace(grade=parcel.grade)
    if parcel.comment is None:
        return new
    return new._replace(comment=with_our_comment(old.comment, parcel.comment))


def _sizes(old: GradeRecord, files: dict[str, bytes]) -> dict[str, int]:
    """By path, the size of each file that a student has once `files` are added."""
    sizes = {file.path: file.filesize for file in old.files}
    return sizes | {path: len(content) for path, content in files.items()}


def _description(old: GradeRecord, new: GradeRecord, files: Collection[str]) -> str:
    parts = [f"grade {shown(old.grade)} -> {shown(new.grade)}"] if new.grade != old.grade else []
    return ", ".join([*parts, *(["comment"] if new.comment != old.comment else []), *files])


def _require_saved(saved: GradeRecord, wanted: GradeRecord, sizes: dict[str, int]) -> None:
    """Moodle reports success even for what it does not save."""
    if saved.grade != wanted.grade:
        raise Refusal(
            f"Moodle has the grade {shown(saved.grade)}, and not {shown(wanted.grade)}. "
            "See whether the gradebook has it locked or overridden, or a rubric decides it."
        )
    if saved.comment != wanted.comment or _sizes(saved, {}) != sizes:
        raise Refusal(
            "Moodle did not keep the comment or a file. See the course's maximum upload size."
        )
