"""What follows from a question's form, whatever its kind."""

import unicodedata
from string import ascii_lowercase

from msgspec.structs import replace

from gabarito.core.messages import Language
from gabarito.core.records.result import share
from gabarito.core.records.variant import Question
from gabarito.core.text.numbers import rounded
from gabarito.selfcheck.answers import Format, write_answer

AS_ON_A_KEYBOARD = str.maketrans("\u2212\u2013\u2014\u2018\u2019\u201c\u201d", "---''\"\"")
"""Phones and word processors put in typographic dashes and quotes by themselves."""


def format_of(question: Question) -> Format:
    return Format(question.form, len(question.options), question.decimals)


def option_label(question: Question, position: int) -> str:
    return str(position + 1) if question.form == "true-false" else ascii_lowercase[position]


def key_of(question: Question, language: Language) -> str:
    """The right answer, as a student would type it in a notebook. A written question has none."""
    if question.form == "numeric":
        return f"{rounded(question.key, question.decimals):f}"
    if question.form == "text":
        return question.accepted[0]
    return write_answer(tuple(option.truth for option in question.options), question.form, language)


def text_to_compare(text: str, *, case_sensitive: bool) -> str:
    """Two answers in the text form are the same if this is. Accents and punctuation count."""
    text = " ".join(unicodedata.normalize("NFC", text).translate(AS_ON_A_KEYBOARD).split())
    return text if case_sensitive else text.lower()


def worth(question: Question, points: float) -> Question:
    """The question with other points, and its rubric scaled to them."""
    rubric = tuple(
        replace(part, points=share(part.points, points / question.points))
        for part in question.rubric
    )
    return replace(question, points=points, rubric=rubric)
