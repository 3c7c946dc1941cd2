"""People's marks: checking them before grading, and putting them into the results."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from gabarito.classroom import wording
from gabarito.classroom.job import MARKS, checksum
from gabarito.classroom.marks_file import COPIED_ROW, Entry, Slot, read_number
from gabarito.errors import UserError
from gabarito.grading.variants import identify_variant
from gabarito.grading.written import written_answer
from gabarito.intake.spelling import fold, id_key
from gabarito.records.release import Release
from gabarito.records.result import ItemResult, Result, exact, share, with_items
from gabarito.records.submission import Submission
from gabarito.release.store import StoredRelease
from gabarito.reports.marking import WrittenAnswer

VARIANT, TOTAL = "variant", "total"
Kind = Literal["variant", "total", "written", "task", "question"]


@dataclass(frozen=True)
class Mark:
    entry: Entry
    item: str
    kind: Kind
    fingerprint: str
    """Of what it was made for."""
    score: float = 0.0
    out_of: float = 0.0
    variant: str = ""

    @property
    def is_override(self) -> bool:
        return self.kind in ("task", "question")

    def worth(self, points: float) -> float:
        """An item's points may have been corrected since."""
        if points == self.out_of or not self.out_of:
            return min(self.score, points)
        return share(points, exact(self.score) / exact(self.out_of))


