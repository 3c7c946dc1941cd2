"""Markdown with LaTeX, as HTML with MathML, which needs no script and no network."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.dollarmath import dollarmath_plugin

from gabarito.core.text.images import SCHEME
from gabarito.core.text.layout import in_plainer_latex
from gabarito.core.text.maths import spell_currency

MathsWriter = Callable[[str, bool], str]
"""Gives the HTML for a formula, and is told whether it is displayed."""

_CONVERTER = LatexToMathML(fancy_error=False)


def mathml(latex: str, displayed: bool) -> str:
    return _CONVERTER.convert_with_local_state(in_plainer_latex(latex), displaystyle=displayed)


def mathml_or_source(latex: str, displayed: bool) -> str:
    """`verify` has checked a course's own maths, but nothing has checked an otter assignment's."""
    try:
        return mathml(latex, displayed)
    except LatexError:
        return f"<code>{escape(latex)}</code>"


@cache
def parser(write_maths: MathsWriter = mathml_or_source) -> MarkdownIt:
    """Raw HTML is off, so that a `<` in the text stays text."""

    def render(renderer: Any, tokens: Any, index: int, options: Any, environment: Any) -> str:
        token = tokens[index]
        return write_maths(token.content.strip(), token.type != "math_inline")

    def render_image(renderer: Any, tokens: Any, index: int, options: Any, environment: Any) -> str:
        attributes = tokens[index].attrs
        if attributes["src"].startswith(SCHEME) and "title" in attributes:
            attributes["width"] = attributes.pop("title")
        return renderer.image(tokens, index, options, environment)

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.use(dollarmath_plugin, allow_labels=False, double_inline=True)
    for kind in ("math_inline", "math_inline_double", "math_block"):
        markdown.add_render_rule(kind, render)
    markdown.add_render_rule("image", render_image)
    return markdown


@lru_cache(maxsize=4096)
def to_html(
    text: str, write_maths: MathsWriter = mathml_or_source, *, inline: bool = False
) -> Markup:
    markdown, source = parser(write_maths), spell_currency(text, r"\$")
    return Markup(markdown.renderInline(source.strip()) if inline else markdown.render(source))


def message_to_html(message: str) -> Markup:
    """A plain-text message, which may quote a student, with its `code` marked."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(message))))
