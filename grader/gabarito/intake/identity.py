"""Giving each submission its student, and each student on the roster a submission."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from gabarito.records.submission import Submission
from gabarito.selfcheck.phrase import Language

from . import wording
from .choice import Upload, choose
from .contents import Typed
from .matching import Match, match_student
from .owners import Owner
from .roster import Roster, Student
from .spelling import id_key, names_agree

_LISTED = 5


@dataclass(eq=False)
class Entry:
    """What one person handed in, before it is known who they are."""

    submission: Submission
    typed: Typed
    fallback: str
    """What to call them if nothing names them."""
    upload: Upload | None = None
    superseded: list[Submission] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)

    @property
    def owner(self) -> Owner | None:
        return self.upload.owner if self.upload else None


def listing(names: Iterable[str], count: int) -> str:
    shown = [name for name, _ in zip(names, range(_LISTED), strict=False)]
    return ", ".join(shown) + (f" and {count - len(shown)} more" if count > len(shown) else "")


def identify(entries: list[Entry], roster: Roster | None, language: Language) -> list[Submission]:
    """Sorted by student, with each one's superseded files after the one that counts."""
    matches = _matches(entries, roster)
    claims = defaultdict(list)
    for entry in entries:
        entry.flags += matches[entry].flags
        claims[_claim(entry, matches[entry].student)].append(entry)
    holders = {_holder(rivals, matches) for rivals in claims.values()}
    _flag_shared_ids(entries)

    students = roster.students if roster else ()
    taken = {student.id.casefold(): 1 for student in students}
    rows = []
    for entry in sorted(entries, key=lambda entry: (entry not in holders, not entry.owner)):
        student = matches[entry].student if entry in holders else None
        label = student.id if student else _unused(_label(entry), taken)
        fields = _fields(entry, student, entry in holders) | {"student": label}
        flags = (*entry.submission.flags, *entry.flags)
        for row in (replace(entry.submission, flags=flags), *entry.superseded):
            rows.append(replace(row, **fields))

    candidates = defaultdict(list)
    for entry, match in matches.items():
        for student in match.candidates:
            candidates[student].append(entry.submission.source)
    present = {row.student for row in rows}
    rows += [_missing(one, candidates[one], language) for one in students if one.id not in present]
    return sorted(rows, key=lambda row: row.student)


def _matches(entries: list[Entry], roster: Roster | None) -> dict[Entry, Match]:
    # A worksheet of another assignment has other participant numbers: then none of them helps.
    by_lms_id = any(
        roster and entry.owner and roster.with_lms_id(entry.owner.lms_id) for entry in entries
    )
    return {
        entry: match_student(entry.typed, entry.owner, entry.fallback, roster, by_lms_id)
        for entry in entries
    }


def _label(entry: Entry) -> str:
    if owner := entry.owner:
        return owner.lms_id or owner.school_id or owner.key
    return entry.typed.id or entry.typed.name or entry.fallback


def _claim(entry: Entry, student: Student | None) -> object:
    if student or entry.owner:
        return student or entry
    return id_key(entry.typed.id) or id_key(entry.typed.name) or entry


def _holder(rivals: list[Entry], matches: dict[Entry, Match]) -> Entry | None:
    """Which of the entries that name one student keeps that identity. None, rather than a guess."""
    if len(rivals) == 1:
        return rivals[0]

    def evidence(entry: Entry) -> tuple[bool, bool, int]:
        usable = bool(entry.owner or (entry.upload and entry.upload.belongs))
        return bool(entry.owner), usable, matches[entry].support

    best = max(map(evidence, rivals))
    tied = [entry for entry in rivals if evidence(entry) == best]
    files = {entry.upload: entry for entry in tied if entry.upload}
    first = files[choose(list(files))[0]] if files else tied[0]
    one_person = len(tied) == 1 or (
        bool(files)
        and not first.owner
        and all(names_agree(first.typed.name, entry.typed.name) for entry in tied)
    )
    student = matches[first].student
    who = student.id if student else _label(first)
    verdict = (
        f"{first.submission.source} stands as {who}" if one_person else "none stands as theirs"
    )
    sources = listing((entry.submission.source for entry in rivals), len(rivals))
    for entry in rivals:
        entry.flags.append(
            f"{len(rivals)} submissions name {who}: {sources}. Each is graded, and {verdict}. "
            "Check whose they are."
        )
    return first if one_person else None


def _flag_shared_ids(entries: list[Entry]) -> None:
    """Students whom the LMS tells apart, but whose notebooks carry one id."""
    by_id = defaultdict(list)
    for entry in entries:
        by_id[id_key(entry.typed.id)].append(entry)
    by_id.pop("", None)
    for sharing in by_id.values():
        sources = dict.fromkeys(entry.submission.source for entry in sharing)
        if len(sources) > 1 and any(entry.owner for entry in sharing):
            for entry in sharing:
                entry.flags.append(
                    f"The id {entry.typed.id} is typed in {len(sources)} submissions: "
                    f"{listing(sources, len(sources))}."
                )


def _unused(label: str, taken: dict[str, int]) -> str:
    candidate, key = label, label.casefold()
    while candidate.casefold() in taken:
        taken[key] += 1
        candidate = f"{label} ({taken[key]})"
    taken[candidate.casefold()] = 1
    return candidate


def _fields(entry: Entry, student: Student | None, holds: bool) -> dict[str, object]:
    owner, typed = entry.owner, entry.typed
    known = student or Student("")
    lms_name = owner.name if owner else ""
    # Canvas's `silvaana` is the last resort, and is never replaced by somebody else's name.
    if owner and owner.lms == "Canvas" and typed.name and names_agree(lms_name, typed.name):
        lms_name = typed.name
    if student:
        school_id = student.school_id or (owner.school_id if owner else "") or typed.id
    else:
        school_id = (owner.school_id if owner else "") or (typed.id if holds else "")
    # The worksheet's time is that of the upload to the LMS, not of a file that came another way.
    listed_time = known.submitted_at if not known.lms_id or _is_listed(owner, known) else None
    return {
        "name": known.name or lms_name or typed.name,
        "student_id": school_id,
        "lms_id": (owner.lms_id if owner else "") or known.lms_id,
        "lms_prefix": owner.prefix if owner else "",
        "submitted_at": (owner.submitted_at if owner else None) or listed_time,
    }


def _is_listed(owner: Owner | None, student: Student) -> bool:
    return owner is not None and owner.lms_id == student.lms_id


def _missing(student: Student, candidates: list[str], language: Language) -> Submission:
    flags = []
    if candidates:
        flags.append(f"This student may have sent {listing(candidates, len(candidates))}.")
    if student.submitted_at:
        flags.append("The roster shows a submission time, but the download has no file of theirs.")
    return Submission(
        source="",
        student=student.id,
        name=student.name,
        student_id=student.school_id,
        lms_id=student.lms_id,
        status="missing",
        problem=wording.MISSING(language),
        flags=tuple(flags),
    )
