"""Turning the rows of `marks.csv` into marks.

A row that a TA adds says neither which work it is for nor what it is out of. Both are settled when
the row is first seen, and are then remembered for as long as it stays the same.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.records.release import Release
from gabarito.core.records.result import Result, counted
from gabarito.core.records.submission import Submission
from gabarito.gradebook.job import checksum
from gabarito.gradebook.marks import (
    TOTAL,
    VARIANT,
    Mark,
    Role,
    digest_of_file,
    digest_of_work,
    marks_by_student,
    require_valid,
    role_of,
    with_stated_variant,
)
from gabarito.gradebook.marks_file import COPIED_ROW, MarkRow, read_number
from gabarito.grading.variants import identify_variant
from gabarito.intake.spelling import fold, id_key, unpadded_id
from gabarito.release.stored import StoredRelease

MarkHistory = Mapping[str, tuple[str, float]]
"""By `_key`, the `work_digest` and `out_of` of each row that has been seen."""


def history_of(marks: Iterable[Mark]) -> MarkHistory:
    return {
        _key(mark, with_reason): (mark.work_digest, mark.out_of)
        for mark in marks
        if mark.line
        for with_reason in (True, False)
    }


def _key(mark: Mark, with_reason: bool) -> str:
    """Folders of format 1 hold these hashes, so how they are made must not change."""
    reason = fold(mark.reason) if with_reason else None
    row = (mark.student, mark.item, mark.variant or mark.score, reason, mark.row_digest)
    return checksum(repr(row))[:16]


@dataclass(frozen=True)
class MarkReader:
    stored: StoredRelease
    """The release as the markers knew it."""
    earlier: Mapping[str, Result]
    """The results that they saw, by student."""
    history: MarkHistory

    def read(
        self, rows: Iterable[MarkRow], submissions: Mapping[str, Submission], given: Iterable[Mark]
    ) -> list[Mark]:
        """The marks of these rows, after those already `given` in the store.

        A written mark or a total, for work that no run has shown yet, has no `work_digest`.
        """
        by_student = marks_by_student(given)
        # The variant says which items a student has, so it comes first.
        for row in sorted((r for r in rows if r.mark), key=lambda row: fold(row.item) != VARIANT):
            others = by_student[row.student]
            mark = self._mark(row, submissions[row.student], others)
            require_valid(mark, others)
            if mark.is_override and row.work_digest:
                raise UserError(f"{row.place}: this row was made for another item. {COPIED_ROW}")
            others.append(mark)
        return [mark for marks in by_student.values() for mark in marks]

    def _mark(self, row: MarkRow, submission: Submission, others: list[Mark]) -> Mark:
        mark = Mark(
            row.student,
            VARIANT,
            "variant",
            "",
            reason=row.reason,
            line=row.line,
            row_digest=row.work_digest,
        )
        if fold(row.item) == VARIANT:
            mark = replace(mark, variant=_variant(row, self.stored.release, submission))
        else:
            item, role, points = self._item(row, with_stated_variant(submission, others))
            mark = replace(mark, item=item, role=role, score=read_number(row, row.mark))
            # A new reason confirms a mark for new work, but does not put it on a new scale.
            _, first_seen = self.history.get(_key(mark, with_reason=False), ("", points))
            mark = replace(mark, out_of=read_number(row, row.out_of) if row.out_of else first_seen)
        return replace(mark, work_digest=self._work_digest(mark, submission))

    def _work_digest(self, mark: Mark, submission: Submission) -> str:
        if seen := self.history.get(_key(mark, with_reason=True)):
            return seen[0]
        if mark.row_digest:
            return mark.row_digest
        if result := self.earlier.get(mark.student):
            return digest_of_work(result, mark.item, mark.role)
        return "" if mark.role in ("written", "total") else digest_of_file(submission, mark.item)

    def _item(self, row: MarkRow, submission: Submission) -> tuple[str, Role, float]:
        release = self.stored.release
        variant = self.stored.variant(identify_variant(release, submission).variant)
        items: dict[str, tuple[str, Role, float]] = {
            TOTAL: (TOTAL, "total", release.points(variant))
        }
        items |= {item.id: (item.id, role_of(item), item.points) for item in release.items(variant)}
        found = [value for name, value in items.items() if fold(name) == fold(row.item)]
        if row.item not in items and len(found) != 1:
            raise UserError(
                f"{row.place}: {row.student} has no item '{row.item}'. "
                f"Write one of: {', '.join([VARIANT, *items])}."
            )
        return items.get(row.item) or found[0]


def for_work_just_graded(marks: Iterable[Mark], results: Iterable[Result]) -> list[Mark]:
    """The marks, with a `work_digest` given to those that `MarkReader` left without one."""
    by_student = {result.student: result for result in counted(results)}
    return [
        mark
        if mark.work_digest
        else replace(
            mark, work_digest=digest_of_work(by_student[mark.student], mark.item, mark.role)
        )
        for mark in marks
    ]


def _variant(row: MarkRow, release: Release, submission: Submission) -> str:
    if submission.typed_answers is not None:
        raise UserError(f"{row.place}: correct the version in the sheet of answers instead.")
    wanted = unpadded_id(row.mark)
    found = [v for v, label in release.variants.items() if row.mark in (v, label)] or [
        variant
        for variant, label in release.variants.items()
        if wanted in (id_key(variant), unpadded_id(label))
    ]
    if len(found) != 1:
        variant, label = next(iter(release.variants.items()))
        raise UserError(
            f"{row.place}: '{row.mark}' is not one variant of this release. "
            f"Give a label such as {label}, or an id such as {variant}."
        )
    return found[0]
