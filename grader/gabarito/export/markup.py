"""The templates, and what they may call."""

import re
from base64 import b64encode
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gabarito.export import keys, wording
from gabarito.selfcheck.phrase import Language
from gabarito.text.markdown import message_to_html, to_html
from gabarito.text.numbers import rounded, write_number
from gabarito.text.rules import write_points

_PUNCTUATED_FORMULA = re.compile(r"<math>(?:(?!</math>).)*</math>[.,;:?!)]+")


def _page_html(text: str, *, inline: bool = False) -> Markup:
    """A browser would otherwise break the line between a formula and its full stop."""
    html = str(to_html(text, inline=inline))
    return Markup(_PUNCTUATED_FORMULA.sub(r'<span class="unbroken">\g<0></span>', html))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("gabarito.export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(
        keys=keys, wording=wording, write_number=write_number, write_points=write_points
    )
    environment.filters.update(
        base64=lambda content: b64encode(content).decode(),
        decimal=lambda value: f"{rounded(value, None):f}",
        html=_page_html,
        message=message_to_html,
    )
    return environment


def render(template: str, language: Language, **values: object) -> str:
    return _environment().get_template(template).render(language=language, **values)
