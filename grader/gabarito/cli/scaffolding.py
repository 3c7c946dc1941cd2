"""Commands that start and survey a course."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gabarito.cli import options
from gabarito.course.location import current_course

if TYPE_CHECKING:
    from gabarito.selfcheck.phrase import Language


@click.command()
@click.argument("folder", type=options.PATH)
@click.option("--empty", is_flag=True, help="Start with nothing, for another subject.")
def init(folder: Path, empty: bool) -> None:
    """Start a course from the bundled one."""
    from gabarito.scaffold.new import new_course

    new_course(folder, empty=empty)
    click.echo(
        f"Started a course in {folder}. From there, try `gabarito {'new' if empty else 'list'}`."
    )
    if not empty:
        click.echo("Anyone who has Gabarito can read these solutions. Keep your own ones private.")


@click.group()
def new() -> None:
    """Scaffold a Pergunta or a task that already verifies."""


@new.command()
@click.argument("place", metavar="TOPIC/ID")
@click.option(
    "--type",
    "kind",
    type=click.Choice(["true-false", "single", "multiple", "numeric", "written"]),
    default="true-false",
    show_default=True,
)
def question(place: str, kind: str) -> None:
    """A Pergunta, in quizzes/TOPIC/ID.yaml."""
    from gabarito.scaffold.new import new_question

    _announce(new_question(current_course(), place, kind))


@new.command()
@click.argument("place", metavar="ASSIGNMENT/FUNCTION")
def task(place: str) -> None:
    """A coding task, with its solutions and reference, at the end of an assignment."""
    from gabarito.scaffold.new import new_task

    _announce(new_task(current_course(), place))


def _announce(paths: list[Path]) -> None:
    from gabarito.course.yamlfile import shown_path

    for path in paths:
        click.echo(f"Wrote {shown_path(path)}")


@click.command()
def schemas() -> None:
    """Write JSON Schemas, for completion in editors."""
    from gabarito.scaffold.schemas import FOLDER, write_schemas

    write_schemas(current_course())
    click.echo(f"Wrote {current_course() / FOLDER}")


@click.command("list")
@options.language
def list_items(language: "Language") -> None:
    """Show the assignments, the quizzes, and the bank by topic."""
    course = options.open_course()
    for heading, names in (
        ("Assignments", course.assignment_files),
        ("Quizzes", course.quiz_files),
    ):
        click.secho(heading, bold=True)
        for name in names:
            click.echo(f"  {name:<30} {course.handout(name).spec.title[language]}")
    by_topic = defaultdict(list)
    for name in course.question_files:
        for topic in course.topics(name):
            by_topic[topic].append(name)
    for topic, questions in sorted(by_topic.items()):
        click.secho(f"Topic {topic}", bold=True)
        for name in questions:
            spec = course.question(name).spec
            traits = {"values": spec.values, "plot": spec.plot, "reserved": spec.reserved}
            tags = ", ".join([spec.type, spec.difficulty, *(t for t, has in traits.items() if has)])
            click.echo(f"  {name:<30} {spec.title[language]} ({tags})")


COMMANDS = (init, new, schemas, list_items)
