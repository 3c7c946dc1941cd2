"""The templates' environment. Every value is escaped unless it is our own markup."""

from functools import cache

import jinja2

from gabarito.text.markdown import message_to_html, to_html


@cache
def template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("gabarito.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(markdown=to_html, message=message_to_html)
    return environment.get_template(name)
