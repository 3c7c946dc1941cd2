"""One student's answer to one item, with all that a marker needs to know about it."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from gabarito.core.errors import require_known
from gabarito.core.records.release import Item
from gabarito.core.records.result import ItemResult, Result
from gabarito.desk.current import CurrentClass
from gabarito.gradebook.changes import Change, Subject, ids_of, versions_in
from gabarito.gradebook.marks import TOTAL, VARIANT, Mark, Role, digest_of_work, role_of
from gabarito.gradebook.rubric import (
    Rubric,
    authors_rubric,
    edited_rubric,
    rescaled,
    rescaled_rubric,
)


class Seen(NamedTuple):
    """What a marker had in front of them. A page sends it back with each change."""

    work_digest: str
    changes: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join([self.work_digest, *self.changes])

    @classmethod
    def parse(cls, text: str) -> "Seen":
        work_digest, *changes = text.split(" ")
        return cls(work_digest, tuple(changes))


@dataclass(frozen=True)
class Answer:
    result: Result
    """The student's whole result, with every mark."""
    name: str
    """The item's id, or `total` or `variant`."""
    role: Role
    item: Item | None
    automatic: ItemResult | None
    """What the grader gave."""
    out_of: float
    work_digest: str
    standing: tuple[Change, ...]
    typed: tuple[Mark, ...]
    """Its marks in `marks.csv`."""

    @property
    def student(self) -> str:
        return self.result.student

    @property
    def seen(self) -> Seen:
        return Seen(self.work_digest, ids_of(self.standing))

    @property
    def score(self) -> float | None:
        if not self.item:
            return self.result.score
        return next(item.score for item in self.result.items if item.id == self.name)

    @property
    def conflict(self) -> list[Change]:
        """The versions that markers disagree between, if they do."""
        return versions if len(versions := versions_in(self.standing)) > 1 else []

    @property
    def change(self) -> Change | None:
        """The one that gave the present mark, whichever work that was for."""
        has_mark = self.standing and self.standing[-1].mark and not self.conflict
        return self.standing[-1] if has_mark else None

    @property
    def mark(self) -> Mark | None:
        """As it was entered, on the item's present scale. None if it was for other work."""
        mark = self.change and self.change.mark
        if not mark or mark.work_digest != self.work_digest:
            return None
        scales = mark.out_of, self.out_of
        score, rubric = rescaled(mark.score, *scales), rescaled_rubric(mark.rubric, *scales)
        return replace(mark, score=score, rubric=rubric, out_of=self.out_of)

    @property
    def is_stale(self) -> bool:
        return bool(self.change) and not self.mark

    @property
    def typed_mark(self) -> Mark | None:
        """The one in `marks.csv` that counts, which only that file can change."""
        counting = (m for m in self.typed if m.is_override or m.work_digest == self.work_digest)
        return next(counting, None)

    @property
    def authors_rubric(self) -> Rubric:
        """Ticks keep the lines that they were given for, even if the release is rebuilt."""
        if (mark := self.mark) and mark.ticks:
            return mark.rubric
        return authors_rubric(self.item) if self.item else ()


def answer_of(current: CurrentClass, student: str, name: str) -> Answer:
    result = current.result(student)
    automatic = {item.id: item for item in current.graded[student].result.items}
    if not automatic:
        require_known(name, [TOTAL], f"mark for {student}'s ungraded file named")
    elif name != VARIANT:
        require_known(name, automatic, f"item of {student}'s named")
    item = current.item(name, result.variant) if name in automatic else None
    role: Role = role_of(item) if item else "variant" if automatic else "total"
    return Answer(
        result=result,
        name=name,
        role=role,
        item=item,
        automatic=automatic.get(name),
        out_of=automatic[name].max_score if item else result.max_score,
        work_digest=digest_of_work(result, name, role),
        standing=current.ledger.standing(Subject("mark", name, student)),
        typed=tuple(mark for mark in current.typed.get(student, ()) if mark.item == name),
    )


def rubric_of(current: CurrentClass, answer: Answer) -> Rubric:
    """With the markers' edits, and with this answer's ticks."""
    if answer.role != "written":
        return ()
    edits, mark = current.ledger.edits(answer.name), answer.mark
    return edited_rubric(answer.authors_rubric, edits, answer.out_of, mark.ticks if mark else ())
