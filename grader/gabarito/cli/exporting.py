"""Commands that show Perguntas outside a notebook."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from gabarito.cli import options
from gabarito.errors import UserError

if TYPE_CHECKING:
    from gabarito.selfcheck.phrase import Language


class _Format(NamedTuple):
    module: str
    variants: int
    """How many variants are drawn by default."""
    suffix: str
    """Empty for a folder."""


_FORMATS = {
    "moodle": _Format("moodle", 20, ".xml"),
    "qti": _Format("qti", 20, ".zip"),
    "pdf": _Format("paper", 4, ""),
    "html": _Format("practice", 20, ".html"),
}
_PREVIEWS = 3


def _require_no_other_file(out: Path, suffix: str) -> None:
    if out.is_file() and not (suffix and out.suffix.lower() == suffix):
        wanted = f"a {suffix} file" if suffix else "a folder"
        raise UserError(f"{out} is another file, and would be lost. Give {wanted} as --out.")


@click.command()
@click.argument("name")
@click.option("--to", "target", type=click.Choice(list(_FORMATS)), required=True)
@click.option("--out", type=options.PATH, required=True, help="A file or, for pdf, a folder.")
@options.variants
@options.seed
@options.language
def export(
    name: str, target: str, out: Path, variants: int | None, seed: int, language: "Language"
) -> None:
    """Export a quiz for Moodle, Canvas, paper or practice.

    Of an assignment, it exports the Perguntas. It draws 20 variants by default, or 4 for pdf.
    """
    from importlib import import_module

    from gabarito.export.source import QuizDrawer

    form = _FORMATS[target]
    if form.suffix and out.is_dir():
        out /= name + form.suffix
    _require_no_other_file(out, form.suffix)
    count = variants or form.variants
    drawer = QuizDrawer(options.open_course(), name, seed, language)
    notes = import_module(f"gabarito.export.{form.module}").export(drawer, count, out)
    click.echo(f"Wrote {out}: {count} variant(s), with --seed {seed}.")
    if drawer.left_out:
        left_out = ", ".join(drawer.left_out)
        click.echo(f"Coding tasks and computed answers are left out: {left_out}.")
    for note in notes:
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
def preview(
    item: str, variants: int | None, seed: int, language: "Language", out: Path | None
) -> None:
    """Show a few variants of one Pergunta, with their keys."""
    import tempfile

    from gabarito.draw.questions import QuestionDrawer
    from gabarito.draw.variants import numbered
    from gabarito.export.practice import preview_page, preview_text
    from gabarito.files import write_file
    from gabarito.verify.text import prove_filled

    if out:
        _require_no_other_file(out, ".html")
    course = options.open_course()
    drawer = QuestionDrawer(course, seed, language)
    versions = [drawer.draw(item, label) for label in numbered(variants or _PREVIEWS)]
    for number, version in enumerate(versions, 1):
        prove_filled(version, course.question(item))
        click.secho(f"Variant {number}: {version.title}", bold=True)
        click.echo(preview_text(version, language) + "\n")
    out = out or Path(tempfile.mkdtemp(prefix="gabarito-")) / f"{item}.html"
    write_file(out, preview_page(versions, language))
    click.echo(f"With explanations (--seed {seed}): {out.resolve().as_uri()}")


COMMANDS = (export, preview)
