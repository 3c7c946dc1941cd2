"""From a class's submissions to its results, with people's marks and late penalties."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from gabarito.classroom import wording
from gabarito.classroom.batch import default_jobs, in_parallel
from gabarito.classroom.inputs import Inputs
from gabarito.classroom.job import MARKS, Job
from gabarito.classroom.personal import flag_shared_variants, labels_by_student, unowned_notice
from gabarito.classroom.progress import progress_bar
from gabarito.grading.grader import Grader
from gabarito.intake.identity import listing
from gabarito.records.result import Result, share, with_items
from gabarito.records.submission import Submission
from gabarito.selfcheck.phrase import Language
from gabarito.text.numbers import write_number

if TYPE_CHECKING:
    from gabarito.intake.late import Lateness


def assess(job: Job, grader: Grader, inputs: Inputs) -> list[Result]:
    """Writes nothing but the runs that it makes. Adds to `inputs.notices`."""
    release, marks = grader.release, inputs.marks
    labels = labels_by_student(release, inputs.roster)
    with progress_bar(len(inputs.submissions)) as advance:

        def grade(submission: Submission) -> Result:
            stated = marks.with_variant(submission)
            if label := labels.get(submission.student):
                stated = replace(stated, student_id=label)
            result = grader.grade(stated)
            if stated is not submission:
                result = replace(result, student_id=submission.student_id, digest=submission.digest)
            advance()
            return result

        results = in_parallel(grader, grade, inputs.submissions, job.jobs or default_jobs())
    results = [marks.applied(result, explained=job.feedback == "full") for result in results]
    if outdated := [f"{mark.entry.line} ({mark.entry.student})" for mark in marks.outdated]:
        inputs.notices.append(
            f"The work has changed since these lines of {MARKS} were marked: "
            f"{listing(outdated, 12)}. Overrides still count, and the other marks do not."
        )
    if policy := inputs.policy:
        results = [
            _penalised(result, policy.assess(submission), release.language)
            for submission, result in zip(inputs.submissions, results, strict=True)
        ]
    elif late := sum(one.late and one.status != "superseded" for one in inputs.submissions):
        inputs.notices.append(f"{late} marked late by the LMS, with no --late-policy to apply.")
    if release.personal:
        inputs.notices.extend(unowned_notice(release, results, labels))
        results = flag_shared_variants(results)
    return results


def _penalised(result: Result, lateness: "Lateness", language: Language) -> Result:
    if lateness.flag:
        return replace(result, flags=(*result.flags, lateness.flag))
    if not lateness.fraction or not result.items:
        return result
    # The note gives a share: the points lost would tell the marks on the questions.
    percent = write_number(100 * lateness.fraction, language)
    notes = (wording.LATE(language, days=lateness.days, percent=percent), *result.notes)
    penalty = share(result.score or 0.0, lateness.fraction)
    return with_items(replace(result, penalty=penalty, notes=notes), result.items)
