"""Telling maths from prose, code and currency in an author's Markdown."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

Part = Literal["prose", "code", "maths", "currency"]

_PARTS = re.compile(
    r"(?P<code>(?P<fence>~~~|`+(?!`)).+?(?P=fence))"
    r"|(?P<currency>\\\$|(?:(?<=\bR)|(?<=\bUS))\$)"
    r"|(?P<maths>\$\$.+?\$\$|\$(?:\\.|[^$\\])+\$)",
    re.DOTALL,
)
_MAY_HAVE_CURRENCY = re.compile(r"[\\RS]\$")
_PRICE = re.compile(r"\$(?=\d++(?>(?:[.,]\d+)*)(?:[.,;:?!)]|\s*\Z|\s+[^\W\d_]{2}))")


def split_maths(text: str) -> Iterator[tuple[Part, str]]:
    """The text in pieces. `R$`, `US$` and `\\$` are currency, and open no formula."""
    position = 0
    for match in _PARTS.finditer(text):
        yield "prose", text[position : match.start()]
        part: Part = "code" if match["code"] else "maths" if match["maths"] else "currency"
        yield part, match[0]
        position = match.end()
    yield "prose", text[position:]


@lru_cache(maxsize=1024)
def spell_currency(text: str, dollar: str) -> str:
    """The text with each currency sign written as `dollar`."""
    if not _MAY_HAVE_CURRENCY.search(text):
        return text
    return "".join(dollar if part == "currency" else piece for part, piece in split_maths(text))


def with_lone_price_escaped(text: str) -> str:
    """A `$` that nothing closes is currency if a number and then prose follow it."""
    if "$" not in text:
        return text
    pieces = split_maths(text)
    return "".join(
        _PRICE.sub(r"\\$", piece) if part == "prose" else piece for part, piece in pieces
    )
