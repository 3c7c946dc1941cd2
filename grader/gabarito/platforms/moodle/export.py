"""Moodle XML: a category of versions for each position of the quiz."""

import re
from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup, escape

from gabarito.core.files import write_file
from gabarito.core.text.images import images_named_in, with_sources
from gabarito.core.text.markdown import to_html
from gabarito.platforms.moodle.cloze import gaps_by_item
from gabarito.platforms.moodle.rules import in_moodle, needs_several_questions
from gabarito.platforms.shared.converting import converted
from gabarito.platforms.shared.drawing import QuizDrawer
from gabarito.platforms.shared.export import Export
from gabarito.platforms.shared.markup import IMAGE_STYLE, render
from gabarito.platforms.shared.positions import edition
from gabarito.platforms.shared.rules import changed_rules

_CLOZE_OPENING = re.compile(r"\{(?=\d*:[A-Z_]+:|#\d)")


def export(drawer: QuizDrawer, count: int, out: Path) -> Sequence[str]:
    positions = drawer.positions(count)
    positions, changes = converted(positions, drawer.language, "Moodle", needs_several_questions)
    category = edition(drawer.name, positions)
    document = render(
        __package__,
        "moodle.xml",
        drawer.language,
        category=category,
        intro=drawer.intro,
        positions=positions,
        plan_for=in_moodle,
        gaps_by_item=gaps_by_item,
        prose=_prose,
        cdata=_cdata,
        images_in=lambda html: images_named_in(html, drawer.course.images.contents),
    )
    write_file(out, document, private=True)
    intro = f"Put the description 'intro', from {category} itself, at the top of the quiz."
    return [
        *changes,
        *changed_rules(positions, in_moodle, "Moodle"),
        f"Import it into the question bank, where it makes the category {category}.",
        "Then add to the quiz one random question from each of its subcategories:",
        *(
            f"  '{p.name}' has {len(p.versions)} version(s). Set its maximum mark to {p.points:g}."
            for p in positions
        ),
        *([intro] if drawer.intro else []),
    ]


def _tex(latex: str, displayed: bool) -> str:
    return rf"\[{escape(latex)}\]" if displayed else rf"\({escape(latex)}\)"


def _prose(text: str) -> Markup:
    """HTML in which nothing of the author's can be taken for a Cloze gap."""
    return Markup(_CLOZE_OPENING.sub("&#123;", str(to_html(text, _tex))))


def _cdata(html: str) -> Markup:
    # The HTML has the text's `>` escaped, so no `]]>` can end the section early.
    linked = with_sources(str(escape(html)), f'src="@@PLUGINFILE@@/{{}}" {IMAGE_STYLE}'.format)
    return Markup(f"<![CDATA[{linked.strip()}]]>")


EXPORT = Export(export, ".xml")
