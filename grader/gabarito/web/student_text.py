"""What a student wrote or saved, as HTML that can do nothing but be read.

Whatever is not escaped passes through `student_html`, which keeps a short list of tags.
The pages' security policy is a second defence.
"""

import re
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from math_core import LatexError
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

from gabarito.core.messages import Language
from gabarito.core.text.markdown import mathml
from gabarito.core.text.maths import spell_currency
from gabarito.core.text.pictures import picture_html, with_pictures_replaced

_LONGEST_FORMATTED = 30_000
"""Longer text is shown as it was typed, since parsing odd text can be slow."""
_LONGEST_FORMULA = 1_500
_PROSE = "p br hr em strong b i s sub sup code pre blockquote ul ol li h1 h2 h3 h4 h5 h6"
_TABLES = "table caption thead tbody tfoot tr th td"
_MATHS = (
    "math mrow mi mn mo ms mtext mspace mfrac msqrt mroot msub msup msubsup munder mover "
    "munderover mmultiscripts mprescripts mtable mtr mtd mstyle mpadded mphantom menclose"
)
_MATHS_ATTRIBUTES = (
    "display displaystyle scriptlevel mathvariant stretchy symmetric largeop movablelimits accent "
    "accentunder form linethickness lspace rspace minsize maxsize width"
)
_CLEANER = nh3.Cleaner(
    tags=set(f"{_PROSE} {_TABLES} {_MATHS}".split()),
    attributes={tag: set(_MATHS_ATTRIBUTES.split()) for tag in _MATHS.split()}
    | {"th": {"colspan", "rowspan"}, "td": {"colspan", "rowspan"}, "ol": {"start"}, "*": set()},
)
_PICTURE_MARK = "\ue000"
_NUMBERED_PICTURE = re.compile(rf"{_PICTURE_MARK}(\d+){_PICTURE_MARK}")
_PICTURE_ADDRESS = re.compile(r"data:image/\w+;base64,[A-Za-z0-9+/=]+")
# Handouts put a price or a sized image in a span, for the sake of notebook editors.
_SPAN = re.compile(r"<span>(\\\$|\ue000\d+\ue000)</span>")


def student_markdown(text: str, language: Language) -> Markup:
    """Its pictures are taken out first, and put back once the rest has been cleaned."""
    pictures: list[str] = []

    def numbered(address: str) -> str:
        pictures.append(address)
        return f"{_PICTURE_MARK}{len(pictures) - 1}{_PICTURE_MARK}"

    def picture(found: re.Match[str]) -> str:
        at = int(found[1][:9])
        return picture_html(pictures[at], language) if at < len(pictures) else ""

    html = _formatted(with_pictures_replaced(text.replace(_PICTURE_MARK, ""), numbered))
    # Inside a tag, a picture's own markup would end an attribute.
    pieces = re.split(r"(<[^>]*>)", html)
    pieces[::2] = [_NUMBERED_PICTURE.sub(picture, piece) for piece in pieces[::2]]
    return Markup("".join(pieces))


@lru_cache(maxsize=512)
def _formatted(text: str) -> str:
    if len(text) > _LONGEST_FORMATTED:
        return Markup("<pre>{}</pre>").format(text)
    return student_html(_parser().render(spell_currency(_SPAN.sub(r"\1", text), r"\$")))


def student_html(html: str) -> Markup:
    return Markup(_CLEANER.clean(html))


def student_picture(address: str, language: Language) -> Markup:
    return picture_html(address, language) if _PICTURE_ADDRESS.fullmatch(address) else Markup()


@lru_cache(maxsize=512)
def coloured_code(code: str) -> Markup:
    if len(code) > _LONGEST_FORMATTED:
        return escape(code)
    return Markup(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip("\n"))


@cache
def _parser() -> MarkdownIt:
    """Raw HTML, links and images stay the text that was typed, so that nothing is hidden."""
    markdown = MarkdownIt("commonmark", {"html": False, "breaks": True})
    markdown.enable(["table", "strikethrough"]).disable(["link", "image", "autolink", "reference"])
    markdown.use(dollarmath_plugin, allow_labels=False, double_inline=True)
    for kind in ("math_inline", "math_inline_double", "math_block"):
        markdown.add_render_rule(kind, _maths)
    return markdown


def _maths(renderer: Any, tokens: Any, index: int, options: Any, environment: Any) -> str:
    latex = tokens[index].content.strip()
    if len(latex) <= _LONGEST_FORMULA:
        with suppress(LatexError):
            return mathml(latex, tokens[index].type != "math_inline")
    return Markup("<code>${}$</code>").format(latex)