@dataclass
class Marks:
    """`stored` is the release as the markers knew it, and `earlier` the results that they saw."""

    stored: StoredRelease
    earlier: Mapping[str, Result]
    remembered: Mapping[str, tuple[str, float]]
    by_student: dict[str, list[Mark]] = field(default_factory=lambda: defaultdict(list))
    seen: dict[str, tuple[str, float]] = field(default_factory=dict)
    outdated: list[Mark] = field(default_factory=list)

    def take(self, entries: Iterable[Entry], submissions: Mapping[str, Submission]) -> None:
        filled = [entry for entry in entries if entry.mark]
        # The variant says which items a student has, so it comes first.
        for entry in sorted(filled, key=lambda entry: fold(entry.item) != VARIANT):
            mark = self._read(entry, submissions[entry.student])
            for other in self.by_student[entry.student]:
                _refuse_conflict(other, mark)
            self.by_student[entry.student].append(mark)

    def located(self, entries: Iterable[Entry]) -> dict[tuple[str, str, str], Entry]:
        """Each row, by its student, folded item and fingerprint, if that is known."""
        rows = {(e.student, fold(e.item), e.fingerprint): e for e in entries if not e.mark}
        for student, marks in self.by_student.items():
            rows |= {(student, fold(m.item), m.fingerprint): m.entry for m in marks}
        return rows

    def with_variant(self, submission: Submission) -> Submission:
        for mark in self.by_student.get(submission.student, ()):
            if mark.variant and mark.fingerprint == _fingerprint(submission, VARIANT):
                return replace(submission, variant=mark.variant)
        return submission

    def _read(self, entry: Entry, submission: Submission) -> Mark:
        release = self.stored.release
        if fold(entry.item) == VARIANT:
            chosen = _variant(entry, release, submission)
            fingerprint, _ = self._origin(entry, submission, VARIANT, "variant", chosen, 0)
            return Mark(entry, VARIANT, "variant", fingerprint, variant=chosen)
        item, kind, points = self._item(entry, submission)
        score = read_number(entry, entry.mark)
        fingerprint, out_of = self._origin(entry, submission, item, kind, score, points)
        out_of = read_number(entry, entry.out_of) if entry.out_of else out_of
        if not 0 <= score <= out_of:
            raise UserError(
                f"{entry.place}: {entry.mark} is out of range. Give {item} from 0 to {out_of:g}."
            )
        if kind != "written" and not entry.reason:
            raise UserError(f"{entry.place}: this override has no reason. Write one beside it.")
        mark = Mark(entry, item, kind, fingerprint, score, out_of)
        if mark.is_override and entry.fingerprint:
            raise UserError(f"{entry.place}: this row was made for another item. {COPIED_ROW}")
        return mark

    def _item(self, entry: Entry, submission: Submission) -> tuple[str, Kind, float]:
        release = self.stored.release
        identified = identify_variant(release, self.with_variant(submission))
        variant = self.stored.variant(identified.variant)
        items: dict[str, tuple[str, Kind, float]] = {
            TOTAL: (TOTAL, "total", release.points(variant))
        }
        items |= {task.id: (task.id, "task", task.points) for task in release.tasks}
        for q in variant.questions:
            items[q.id] = q.id, "written" if q.kind == "written" else "question", q.points
        found = [value for name, value in items.items() if fold(name) == fold(entry.item)]
        if entry.item not in items and len(found) != 1:
            raise UserError(
                f"{entry.place}: {entry.student} has no item '{entry.item}'. "
                f"Write one of: {', '.join([VARIANT, *items])}."
            )
        return items.get(entry.item) or found[0]

    def _origin(
        self,
        entry: Entry,
        submission: Submission,
        item: str,
        kind: Kind,
        mark: object,
        points: float,
    ) -> tuple[str, float]:
        """What a mark was made for, and out of how many points."""
        key, scale = (
            checksum(repr((entry.student, item, mark, reason, entry.fingerprint)))[:16]
            for reason in (fold(entry.reason), None)
        )
        # A new reason confirms a mark for new work, but does not put it on a new scale.
        _, points = self.seen[scale] = self.remembered.get(scale, ("", points))
        if key in self.remembered:
            self.seen[key] = self.remembered[key]
        elif entry.fingerprint:
            self.seen[key] = entry.fingerprint, points
        elif result := self.earlier.get(entry.student):
            self.seen[key] = _result_fingerprint(result, item, kind), points
        else:
            answer = self._answer(submission, item) if kind == "written" else ""
            self.seen[key] = _fingerprint(submission, item, answer), points
        return self.seen[key]

    def _answer(self, submission: Submission, item: str) -> str:
        release = self.stored.release
        variant = identify_variant(release, self.with_variant(submission)).variant
        question = next(q for q in self.stored.variant(variant).questions if q.id == item)
        return written_answer(question, submission.cells, release) or ""

    def applied(self, result: Result, *, explained: bool) -> Result:
        """`explained` is whether the student may read why a total was given."""
        marks = self.by_student.get(result.student, [])
        if not marks or result.status == "superseded":
            return result
        fresh = {
            mark.item: mark
            for mark in marks
            if mark.fingerprint == _result_fingerprint(result, mark.item, mark.kind)
        }
        flags = list(result.flags)
        items = {item.id: item for item in result.items}
        for mark in marks:
            if mark.item not in fresh:
                self.outdated.append(mark)
                flags.append(_outdated(mark, items.get(mark.item)))
            elif mark.kind == "total" and items:
                raise UserError(
                    f"{mark.entry.place}: {result.student} was graded item by item, so a total "
                    "cannot be given. Override the items instead."
                )
            elif mark.kind not in ("total", "variant") and not items:
                raise UserError(
                    f"{mark.entry.place}: nothing of {result.student}'s could be graded, so there "
                    f"is no {mark.item} to mark. Give a mark for the item '{TOTAL}' instead."
                )
        result = replace(result, flags=tuple(flags))
        if TOTAL in fresh and not items:
            mark = fresh[TOTAL]
            notes = (*result.notes, self._said(mark if explained else None))
            return replace(result, status="graded", score=mark.worth(result.max_score), notes=notes)
        counting = {mark.item: mark for mark in marks if mark.is_override} | fresh
        marked = [
            self._marked(item, counting[item.id])
            if item.id in counting and item.outcome != "voided"
            else item
            for item in result.items
        ]
        return with_items(result, marked) if marked else result

    def _said(self, mark: Mark | None) -> str:
        language = self.stored.release.language
        if mark and mark.entry.reason:
            return wording.MARKED_BECAUSE(language, reason=mark.entry.reason)
        return wording.MARKED(language)

    def _marked(self, item: ItemResult, mark: Mark) -> ItemResult:
        score, said = mark.worth(item.max_score), self._said(mark)
        recorded = item.safe_message if mark.kind == "question" and item.given else ""
        if score == item.max_score or item.score is None:
            item = replace(item, mistake=None, message=recorded, case="")
            item = replace(item, safe_message="", safe_case="")
        safe = f"{item.safe_message} {said}".strip() if mark.kind == "task" else recorded
        message = f"{item.message} {said}".strip()
        return replace(item, score=score, outcome="marked", message=message, safe_message=safe)


