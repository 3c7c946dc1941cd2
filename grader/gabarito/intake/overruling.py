"""Applying what a TA says about whose a file is, over what was inferred."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import ENGLISH, listing, phrase
from gabarito.core.records.submission import Submission, counting, superseded
from gabarito.intake import wording
from gabarito.intake.roster import Roster
from gabarito.intake.spelling import fold

IGNORE = "ignore"


class Overrule(NamedTuple):
    file: str
    sender: str
    """A student, as the TA typed them, or `IGNORE`."""
    place: str


def overruled(
    inferred: list[Submission], overrules: Sequence[Overrule], roster: Roster | None
) -> list[Submission]:
    """A file with an overrule is the submission of the students that it names, and of no other."""
    by_file = defaultdict(list)
    for submission in (one for one in inferred if one.source):
        by_file[submission.source].append(submission)
    overrules = [overrule for overrule in overrules if overrule.file in by_file]
    if not overrules:
        return inferred
    people = {one.student: one for one in inferred if one.status != "superseded"}
    everyone = Roster.of(inferred)
    stated: dict[str, Submission] = {}
    for overrule in (one for one in overrules if fold(one.sender) != IGNORE):
        person = _person(overrule, people, roster, everyone)
        if earlier := stated.get(person.student):
            raise UserError(
                f"{overrule.place}: {person.student} is already given {earlier.source}. "
                "Keep only one."
            )
        file = _row_for(person, by_file[overrule.file], roster)
        stated[person.student] = _given_to(person, file, overrule.sender)
    moved = {overrule.file for overrule in overrules}
    kept = defaultdict(list)
    for submission in inferred:
        if submission.source and submission.source not in moved:
            kept[submission.student].append(submission)
    listed = {student.id for student in roster.students} if roster else set()
    rows = []
    for student in sorted({*people, *stated}):
        files = [*filter(None, [stated.get(student)]), *kept[student]]
        if files:
            rows += [
                counting(files[0]),
                *(superseded(other, files[0].source) for other in files[1:]),
            ]
        elif student in listed or people[student].lms_id:
            rows.append(_with_nothing_sent(people[student]))
    return rows


def _person(
    overrule: Overrule, people: dict[str, Submission], roster: Roster | None, everyone: Roster
) -> Submission:
    """A row that has the identity of the student whom the TA means."""
    typed = overrule.sender
    if typed in people:
        return people[typed]
    found = (roster and roster.find(typed)) or everyone.find(typed)
    if len(found) == 1:
        return people[found[0].id]
    if found or roster:
        names = listing(student.id for student in found)(ENGLISH)
        problem = f"could be {names}" if found else "is nobody in this class"
        raise UserError(f"{overrule.place}: '{typed}' {problem}. Write an id, or `{IGNORE}`.")
    # With no roster, the TA may be naming a student whom no file names.
    is_id = any(map(str.isdigit, typed))
    return Submission("", typed, name="" if is_id else typed, student_id=typed if is_id else "")


def _row_for(person: Submission, rows: list[Submission], roster: Roster | None) -> Submission:
    """The row that this person takes over. A file has one for each student who shares it."""
    for row in rows:
        if row.student == person.student:
            return row
    # A time from the roster says when another student uploaded something, perhaps not this file.
    owners = {row.student for row in rows}
    listed = [one.submitted_at for one in roster.students if one.id in owners] if roster else []
    file = rows[-1]
    is_rosters_time = not file.lms_id and file.submitted_at in listed
    return replace(file, submitted_at=None) if is_rosters_time else file


def _given_to(person: Submission, file: Submission, typed: str) -> Submission:
    return replace(
        file,
        student=person.student,
        name=person.name,
        student_id=person.student_id,
        lms_id=person.lms_id,
        lms_prefix=person.lms_prefix,
        extended_until=person.extended_until,
        evidence=phrase("the staff's overrule"),
        stated_sender=typed,
        notices=(),
    )


def _with_nothing_sent(person: Submission) -> Submission:
    if not person.source:
        return person
    return Submission(
        "",
        person.student,
        name=person.name,
        student_id=person.student_id,
        lms_id=person.lms_id,
        status="missing",
        problem=wording.MISSING,
    )
