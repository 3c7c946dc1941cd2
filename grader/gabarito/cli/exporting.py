"""Commands that show Perguntas outside a notebook."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import gabarito
from gabarito.cli import options
from gabarito.platforms.registry import EXPORT_FOLDERS

if TYPE_CHECKING:
    from gabarito.api.course import Exported


@click.command()
@click.argument("name")
@click.option("--to", type=click.Choice(list(EXPORT_FOLDERS)), required=True)
@click.option("--out", type=options.PATH, required=True, help="A file or, for pdf, a folder.")
@options.variants
@options.seed
@options.language
@options.exclude
def export(**settings: Any) -> None:
    """Export a quiz for Moodle, Canvas, paper or practice.

    Of an assignment, it exports the Perguntas. It draws 20 variants by default, or 4 for pdf.
    """
    _report(gabarito.open_course().export(**settings))


@click.command()
@click.option("--out", type=options.PATH, required=True, help="A folder, or an .html file.")
@options.variants
@options.seed
@options.language
def site(**settings: Any) -> None:
    """Write an offline study site: notes, practice by topic, review and a mock exam.

    It has the notes in study/, and every Pergunta that is neither reserved nor graded, each in
    6 variants by default.
    """
    _report(gabarito.open_course().site(**settings))


def _report(exported: "Exported") -> None:
    click.echo(
        f"Wrote {exported.path}: {exported.variants} variant(s), with --seed {exported.seed}."
    )
    for note in exported.notes:
        click.echo(note)


@click.command()
@click.argument("item")
@options.variants
@options.seed
@options.language
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The page to write. A temporary file by default.",
)
def preview(item: str, **settings: Any) -> None:
    """Show a few variants of one Pergunta, with their keys."""
    drawn = gabarito.open_course().preview(item, **settings)
    for number, (title, text) in enumerate(drawn.versions, 1):
        click.secho(f"Variant {number}: {title}", bold=True)
        click.echo(f"{text}\n")
    click.echo(f"With explanations (--seed {drawn.seed}): {drawn.page.resolve().as_uri()}")


COMMANDS = (export, site, preview)
