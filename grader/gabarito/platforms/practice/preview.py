"""A Pergunta with its key, for its author. The page shares the practice page's look."""

from collections.abc import Sequence

from gabarito.core.messages import Language
from gabarito.core.records.variant import Question
from gabarito.core.text.images import Images, embedded_in_page, with_alt_text
from gabarito.items.forms import empty_table
from gabarito.platforms.shared import keys
from gabarito.platforms.shared.markup import render


def preview_page(versions: Sequence[Question], language: Language, images: Images) -> str:
    page = render(__package__, "preview.html", language, title=versions[0].id, questions=versions)
    return embedded_in_page(page, images)


def preview_text(question: Question, language: Language) -> str:
    """The question and its key as Markdown source, for a terminal."""
    lines = [(question.part.prompt if question.part else question.prompt).strip()]
    lines += filter(None, [empty_table(question)])
    if question.figure:
        lines.append(f"[{question.figure.alt}]")
    if question.form == "parts":
        parts = (preview_text(part, language) for part in question.parts)
        return with_alt_text("\n\n".join(["\n".join(lines), *parts]))
    for index, option in enumerate(question.options):
        mark = "+" if option.truth else " "
        lines.append(f"{mark} {keys.printed_label(question, index)} {option.text.strip()}")
    key = keys.short_key(question, language) or question.explanation.strip()
    lines.append(f"Key: {key}")
    for slip in question.slips:
        lines.append(f"  {keys.slip_answer(question, slip, language)}: {slip.mistake}")
    return with_alt_text("\n".join(lines))
