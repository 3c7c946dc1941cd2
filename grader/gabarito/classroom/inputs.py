"""All that a job reads, checked before any code is run."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gabarito.classroom.outputs import outputs
from gabarito.classroom.sent_files import sent_files
from gabarito.core.errors import UserError
from gabarito.core.existing_cells import stated_points
from gabarito.core.messages import Message, listing, phrase
from gabarito.core.records.release import Release
from gabarito.core.records.result import Result, counted
from gabarito.core.records.submission import Submission
from gabarito.gradebook import files
from gabarito.gradebook.changes import Ledger
from gabarito.gradebook.earlier import read_earlier
from gabarito.gradebook.job import Job
from gabarito.gradebook.marks import Mark
from gabarito.gradebook.marks_file import MarkRow, read_mark_rows
from gabarito.gradebook.senders_file import read_overrules
from gabarito.gradebook.store import ClassStore, LastRun
from gabarito.gradebook.timed_work import TimedWork
from gabarito.gradebook.typed_marks import MarkReader
from gabarito.grading.grader import Grader
from gabarito.intake.collect import collect
from gabarito.intake.layout import Layout
from gabarito.intake.overruling import Overrule, overruled
from gabarito.intake.roster import Roster, read_roster
from gabarito.intake.unpack import File
from gabarito.platforms.paper.answer_sheet import read_answer_sheet, version_of
from gabarito.platforms.registry import lms_named, lmses
from gabarito.platforms.shared.gradebook import Gradebook
from gabarito.release.stored import StoredRelease

if TYPE_CHECKING:
    from gabarito.gradebook.late_policy import LatePolicy


@dataclass(frozen=True)
class Inputs:
    submissions: list[Submission]
    roster: Roster
    """Empty if none was given."""
    gradebook: Gradebook | None
    policy: "LatePolicy | None"
    mark_rows: list[MarkRow]
    marks: list[Mark]
    overrules: list[Overrule]
    last_run: LastRun | None
    earlier: dict[str, Result]
    """The last run's results, by student."""
    timed: dict[str, TimedWork]
    notices: list[Message]
    changes_read: int


def read_inputs(
    job: Job, grader: Grader, as_marked: StoredRelease, sent: list[File] | None = None
) -> Inputs:
    """`as_marked` is the release without a correction that is only being tried out.

    `sent` has the submissions' files, if they have been read already.
    """
    _require_none_is_an_output(job)
    notices = _about_guessed_points(grader.stored)
    earlier = read_earlier(job.out)
    roster, book = _class_lists(job)
    overrules = []
    if job.is_on_paper:
        submissions = _typed_answers(job, grader.stored, roster)
    else:
        submissions = _collected(job, grader, roster, book, sent)
        overrules = read_overrules(job.out / files.SENDERS, earlier.results)
        notices += _about_absent_files(overrules, submissions)
        submissions = overruled(submissions, overrules, roster)
    gradebook = _gradebook(job, book, grader.release, submissions, notices) if book else None
    policy = None
    if job.late_policy:
        from gabarito.gradebook.late_policy import read_late_policy

        policy = read_late_policy(job.late_policy, submissions)
    results = {result.student: result for result in counted(earlier.results)}
    rows = read_mark_rows(job.out / files.MARKS, submissions)
    people = {one.student: one for one in submissions if one.status != "superseded"}
    ledger = Ledger(ClassStore(job.out).changes())
    given = ledger.marks()
    marks = MarkReader(as_marked, results, earlier.history).read(rows, people, given)
    if strangers := sorted({mark.student for mark in given} - people.keys()):
        notices.append(
            phrase(
                "The store has marks for students who are not in this run: {names}.",
                names=listing(strangers),
            )
        )
    for name in (files.MARKS, files.SENDERS):
        if (path := (job.out / name).with_suffix(".xlsx")).exists():
            notices.append(
                phrase(
                    "{file} is not read. Save it as CSV, over {path}.",
                    file=path.name,
                    path=str(job.out / name),
                )
            )
    return Inputs(
        submissions,
        roster or Roster(()),
        gradebook,
        policy,
        rows,
        marks,
        overrules,
        earlier.run,
        results,
        earlier.timed,
        notices,
        ledger.edits_and_marks,
    )


