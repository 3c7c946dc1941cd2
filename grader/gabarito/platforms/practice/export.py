"""An offline practice page."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec

from gabarito.core.files import write_file
from gabarito.core.messages import decimal_mark, phrase, phrase_in
from gabarito.core.records.variant import Question, Scoring
from gabarito.core.scoring import block_fraction
from gabarito.core.text.images import data_address, images_named_in, with_sources
from gabarito.items.forms import text_to_compare
from gabarito.platforms.shared.drawing import QuizDrawer
from gabarito.platforms.shared.export import Export
from gabarito.platforms.shared.markup import render

_WORDS_FOR_SCRIPT = {
    "right": phrase_in("an answer is", "Right!"),
    "partly": phrase_in("an answer is", "Partly right."),
    "wrong": phrase_in("an answer is", "Wrong."),
    "hit": phrase("You were right."),
    "miss": phrase("You were wrong."),
    "omitted": phrase("You left this one out."),
    "compare": phrase("Compare your answer with the model."),
    "blank": phrase("Answer before checking."),
    "unreadable": phrase(
        "Write one number, with no thousands separator, such as 12.34.",
    ),
    "score": phrase("Points: {score} of {points}"),
    "variant": phrase("Variant {number} of {count}"),
}


def export(drawer: QuizDrawer, count: int, out: Path) -> Sequence[str]:
    course, language = drawer.course, drawer.language
    pooled = {name for pool in drawer.pools for name in pool}
    reserved = {name for name in pooled if course.question(name).spec.reserved}
    graded = pooled & course.assigned_questions()
    drawn = (variant.questions for variant in drawer.proven_variants(count))
    allowed = (tuple(q for q in questions if q.id not in reserved | graded) for questions in drawn)
    variants = list(dict.fromkeys(filter(None, allowed)))
    if not variants:
        raise drawer.entry.error(
            "every Pergunta drawn is reserved or is graded in an assignment, and a practice page "
            "would publish its key. Export a quiz that has other Perguntas."
        )
    numbers = {q: n for n, q in enumerate(dict.fromkeys(q for v in variants for q in v))}
    figures = dict.fromkeys(question.figure for question in numbers if question.figure)
    shown = msgspec.json.encode(list(numbers)).decode() + drawer.intro
    images = images_named_in(shown, course.images.contents)
    page = render(
        __package__,
        "practice.html",
        language,
        title=drawer.title,
        intro=drawer.intro,
        questions=list(numbers),
        figures=list(figures),
        data={
            "images": {name: data_address(name, content) for name, content in images.items()},
            "decimalMark": decimal_mark(language),
            "words": {name: word.template(language) for name, word in _WORDS_FOR_SCRIPT.items()},
            "variants": [[numbers[question] for question in variant] for variant in variants],
            "questions": [_marking(question) for question in numbers],
        },
    )
    # The script fills in each image, so that the page holds it once for all the variants.
    write_file(out, with_sources(page, 'data-image="{}"'.format), private=True)
    names = f": {', '.join(sorted(reserved))}" if reserved else ""
    left_out = [f"Left out {len(reserved)} reserved Pergunta(s){names}."]
    if graded:
        left_out.append(f"Left out what an assignment grades: {', '.join(sorted(graded))}.")
    return [
        *left_out,
        "The page holds its keys, so do not use this seed for an exam.",
        f"Only you can read it. To publish it from this machine, run: chmod a+r {out}",
    ]


def _marking(question: Question) -> dict[str, Any]:
    marking: dict[str, Any] = {"form": question.form, "points": question.points}
    if question.form == "numeric":
        slips = [slip.value for slip in question.slips]
        numbers = {"key": question.key, "tolerance": question.tolerance, "slips": slips}
        return marking | numbers | {"decimals": question.decimals}
    if question.form == "text":
        compared = partial(text_to_compare, case_sensitive=question.case_sensitive)
        return marking | {
            "accepted": [compared(answer) for answer in question.accepted],
            "slips": [compared(str(slip.value)) for slip in question.slips],
            "caseSensitive": question.case_sensitive,
        }
    truths = [option.truth for option in question.options]
    return marking | {"truths": truths, "fractions": _fractions(question.scoring, len(truths))}


@cache
def _fractions(scoring: Scoring, count: int) -> list[list[float]]:
    """The fraction earned, by the number of errors and then the number of blanks."""

    def earned(wrong: int, blank: int) -> float:
        marks = [False] * wrong + [None] * blank + [True] * (count - wrong - blank)
        return float(block_fraction(scoring, [True] * count, marks))

    return [[earned(w, b) for b in range(count - w + 1)] for w in range(count + 1)]


EXPORT = Export(export, ".html")
