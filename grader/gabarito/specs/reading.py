"""What is done to an author's text as it is read: its macros are expanded, and its images named."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from gabarito.core.errors import UserError
from gabarito.core.messages import Language
from gabarito.core.text.images import image_markdown
from gabarito.core.text.maths import with_lone_price_escaped
from gabarito.specs.image_files import ImageFiles, UnfitImage
from gabarito.specs.image_links import ImageLink, image_links, without_comments
from gabarito.specs.macros import Macros

WEB = ("http://", "https://")


class ReadText(NamedTuple):
    text: str
    macro_fault: str = ""
    unfit_images: tuple[tuple[str, str], ...] = ()
    """The address of each image that was left as it was written, with the reason."""


@dataclass(frozen=True)
class Reading:
    """The context in which one YAML file is validated. With no `images`, its text is plain."""

    languages: tuple[Language, ...]
    macros: Macros = field(default_factory=lambda: Macros({}))
    images: ImageFiles | None = None
    folder: Path = Path()
    texts: list[Any] = field(default_factory=list)
    """Each text that was met, so that they can be checked even if the file fails its schema."""

    def read(self, text: str) -> ReadText:
        """Faults are kept for `verify`, which reports them with the file's others."""
        if not self.images:
            return ReadText(text)
        text, unfit = without_comments(text), []
        for link in reversed(list(image_links(text))):
            try:
                named = image_markdown(self._name(link, self.images), link.alt, link.width)
            except UnfitImage as reason:
                unfit.append((link.address, str(reason)))
            else:
                text = text[: link.start] + named + text[link.end :]
        text = with_lone_price_escaped(text)
        try:
            return ReadText(self.macros.in_text(text), "", tuple(unfit[::-1]))
        except UserError as error:
            return ReadText(text, str(error), tuple(unfit[::-1]))

    def _name(self, link: ImageLink, images: ImageFiles) -> str:
        if link.address.startswith(WEB):
            raise UnfitImage("would not reach an export. Save it next to this file, and link that")
        if link.address.startswith("data:"):
            return images.from_data(link.address)
        return images.from_file(link.address, self.folder)