def _fingerprint(work: Submission | Result, item: str, answer: str = "") -> str:
    """A written answer's own text, or else the whole submission."""
    # Files that cannot be read differ only in their names.
    file = work.source.rpartition("/")[2] if item == TOTAL else ""
    return checksum(" ".join(answer.split()) or work.digest + file)[:10]


def _result_fingerprint(result: Result, item: str, kind: Kind) -> str:
    answer = next((one.given for one in result.items if one.id == item), "")
    return _fingerprint(result, item, answer if kind == "written" else "")


def _variant(entry: Entry, release: Release, submission: Submission) -> str:
    if submission.typed_answers is not None:
        raise UserError(f"{entry.place}: correct the version in the sheet of answers instead.")
    wanted = id_key(entry.mark).lstrip("0")
    found = [v for v, label in release.variants.items() if entry.mark in (v, label)] or [
        variant
        for variant, label in release.variants.items()
        if wanted in (id_key(variant), id_key(label).lstrip("0"))
    ]
    if len(found) != 1:
        variant, label = next(iter(release.variants.items()))
        raise UserError(
            f"{entry.place}: '{entry.mark}' is not one variant of this release. "
            f"Give a label such as {label}, or an id such as {variant}."
        )
    return found[0]


def _refuse_conflict(first: Mark, second: Mark) -> None:
    same_subject = first.item == second.item and (
        first.is_override or first.fingerprint == second.fingerprint
    )
    if same_subject and (first.variant, first.worth(1)) != (second.variant, second.worth(1)):
        raise UserError(
            f"{second.entry.place}: line {first.entry.line} already gives {first.entry.student} "
            f"{first.entry.mark} for {first.item}. Keep only one."
        )


def _outdated(mark: Mark, item: ItemResult | None) -> str:
    what = "answer" if mark.kind == "written" else "submission"
    changed = (
        f"The {what} has changed since {mark.item} was marked ({MARKS}, line {mark.entry.line})."
    )
    if not mark.is_override or not item:
        return f"{changed} That mark does not count."
    alone = "" if item.score is None else f", in place of {item.score:g}"
    return (
        f"{changed} That mark still counts{alone}: delete it, or reword its reason to confirm it."
    )


def slots(results: Sequence[Result], written: Sequence[WrittenAnswer]) -> list[Slot]:
    """Every mark that only a person can give."""
    wanted = [
        Slot(
            r.student,
            r.name,
            i.id,
            i.max_score,
            i.given or i.message,
            _fingerprint(r, i.id, i.given),
        )
        for r, i, _ in written
    ]
    for r in results:
        if r.status in ("unreadable", "wrong_assignment"):
            about = " ".join(r.notes)
            wanted.append(
                Slot(r.student, r.name, TOTAL, r.max_score, about, _fingerprint(r, TOTAL))
            )
        elif r.status == "pending" and not r.variant:
            about = "Type the label or id of its variant as the mark."
            wanted.append(Slot(r.student, r.name, VARIANT, None, about, _fingerprint(r, VARIANT)))
    return wanted
