"""Finding on the roster the sender of one submission."""

import re
from typing import NamedTuple

from .contents import Typed
from .owners import Owner
from .roster import Roster, Student
from .spelling import fold, id_key, names_agree, words

_UNKNOWN = "Not on the roster."


class Match(NamedTuple):
    student: Student | None = None
    support: int = 0
    """How much evidence there is, to compare with another submission that names this student."""
    flags: tuple[str, ...] = ()
    candidates: tuple[Student, ...] = ()
    """All whom it might be from."""


def match_student(
    typed: Typed, owner: Owner | None, path: str, roster: Roster | None, by_lms_id: bool
) -> Match:
    if roster is None:
        return Match(flags=_conflicts(typed, owner.name, owner.school_id) if owner else ())
    if owner is None:
        return _from_notebook(typed, path, roster)
    match = _from_lms(typed, owner, roster, by_lms_id)
    known = match.student or Student("", owner.name, school_id=owner.school_id)
    is_theirs = match.student is not None and match.student in roster.with_id(typed.id)
    conflicts = _conflicts(typed, known.name or owner.name, "" if is_theirs else known.school_id)
    return match._replace(flags=match.flags + conflicts)


def _conflicts(typed: Typed, name: str, school_id: str) -> tuple[str, ...]:
    flags = []
    if typed.name and name and not names_agree(typed.name, name):
        flags.append(f"Handed in as {name}, but the name typed in it is {typed.name}.")
    if typed.id and school_id and id_key(typed.id).lstrip("0") != id_key(school_id).lstrip("0"):
        flags.append(f"Handed in as {school_id}, but the id typed in it is {typed.id}.")
    return tuple(flags)


def _from_lms(typed: Typed, owner: Owner, roster: Roster, by_lms_id: bool) -> Match:
    certain = (
        roster.with_lms_id(owner.lms_id)
        or roster.with_id(owner.email)
        or roster.with_id(owner.school_id)
    )
    if len(certain) == 1:
        return _found(certain[0], 9, *_other_name(owner, certain[0]))

    def free(students: list[Student]) -> list[Student]:
        return [student for student in students if not (by_lms_id and student.lms_id)]

    # The LMS's name outweighs the notebook, where anybody can type a classmate's id.
    named, by_id = free(roster.with_name(owner.name)), free(roster.with_id(typed.id))
    if len(both := [student for student in by_id if student in named]) == 1:
        return _found(both[0], 3)
    if len(named) == 1:
        return _found(named[0], 2)
    if named:
        return _undecided(named)
    claimed = by_id or free(roster.with_name(typed.name))
    if len(claimed) == 1 and _may_be(owner.name, claimed[0].name):
        return _found(claimed[0], 1, *_other_name(owner, claimed[0]))
    return Match(flags=(_UNKNOWN,), candidates=tuple(claimed))


def _is_anonymous(name: str) -> bool:
    return fold(name) in ("", "participant", "participante")


def _may_be(lms_name: str, name: str) -> bool:
    shares_a_word = any(len(word) > 2 and word in fold(lms_name) for word in words(name))
    return _is_anonymous(lms_name) or shares_a_word or names_agree(lms_name, name)


def _other_name(owner: Owner, student: Student) -> list[str]:
    if _is_anonymous(owner.name) or names_agree(owner.name, student.name):
        return []
    return [f"{owner.lms} calls this student {owner.name}, and the roster {student.name}."]


def _from_notebook(typed: Typed, path: str, roster: Roster) -> Match:
    by_id, named = roster.with_id(typed.id), roster.with_name(typed.name)
    in_path = _in_path(path, roster)
    if by_id and named:
        found = [student for student in by_id if student in named]
    else:
        found = by_id or named or ([] if typed.name else in_path)
    if len(found) > 1:
        found = [student for student in found if student in in_path] or found
    if len(found) != 1:
        if possible := found or by_id + named:
            return _undecided(possible)
        return Match(flags=(_UNKNOWN,), candidates=tuple(in_path))
    (student,) = found
    flags = _conflicts(typed, student.name, "" if by_id else student.school_id)
    if in_path and student not in in_path:
        flags += (f"The file's name points to {in_path[0].id}, but it says it is {student.id}'s.",)
    return _found(student, sum(student in some for some in (by_id, named, in_path)), *flags)


def _in_path(path: str, roster: Roster) -> list[Student]:
    pieces = [piece for part in path.split("/") for piece in (part, *re.split(r"_| - ", part))]
    pieces = [re.sub(r"\.zip$| ?\(\d+\)$", "", piece) for piece in pieces]
    # A short number in a path is more likely a year or the assignment's.
    ids = [*re.findall(r"\d{5,}", path), *path.split("/")[-1:], *pieces]
    found = [
        *(one for text in ids if len(text) > 4 or text == path for one in roster.with_id(text)),
        *(one for piece in pieces for one in roster.with_name(piece)),
    ]
    return list(dict.fromkeys(found))


def _found(student: Student, support: int, *flags: str) -> Match:
    return Match(student, support, flags, (student,))


def _undecided(students: list[Student]) -> Match:
    options = " or ".join(f"{student.name} ({student.id})" for student in students[:5])
    return Match(
        flags=(f"Could be from {options}. Check whose it is.",), candidates=tuple(students)
    )
