"""Commands that prove a course and release it."""

import sys
from pathlib import Path
from typing import Any

import click

import gabarito
from gabarito.cli import existing, options
from gabarito.core.seeds import seed_warnings


@click.command()
@click.argument("names", nargs=-1)
@click.option(
    "--seeds", type=click.IntRange(1), default=12, show_default=True, help="Draws of each task."
)
@click.option("--fresh", is_flag=True, help="Prove again even what has not changed.")
@options.timeout
@options.python
@existing.own_options
@options.trust_submissions
def verify(names: tuple[str, ...], **settings: Any) -> None:
    """Prove the course sound, or the named parts of it.

    Or prove an existing assignment: AUTOGRADER.zip SOLUTION.ipynb [HANDOUT.ipynb] for otter, and
    COURSE/source/NAME for nbgrader.
    """
    settings = existing.given(settings)
    if names and existing.is_existing(Path(names[0])):
        existing.refuse(settings, ("fresh",), "a course in YAML")
        existing.verify(names, settings)
        return
    others = tuple(settings.keys() - {"seeds", "timeout", "fresh", "python"})
    existing.refuse(settings, others, existing.FOR_EXISTING)
    faults = 0
    for check in gabarito.open_course().checks(*names, **settings):
        faults += not check.sound
        mark = options.verdict(check.sound)
        if len(check.faults) > 1:
            click.echo("\n     ".join([f"{mark} {check.subject}", *check.faults]))
        else:
            click.echo(f"{mark} {check.subject:<40} {check.detail}")
    if faults:
        sys.exit(f"{faults} failed.")
    click.echo("Sound. `within` and `beyond` count tolerances: an answer passes if it is within 1.")


@click.command()
@click.argument("name")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder for the release.",
)
@options.seed
@options.language
@options.variants
@click.option("--roster", type=options.FILE, help="Draw one variant for each student in this list.")
@options.exclude
@options.timeout
@options.python
@options.feedback
@options.trust_submissions
def build(name: str, out: Path, **settings: Any) -> None:
    """Prove an assignment or quiz, and write its handouts and keys.

    --timeout, --feedback and --trust-submissions are for the autograder of otter and Gradescope.
    """
    release = gabarito.open_course().build(name, out, **settings)
    count, private = len(release.variants), out / "private"
    click.echo(f"Built {name} with seed {release.seed}, in {count} variant(s).")
    click.echo(f"  Hand out    {out / 'student'}" + (" (one folder each)" if count > 1 else ""))
    for handouts in private.glob("*-handouts.zip"):
        click.echo(f"  For the LMS {handouts}, to upload as feedback files")
    click.echo(f"  Keep secret {private}, and the seed")
    click.echo(f"  For otter   {private / 'autograder.zip'}, also for Gradescope")
    for warning in seed_warnings(settings["seed"]):
        click.echo(warning)


COMMANDS = (verify, build)
