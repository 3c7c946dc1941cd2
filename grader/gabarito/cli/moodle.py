"""Commands that work with a Moodle site directly."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

import gabarito
from gabarito.cli import options

if TYPE_CHECKING:
    from gabarito.platforms.moodle.site.changes import Push

_apply = click.option("--apply", is_flag=True, help="Send it. Otherwise, only show what would go.")


@click.group()
def moodle() -> None:
    """Pull submissions from a Moodle site, and push grades to it.

    ADDRESS is the assignment's, as your browser shows it. Your token is read from
    GABARITO_MOODLE_TOKEN, or else asked for.
    """


@moodle.command()
@click.argument("address")
@click.option("--out", type=options.PATH, required=True, help="The folder to give to `grade`.")
def pull(address: str, out: Path) -> None:
    """Download the submissions, roster, groups, times and extensions."""
    click.echo(gabarito.open_moodle(address).pull(out).summary)
    click.echo(f"Next: gabarito grade RELEASE {shlex.quote(str(out))} --out RESULTS")
    click.echo("Then: gabarito moodle push ADDRESS RESULTS")


@moodle.command()
@click.argument("address")
@click.argument("results", type=options.FOLDER)
@click.option(
    "--replace",
    metavar="STUDENT",
    multiple=True,
    help="Replace the grade that somebody else gave this student, or `all`.",
)
@_apply
def push(address: str, results: Path, replace: tuple[str, ...], apply: bool) -> None:
    """Send grades, comments and feedback pages."""
    _conclude(gabarito.open_moodle(address).push(results, replace=replace, apply=apply))


@moodle.command("hand-out")
@click.argument("address")
@click.argument("release", type=options.FOLDER)
@click.option(
    "--replace",
    metavar="STUDENT",
    multiple=True,
    help="Replace the handout that this student already has, or `all`.",
)
@_apply
def hand_out(address: str, release: Path, replace: tuple[str, ...], apply: bool) -> None:
    """Give each student their own variant, as a feedback file."""
    _conclude(gabarito.open_moodle(address).hand_out(release, replace=replace, apply=apply))


def _conclude(push: "Push") -> None:
    click.echo(push.summary)
    if push.count("sent"):
        click.echo("All that was sent was read back from Moodle, and agrees.")
    if push.count("kept"):
        click.echo("To replace what was kept, add --replace STUDENT.")
    if push.count("to send"):
        click.echo("Nothing was sent. Add --apply to send it.")
    if push.count("failed"):
        sys.exit(1)


COMMANDS = (moodle,)
