"""Finding on the roster the sender of one submission."""

import re
from enum import IntEnum
from typing import NamedTuple

from gabarito.core.messages import Message, listing, phrase
from gabarito.intake.contents import Typed
from gabarito.intake.dialect import Owner
from gabarito.intake.roster import Roster, Student
from gabarito.intake.spelling import fold, names_agree, unpadded_id, words

BY_LMS_ID = phrase("the LMS's id")
BY_LMS_NAME = phrase("the name in the LMS")
BY_TYPED_ID = phrase("the id typed in it")
BY_TYPED_NAME = phrase("the name typed in it")
BY_FILE_NAME = phrase("the file's name")
_UNKNOWN = phrase("Not on the roster.")


class Confidence(IntEnum):
    """How well a match is attested, to compare two submissions that name the same student."""

    NONE = 0
    ONE_SIGN = 1
    """The typed id, the typed name and the file's name are each one sign."""
    TWO_SIGNS = 2
    THREE_SIGNS = 3
    LMS_NAME = 4
    LMS_NAME_AND_TYPED_ID = 5
    LMS_ID = 6


class Match(NamedTuple):
    student: Student | None = None
    confidence: Confidence = Confidence.NONE
    evidence: Message | None = None
    notices: tuple[Message, ...] = ()
    candidates: tuple[Student, ...] = ()
    """All whom it might be from."""


def match_student(
    typed: Typed, owner: Owner | None, path: str, roster: Roster | None, by_lms_id: bool
) -> Match:
    if roster is None:
        return Match(notices=_conflicts(typed, owner.name, owner.school_id) if owner else ())
    if owner is None:
        return _from_notebook(typed, path, roster)
    match = _from_lms(typed, owner, roster, by_lms_id)
    known = match.student or Student("", owner.name, school_id=owner.school_id)
    is_theirs = match.student is not None and match.student in roster.with_id(typed.id)
    conflicts = _conflicts(typed, known.name or owner.name, "" if is_theirs else known.school_id)
    return match._replace(notices=match.notices + conflicts)


def _conflicts(typed: Typed, name: str, school_id: str) -> tuple[Message, ...]:
    notices = []
    if typed.name and name and not names_agree(typed.name, name):
        notices.append(
            phrase(
                "Handed in as {name}, but the name typed in it is {typed}.",
                name=name,
                typed=typed.name,
            )
        )
    if typed.id and school_id and unpadded_id(typed.id) != unpadded_id(school_id):
        notices.append(
            phrase(
                "Handed in as {id}, but the id typed in it is {typed}.",
                id=school_id,
                typed=typed.id,
            )
        )
    return tuple(notices)


def _from_lms(typed: Typed, owner: Owner, roster: Roster, by_lms_id: bool) -> Match:
    certain = (
        roster.with_lms_id(owner.lms_id)
        or roster.with_id(owner.email)
        or roster.with_id(owner.school_id)
    )
    if len(certain) == 1:
        return _found(certain[0], Confidence.LMS_ID, BY_LMS_ID, *_other_name(owner, certain[0]))

    def free(students: list[Student]) -> list[Student]:
        """A student whom the roster lists under another LMS id cannot be this one."""
        return [student for student in students if not (by_lms_id and student.lms_id)]

    # The LMS's name outweighs the notebook, where anybody can type a classmate's id.
    named, by_id = free(roster.with_name(owner.name)), free(roster.with_id(typed.id))
    if len(both := [student for student in by_id if student in named]) == 1:
        return _found(both[0], Confidence.LMS_NAME_AND_TYPED_ID, BY_LMS_NAME)
    if len(named) == 1:
        return _found(named[0], Confidence.LMS_NAME, BY_LMS_NAME)
    if named:
        return _undecided(named)
    claimed = by_id or free(roster.with_name(typed.name))
    if len(claimed) == 1 and _could_be_named(owner, claimed[0].name):
        evidence = BY_TYPED_ID if by_id else BY_TYPED_NAME
        return _found(claimed[0], Confidence.ONE_SIGN, evidence, *_other_name(owner, claimed[0]))
    return Match(notices=(_UNKNOWN,), candidates=tuple(claimed))


def _could_be_named(owner: Owner, name: str) -> bool:
    parts = fold(owner.name) if owner.name_is_squashed else words(owner.name)
    shares_a_word = any(len(word) > 2 and word in parts for word in words(name))
    return owner.is_anonymous or shares_a_word or names_agree(owner.name, name)


def _other_name(owner: Owner, student: Student) -> list[Message]:
    if owner.is_anonymous or names_agree(owner.name, student.name):
        return []
    return [
        phrase(
            "{lms} calls this student {name}, and the roster {listed}.",
            lms=owner.lms,
            name=owner.name,
            listed=student.name,
        )
    ]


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
        return Match(notices=(_UNKNOWN,), candidates=tuple(in_path))
    (student,) = found
    notices = _conflicts(typed, student.name, "" if by_id else student.school_id)
    if in_path and student not in in_path:
        notices += (
            phrase(
                "The file's name points to {other}, but it says it is {student}'s.",
                other=in_path[0].id,
                student=student.id,
            ),
        )
    signs = {BY_TYPED_ID: by_id, BY_TYPED_NAME: named, BY_FILE_NAME: in_path}
    evidence = [sign for sign, students in signs.items() if student in students]
    return _found(student, Confidence(len(evidence)), evidence[0], *notices)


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


def _found(student: Student, confidence: Confidence, evidence: Message, *notices: Message) -> Match:
    return Match(student, confidence, evidence, notices, (student,))


def _undecided(students: list[Student]) -> Match:
    options = listing(f"{student.name} ({student.id})" for student in students)
    notice = phrase(
        "Could be from any of {students}. Say whose it is in senders.csv.", students=options
    )
    return Match(notices=(notice,), candidates=tuple(students))
