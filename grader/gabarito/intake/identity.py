"""Giving each submission its student, and each student on the roster a submission."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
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
from .spelling import fold, id_key, names_agree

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


def listing(sources: Iterable[str], most: int = _LISTED) -> str:
    names = list(sources)
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def identify(entries: list[Entry], roster: Roster | None, language: Language) -> list[Submission]:
    """Sorted by student, with each one's superseded files after the one that counts."""
    matches = _matches(entries, roster)
    claims = defaultdict(list)
    for entry in entries:
        entry.flags += matches[entry].flags
        claims[_claim(entry, matches[entry].student)].append(entry)
    holders = {_holder(rivals, matches) for rivals in claims.values()}
    contested = {entry for rivals in claims.values() if len(rivals) > 1 for entry in rivals}
    trusted = holders - _disputed_ids(entries, matches, roster, contested)
    _flag_namesakes(entries, contested | {entry for entry in entries if matches[entry].student})

    students = roster.students if roster else ()
    taken = {student.id.casefold(): 1 for student in students}
    rows = []
    for entry in sorted(entries, key=lambda entry: (entry not in holders, not entry.owner)):
        student = matches[entry].student if entry in holders else None
        label = student.id if student else _unused(_label(entry), taken)
        fields = _fields(entry, student, entry in trusted) | {"student": label}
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
    sources = listing(entry.submission.source for entry in rivals)
    for entry in rivals:
        entry.flags.append(
            f"{len(rivals)} submissions name {who}: {sources}. Each is graded, and {verdict}. "
            "Check whose they are."
        )
    return first if one_person else None


def _sharing(entries: list[Entry], key: Callable[[Typed], str]) -> Iterator[tuple[Entry, str]]:
    """Each entry that typed the same as another, with the files that did."""
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry.typed)].append(entry)
    groups.pop("", None)
    for group in groups.values():
        if len(group) > 1:
            sources = listing(entry.submission.source for entry in group)
            yield from ((entry, f"{len(group)} submissions: {sources}") for entry in group)


def _disputed_ids(
    entries: list[Entry], matches: dict[Entry, Match], roster: Roster | None, contested: set[Entry]
) -> set[Entry]:
    """The entries whose typed id may be somebody else's, so that no gradebook may join on it."""
    disputed = {
        entry
        for entry in entries
        if roster and set(roster.with_id(entry.typed.id)) - {matches[entry].student}
    }
    for entry, others in _sharing(entries, lambda typed: id_key(typed.id).lstrip("0")):
        if entry not in contested:
            entry.flags.append(f"The id {entry.typed.id} is typed in {others}.")
            disputed.add(entry)
    return disputed


def _flag_namesakes(entries: list[Entry], settled: set[Entry]) -> None:
    """A name with no id beside it may be the same student again, or a namesake."""
    loose = [entry for entry in entries if not entry.owner]
    bare = {fold(entry.typed.name) for entry in loose if not entry.typed.id}
    for entry, others in _sharing(loose, lambda typed: fold(typed.name)):
        if entry not in settled and fold(entry.typed.name) in bare:
            entry.flags.append(f"The name {entry.typed.name} is typed in {others}.")


def _unused(label: str, taken: dict[str, int]) -> str:
    candidate, key = label, label.casefold()
    while candidate.casefold() in taken:
        taken[key] += 1
        candidate = f"{label} ({taken[key]})"
    taken[candidate.casefold()] = 1
    return candidate


def _fields(entry: Entry, student: Student | None, trust_typed_id: bool) -> dict[str, object]:
    owner, typed = entry.owner, entry.typed
    known = student or Student("")
    lms_name = owner.name if owner else ""
    # Canvas's `silvaana` is the last resort, and is never replaced by somebody else's name.
    if owner and owner.lms == "Canvas" and typed.name and names_agree(lms_name, typed.name):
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


def _missing(student: Student, candidates: list[str], language: Language) -> Submission:
    flags = []
    if candidates:
        flags.append(f"This student may have sent {listing(candidates)}.")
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
