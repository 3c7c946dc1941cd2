"""Commands that prove a course and release it."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gabarito.cli import options

if TYPE_CHECKING:
    from gabarito.selfcheck.phrase import Language


@click.command()
@click.argument("names", nargs=-1)
@click.option(
    "--seeds", type=click.IntRange(1), default=12, show_default=True, help="Draws of each task."
)
def verify(names: tuple[str, ...], seeds: int) -> None:
    """Prove the course sound, or the named parts of it."""
    from gabarito.verify.course import verify

    faults = 0
    for verdict in verify(options.open_course(), names, range(seeds)):
        faults += not verdict.sound
        mark = click.style("ok  ", "green") if verdict.sound else click.style("FAIL", "red")
        click.echo(f"{mark} {verdict.subject:<40} {verdict.detail}")
    if faults:
        sys.exit(f"{faults} failed.")
    click.echo(
        "Sound. A task's margins are errors in tolerances: 1 is the line between right and wrong."
    )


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
@options.timeout
@options.feedback
@options.trust_submissions
def build(
    name: str,
    out: Path,
    seed: int,
    language: "Language",
    variants: int | None,
    roster: Path | None,
    **autograder: Any,
) -> None:
    """Prove an assignment or quiz, and write its handouts and keys.

    --timeout, --feedback and --trust-submissions are for the autograder of otter and Gradescope.
    """
    from gabarito.autograder.package import write_autograder
    from gabarito.autograder.settings import AutograderSettings
    from gabarito.classroom.handouts import write_handouts
    from gabarito.draw.variants import VariantDrawer, numbered
    from gabarito.intake.roster import read_roster
    from gabarito.release.build import build_release
    from gabarito.release.store import StoredRelease

    if variants and roster:
        raise click.UsageError("Give --variants or --roster, not both.")
    listed = read_roster(roster) if roster else None
    students = listed.students if listed else ()
    labels = [student.id for student in students] or numbered(variants or 1)
    drawer = VariantDrawer(options.open_course(), name, seed, language)
    release, _ = build_release(drawer, labels, out, personal=bool(roster))
    archive = write_autograder(StoredRelease(out), AutograderSettings(**autograder))
    click.echo(f"Built {name} with seed {seed}, in {len(labels)} variant(s).")
    click.echo(f"  Hand out    {out / 'student'}" + " (one folder each)" * (len(labels) > 1))
    if listed and (handouts := write_handouts(out, release, listed)):
        click.echo(f"  For Moodle  {handouts}, to upload as feedback files")
    click.echo(f"  Keep secret {out / 'private'}, and the seed")
    click.echo(f"  For otter   {archive}, also for Gradescope")


COMMANDS = (verify, build)
