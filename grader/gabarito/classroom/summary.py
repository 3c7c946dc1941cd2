"""What the terminal says after grading."""

from collections import Counter
from collections.abc import Sequence

from gabarito.classroom.grade import Job
from gabarito.records.result import Result


def summary(job: Job, results: Sequence[Result]) -> str:
    statuses = Counter(result.status for result in results)
    counts = ", ".join(f"{count} {status}" for status, count in statuses.items())
    return f"{counts}. Grades and {job.feedback} feedback are in {job.out}."
