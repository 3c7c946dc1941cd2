"""A Canvas QTI 1.2 package: a quiz with a question group for each position."""

from collections.abc import Sequence
from dataclasses import replace as replace_fields
from pathlib import Path
from urllib.parse import quote

import msgspec
from markupsafe import Markup
from msgspec.structs import replace

from gabarito.core.files import write_file, zipped
from gabarito.core.messages import Language, phrase
from gabarito.core.records.result import total
from gabarito.core.records.variant import Question
from gabarito.core.streams import fingerprint
from gabarito.core.text.images import images_named_in, with_sources
from gabarito.core.text.markdown import to_html
from gabarito.core.text.numbers import rounded, write_number
from gabarito.platforms.canvas.rules import in_canvas, needs_several_questions
from gabarito.platforms.shared.converting import converted
from gabarito.platforms.shared.drawing import QuizDrawer
from gabarito.platforms.shared.export import Export
from gabarito.platforms.shared.keys import figure_name
from gabarito.platforms.shared.markup import IMAGE_STYLE, render
from gabarito.platforms.shared.positions import edition
from gabarito.platforms.shared.rules import changed_rules

_CANVAS_DECIMALS = 4
_SCALED_DECIMALS = 2
_SCALED = phrase(
    "**Then multiply the result by $10^{{{power}}}$ and type the product:** "
    "for {example}, type {typed}.",
)
_EQUATION = Markup(
    '<img class="equation_image" title="{latex}" src="/equation_images/{address}?scale=1" '
    'alt="LaTeX: {latex}" data-equation-content="{latex}">'
)


def export(drawer: QuizDrawer, count: int, out: Path) -> Sequence[str]:
    language = drawer.language
    drawn = drawer.positions(count)
    drawn, changes = converted(drawn, language, "Canvas", needs_several_questions)
    positions = [
        replace_fields(position, versions=tuple(_scaled(v, language) for v in position.versions))
        for position in drawn
    ]
    quiz = f"g{fingerprint(edition(drawer.name, positions))[:32]}"
    figures = [
        version.figure for position in positions for version in position.versions if version.figure
    ]
    images = {f"images/{figure_name(figure)}": figure.png for figure in dict.fromkeys(figures)}
    shown = msgspec.json.encode(positions).decode() + drawer.intro
    named = images_named_in(shown, drawer.course.images.contents)
    images |= {f"images/{name}": content for name, content in named.items()}
    values = {
        "quiz": quiz,
        "title": drawer.title,
        "intro": drawer.intro,
        "points": total(position.points for position in positions),
        "positions": positions,
        "images": images,
        "plan_for": in_canvas,
        "interval": _interval,
        "prose": _prose,
    }
    pages = {
        "imsmanifest.xml": "qti-manifest.xml",
        f"{quiz}/{quiz}.xml": "qti-assessment.xml",
        f"{quiz}/assessment_meta.xml": "qti-meta.xml",
    }
    files = {
        path: render(__package__, page, language, **values).encode() for path, page in pages.items()
    }
    write_file(out, zipped(files | images), private=True)
    rescaled = (
        f"{version.id}: Canvas keeps {_CANVAS_DECIMALS} decimals, so it asks for the answer "
        f"times 10^{power}."
        for position in drawn
        for version in position.versions
        if (power := _power(version))
    )
    return [*changes, *changed_rules(positions, in_canvas, "Canvas"), *dict.fromkeys(rescaled)]


def _prose(text: str) -> Markup:
    source = f'src="%24IMS-CC-FILEBASE%24/images/{{}}" {IMAGE_STYLE}'
    return Markup(with_sources(str(to_html(text, _equation)), source.format))


def _equation(latex: str, displayed: bool) -> str:
    """A formula as Canvas's own editor stores it, with its address encoded twice."""
    latex = " ".join((rf"\displaystyle {latex}" if displayed else latex).split())
    image = _EQUATION.format(latex=latex, address=quote(quote(latex, safe="")))
    return f'<p style="text-align: center">{image}</p>' if displayed else str(image)


def _power(question: Question) -> int:
    """The power of ten that lifts a key clear of Canvas's rounding, or 0 if there is no need."""
    vanishes = max(abs(question.key), question.tolerance) < 10**-_CANVAS_DECIMALS
    if question.form == "numeric" and (vanishes or question.decimals > _CANVAS_DECIMALS):
        return question.decimals - _SCALED_DECIMALS
    return 0


def _scaled(question: Question, language: Language) -> Question:
    if not (power := _power(question)):
        return question
    factor, typed = 10**power, 1.23
    instruction = _SCALED(
        language,
        power=power,
        example=write_number(typed / factor, language),
        typed=write_number(typed, language),
    )
    return replace(
        question,
        prompt=f"{question.prompt} {instruction}",
        key=question.key * factor,
        tolerance=question.tolerance * factor,
        decimals=_SCALED_DECIMALS,
        slips=tuple(replace(slip, value=float(slip.value) * factor) for slip in question.slips),
    )


def _interval(question: Question) -> list[str]:
    """The lowest, the exact and the highest answer. Decimal sums keep it exactly symmetric."""
    key, margin = (rounded(n, question.decimals + 6) for n in (question.key, question.tolerance))
    bounds = (f"{bound.normalize():f}" for bound in (key - margin, key, key + margin))
    # New Quizzes is reported to hide an answer that is written with no decimal point.
    return [bound if "." in bound else f"{bound}.0" for bound in bounds]


EXPORT = Export(export, ".zip")
