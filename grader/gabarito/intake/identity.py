"""Giving each submission its student, and each student on the roster a submission."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from gabarito.core.messages import Message, listing, phrase
from gabarito.core.records.submission import Submission
from gabarito.intake import wording
from gabarito.intake.choice import Upload, choose
from gabarito.intake.contents import Typed
from gabarito.intake.dialect import Owner
from gabarito.intake.matching import (
    BY_FILE_NAME,
    BY_LMS_ID,
    BY_TYPED_ID,
    BY_TYPED_NAME,
    Match,
    match_student,
)
from gabarito.intake.roster import Roster, Student
from gabarito.intake.spelling import fold, id_key, names_agree, unpadded_id


@dataclass(eq=False)
class Delivery:
    """What one person handed in, before it is known who they are."""

    submission: Submission
    typed: Typed
    fallback: str
    """What to call them if nothing names them."""
    upload: Upload | None = None
    superseded: list[Submission] = field(default_factory=list)
    notices: list[Message] = field(default_factory=list)

    @property
    def owner(self) -> Owner | None:
        return self.upload.owner if self.upload else None


def identify(deliveries: list[Delivery], roster: Roster | None) -> list[Submission]:
    """Sorted by student, with each one's superseded files after the one that counts."""
    matches = _matches(deliveries, roster)
    claims = defaultdict(list)
    for delivery in deliveries:
        delivery.notices += matches[delivery].notices
        claims[_claim(delivery, matches[delivery].student)].append(delivery)
    # Where several deliveries name one student, they are contested, and at most one is the holder.
    holders = {_holder(rivals, matches) for rivals in claims.values()}
    contested = {delivery for rivals in claims.values() if len(rivals) > 1 for delivery in rivals}
    trusted = holders - _disputed_ids(deliveries, matches, roster, contested)
    _notice_namesakes(deliveries, contested | {d for d in deliveries if matches[d].student})

    students = roster.students if roster else ()
    taken = {student.id.casefold(): 1 for student in students}
    rows = []
    # Those with the best claim to a label get it first.
    for delivery in sorted(deliveries, key=lambda one: (one not in holders, not one.owner)):
        student = matches[delivery].student if delivery in holders else None
        fields = _identity(delivery, student, delivery in trusted)
        fields["student"] = student.id if student else _unused(_label(delivery), taken)
        fields["evidence"] = matches[delivery].evidence if student else _evidence(delivery)
        counted = replace(delivery.submission, notices=tuple(delivery.notices))
        rows += [replace(row, **fields) for row in (counted, *delivery.superseded)]
    rows += _absentees(students, {row.student for row in rows}, matches)
    return sorted(rows, key=lambda row: row.student)


def _absentees(
    students: Iterable[Student], present: set[str], matches: dict[Delivery, Match]
) -> list[Submission]:
    possible_files = defaultdict(list)
    for delivery, match in matches.items():
        for student in match.candidates:
            possible_files[student].append(delivery.submission.source)
    return [_missing(one, possible_files[one]) for one in students if one.id not in present]


def _evidence(delivery: Delivery) -> Message:
    """What `_label` goes by, for a sender who is on no roster."""
    if delivery.owner:
        return BY_LMS_ID
    return (
        BY_TYPED_ID if delivery.typed.id else BY_TYPED_NAME if delivery.typed.name else BY_FILE_NAME
    )


def _matches(deliveries: list[Delivery], roster: Roster | None) -> dict[Delivery, Match]:
    # A worksheet of another assignment has other participant numbers: then none of them helps.
    by_lms_id = any(
        roster and delivery.owner and roster.with_lms_id(delivery.owner.lms_id)
        for delivery in deliveries
    )
    return {
        delivery: match_student(
            delivery.typed, delivery.owner, delivery.fallback, roster, by_lms_id
        )
        for delivery in deliveries
    }


def _label(delivery: Delivery) -> str:
    if owner := delivery.owner:
        return owner.lms_id or owner.school_id or owner.key
    return delivery.typed.id or delivery.typed.name or delivery.fallback


def _claim(delivery: Delivery, student: Student | None) -> object:
    """Equal for two deliveries that claim to be from the same person."""
    if student or delivery.owner:
        return student or delivery
    return id_key(delivery.typed.id) or id_key(delivery.typed.name) or delivery


