"""What each student is to get from a graded class or from a release, and who must wait."""

import time
from collections.abc import Iterator, Sequence
from decimal import Decimal

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.records.result import Result, final_score, who
from gabarito.gradebook.job import Job
from gabarito.intake.roster import Roster, Student, read_roster
from gabarito.intake.spelling import tidy
from gabarito.platforms.moodle.handouts import handout_files
from gabarito.platforms.moodle.names import FEEDBACK_PAGE
from gabarito.platforms.moodle.site.answers import Assignment
from gabarito.platforms.moodle.site.changes import Change
from gabarito.platforms.moodle.site.index import read_index
from gabarito.platforms.moodle.site.participants import Participant
from gabarito.platforms.moodle.site.sending import Parcel
from gabarito.platforms.registry import lmses
from gabarito.platforms.shared.gradebook import Maximum, comment_on, join
from gabarito.release.stored import StoredRelease
from gabarito.release.writing import student_folders
from gabarito.reports.feedback import FeedbackPages, feedback_of


class GradeParcels:
    def __init__(self, settings: Assignment, job: Job) -> None:
        self._settings, self._job = settings, job
        self._stored = StoredRelease(job.release)
        self._pages = FeedbackPages(self._stored, job.feedback)
        self._pulled = {one.key: one for one in read_index(job.submissions).participants}

    def of(
        self, participants: Sequence[Participant], results: Sequence[Result]
    ) -> Iterator[Parcel | Change]:
        by_key = self._results_by_key(results)
        # Any member of a group can replace its file, with what the others were shown.
        open_teams = {one.team for one in participants if one.due // 60 >= time.time() // 60}
        for one in participants:
            result = by_key.pop(one.key, None)
            if result and one.team in open_teams:
                result = replace(result, can_still_submit=True)
            reason = self._reason_to_wait(one, result)
            if result and not reason:
                yield self._parcel(one, result)
            else:
                yield Change(one.label, "held back", reason)
        for result in by_key.values():
            yield Change(tidy(who(result)), "held back", "no longer in this assignment")

    def _results_by_key(self, results: Sequence[Result]) -> dict[str, Result]:
        assert self._job.gradebook
        book = read_roster(self._job.gradebook, lmses())
        roster = read_roster(self._job.roster, lmses()) if self._job.roster else book
        return {student.lms_id: result for student, result in join(book, roster, results).items()}

    def _reason_to_wait(self, now: Participant, result: Result | None) -> str:
        then = self._pulled.get(now.key)
        if not then or _circumstances(then) != _circumstances(now):
            return "the submission, group or deadline has changed since the pull, so pull again"
        if not result:
            return "no submission is surely theirs, so see senders.csv"
        if result.status == "missing":
            return "nothing was handed in"
        if result.status in ("pending", "grader_fault") and not self._shows_no_total(result):
            return "the total is pending"
        return ""

    def _shows_no_total(self, result: Result) -> bool:
        """Before the deadline, feedback on code need not wait for the marks that it hides."""
        return result.can_still_submit and feedback_of(self._stored, result, "safe").withholds

    def _parcel(self, participant: Participant, result: Result) -> Parcel:
        score, grade, note = final_score(result), None, ""
        if result.can_still_submit:
            note = "can still hand in, so safe feedback and no grade"
        elif score is None or not result.max_score:
            note = "nothing could be graded"
        else:
            maximum = Maximum(Decimal(self._settings.grade), ".")
            grade = Decimal(maximum.grade(score, result.max_score))
            note = "a draft" if participant.work and participant.work.is_draft else ""
        files, comment = {}, None
        if self._settings.takes_feedback("file"):
            files[FEEDBACK_PAGE] = self._pages.page(result).encode()
        if self._settings.takes_feedback("comments"):
            comment = comment_on(self._stored, self._job.feedback, result)
        return Parcel(participant, files, comment, grade, note)


def _circumstances(participant: Participant) -> object:
    """What must be the same as at the pull, for the student's grade to be sent."""
    return participant.team, participant.attempt, participant.work, participant.due


def handout_parcels(
    stored: StoredRelease, participants: Sequence[Participant]
) -> Iterator[Parcel | Change]:
    release, roster = stored.release, _as_roster(participants)
    folders = {}
    for label, folder in student_folders(release).items():
        if len(found := roster.find(label)) == 1:
            folders[found[0].lms_id] = stored.private.parent / "student" / folder
        else:
            yield Change(tidy(label), "held back", "is not one student of this assignment")
    for one in participants:
        if one.key in folders:
            yield Parcel(one, handout_files(folders[one.key], release), is_handout=True)
        else:
            yield Change(one.label, "held back", "the release has no variant for them")


def keys_of(names: Sequence[str], participants: Sequence[Participant]) -> set[str]:
    """The students whom a TA names in `--replace`."""
    if "all" in names:
        return {one.key for one in participants}
    roster = _as_roster(participants)
    for name in names:
        if len(roster.find(name)) != 1:
            raise UserError(
                f"--replace: '{name}' is not one student of this assignment. "
                "Give an ID number, an e-mail, a full name, an anonymous number, or `all`."
            )
    return {roster.find(name)[0].lms_id for name in names}


def _as_roster(participants: Sequence[Participant]) -> Roster:
    return Roster(
        tuple(
            Student(one.key, one.name, one.email, one.key, school_id=one.school_id)
            for one in participants
        )
    )
