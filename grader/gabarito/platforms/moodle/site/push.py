"""Sending grades or handouts, where the assignment's settings let that be done safely."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from gabarito.core.errors import UserError
from gabarito.core.records.result import Result
from gabarito.gradebook.job import Job
from gabarito.gradebook.store import ClassStore
from gabarito.platforms.moodle.site import files
from gabarito.platforms.moodle.site.assignment import Assignment
from gabarito.platforms.moodle.site.changes import Change, Push
from gabarito.platforms.moodle.site.index import read_index
from gabarito.platforms.moodle.site.parcels import GradeParcels, handout_parcels, keys_of
from gabarito.platforms.moodle.site.participants import about_unknown_dates
from gabarito.platforms.moodle.site.sending import Parcel, Sender
from gabarito.release.stored import StoredRelease


def pulled_job(assignment: Assignment, folder: Path) -> Job:
    """How the results in this folder were graded, provided that they can go to the assignment."""
    run = ClassStore(folder).last_run()
    if not run or run.job.submissions.name != files.SUBMISSIONS:
        raise UserError(
            f"{folder} was not graded from a pull. Pull the assignment, and grade that folder."
        )
    if (address := read_index(run.job.submissions).address) != str(assignment.address):
        raise UserError(f"{folder} has the results of {address}. Give that address.")
    if assignment.obstacle:
        raise UserError(assignment.obstacle)
    return run.job


def push_grades(
    assignment: Assignment,
    folder: Path,
    job: Job,
    results: Sequence[Result],
    replace: Sequence[str],
    apply: bool,
) -> Push:
    settings, participants = assignment.settings, assignment.participants()
    sender = Sender(assignment, folder, keys_of(replace, participants))
    title = f"{assignment.name}: grades out of {settings.grade}, with {job.feedback} feedback."
    for plugin, name in (("comments", "comments"), ("file", "files")):
        if not settings.takes_feedback(plugin):
            title += f" Feedback {name} are turned off in Moodle, so none are sent."
    title = "\n".join([title, *about_unknown_dates(participants)])
    parcels = GradeParcels(settings, job).of(participants, results)
    return Push(title, _delivered(sender, parcels, apply))


def push_handouts(
    assignment: Assignment, stored: StoredRelease, replace: Sequence[str], apply: bool
) -> Push:
    if not stored.release.personal:
        raise UserError(
            f"{stored.private.parent} has no variant for each student. "
            f"Build it with the pulled {files.ROSTER} as --roster."
        )
    if assignment.settings.teamsubmission:
        raise UserError(
            f"{assignment.name} is a group assignment, where one notebook counts for several "
            "students. Build with --variants instead."
        )
    if not assignment.settings.takes_feedback("file"):
        raise UserError(f"{assignment.name} takes no feedback files. Turn them on in its settings.")
    if assignment.obstacle:
        raise UserError(assignment.obstacle)
    participants = assignment.participants()
    sender = Sender(assignment, stored.private, keys_of(replace, participants))
    changes = _delivered(sender, handout_parcels(stored, participants), apply)
    return Push(f"{assignment.name}: a handout for each student.", changes)


def _delivered(sender: Sender, parcels: Iterable[Parcel | Change], apply: bool) -> list[Change]:
    parcels = list(parcels)
    changes = sender.deliver([one for one in parcels if isinstance(one, Parcel)], apply=apply)
    return changes + [one for one in parcels if isinstance(one, Change)]