def _holder(rivals: list[Delivery], matches: dict[Delivery, Match]) -> Delivery | None:
    """Which of the deliveries that name one student is theirs. None, rather than a guess."""
    if len(rivals) == 1:
        return rivals[0]

    def strength(delivery: Delivery) -> tuple[bool, bool, int]:
        usable = bool(delivery.owner or (delivery.upload and delivery.upload.belongs))
        return bool(delivery.owner), usable, matches[delivery].confidence

    best = max(map(strength, rivals))
    tied = [delivery for delivery in rivals if strength(delivery) == best]
    files = {delivery.upload: delivery for delivery in tied if delivery.upload}
    first = files[choose(list(files))[0]] if files else tied[0]
    one_person = len(tied) == 1 or (
        bool(files)
        and not first.owner
        and all(names_agree(first.typed.name, delivery.typed.name) for delivery in tied)
    )
    student = matches[first].student
    who = student.id if student else _label(first)
    sources = listing(delivery.submission.source for delivery in rivals)
    decision = phrase("none stands as theirs")
    if one_person:
        decision = phrase("{file} stands as {student}", file=first.submission.source, student=who)
    notice = phrase(
        "{number} submissions name {student}: {files}. Each is graded, and {decision}. "
        "Check whose they are, in senders.csv.",
        number=len(rivals),
        student=who,
        files=sources,
        decision=decision,
    )
    for delivery in rivals:
        delivery.notices.append(notice)
    return first if one_person else None


def _sharing(
    deliveries: list[Delivery], key: Callable[[Typed], str]
) -> Iterator[tuple[Delivery, Message]]:
    """Each delivery that typed the same as another, with the files that did."""
    groups = defaultdict(list)
    for delivery in deliveries:
        groups[key(delivery.typed)].append(delivery)
    groups.pop("", None)
    for group in groups.values():
        if len(group) > 1:
            sources = listing(delivery.submission.source for delivery in group)
            files = phrase("{number} submissions: {files}", number=len(group), files=sources)
            yield from ((delivery, files) for delivery in group)


def _disputed_ids(
    deliveries: list[Delivery],
    matches: dict[Delivery, Match],
    roster: Roster | None,
    contested: set[Delivery],
) -> set[Delivery]:
    """The deliveries whose typed id may be somebody else's, so that no gradebook may join on it."""
    disputed = {
        delivery
        for delivery in deliveries
        if roster and set(roster.with_id(delivery.typed.id)) - {matches[delivery].student}
    }
    for delivery, others in _sharing(deliveries, lambda typed: unpadded_id(typed.id)):
        if delivery not in contested:
            delivery.notices.append(
                phrase("The id {id} is typed in {files}.", id=delivery.typed.id, files=others)
            )
            disputed.add(delivery)
    return disputed


def _notice_namesakes(deliveries: list[Delivery], settled: set[Delivery]) -> None:
    """A name with no id beside it may be the same student again, or a namesake."""
    unattributed = [delivery for delivery in deliveries if not delivery.owner]
    bare = {fold(delivery.typed.name) for delivery in unattributed if not delivery.typed.id}
    for delivery, others in _sharing(unattributed, lambda typed: fold(typed.name)):
        if delivery not in settled and fold(delivery.typed.name) in bare:
            delivery.notices.append(
                phrase(
                    "The name {name} is typed in {files}.", name=delivery.typed.name, files=others
                )
            )


def _unused(label: str, taken: dict[str, int]) -> str:
    candidate, key = label, label.casefold()
    while candidate.casefold() in taken:
        taken[key] += 1
        candidate = f"{label} ({taken[key]})"
    taken[candidate.casefold()] = 1
    return candidate


def _identity(
    delivery: Delivery, student: Student | None, trust_typed_id: bool
) -> dict[str, object]:
    owner, typed = delivery.owner, delivery.typed
    known = student or Student("")
    lms_name = owner.name if owner else ""
    # The typed name reads better than a squashed one, provided that it is the same person's.
    if owner and owner.name_is_squashed and typed.name and names_agree(lms_name, typed.name):
        lms_name = typed.name
    school_id = known.school_id or (owner.school_id if owner else "")
    # The worksheet's time is that of the upload to the LMS, not of a file that came another way.
    listed_time = known.submitted_at if not known.lms_id or _is_listed(owner, known) else None
    return {
        "name": known.name or lms_name or typed.name,
        "student_id": school_id or (typed.id if trust_typed_id else ""),
        "lms_id": (owner.lms_id if owner else "") or known.lms_id,
        "lms_prefix": owner.prefix if owner else "",
        "submitted_at": (owner.submitted_at if owner else None) or listed_time,
    }


def _is_listed(owner: Owner | None, student: Student) -> bool:
    return owner is not None and owner.lms_id == student.lms_id


def _missing(student: Student, candidates: list[str]) -> Submission:
    notices = []
    if candidates:
        notices.append(phrase("This student may have sent {files}.", files=listing(candidates)))
    if student.submitted_at:
        notices.append(
            phrase("The roster shows a submission time, but the download has no file of theirs.")
        )
    return Submission(
        source="",
        student=student.id,
        name=student.name,
        student_id=student.school_id,
        lms_id=student.lms_id,
        status="missing",
        problem=wording.MISSING,
        notices=tuple(notices),
    )
