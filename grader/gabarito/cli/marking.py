"""Commands for marking in a browser."""

import sys
from contextlib import suppress
from pathlib import Path

import click

import gabarito
from gabarito.cli import options
from gabarito.core.messages import ENGLISH


@click.command()
@click.argument("results", type=options.FOLDER)
@click.option("--as", "marker", metavar="NAME", default="", help="Who marks. Default: your login.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@click.option("--release", type=options.FOLDER, help="The release, if it has been moved.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def mark(results: Path, marker: str, port: int, release: Path | None, no_browser: bool) -> None:
    """Mark a class in a browser. Give the folder that `grade` wrote."""
    from gabarito.web.server import DeskServer

    server = DeskServer(gabarito.open_results(results, release=release), marker, port)
    click.echo(f"The desk is at {server.address}")
    click.echo("Keep that address to the staff. Every change is saved at once. Ctrl+C stops it.")
    if sys.stdout.isatty() and not no_browser:
        server.open_in_browser()
    with suppress(KeyboardInterrupt):
        server.serve()


@click.command()
@click.argument("results", type=options.FOLDER)
@click.argument("copies", type=options.EXISTING, nargs=-1, required=True)
def merge(results: Path, copies: tuple[Path, ...]) -> None:
    """Take in colleagues' marks. Give their copies of the results, or their class.sqlite."""
    from gabarito.intake.spelling import tidy

    graded = gabarito.open_results(results)
    for copy in copies:
        merged = graded.merge(copy)
        click.echo(f"{copy}: {len(merged.changes)} new change(s).")
        for note in merged.left_out:
            click.echo(f"  {tidy(note(ENGLISH))}")
    if conflicts := graded.conflicts():
        click.echo(f"{len(conflicts)} conflict(s), which stay pending until you settle them.")
    click.echo(f"To write the gradebook and the feedback: gabarito mark {results}")


COMMANDS = (mark, merge)
