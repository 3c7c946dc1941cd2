"""From a class's submissions to its results. Nothing is written but the cache of runs."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from gabarito.classroom.inputs import Inputs
from gabarito.classroom.personal import flag_shared_variants, labels_by_student, unowned_notice
from gabarito.classroom.progress import progress_bar
from gabarito.classroom.still_open import about_open_deadlines, with_open_deadlines
from gabarito.core.messages import Message, long_listing, phrase
from gabarito.core.records.result import Result, counted
from gabarito.core.records.submission import Submission
from gabarito.gradebook.fingerprints import with_fingerprint
from gabarito.gradebook.job import Job
from gabarito.gradebook.lateness import HELD, Lateness
from gabarito.gradebook.marks import Mark, marks_by_student, stale_marks, with_stated_variant
from gabarito.gradebook.store import Graded, final_results
from gabarito.gradebook.timed_work import timed_work
from gabarito.gradebook.typed_marks import for_work_just_graded
from gabarito.grading.batch import default_jobs, in_parallel
from gabarito.grading.grader import Grader
from gabarito.grading.libraries import library_count
from gabarito.reports.feedback import render_ahead


class Assessed(NamedTuple):
    graded: list[Graded]
    marks: list[Mark]
    results: list[Result]
    """`graded`, with the marks and the late penalties applied."""
    notices: list[Message]


def assess(job: Job, grader: Grader, inputs: Inputs) -> Assessed:
    release, policy = grader.release, inputs.policy
    labels = labels_by_student(release, inputs.roster)
    grade_some = partial(_grade_some, job, inputs, labels)
    results = grade_some(grader, range(len(inputs.submissions)))
    notices = list(inputs.notices)
    if any(result.versions for result in results):
        from gabarito.classroom.settling import settle

        notices += settle(results, grader, grade_some, may_install=job.match_environments)
    marks = for_work_just_graded(inputs.marks, results)
    notices += _about_stale_marks(marks, results)
    late = sum(bool(one.late) and one.status != "superseded" for one in inputs.submissions)
    if late and not policy:
        notices.append(
            phrase("{number} marked late by the LMS, with no --late-policy to apply.", number=late)
        )
    if release.personal:
        notices += unowned_notice(release, results, labels)
        results = flag_shared_variants(results)
    results = with_open_deadlines(results, inputs.submissions, policy)
    if job.feedback == "full" or inputs.gradebook:
        notices += about_open_deadlines(results)
    graded = [
        _with_lateness(result, submission, inputs)
        for submission, result in zip(inputs.submissions, results, strict=True)
    ]
    final = final_results(graded, marks, release.language, explained=job.feedback == "full")
    return Assessed(graded, marks, final, notices)


def _with_lateness(result: Result, submission: Submission, inputs: Inputs) -> Graded:
    if submission.status == "superseded":
        return Graded(result)
    timed = timed_work(submission, inputs.timed.get(submission.student))
    if not (policy := inputs.policy):
        return Graded(result, Lateness(), timed)
    if timed and submission.status == "readable" and timed.digest != result.digest:
        if policy.is_over_for(submission):
            return Graded(result, HELD, timed)
        # Whenever the new file came, it was on time.
        return Graded(result, Lateness(), timed_work(submission, None))
    return Graded(result, policy.assess(submission), timed)


def _grade_some(
    job: Job, inputs: Inputs, labels: dict[str, str], grader: Grader, positions: Sequence[int]
) -> list[Result]:
    order = sorted(positions, key=lambda position: library_count(inputs.submissions[position]))
    submissions = [inputs.submissions[position] for position in order]
    marks = marks_by_student(inputs.marks)
    with progress_bar(len(submissions)) as advance:

        def grade(submission: Submission) -> Result:
            # These two changes only tell the grader which variant to use, and are undone below.
            stated = with_stated_variant(submission, marks.get(submission.student, ()))
            if label := labels.get(submission.student):
                stated = replace(stated, student_id=label)
            result = grader.grade(stated)
            if stated is not submission:
                result = replace(result, student_id=submission.student_id, digest=submission.digest)
            render_ahead(grader.stored, result)
            advance()
            earlier = inputs.earlier.get(submission.student)
            return with_fingerprint(result, submission, grader.release, earlier, inputs.last_run)

        graded = in_parallel(grader, grade, submissions, job.jobs or default_jobs())
    by_position = dict(zip(order, graded, strict=True))
    return [by_position[position] for position in positions]


def _about_stale_marks(marks: list[Mark], results: list[Result]) -> list[Message]:
    by_student, stale = marks_by_student(marks), []
    for result in counted(results):
        stale += stale_marks(by_student[result.student], result)
    if not stale:
        return []
    notice = phrase(
        "The work has changed since these marks were given: {marks}. Overrides still count, and "
        "the other marks do not.",
        marks=long_listing(f"{mark.student} ({mark.item})" for mark in stale),
    )
    return [notice]
