"""Commands for the TA."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gabarito.cli import options
from gabarito.sandbox.limits import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from gabarito.reports.feedback import Level


@click.command()
@click.argument("release", type=options.FOLDER)
@click.argument("submissions", type=options.EXISTING)
@click.option("--out", type=options.PATH, required=True, help="The folder for grades and feedback.")
@click.option("--roster", type=options.FILE, help="The class list, as CSV or xlsx.")
@click.option("--jobs", type=click.IntRange(1), help="Submissions at a time. Default: one a core.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=DEFAULT_TIMEOUT,
    show_default=True,
    help="Seconds of CPU for one statement or one call.",
)
@click.option(
    "--feedback",
    type=click.Choice(["safe", "full"]),
    default="safe",
    show_default=True,
    help="`full` reveals keys and solutions: use it after the deadline.",
)
@click.option("--trust-submissions", is_flag=True, help="Run students' code with no isolation.")
def grade(
    release: Path,
    submissions: Path,
    out: Path,
    roster: Path | None,
    jobs: int | None,
    timeout: float,
    feedback: "Level",
    trust_submissions: bool,
) -> None:
    """Grade a notebook, a folder, an LMS's zip, or a spreadsheet of paper answers."""
    from gabarito.classroom.grade import Job, grade_class
    from gabarito.grading.grader import Settings

    settings = Settings(timeout, trust_submissions)
    results = grade_class(Job(release, submissions, out, roster, jobs, feedback, settings))
    statuses = Counter(result.status for result in results)
    click.echo(", ".join(f"{count} {status}" for status, count in statuses.items()))
    if statuses["grader_fault"]:
        sys.exit(1)


COMMANDS = (grade,)
