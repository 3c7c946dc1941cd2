"""Commands for the TA."""

import sys
from pathlib import Path
from typing import Any

import click

import gabarito
from gabarito.cli import existing, options


@click.command()
@click.argument("release", type=options.EXISTING)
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
@click.option(
    "--tests-only", is_flag=True, help="otter and nbgrader: leave out what a person marks."
)
@options.python
@existing.own_options
@click.option("--lang", "language", metavar="CODE", help="otter and nbgrader: the pages' language.")
@click.option(
    "--match-environments",
    is_flag=True,
    help="Install the library versions that pending notebooks were run with, and use them.",
)
@options.timeout
@options.feedback
@options.trust_submissions
def grade(release: Path, **settings: Any) -> None:
    """Grade a class, and write its feedback and grades.

    SUBMISSIONS is a notebook, a folder, an LMS's zip, or a spreadsheet of paper answers.
    RELEASE is the folder that `build` wrote, otter's autograder.zip, or nbgrader's source/NAME.
    """
    settings = existing.given(settings)
    if existing.is_existing(release):
        existing.refuse(settings, ("match_environments",), "a release of Gabarito's own")
        _conclude(existing.opened(release, settings).grade(**settings))
    else:
        existing.refuse(
            settings,
            ("build_environment", "files", "language", "tests_only"),
            existing.FOR_EXISTING,
        )
        _conclude(gabarito.open_release(release).grade(**settings))


def _conclude(graded: "gabarito.GradedClass") -> None:
    click.echo(graded.summary())
    if any(result.status == "grader_fault" for result in graded.results()):
        sys.exit(1)


@click.command()
@click.argument("release", type=options.FOLDER)
@click.argument("item")
@click.option("--void", is_flag=True, help="Take it out of every score and of the maximum.")
@click.option("--points", type=options.POSITIVE, help="What it is worth.")
@click.option("--tolerance", type=options.POSITIVE, help="For a numeric question or a task.")
@click.option("--key", type=float, help="The right number.")
@click.option(
    "--true", "trues", metavar="ID|TEXT", multiple=True, help="An option or a text that is right."
)
@click.option("--false", "falses", metavar="ID|TEXT", multiple=True, help="One that is wrong.")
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
    trues: tuple[str, ...],
    falses: tuple[str, ...],
    reason: str | None,
    undo: bool,
    results: Path | None,
    apply: bool,
    **changes: Any,
) -> None:
    """Correct an item of a release. With no options, show its key and its options' ids."""
    opened = gabarito.open_release(release)
    if set(trues) & set(falses):
        raise click.UsageError("An answer cannot be both --true and --false.")
    truths = dict.fromkeys(trues, True) | dict.fromkeys(falses, False)
    has_changes = truths or any(
        value is not None and value is not False for value in changes.values()
    )
    if undo and has_changes:
        raise click.UsageError("Give --undo or a correction, not both.")
    if not (undo or has_changes or apply or reason):
        click.echo(opened.describe(item))
        return
    if undo:
        outcome = opened.undo(item, results=results, apply=apply)
    else:
        outcome = opened.correct(
            item, reason or "", truths=truths, results=results, apply=apply, **changes
        )
    click.echo(f"{'Taking back' if undo else 'Correcting'} {outcome.description}")
    if results:
        click.echo("".join(f"  {change}\n" for change in outcome.changes), nl=False)
        click.echo(f"{len(outcome.changes)} student(s) {'changed' if apply else 'would change'}.\n")
    if not apply:
        preview = "" if results else ", or --results DIR to see who would change"
        click.echo(f"Nothing was changed. Add --apply to do it{preview}.")
        return
    click.echo(f"Stored in {opened.private}.")
    if outcome.autograder:
        click.echo(f"Upload {outcome.autograder} again, wherever it is in use.")
    if results:
        _conclude(gabarito.open_results(results))
    else:
        click.echo("Grade again to bring any results up to date.")


COMMANDS = (grade, correct)
