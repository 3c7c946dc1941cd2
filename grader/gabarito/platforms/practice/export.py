"""An offline practice page."""

from collections.abc import Sequence
from pathlib import Path

from gabarito.core.files import write_file
from gabarito.core.messages import phrase
from gabarito.core.streams import fingerprint
from gabarito.items.forms import perguntas_of
from gabarito.platforms.practice.cards import not_followed, page_with_cards
from gabarito.platforms.shared.drawing import QuizDrawer
from gabarito.platforms.shared.export import Export

_WORDS = {
    "variant": phrase("Variant {number} of {count}"),
    "unscored": phrase("Written answers, worth {points}, are not in this total."),
    "clear": phrase("Erase your answers to this variant?"),
}


def export(drawer: QuizDrawer, count: int, out: Path) -> Sequence[str]:
    course, language = drawer.course, drawer.language
    pooled = {name for pool in drawer.pools for name in pool}
    reserved = {name for name in pooled if course.question(name).spec.reserved}
    graded = pooled & course.assigned_questions()
    drawn = (perguntas_of(variant.questions) for variant in drawer.proven_variants(count))
    allowed = (tuple(q for q in questions if q.id not in reserved | graded) for questions in drawn)
    variants = list(dict.fromkeys(filter(None, allowed)))
    if not variants:
        raise drawer.entry.error(
            "every Pergunta drawn is reserved or is graded in an assignment, and a practice page "
            "would publish its key. Export a quiz that has other Perguntas."
        )
    numbers = {q: n for n, q in enumerate(dict.fromkeys(q for v in variants for q in v))}
    page = page_with_cards(
        __package__,
        "practice.html",
        language,
        questions=list(numbers),
        images=course.images.contents,
        words=_WORDS,
        data={
            "page": fingerprint(drawer.name, drawer.title)[:12],
            "variants": [[numbers[question] for question in variant] for variant in variants],
        },
        title=drawer.title,
        intro=drawer.intro,
    )
    write_file(out, page, private=True)
    left_out = []
    if reserved:
        names = ", ".join(sorted(reserved))
        left_out.append(f"Left out {len(reserved)} reserved Pergunta(s): {names}.")
    if graded:
        left_out.append(f"Left out what an assignment grades: {', '.join(sorted(graded))}.")
    return [
        *left_out,
        *not_followed(numbers),
        "The page holds its keys, so do not use this seed for an exam.",
        f"Only you can read it. To publish it from this machine, run: chmod a+r {out}",
    ]


EXPORT = Export(export, ".html")
