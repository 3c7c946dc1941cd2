"""An exam and its key, as the data that the templates read."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any

from gabarito.core.messages import Language, phrase, phrase_in
from gabarito.core.records.result import total
from gabarito.core.records.variant import Figure, Question, Variant
from gabarito.core.text.images import SCHEME, Images
from gabarito.core.text.rules import write_points
from gabarito.course.assignment import PaperSpec
from gabarito.items.forms import (
    empty_table,
    item_label,
    numbered_items,
    perguntas_of,
    statement_in_sequence,
)
from gabarito.platforms.paper.answer_sheet import column_of
from gabarito.platforms.paper.typeset import Typesetter
from gabarito.platforms.shared import keys, wording

_WORDS = {
    "name": phrase("Name"),
    "id": phrase("Student ID"),
    "institution": phrase("Institution"),
    "course": phrase_in("on paper", "Course"),
    "date": phrase("Date"),
    "duration": phrase("Duration"),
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
_CHARACTERS_IN_A_FEW_LINES = 300
_SHORT_OPTION = 16
_WORKED_OUT = ("numeric", "numbers", "formula")
_FIELDS = ("institution", "course", "date", "duration")


@dataclass(frozen=True)
class Exam:
    """What all the versions share."""

    title: str
    language: Language
    intro: str = ""
    paper: PaperSpec = field(default_factory=PaperSpec.model_construct)
    images: Images = field(default_factory=dict)
    vector_plots: Mapping[Figure, bytes] = field(default_factory=dict)

    def prepare(self, template: str, variants: Sequence[Variant]) -> Callable[[int], bytes]:
        """One part of a file. What this gives typesets it, given how many pages come before."""
        language, typesetter = self.language, Typesetter(self.images, self.vector_plots)
        fields = {name: getattr(self.paper, name)[language] for name in _FIELDS}
        describe = _short_key if template == "summary.typ" else _question
        data = {
            "language": language,
            "title": self.title,
            "intro": typesetter.markdown(self.intro),
            "fields": {
                name: typesetter.markdown(text, inline=True) if text else None
                for name, text in fields.items()
            },
            "room": self.paper.room,
            "points": write_points(total(q.points for q in variants[0].questions), language),
            "words": {name: word(language) for name, word in _WORDS.items()},
            "versions": [
                {
                    "label": variant.label,
                    "questions": [
                        describe(typesetter, question, variant, language) | _place(number, question)
                        for number, question in numbered_items(variant.questions)
                    ],
                }
                for variant in variants
            ],
        }
        return lambda pages: typesetter.compile(template, data | {"pages_before": pages})


def _place(number: int, question: Question) -> dict[str, Any]:
    label = item_label(number, question)
    return {"number": number, "label": label, "column": column_of(label)}


def _short_key(
    typesetter: Typesetter, question: Question, variant: Variant, language: Language
) -> dict[str, Any]:
    return {"key": keys.short_key(question, language)}


def _question(
    typesetter: Typesetter, question: Question, variant: Variant, language: Language
) -> dict[str, Any]:
    text, grid = typesetter.markdown, question.grid
    opening, figure, closing = statement_in_sequence(question)
    if question.part and question.part.letter != "a":
        # Every part's own words are its closing, which is printed beside its points.
        opening, closing = "", opening
    closing = f"{closing}\n\n{empty_table(question)}"
    lines = len(question.explanation) // _CHARACTERS_A_LINE + 3
    is_short = all(len(option.text) <= _SHORT_OPTION for option in question.options)
    return {
        "form": question.form,
        "heading": _heading(typesetter, question, variant, language),
        "is_part": question.part is not None,
        "points": write_points(question.points, language),
        "prompt": text(opening),
        "closing": text(closing),
        "outline": _outline(question, [opening, closing, *(o.text for o in question.options)]),
        "boxes": len(question.parts),
        "columns": len(grid.columns) if grid else 0,
        "figure": figure and {"file": typesetter.image(figure), "alt": figure.alt},
        "instruction": keys.instruction(question, language),
        "short": is_short,
        "calculated": question.form in _WORKED_OUT or (is_short and _has_numbers(question)),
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


def _heading(
    typesetter: Typesetter, question: Question, variant: Variant, language: Language
) -> dict[str, Any] | None:
    """The first part of a Pergunta has the heading of the whole, and the others have none."""
    if part := question.part:
        if part.letter != "a":
            return None
        (question,) = perguntas_of(one for one in variant.questions if one.pergunta == part.of)
    return {
        "id": question.id,
        "title": typesetter.markdown(question.title, inline=True),
        "points": write_points(question.points, language),
    }


def _outline(question: Question, texts: Sequence[str]) -> list[object]:
    """Versions of a question that agree in all of this differ in height by a few lines at most."""
    whole = "\n".join(texts)
    rows = whole.count("\n") + whole.count(r"\\")
    images = sorted(re.findall(rf"\({SCHEME}[^()]*\)", whole))
    return [question.id, rows, len(whole) // _CHARACTERS_IN_A_FEW_LINES, images]


def _has_numbers(question: Question) -> bool:
    """Whether its options are numbers, so that choosing one takes a calculation."""
    options = question.options
    return bool(options) and all(re.search(r"\d", option.text) for option in options)
