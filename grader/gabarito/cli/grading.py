"""Commands for the TA."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gabarito.cli import options

if TYPE_CHECKING:
    from gabarito.classroom.job import Job
    from gabarito.records.result import Result
    from gabarito.release.store import StoredRelease
    from gabarito.reports.feedback import Level


@click.command()
@click.argument("release", type=options.FOLDER)
@click.argument("submissions", type=options.EXISTING)
@click.option("--out", type=options.PATH, required=True, help="The folder for grades and feedback.")
@click.option("--roster", type=options.FILE, help="The class list, as CSV or xlsx.")
@click.option(
    "--gradebook", type=options.FILE, help="Moodle's worksheet or Canvas's gradebook, to fill in."
)
@click.option(
    "--gradebook-column", metavar="TITLE", help="Canvas's assignment, by title or number."
)
@click.option("--late-policy", type=options.FILE, help="A YAML file with the deadline and penalty.")
@click.option("--jobs", type=click.IntRange(1), help="Submissions at a time. Default: one a core.")
@options.timeout
@options.feedback
@options.trust_submissions
def grade(
    release: Path,
    submissions: Path,
    out: Path,
    roster: Path | None,
    gradebook: Path | None,
    gradebook_column: str | None,
    late_policy: Path | None,
    jobs: int | None,
    timeout: float,
    feedback: "Level",
    trust_submissions: bool,
) -> None:
    """Grade a notebook, a folder, an LMS's zip, or a spreadsheet of paper answers."""
    from gabarito.classroom.grade import Job, grade_class
    from gabarito.grading.grader import Settings

    settings = Settings(timeout, trust_submissions)
    job = Job(
        release,
        submissions,
        out,
        roster,
        jobs,
        feedback,
        settings,
        gradebook,
        late_policy,
        gradebook_column,
    )
    _conclude(job, grade_class(job))


def _conclude(job: "Job", results: list["Result"]) -> None:
    from gabarito.classroom.summary import summary

    click.echo(summary(job, results))
    if any(result.status == "grader_fault" for result in results):
        sys.exit(1)


@click.command()
@click.argument("release", type=options.FOLDER)
@click.argument("item")
@click.option("--void", is_flag=True, help="Take it out of every score and of the maximum.")
@click.option("--points", type=options.POSITIVE, help="What it is worth.")
@click.option("--tolerance", type=options.POSITIVE, help="For a numeric question or a task.")
@click.option("--key", type=float, help="The right number.")
@click.option(
    "--true", "trues", metavar="ID", multiple=True, help="A statement or option that is right."
)
@click.option("--false", "falses", metavar="ID", multiple=True, help="One that is wrong.")
@click.option("--variant", help="One variant's label or id, or `all`.")
@click.option("--reason", help="Why. Full feedback shows it for a new key or a voided question.")
@click.option("--undo", is_flag=True, help="Take back the item's latest correction.")
@click.option(
    "--results", type=options.FOLDER, help="A folder that `grade` wrote: show who would change."
)
@click.option("--apply", is_flag=True, help="Store the correction, and rewrite the results.")
def correct(
    release: Path,
    item: str,
    void: bool,
    points: float | None,
    tolerance: float | None,
    key: float | None,
    trues: tuple[str, ...],
    falses: tuple[str, ...],
    variant: str | None,
    reason: str | None,
    undo: bool,
    results: Path | None,
    apply: bool,
) -> None:
    """Correct an item of a release. With no options, show its key and its options' ids."""
    from gabarito.classroom.correct import describe, describe_item, with_correction, without_latest
    from gabarito.release.corrections import Correction
    from gabarito.release.store import StoredRelease

    stored = StoredRelease(release)
    truths = dict.fromkeys(trues, True) | dict.fromkeys(falses, False)
    why = " ".join((reason or "").split())
    correction = Correction(item, why, variant, void, points, tolerance, key, truths)
    if set(trues) & set(falses):
        raise click.UsageError("An option cannot be both --true and --false.")
    if undo and (correction.changes or variant):
        raise click.UsageError("Give --undo or a correction, not both.")
    if not undo and not correction.changes:
        if apply or why:
            raise click.UsageError(
                "Say what to correct: --void, --points, --tolerance, --key, --true or --false."
            )
        click.echo("\n".join(describe_item(stored, item)))
        return
    if not undo and not why:
        raise click.UsageError("Give the --reason for this correction.")
    proposed, correction = (
        without_latest(stored, item) if undo else with_correction(stored, correction)
    )
    click.echo(f"{'Taking back' if undo else 'Correcting'} {describe(stored, correction)}")
    _carry_out(stored, proposed, results, apply=apply)


def _carry_out(
    stored: "StoredRelease", proposed: "StoredRelease", out: Path | None, *, apply: bool
) -> None:
    from gabarito.classroom.regrade import regrade, remembered_job

    if out:
        job = remembered_job(out, stored)
        results, changes = regrade(
            job, stored, proposed, partial(_store, proposed) if apply else None
        )
        click.echo("".join(f"  {change}\n" for change in changes), nl=False)
        click.echo(f"{len(changes)} student(s) {'changed' if apply else 'would change'}.\n")
        if apply:
            _conclude(job, results)
    elif apply:
        _store(proposed)
        click.echo("Grade again to bring any results up to date.")
    if not apply:
        preview = "" if out else ", or --results DIR to see who would change"
        click.echo(f"Nothing was changed. Add --apply to do it{preview}.")


def _store(corrected: "StoredRelease") -> None:
    from gabarito.autograder.package import write_autograder
    from gabarito.release.corrections import write_corrections

    write_corrections(corrected.private, corrected.corrections)
    click.echo(f"Stored in {corrected.private}.")
    if (corrected.private / "autograder.zip").exists():
        click.echo(f"Upload {write_autograder(corrected)} again, wherever it is in use.")


COMMANDS = (grade, correct)
