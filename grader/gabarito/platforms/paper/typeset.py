"""PDFs through Typst.

Text reaches Typst as data: the tree of the HTML and MathML that a browser would get. So no text is
ever read as Typst code, and paper accepts the same LaTeX as `verify` does.
"""

import subprocess
import sys
from collections.abc import Mapping
from html.parser import HTMLParser
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from gabarito.core.errors import UserError
from gabarito.core.records.variant import Figure
from gabarito.core.text.images import Images, images_named_in
from gabarito.core.text.markdown import message_to_html, to_html
from gabarito.platforms.shared.keys import figure_name


class _Tree(HTMLParser):
    """Each node is a string, or a tag with its attributes and children."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.root: list[Any] = []
        self._open = [self.root]
        self.feed(str(html))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        children: list[Any] = []
        self._open[-1].append([tag, dict(attrs), children])
        self._open.append(children)

    def handle_endtag(self, tag: str) -> None:
        self._open.pop()

    def handle_data(self, data: str) -> None:
        self._open[-1].append(data)


def require_libraries() -> None:
    if not all(map(find_spec, ("typst", "pypdf"))):
        raise UserError(
            "PDF export needs Typst and pypdf, which Gabarito's `pdf` extra brings. "
            "Install them: pip install 'typst>=0.15' 'pypdf>=5'"
        )


class Typesetter:
    """Gathers each distinct text and image once. Templates find a text by its number."""

    def __init__(self, images: Images, vector_plots: Mapping[Figure, bytes]) -> None:
        self._images, self._vector_plots = images, vector_plots
        self._numbers: dict[str, int] = {}
        self._trees: list[list[Any]] = []
        templates = files(__package__).joinpath("templates").iterdir()
        self._files = {t.name: t.read_bytes() for t in templates if t.name.endswith(".typ")}

    def markdown(self, text: str, *, inline: bool = False) -> int:
        return self._number(to_html(text, inline=inline))

    def message(self, text: str) -> int:
        return self._number(message_to_html(text))

    def image(self, figure: Figure) -> str:
        name = figure_name(figure).removesuffix(".png") + ".pdf"
        self._files[name] = self._vector_plots[figure]
        return name

    def compile(self, template: str, data: object) -> bytes:
        inputs = {"data.json": data, "texts.json": self._trees}
        project = self._files | {name: msgspec.json.encode(v) for name, v in inputs.items()}
        with TemporaryDirectory() as folder:
            for name, content in project.items():
                Path(folder, name).write_bytes(content)
            script = Path(__file__).with_name("run_typst.py")
            command = [sys.executable, "-P", str(script), str(Path(folder, template))]
            done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode:
            cause = done.stderr.decode(errors="replace") or "Typst was stopped. Free some memory."
            raise UserError(f"the PDF could not be made: {cause}")
        return done.stdout

    def _number(self, html: str) -> int:
        if html not in self._numbers:
            self._numbers[html] = len(self._trees)
            self._files |= images_named_in(html, self._images)
            self._trees.append(_Tree(html).root)
        return self._numbers[html]
