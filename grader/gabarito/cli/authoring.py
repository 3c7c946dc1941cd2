"""Commands that prove a course and release it."""

import sys

import click

from gabarito.cli import options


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


COMMANDS = (verify,)
