"""Commands that start and survey a course."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import click

import gabarito
from gabarito.cli import options
from gabarito.core.files import shown_path
from gabarito.items.registry import QUESTION_KINDS, TASK_EXAMPLES, VARIABLE_EXAMPLES


@click.command()
@click.argument("folder", type=options.PATH)
@click.option("--empty", is_flag=True, help="Start with nothing, for another subject.")
@click.option(
    "--lang",
    "languages",
    metavar="CODE",
    multiple=True,
    help="A language that you write in, such as en. Repeat it for several.",
)
def init(folder: Path, empty: bool, languages: tuple[str, ...]) -> None:
    """Start a course: a copy of the bundled one, or an empty one."""
    course = gabarito.new_course(folder, empty=empty, languages=languages)
    click.echo(
        f"Started a course in {folder}. From there, try `gabarito {'new' if empty else 'list'}`."
    )
    click.echo(f"It is written in {', '.join(course.languages)}. To change that, edit course.yaml.")
    if not empty:
        click.echo("Anyone who has Gabarito can read these solutions. Keep your own ones private.")


@click.group()
def new() -> None:
    """Scaffold a Pergunta, a task or a variable that already verifies."""


def _type_among(kinds: Sequence[str]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    choice = click.Choice(kinds)
    return click.option("--type", "kind", type=choice, default=kinds[0], show_default=True)


@new.command()
@click.argument("place", metavar="TOPIC/ID")
@_type_among(list(QUESTION_KINDS))
def question(place: str, kind: str) -> None:
    """A Pergunta, in quizzes/TOPIC/ID.yaml."""
    _announce(gabarito.open_course().new_question(place, kind))


@new.command()
@click.argument("place", metavar="ASSIGNMENT/FUNCTION")
@_type_among(TASK_EXAMPLES)
def task(place: str, kind: str) -> None:
    """A coding task, at the end of an assignment. A function or a class is one file."""
    _announce(gabarito.open_course().new_task(place, kind))


@new.command()
@click.argument("place", metavar="ASSIGNMENT/NAME")
@_type_among(VARIABLE_EXAMPLES)
def variable(place: str, kind: str) -> None:
    """A question answered by a variable or a plot, at the end of an assignment."""
    _announce(gabarito.open_course().new_variable(place, kind))


def _announce(paths: list[Path]) -> None:
    for path in paths:
        click.echo(f"Wrote {shown_path(path)}")


@click.command()
def schemas() -> None:
    """Write JSON Schemas, for completion in editors."""
    click.echo(f"Wrote {gabarito.open_course().write_schemas()}")


@click.command("list")
@options.language
def list_items(language: str | None) -> None:
    """Show the assignments, the quizzes, and the bank by topic."""
    course = gabarito.open_course()
    sections = {"Assignments": course.assignments(language), "Quizzes": course.quizzes(language)}
    by_topic: dict[str, dict[str, str]] = defaultdict(dict)
    for item in course.questions(language):
        traits = {"values": item.has_values, "plot": item.has_plot, "reserved": item.reserved}
        traits["beyond the lectures"] = item.beyond_lectures
        tags = ", ".join([item.type, item.difficulty, *(t for t, has in traits.items() if has)])
        for topic in item.topics:
            by_topic[f"Topic {topic}"][item.id] = f"{item.title} ({tags})"
    for heading, titles in (*sections.items(), *sorted(by_topic.items())):
        click.secho(heading, bold=True)
        for name, title in titles.items():
            click.echo(f"  {name:<30} {title}")


COMMANDS = (init, new, schemas, list_items)
