"""The files of a pulled folder, and how `grade` finds them. It must stay quick to import."""

from dataclasses import replace

from gabarito.core.errors import UserError
from gabarito.gradebook.job import Job

SUBMISSIONS = "moodle-submissions.zip"
ROSTER = "moodle-roster.csv"
INDEX = "moodle-pull.json"
"""Within the zip."""


def with_pulled_files(job: Job) -> Job:
    """A pulled folder, or its zip, stands for both the submissions and the class list."""
    given = job.submissions
    folder = given.parent if given.name == SUBMISSIONS else given
    if not (folder / SUBMISSIONS).is_file():
        return job
    if job.gradebook and job.gradebook.resolve() != (folder / ROSTER).resolve():
        raise UserError(
            f"{folder} was pulled from Moodle, and has its own class list. Drop --gradebook."
        )
    if given == folder and (stray := next(folder.glob("*.ipynb"), None)):
        raise UserError(
            f"{stray} was not pulled from Moodle, and would not be graded. Hand it in there and "
            f"pull again, or move it out of {folder}."
        )
    return replace(job, submissions=folder / SUBMISSIONS, gradebook=folder / ROSTER)
