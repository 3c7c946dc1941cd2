"""Filling in a page's template. Every value is escaped unless it is our own markup."""

import base64
from functools import cache, partial

import jinja2
from markupsafe import Markup

from gabarito.core.messages import Language, Message, html_language
from gabarito.core.text.images import Images, embedded_in_page
from gabarito.core.text.markdown import message_to_html, to_html
from gabarito.core.text.numbers import write_number
from gabarito.core.text.pictures import text_with_pictures


def render_page(
    template: str, language: Language, images: Images | None = None, /, **values: object
) -> str:
    """In a template, `_("text", name=value)` words a message, and `number` writes a number."""
    page = page_environment(language).get_template(template).render(**values)
    return embedded_in_page(page, images or {})


def compile_templates(language: Language) -> None:
    """Compile every template now, so that the first page does not wait for it."""
    environment = page_environment(language)
    for name in environment.list_templates():
        environment.get_template(name)


@cache
def page_environment(language: Language) -> jinja2.Environment:
    @cache
    def wording(text: str) -> Markup:
        return message_to_html(Message(text).template(language))

    @cache
    def plain_wording(text: str) -> Markup:
        return wording(text).format()

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("gabarito.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        markdown=to_html,
        message=message_to_html,
        pictures=partial(text_with_pictures, language=language),
    )
    environment.globals.update(
        _=lambda text, **values: wording(text).format(**values) if values else plain_wording(text),
        language=language,
        html_language=html_language(language),
        number=cache(partial(write_number, language=language)),
        base64=lambda content: base64.b64encode(content).decode(),
    )
    return environment
