"""Printed exams, their key, and the release that grades them."""

from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from gabarito.core.errors import UserError
from gabarito.core.files import write_file
from gabarito.core.messages import Language, phrase, phrase_in
from gabarito.core.records.result import total
from gabarito.core.records.variant import Question, Variant
from gabarito.core.text.rules import write_points
from gabarito.course.variants import numbered
from gabarito.platforms.paper.typeset import Typesetter
from gabarito.platforms.shared import keys, wording
from gabarito.platforms.shared.drawing import QuizDrawer
from gabarito.platforms.shared.export import Export
from gabarito.release.writing import drafted_release, release_record

_WORDS = {
    "name": phrase("Name"),
    "id": phrase("Student ID"),
    "version": phrase("Version"),
    "page": phrase("Page"),
    "of": phrase("of"),
    "question": phrase_in("on paper", "Question"),
    "grid": phrase("Answer grid"),
    "grid_help": phrase(
        "Copy your answers here, in ink. Only the grid is marked, besides any written answers.",
    ),
    "written": phrase("Answer on the question's lines."),
    "scratch": phrase("Space for rough work"),
    "true": phrase_in("the letter for true", "T"),
    "false": phrase_in("the letter for false", "F"),
    "key": phrase("Answer key"),
    "answer": wording.ANSWER,
    "rubric": wording.RUBRIC,
}
_FEWEST_LINES, _MOST_LINES, _CHARACTERS_A_LINE = 6, 20, 45
_SHORT_OPTION = 16
# Typst holds every page in memory: some 17 MB for each version of a ten-question exam.
MOST_VERSIONS = 200


def export(drawer: QuizDrawer, count: int, out: Path) -> Sequence[str]:
    if count > MOST_VERSIONS:
        raise UserError(
            f"a PDF export has at most {MOST_VERSIONS} versions. Lower --variants, and print "
            "several copies."
        )
    typesetter = Typesetter(drawer.course.images.contents)
    release, sheet = out / "release", out / "answers.csv"
    variants = drawer.proven_variants(count)
    record = release_record(drawer, (), variants, personal=False)
    with drafted_release(drawer, record, variants, release, notebooks=False):
        documents = print_exams(typesetter, drawer.title, drawer.intro, variants, drawer.language)
    for name, content in documents.items():
        write_file(out / name, content, private=name == "key.pdf")
    if not sheet.exists():
        header = ["student", "version", *numbered(len(variants[0].questions))]
        write_file(sheet, ",".join(header) + "\r\n")
    return [
        "Print exams.pdf, and keep key.pdf and release/ from students.",
        "Type the answers into answers.csv, then run:",
        f"  gabarito grade {release} {sheet} --out {out / 'grades'}",
    ]


def print_exams(
    typesetter: Typesetter, title: str, intro: str, variants: Sequence[Variant], language: Language
) -> dict[str, bytes]:
    """The exams and their key, by file name."""
    exam = {
        "language": language,
        "title": title,
        "intro": typesetter.markdown(intro),
        "points": write_points(total(q.points for q in variants[0].questions), language),
        "words": {name: word(language) for name, word in _WORDS.items()},
        "versions": [
            {
                "label": variant.label,
                "questions": [_question(typesetter, q, language) for q in variant.questions],
            }
            for variant in variants
        ],
    }
    return {f"{name}.pdf": typesetter.compile(f"{name}.typ", exam) for name in ("exams", "key")}


def _question(typesetter: Typesetter, question: Question, language: Language) -> dict[str, Any]:
    text, figure = typesetter.markdown, question.figure
    lines = len(question.explanation) // _CHARACTERS_A_LINE + 3
    return {
        "id": question.id,
        "form": question.form,
        "title": text(question.title, inline=True),
        "points": write_points(question.points, language),
        "prompt": text(question.prompt),
        "figure": figure and {"file": typesetter.image(figure), "alt": figure.alt},
        "instruction": keys.instruction(question, language),
        "short": all(len(option.text) <= _SHORT_OPTION for option in question.options),
        "lines": min(max(lines, _FEWEST_LINES), _MOST_LINES),
        "options": [
            {
                "label": keys.printed_label(question, index),
                "letter": ascii_lowercase[index],
                "text": text(option.text),
                "truth": option.truth,
                "verdict": keys.truth_word(question, option.truth, language),
                "explanation": text(option.explanation),
            }
            for index, option in enumerate(question.options)
        ],
        "key": keys.short_key(question, language),
        "accepted": keys.accepted_range(question, language),
        "explanation": text(question.explanation),
        "slips": [
            [answer, typesetter.message(hint)]
            for answer, hint in keys.wrong_answers(question, language)
        ],
        "rubric": [[write_points(c.points, language), text(c.text)] for c in question.rubric],
    }


EXPORT = Export(export, suffix="", default_variants=4)
