"""The command line: it passes its options to the API, and prints what comes back."""

import gc
import io
import os
import sys

import click

from gabarito.cli import authoring, demo, exporting, grading, marking, moodle, scaffolding
from gabarito.core.errors import GraderFault, UserError

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


@click.group("gabarito", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gabarito")
def commands() -> None:
    """Autograded notebook exercises and quizzes."""


for _module in (authoring, demo, exporting, grading, marking, moodle, scaffolding):
    for _command in _module.COMMANDS:
        commands.add_command(_command)


def main() -> None:
    # The matrices here are small, so more threads cost more than they give.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A command makes many small records and few cycles, so it need not look for them so often.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        commands(prog_name="gabarito")
    except (UserError, GraderFault, OSError) as error:
        sys.exit(f"Error: {error}")
    finally:
        # Python would otherwise search every library's objects for cycles on its way out.
        gc.freeze()