def _about_guessed_points(stored: StoredRelease) -> list[Message]:
    if not stored.release.existing or stored.release.existing.tool != "otter":
        return []
    (variant,) = map(stored.variant, stored.release.variants)
    corrected = {correction.item for correction in stored.corrections}
    guessed = [
        question.id
        for question in variant.questions
        if question.form == "written"
        and stated_points(question.prompt) is None
        and question.id not in corrected
    ]
    notice = phrase(
        "The zip does not say what these marked questions are worth, so each counts 1 point: "
        "{items}. Set their points under Keys in `gabarito mark`, or leave them out with "
        "--tests-only.",
        items=listing(guessed),
    )
    return [notice] if guessed else []


def _require_none_is_an_output(job: Job) -> None:
    written = [*outputs(), files.MARKS, files.SENDERS, files.FEEDBACK]
    for path in job.inputs.values():
        if any(path.resolve().is_relative_to(job.out.resolve() / name) for name in written):
            raise UserError(f"{path} would be written over. Move it out of {job.out}.")


def _class_lists(job: Job) -> tuple[Roster | None, Roster | None]:
    """The roster and the gradebook. If only one is given, it serves as both."""
    paths = (job.roster or job.gradebook, job.gradebook or job.roster)
    lists = {path: read_roster(path, lmses()) for path in dict.fromkeys(paths) if path}
    if job.gradebook_column and not lists:
        raise UserError("--gradebook-column needs Canvas's gradebook. Give it with --gradebook.")
    roster, book = (lists[path] if path else None for path in paths)
    return roster, book


def _typed_answers(job: Job, stored: StoredRelease, roster: Roster | None) -> list[Submission]:
    versions = {
        label: version_of(stored.variant(variant))
        for variant, label in stored.release.variants.items()
    }
    return read_answer_sheet(job.submissions, versions, stored.release.language, roster)


def _collected(
    job: Job, grader: Grader, roster: Roster | None, book: Roster | None, sent: list[File] | None
) -> list[Submission]:
    layout = _layout(grader.release)
    found = collect(
        sent or sent_files(job, grader.stored.private, layout),
        lmses(),
        roster=roster,
        book=book,
        belongs=grader.belongs,
        course_data=grader.stored.data_names,
        layout=layout,
    )
    if not any(submission.source for submission in found):
        raise UserError(
            f"{job.submissions} holds no submissions. Give a notebook, a folder or a zip."
        )
    return found


def _layout(release: Release) -> Layout | None:
    if not release.existing or release.existing.tool != "nbgrader":
        return None
    from gabarito.platforms.nbgrader.layout import NbgraderLayout

    return NbgraderLayout(release.name, release.existing)


def _about_absent_files(overrules: list[Overrule], submissions: list[Submission]) -> list[Message]:
    absent = {one.file for one in overrules} - {submission.source for submission in submissions}
    if not absent:
        return []
    return [
        phrase(
            "senders.csv overrules files that are not among the submissions: {files}.",
            files=listing(sorted(absent)),
        )
    ]


def _gradebook(
    job: Job, book: Roster, release: Release, submissions: list[Submission], notices: list[Message]
) -> Gradebook | None:
    """A list that was given only as the roster is filled in if it can be, and else left."""
    lms, is_asked_for = lms_named(book.lms), bool(job.gradebook or job.gradebook_column)
    if not lms:
        if is_asked_for:
            raise UserError(
                f"{job.gradebook or job.roster}: is neither Moodle's grading worksheet (with "
                "Identifier and Grade) nor Canvas's gradebook (with Student, ID and Section). "
                "Give it as it was downloaded."
            )
        return None
    if not lms.gradebook_file:
        return None
    try:
        gradebook = lms.gradebook(book, release, job.gradebook_column)
        lms.require_same_assignment(gradebook, submissions)
    except UserError as error:
        if is_asked_for:
            raise
        notices.append(
            phrase("The roster was not filled in as a gradebook. {reason}", reason=str(error))
        )
        return None
    return gradebook
