"""The templates, and what they may call."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache, partial

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gabarito.core.messages import Language, html_language, say
from gabarito.core.records.variant import Question
from gabarito.core.text.markdown import message_to_html, to_html
from gabarito.core.text.numbers import rounded
from gabarito.core.text.rules import write_points
from gabarito.items.forms import table_of, text_to_compare
from gabarito.platforms.shared import keys, wording

IMAGE_STYLE = 'style="max-width: 100%; height: auto"'
_CELL = "\N{OBJECT REPLACEMENT CHARACTER}"
_PUNCTUATED_FORMULA = re.compile(r"<math>(?:(?!</math>).)*</math>[.,;:?!)]+")


def _page_html(text: str, *, inline: bool = False) -> Markup:
    """A browser would otherwise break the line between a formula and its full stop."""
    html = str(to_html(text, inline=inline))
    return Markup(_PUNCTUATED_FORMULA.sub(r'<span class="unbroken">\g<0></span>', html))


def _table_with(
    question: Question, cells: Sequence[Markup], html: Callable[[str], Markup]
) -> Markup:
    """A table of numbers, with this markup in its cells. `html` renders its labels."""
    first, *rest = html(table_of(question, _CELL * len(cells))).split(_CELL)
    return first + Markup().join(cell + after for cell, after in zip(cells, rest, strict=True))


@cache
def _environment(*packages: str) -> Environment:
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(name) for name in (*packages, __package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(
        html_language=html_language,
        keys=keys,
        table_with=_table_with,
        wording=wording,
        write_points=write_points,
        text_to_compare=text_to_compare,
    )
    environment.filters.update(
        base64=lambda content: b64encode(content).decode(),
        decimal=lambda value: f"{rounded(value, None):f}",
        html=_page_html,
        message=message_to_html,
    )
    return environment


def render(
    package: str | tuple[str, ...], template: str, language: Language, **values: object
) -> str:
    """The template is in `templates/`, in a platform's package or else in `shared/`."""
    packages = (package,) if isinstance(package, str) else package
    return (
        _environment(*packages)
        .get_template(template)
        .render(language=language, _=partial(say, language), **values)
    )
