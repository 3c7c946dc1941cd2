"""What `grade` and `verify` do when they are given an otter or nbgrader assignment."""

import sys
from collections.abc import Callable
from pathlib import Path
from textwrap import indent
from typing import Any

import click
from click.core import ParameterSource

import gabarito
from gabarito.cli import options

FOR_EXISTING = "an otter or nbgrader assignment"
_OPTIONS = {
    "build_environment": click.option(
        "--build-environment",
        is_flag=True,
        help="otter and nbgrader: install the assignment's requirements, and use them.",
    ),
    "files": click.option(
        "--files",
        type=options.FOLDER,
        help="otter and nbgrader: a folder of more files to put beside each notebook.",
    ),
}


def own_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in _OPTIONS.values():
        command = option(command)
    return command


def is_existing(path: Path) -> bool:
    """Whether it is a zip, or a folder of notebooks that is not a release."""
    is_release = any((path / name).exists() for name in ("private", "release.json"))
    return path.suffix.lower() == ".zip" or (not is_release and any(path.glob("*.ipynb")))


def given(settings: dict[str, Any]) -> dict[str, Any]:
    """Only the options that were typed, so that the API's own defaults hold for the rest."""
    source = click.get_current_context().get_parameter_source
    return {
        name: value for name, value in settings.items() if source(name) != ParameterSource.DEFAULT
    }


def refuse(settings: dict[str, Any], names: tuple[str, ...], what_for: str) -> None:
    for parameter in click.get_current_context().command.params:
        if parameter.name in names and parameter.name in settings:
            raise click.UsageError(f"{parameter.opts[0]} is only for {what_for}.")


def opened(path: Path, settings: dict[str, Any]) -> "gabarito.ExistingAssignment":
    """It takes its own options out of `settings`."""
    if settings.get("build_environment"):
        click.echo("Preparing its environment. The first time, this may take minutes.", err=True)
    names = settings.keys() & {*_OPTIONS, "python", "language"}
    return gabarito.open_existing(path, **{name: settings.pop(name) for name in names})


def verify(paths: tuple[str, ...], settings: dict[str, Any]) -> None:
    if len(paths) > 3:
        raise click.UsageError("Give the assignment, its solution and, if you wish, its handout.")
    refuse(settings, ("seeds",), "a course in YAML")
    trials = opened(Path(paths[0]), settings).verify(*paths[1:], **settings)
    for trial in trials:
        click.echo(f"{options.verdict(trial.sound)} {trial.subject:<16} {trial.detail}")
        for fault in trial.faults:
            click.echo(indent(fault, "     "))
    if failed := sum(not trial.sound for trial in trials):
        sys.exit(f"{failed} failed.")
    click.echo("Sound.")
