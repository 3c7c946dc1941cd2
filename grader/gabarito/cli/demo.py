"""The command that shows the whole flow."""

from pathlib import Path

import click

from gabarito.cli import options


@click.command()
@click.option("--out", type=options.PATH, default="gabarito-demo", show_default=True)
@options.language
def demo(out: Path, language: str | None) -> None:
    """Build an assignment, and grade a simulated class."""
    from gabarito.demo.flow import run_demo

    run_demo(out, language, click.echo)


COMMANDS = (demo,)
