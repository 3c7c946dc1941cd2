"""An offline practice page, and the preview of a Pergunta that shares its look."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from gabarito.export import keys, wording
from gabarito.export.markup import render
from gabarito.export.source import QuizDrawer
from gabarito.files import write_file
from gabarito.grading.scoring import block_fraction
from gabarito.records.variant import Question, Scoring
from gabarito.selfcheck.phrase import Language
from gabarito.text.numbers import write_number


def export(drawer: QuizDrawer, count: int, out: Path) -> Sequence[str]:
    course, language = drawer.course, drawer.language
    reserved = {n for pool in drawer.pools for n in pool if course.question(n).spec.reserved}
    drawn = (variant.questions for variant in drawer.proven_variants(count))
    allowed = (tuple(q for q in questions if q.id not in reserved) for questions in drawn)
    variants = list(dict.fromkeys(filter(None, allowed)))
    if not variants:
        raise drawer.entry.error(
            "every Pergunta drawn is reserved, so the page would be empty. Add one that is not."
        )
    numbers = {q: n for n, q in enumerate(dict.fromkeys(q for v in variants for q in v))}
    figures = dict.fromkeys(question.figure for question in numbers if question.figure)
    page = render(
        "practice.html",
        language,
        title=drawer.title,
        intro=drawer.intro,
        questions=list(numbers),
        figures=list(figures),
        data={
            "language": language,
            "words": {name: getattr(phrase, language) for name, phrase in wording.SCRIPT.items()},
            "variants": [[numbers[question] for question in variant] for variant in variants],
            "questions": [_marking(question) for question in numbers],
        },
    )
    write_file(out, page)
    names = f": {', '.join(sorted(reserved))}" if reserved else ""
    return [
        f"Left out {len(reserved)} reserved Pergunta(s){names}.",
        "The page holds its keys, so do not use this seed for an exam.",
    ]


def _marking(question: Question) -> dict[str, Any]:
    marking: dict[str, Any] = {"kind": question.kind, "points": question.points}
    if question.kind == "numeric":
        slips = [slip.value for slip in question.slips]
        numbers = {"key": question.key, "tolerance": question.tolerance, "slips": slips}
        return marking | numbers | {"decimals": question.decimals}
    truths = [option.truth for option in question.options]
    return marking | {"truths": truths, "fractions": _fractions(question.scoring, len(truths))}


@cache
def _fractions(scoring: Scoring, count: int) -> list[list[float]]:
    """The fraction earned, by the number of errors and then the number of blanks."""

    def earned(wrong: int, blank: int) -> float:
        marks = [False] * wrong + [None] * blank + [True] * (count - wrong - blank)
        return float(block_fraction(scoring, [True] * count, marks))

    return [[earned(w, b) for b in range(count - w + 1)] for w in range(count + 1)]


def preview_page(versions: Sequence[Question], language: Language) -> str:
    return render("preview.html", language, title=versions[0].id, questions=versions)


def preview_text(question: Question, language: Language) -> str:
    """The question and its key as Markdown source, for a terminal."""
    lines = [question.prompt.strip()]
    if question.figure:
        lines.append(f"[{question.figure.alt}]")
    for index, option in enumerate(question.options):
        mark = "+" if option.truth else " "
        lines.append(f"{mark} {keys.option_label(question, index)} {option.text.strip()}")
    key = keys.short_key(question, language) or question.explanation.strip()
    lines.append(f"Key: {key}")
    for slip in question.slips:
        lines.append(f"  {write_number(slip.value, language, question.decimals)}: {slip.mistake}")
    return "\n".join(lines)
