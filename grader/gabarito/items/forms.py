"""What follows from a question's form, whatever its kind."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple

from msgspec.structs import replace

from gabarito.core.messages import Language
from gabarito.core.records.result import share, total
from gabarito.core.records.variant import Figure, Question
from gabarito.core.text.numbers import rounded
from gabarito.core.text.tables import markdown_table
from gabarito.selfcheck.answers import Format, write_answer, write_matching, write_table

AS_ON_A_KEYBOARD = str.maketrans("\u2212\u2013\u2014\u2018\u2019\u201c\u201d", "---''\"\"")
"""Phones and word processors put in typographic dashes and quotes by themselves."""


def format_of(question: Question) -> Format:
    if grid := question.grid:
        return Format(question.form, 0, question.decimals, len(grid.rows), len(grid.columns))
    if question.form == "matching":
        return Format(question.form, len(question.parts[0].options), rows=len(question.parts))
    variables = tuple(name for name, _ in question.samples)
    return Format(question.form, len(question.options), question.decimals, variables=variables)


def option_label(question: Question, position: int) -> str:
    return str(position + 1) if question.form == "true-false" else ascii_lowercase[position]


def key_of(question: Question, language: Language) -> str:
    """The right answer, as a student would type it in a notebook. A written question has none."""
    if question.form == "numeric":
        return f"{rounded(question.key, question.decimals):f}"
    if question.form in ("text", "formula"):
        return question.accepted[0]
    if question.form == "numbers":
        return write_table([key_of(cell, language) for cell in question.parts], format_of(question))
    if question.form == "matching":
        return write_matching([key_of(row, language)[0] for row in question.parts])
    return write_answer(tuple(option.truth for option in question.options), question.form, language)


def table_of(question: Question, cells: Sequence[str]) -> str:
    """A table of numbers in Markdown, with its labels, and with these texts in its cells."""
    assert question.grid
    labels, width = question.grid.rows, len(question.grid.columns)
    rows = [[label, *cells[n * width : (n + 1) * width]] for n, label in enumerate(labels)]
    rows = [["", *question.grid.columns], ["---", *[":---:"] * width], *rows]
    return markdown_table(row if any(labels) else row[1:] for row in rows)


def empty_table(question: Question) -> str:
    """What each of a table's numbers stands for, if its rows or columns have labels."""
    if not question.grid or not any((*question.grid.rows, *question.grid.columns)):
        return ""
    return table_of(question, "?" * len(question.parts))


def cell_label(question: Question, index: int) -> str:
    """The labels of a cell's row and column. Empty if they have none."""
    assert question.grid
    row, column = divmod(index, len(question.grid.columns))
    return " · ".join(filter(None, [question.grid.rows[row], question.grid.columns[column]]))


def text_to_compare(text: str, *, case_sensitive: bool) -> str:
    """Two answers in the text form are the same if this is. Accents and punctuation count."""
    text = " ".join(unicodedata.normalize("NFC", text).translate(AS_ON_A_KEYBOARD).split())
    return text if case_sensitive else text.lower()


def worth(question: Question, points: float) -> Question:
    """The question with other points, and its rubric and its parts scaled to them."""

    def scaled(part: float, count: int) -> float:
        # An ungraded question has no proportions to keep.
        return share(part, points / question.points) if question.points else points / count

    rubric = tuple(
        replace(line, points=scaled(line.points, len(question.rubric))) for line in question.rubric
    )
    shares = [scaled(part.points, len(question.parts)) for part in question.parts[:-1]]
    # The last part takes what rounding has left, so that the parts add up exactly.
    shares.append(total([points, -total(shares)]))
    parts = tuple(map(worth, question.parts, shares))
    return replace(question, points=points, rubric=rubric, parts=parts)


def as_judged(question: Question) -> Question:
    """An ungraded question is judged as if it had a point, since scores tell right from wrong."""
    return question if question.points else worth(question, 1.0)


def with_opening(question: Question, paragraph: str) -> Question:
    """With a paragraph above its prompt, or above the stem of its parts."""
    part = question.part and replace(question.part, stem=f"{paragraph}\n\n{question.part.stem}")
    parts = tuple(with_opening(each, paragraph) if each.part else each for each in question.parts)
    return replace(question, prompt=f"{paragraph}\n\n{question.prompt}", part=part, parts=parts)


def items_of(question: Question) -> tuple[Question, ...]:
    """What a variant holds for a drawn Pergunta: itself, or each of its parts."""
    if question.form != "parts":
        return (question,)
    return tuple(replace(part, figure=question.figure) for part in question.parts)


def perguntas_of(items: Iterable[Question]) -> tuple[Question, ...]:
    """The inverse of `items_of`, for all of a variant's questions."""
    found = []
    for name, group in groupby(items, key=lambda item: item.pergunta):
        first, *_ = parts = tuple(group)
        if first.part:
            title, points = first.title.removesuffix(" (a)"), total(part.points for part in parts)
            whole = Question(name, "parts", "parts", title, first.part.stem, points)
            first = replace(whole, figure=first.figure, parts=parts)
        found.append(first)
    return tuple(found)


def numbered_items(items: Iterable[Question]) -> list[tuple[int, Question]]:
    """Each with its number in the handout. The parts of a Pergunta share one."""
    groups = enumerate(groupby(items, key=lambda item: item.pergunta), 1)
    return [(number, item) for number, (_, group) in groups for item in group]


def item_label(number: int, item: Question) -> str:
    """As on an answer sheet: 1, 2a, 2b, 3."""
    return f"{number}{item.part.letter if item.part else ''}"


class Statement(NamedTuple):
    """A question's words and figure, in the order in which they are shown."""

    opening: str
    figure: Figure | None
    closing: str = ""


def statement_in_sequence(question: Question) -> Statement:
    """Where the parts of a Pergunta follow one another, only the first shows the stem."""
    if not (part := question.part):
        return Statement(question.prompt, question.figure)
    if part.letter == "a":
        return Statement(part.stem, question.figure, part.prompt)
    return Statement(part.prompt, None)


def with_drift_accepted(question: Question) -> Question:
    """For exports that cannot follow errors: widen the tolerance for rounded earlier keys."""
    following = question.part and question.part.following
    if not (following and following.drift):
        return question
    cells = tuple(replace(c, tolerance=c.tolerance + following.drift) for c in question.parts)
    return replace(question, tolerance=question.tolerance + following.drift, parts=cells)
