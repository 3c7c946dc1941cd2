"""Options and arguments that several commands share."""

from pathlib import Path

import click

from gabarito.core.feedback_level import FEEDBACK_LEVELS
from gabarito.sandbox.limits import DEFAULT_TIMEOUT, EXISTING_TIMEOUT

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
exclude = click.option(
    "--exclude",
    type=FOLDER,
    multiple=True,
    help="For a resit: draw no Pergunta of this earlier release or printed exam. May be repeated.",
)
timeout = click.option(
    "--timeout",
    type=POSITIVE,
    default=DEFAULT_TIMEOUT,
    help=f"Seconds of CPU for one statement or one call. Default: {DEFAULT_TIMEOUT:g}, or "
    f"{EXISTING_TIMEOUT:g} for otter's and nbgrader's assignments.",
)
feedback = click.option(
    "--feedback",
    type=click.Choice(FEEDBACK_LEVELS),
    default="safe",
    show_default=True,
    help="`full` reveals keys and solutions: use it after the deadline.",
)
trust_submissions = click.option(
    "--trust-submissions", is_flag=True, help="Run students' code with no isolation."
)
python = click.option(
    "--python", type=EXISTING, help="The Python that runs students' code, or its environment."
)


def verdict(is_sound: bool) -> str:
    return click.style("ok  ", "green") if is_sound else click.style("FAIL", "red")
