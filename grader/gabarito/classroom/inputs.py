"""All that a job reads, checked before any code is run."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gabarito.classroom.job import MARKS, Job, Memory, read_memory, read_results
from gabarito.classroom.marks import Marks
from gabarito.classroom.marks_file import Entry, read_entries
from gabarito.errors import UserError
from gabarito.grading.grader import Grader
from gabarito.intake.collect import collect
from gabarito.intake.paper import is_answer_sheet, read_answer_sheet
from gabarito.intake.roster import Roster, read_roster
from gabarito.records.result import Result
from gabarito.records.submission import Submission
from gabarito.release.store import StoredRelease
from gabarito.reports.gradebook import Gradebook, as_gradebook
from gabarito.reports.tables import counted

if TYPE_CHECKING:
    from gabarito.intake.late import LatePolicy


@dataclass(frozen=True)
class Inputs:
    submissions: list[Submission]
    roster: Roster
    """Empty if none was given."""
    gradebook: Gradebook | None
    policy: "LatePolicy | None"
    entries: list[Entry]
    marks: Marks
    memory: Memory | None
    earlier: dict[str, Result]
    notices: list[str]


def read_inputs(job: Job, grader: Grader, as_marked: StoredRelease) -> Inputs:
    """`as_marked` is the release without a correction that is only being tried out."""
    roster = read_roster(job.roster) if job.roster else None
    book = read_roster(job.gradebook) if job.gradebook and job.gradebook != job.roster else roster
    roster = roster or book
    if job.gradebook_column and not book:
        raise UserError("--gradebook-column needs Canvas's gradebook. Give it with --gradebook.")
    submissions = _submissions(job, grader, roster)
    if book and book is not roster:
        submissions = [_timed(submission, book) for submission in submissions]
    gradebook, notices = None, []
    is_asked_for = bool(job.gradebook or job.gradebook_column)
    if book and (book.lms or is_asked_for):
        try:
            gradebook = as_gradebook(book, grader.release, job.gradebook_column)
            _require_same_assignment(gradebook, submissions)
        except UserError as error:
            if is_asked_for:
                raise
            gradebook, notices = None, [f"The roster was not filled in as a gradebook. {error}"]
    policy = None
    if job.late_policy:
        from gabarito.intake.late import read_late_policy

        policy = read_late_policy(job.late_policy, submissions)
    memory = read_memory(job.out)
    earlier = {result.student: result for result in counted(read_results(job.out))}
    entries = read_entries(job.out / MARKS, submissions)
    marks = Marks(as_marked, earlier, memory.marks if memory else {})
    marks.take(entries, {one.student: one for one in submissions if one.status != "superseded"})
    if (job.out / MARKS).with_suffix(".xlsx").exists():
        notices.append(f"marks.xlsx is not read. Save it as CSV, over {job.out / MARKS}.")
    roster = roster or Roster(())
    return Inputs(submissions, roster, gradebook, policy, entries, marks, memory, earlier, notices)


def _submissions(job: Job, grader: Grader, roster: Roster | None) -> list[Submission]:
    stored, language = grader.stored, grader.release.language
    if is_answer_sheet(job.submissions):
        versions = {
            label: (variant, tuple(question.id for question in stored.variant(variant).questions))
            for variant, label in grader.release.variants.items()
        }
        return read_answer_sheet(job.submissions, versions, language, roster)
    ours = [job.out, stored.private, stored.private.parent / "student", *job.inputs.values()]
    ignore = [path for path in ours if not job.submissions.resolve().is_relative_to(path.resolve())]
    found = collect(job.submissions, language, roster=roster, belongs=grader.belongs, ignore=ignore)
    if not any(submission.source for submission in found):
        raise UserError(
            f"{job.submissions} holds no submissions. Give a notebook, a folder or a zip."
        )
    return found


def _timed(submission: Submission, book: Roster) -> Submission:
    """Moodle's worksheet gives the time of an upload, where the roster gave none."""
    listed = book.with_lms_id(submission.lms_id) if submission.lms_prefix else []
    if submission.submitted_at or not listed:
        return submission
    return replace(submission, submitted_at=listed[0].submitted_at)


def _require_same_assignment(book: Gradebook, submissions: list[Submission]) -> None:
    participants = {one.lms_id for one in submissions if one.lms_prefix}
    if (
        book.roster.lms == "Moodle"
        and participants
        and not any(map(book.roster.with_lms_id, participants))
    ):
        raise UserError(
            f"{book.table.path}: none of its participants is in the download, so it is the "
            "worksheet of another assignment. Download this assignment's."
        )
