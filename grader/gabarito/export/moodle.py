"""Moodle XML: a category of versions for each position of the quiz."""

import re
from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup, escape

from gabarito.export.groups import edition, group_variants
from gabarito.export.markup import render
from gabarito.export.rules import changed_rules, moodle_plan
from gabarito.export.source import QuizDrawer
from gabarito.files import write_file
from gabarito.text.markdown import to_html

_CLOZE_OPENING = re.compile(r"\{(?=\d*:[A-Z_]+:|#\d)")


def export(drawer: QuizDrawer, count: int, out: Path) -> Sequence[str]:
    groups = group_variants(drawer.proven_variants(count))
    category = edition(drawer.name, groups)
    document = render(
        "moodle.xml",
        drawer.language,
        category=category,
        intro=drawer.intro,
        groups=groups,
        plan_for=moodle_plan,
        prose=_prose,
        cdata=_cdata,
    )
    write_file(out, document)
    return [
        *changed_rules(groups, moodle_plan, "Moodle"),
        f"Import it, then add one random question from each category under {category}:",
        *(f"  {g.name}: mark {g.points:g}, {len(g.versions)} version(s)" for g in groups),
    ]


def _tex(latex: str, displayed: bool) -> str:
    return rf"\[{escape(latex)}\]" if displayed else rf"\({escape(latex)}\)"


def _prose(text: str) -> Markup:
    """HTML in which nothing of the author's can be taken for a Cloze gap."""
    return Markup(_CLOZE_OPENING.sub("&#123;", str(to_html(text, _tex))))


def _cdata(html: str) -> Markup:
    # The HTML has the text's `>` escaped, so no `]]>` can end the section early.
    return Markup(f"<![CDATA[{escape(html).strip()}]]>")
