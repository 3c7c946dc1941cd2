"""Writing an assignment's submissions and class list into a folder."""

import zipfile
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from gabarito.core.csv_files import csv_file
from gabarito.core.errors import UserError
from gabarito.core.files import replacing, write_file
from gabarito.intake.spelling import id_key
from gabarito.platforms.moodle.site import files
from gabarito.platforms.moodle.site.assignment import Assignment
from gabarito.platforms.moodle.site.connection import Refusal
from gabarito.platforms.moodle.site.index import Index, folder_of, read_index
from gabarito.platforms.moodle.site.lms import DRAFT, EXTENSION, KEY
from gabarito.platforms.moodle.site.participants import Participant, about_unknown_dates, named


class Pulled(NamedTuple):
    folder: Path
    roster: Path
    summary: str


def pull(assignment: Assignment, folder: Path) -> Pulled:
    """An interruption leaves any earlier pull as it was."""
    _require_free(folder, assignment)
    participants = _without_shared_ids(assignment.participants())
    # An override of the teacher's own group changes the date that Moodle gives as the class's.
    due = min(assignment.settings.duedate, *(one.due for one in participants))
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    with replacing(folder / files.SUBMISSIONS) as draft:
        with zipfile.ZipFile(draft, "w") as archive:
            _add_work(archive, assignment, participants)
            # A user id would tell who an anonymous student is.
            stored = [replace(one, user=0) for one in participants]
            index = Index(str(assignment.address), stored)
            archive.writestr(files.INDEX, msgspec.json.encode(index))
        write_file(folder / files.ROSTER, _roster(participants, due))
    summary = "\n".join(_summary(assignment, participants, due))
    return Pulled(folder, folder / files.ROSTER, summary)


def _require_free(folder: Path, assignment: Assignment) -> None:
    if folder.is_file():
        raise UserError(f"{folder} is a file. Give --out a folder.")
    if (archive := folder / files.SUBMISSIONS).exists():
        earlier = read_index(archive).address
        if earlier != str(assignment.address):
            raise UserError(f"{folder} was pulled from {earlier}. Give --out another folder.")


def _without_shared_ids(participants: list[Participant]) -> list[Participant]:
    """Moodle lets two users have one ID number, which then identifies neither."""
    holders = Counter(id_key(one.school_id) for one in participants)
    return [
        replace(one, school_id="") if holders[id_key(one.school_id)] > 1 else one
        for one in participants
    ]


def _add_work(
    archive: zipfile.ZipFile, assignment: Assignment, participants: list[Participant]
) -> None:
    works = {folder_of(one): one.work for one in participants if one.work}
    with assignment.progress(len(works), "Downloading") as advance:
        for folder, work in works.items():
            # An empty folder shows that something was handed in, though it was no file.
            archive.mkdir(folder)
            for file in work.files:
                try:
                    content = assignment.connection.download(file)
                except Refusal as refusal:
                    raise UserError(f"{folder}: {refusal} Nothing was pulled.") from None
                archive.writestr(f"{folder}/{file.path}", content)
            advance()


def _roster(participants: list[Participant], due: int) -> bytes:
    # A column called just "Group" would make `grade` guess at groups, which the index states.
    header = [KEY, "Name", "ID number", "Email address", "Moodle group"]
    rows = [
        [
            *(one.key, one.name, one.school_id, one.email, one.group),
            _written(one.work.time) if one.work else "",
            _written(one.due) if one.due > due else "",
            "yes" if one.work and one.work.is_draft else "",
        ]
        for one in participants
    ]
    return csv_file([[*header, "Submitted at", EXTENSION, DRAFT], *rows])


def _written(time: int) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(" ")


def _summary(assignment: Assignment, participants: list[Participant], due: int) -> Iterator[str]:
    teams = {one.team for one in participants if one.work}
    whose = " from groups" if assignment.settings.teamsubmission else ""
    yield f"{assignment.name}: {len(participants)} student(s), {len(teams)} submission(s){whose}."
    cases = {
        "With a later deadline": [one for one in participants if one.due > due],
        "A draft, which will be graded": [
            one for one in participants if one.work and one.work.is_draft
        ],
        "Reopened, with nothing in the new attempt": [
            one for one in participants if one.attempt and not one.work
        ],
    }
    yield from (f"  {case}: {named(found)}." for case, found in cases.items() if found)
    yield from about_unknown_dates(participants)
    if assignment.obstacle:
        yield assignment.obstacle
