"""Options and arguments that several commands share."""

from pathlib import Path

import click

from gabarito.sandbox.limits import DEFAULT_TIMEOUT

POSITIVE = click.FloatRange(0, min_open=True)
PATH = click.Path(path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

language = click.option(
    "--lang",
    "language",
    metavar="CODE",
    help="One of the course's languages. By default, its first.",
)


seed = click.option("--seed", type=int, help="Repeat a draw. Random by default.")
variants = click.option("--variants", type=click.IntRange(1), help="How many variants to draw.")
timeout = click.option(
    "--timeout",
    type=POSITIVE,
    default=DEFAULT_TIMEOUT,
    show_default=True,
    help="Seconds of CPU for one statement or one call.",
)
feedback = click.option(
    "--feedback",
    type=click.Choice(["safe", "full"]),
    default="safe",
    show_default=True,
    help="`full` reveals keys and solutions: use it after the deadline.",
)
trust_submissions = click.option(
    "--trust-submissions", is_flag=True, help="Run students' code with no isolation."
)
