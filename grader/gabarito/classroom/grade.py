"""The `grade` command's whole job."""

from dataclasses import dataclass, field
from pathlib import Path

from gabarito.classroom.batch import default_jobs, in_parallel
from gabarito.classroom.progress import progress_bar
from gabarito.errors import UserError
from gabarito.files import file_names, write_file
from gabarito.grading.grader import Grader, Settings
from gabarito.intake.collect import collect
from gabarito.intake.paper import is_answer_sheet, read_answer_sheet
from gabarito.intake.roster import Roster, read_roster
from gabarito.records.result import Result
from gabarito.records.submission import Submission
from gabarito.release.store import StoredRelease
from gabarito.reports.feedback import Level, feedback_page
from gabarito.reports.tables import csv_file, grade_rows, results_file

EVIDENCE = ".runs.sqlite"


@dataclass(frozen=True)
class Job:
    release: Path
    submissions: Path
    out: Path
    roster: Path | None = None
    jobs: int | None = None
    feedback: Level = "safe"
    settings: Settings = field(default_factory=Settings)
    gradebook: Path | None = None
    late_policy: Path | None = None


def grade_class(job: Job) -> list[Result]:
    stored = StoredRelease(job.release)
    roster = read_roster(job.roster) if job.roster else None
    job.out.mkdir(parents=True, exist_ok=True, mode=0o700)
    is_first_time = not (job.out / EVIDENCE).exists()
    secrets = [job.submissions, job.out, *filter(None, [job.roster])]
    with Grader(stored, job.settings, secrets, job.out / EVIDENCE) as grader:
        if is_first_time and not is_answer_sheet(job.submissions):
            grader.sandbox()
        submissions = _submissions(job, grader, roster)
        pages = file_names(submission.student for submission in submissions)
        with progress_bar(len(submissions)) as advance:

            def grade(submission: Submission) -> Result:
                result = grader.grade(submission)
                if result.status != "superseded":
                    page = feedback_page(stored, result, job.feedback)
                    write_file(job.out / "feedback" / f"{pages[result.student]}.html", page)
                advance()
                return result

            results = in_parallel(grader, grade, submissions, job.jobs or default_jobs())
    write_file(job.out / "results.jsonl", results_file(results))
    write_file(job.out / "grades.csv", csv_file(grade_rows(stored.release, results)))
    return results


def _submissions(job: Job, grader: Grader, roster: Roster | None) -> list[Submission]:
    stored, language = grader.stored, grader.release.language
    if is_answer_sheet(job.submissions):
        versions = {
            label: (variant, tuple(question.id for question in stored.variant(variant).questions))
            for variant, label in grader.release.variants.items()
        }
        return read_answer_sheet(job.submissions, versions, language, roster)
    ours = [job.out, stored.private, stored.private.parent / "student"]
    ignore = [path for path in ours if not job.submissions.resolve().is_relative_to(path.resolve())]
    found = collect(job.submissions, language, roster=roster, belongs=grader.belongs, ignore=ignore)
    if not found:
        raise UserError(
            f"{job.submissions} holds no submissions. Give a notebook, a folder or a zip."
        )
    return found
