"""Options and arguments that several commands share."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gabarito.sandbox.limits import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from gabarito.course.course import Course


class _Positive(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not math.isfinite(number := super().convert(value, param, ctx)):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


POSITIVE = _Positive(0, min_open=True)
PATH = click.Path(path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
MAX_VARIANTS = 10_000

language = click.option(
    "--lang",
    "language",
    type=click.Choice(["pt", "en"]),
    default="pt",
    show_default=True,
    help="The students' language.",
)


def _drawn_unless_given(context: click.Context, option: click.Parameter, seed: int | None) -> int:
    import secrets

    return secrets.randbits(63) if seed is None else seed


seed = click.option(
    "--seed", type=int, callback=_drawn_unless_given, help="Repeat a draw. Random by default."
)
variants = click.option(
    "--variants", type=click.IntRange(1, MAX_VARIANTS), help="How many variants to draw."
)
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


def open_course() -> "Course":
    from gabarito.course.course import Course
    from gabarito.course.location import current_course

    return Course(current_course())
