"""Finding the images that a text links, in Markdown or in HTML."""

import re
from collections.abc import Iterator
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote

from gabarito.core.text.maths import split_maths

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_TAG = r"""<img\b(?:"[^"]*"|'[^']*'|[^<>"'])*>(?:</img>)?"""
_LINK = re.compile(
    r"(?P<comment><!--.*?-->)"
    # Notebooks often centre an image with a tag around it, which other routes would show as text.
    rf"|<(?P<wrapper>center|div|p)\b[^<>]*>\s*(?P<wrapped>{_TAG})\s*</(?P=wrapper)>"
    rf"|(?P<tag>{_TAG})"
    r"|(?<!\\)!\[(?:[^\[\]]|\[[^\[\]]*\])*\](?:\((?P<target>(?:[^()]|\([^()]*\))*)\)|\[[^\[\]]*\])?",
    re.IGNORECASE | re.DOTALL,
)


class ImageLink(NamedTuple):
    start: int
    end: int
    address: str
    alt: str = ""
    width: str = ""


@cache
def _reader() -> "MarkdownIt":
    # It is slow to import, and most texts have no image.
    from markdown_it import MarkdownIt

    class Reader(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            """Even an address that no page would follow is found, so that it can be reported."""
            return True

    return Reader("commonmark", {"html": False})


def image_links(text: str) -> Iterator[ImageLink]:
    """Those outside code, maths and comments."""
    if "![" not in text and "<img" not in text.lower():
        return
    references: dict[str, Any] = {}
    for found in _outside_code(text, references):
        if tag := found["wrapped"] or found["tag"]:
            given = _Attributes(tag).found
            width = re.fullmatch(r"(\d+%?)(?:px)?", given.get("width", "").strip())
            address, alt = unquote(given.get("src", "")), given.get("alt", "")
            yield ImageLink(*found.span(), address, alt, width[1] if width else "")
        elif not found["comment"]:
            yield from _in_markdown(found, references)


def without_comments(text: str) -> str:
    """A notebook hides an HTML comment, so no other route may show it."""
    if "<!--" not in text:
        return text
    for found in reversed([each for each in _outside_code(text, {}) if each["comment"]]):
        text = text[: found.start()] + text[found.end() :]
    return text.strip()


def _in_markdown(found: re.Match[str], references: dict[str, Any]) -> Iterator[ImageLink]:
    tokens = _reader().parseInline(found[0], references)[0].children or []
    if [token.type for token in tokens] == ["image"]:
        yield ImageLink(*found.span(), unquote(str(tokens[0].attrs["src"])), tokens[0].content)
    elif found["target"]:
        # Markdown takes no space in an address, but a screenshot's name has several.
        alt = found.string[found.start() + 2 : found.start("target") - 2]
        yield ImageLink(*found.span(), found["target"].strip(), alt)


def _outside_code(text: str, references: dict[str, Any]) -> Iterator[re.Match[str]]:
    """It also fills in `references` with the text's definitions of links."""
    blocks = _reader().parse(text, references)
    indented = {n for b in blocks if b.type == "code_block" and b.map for n in range(*b.map)}
    is_prose = b"".join(bytes([part == "prose"]) * len(piece) for part, piece in split_maths(text))
    position = 0
    while found := _LINK.search(text, position):
        counts = is_prose[found.start()] and text.count("\n", 0, found.start()) not in indented
        position = found.end() if counts else found.start() + 1
        if counts:
            yield found


class _Attributes(HTMLParser):
    def __init__(self, tag: str) -> None:
        super().__init__()
        self.found: dict[str, str] = {}
        self.feed(tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found = {name: value or "" for name, value in attrs}
