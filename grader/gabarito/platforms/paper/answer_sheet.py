"""Answers to a paper exam, typed into a table with one row for each student."""

import re
from collections.abc import Iterable
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, phrase
from gabarito.core.records.submission import Submission
from gabarito.core.records.variant import Variant
from gabarito.core.text.numbers import write_number
from gabarito.gradebook.job import checksum
from gabarito.intake import wording
from gabarito.intake.contents import Typed
from gabarito.intake.identity import Delivery, identify
from gabarito.intake.roster import (
    EMAIL_TITLES,
    ID_TITLES,
    NAME_COLUMNS,
    Roster,
    is_total,
    read_id,
    read_person,
)
from gabarito.intake.spelling import fold, id_key
from gabarito.intake.tables import Number, Row, Table, read_table
from gabarito.items.forms import item_label, numbered_items


class Version(NamedTuple):
    variant: str
    questions: tuple[str, ...]
    """Their ids, in the order printed."""
    labels: tuple[str, ...]
    """As on the answer grid: 1, 2a, 2b."""


_Columns = dict[tuple[int, str], int]

_COLUMNS = {
    "id": ID_TITLES + EMAIL_TITLES,
    **NAME_COLUMNS,
    "version": (
        "Versão",
        "Version",
        "Versão da prova",
        "Variante",
        "Variant",
        "Tipo",
        "Prova",
        "Examen",
    ),
    "answers": ("Respostas", "Answers", "Respuestas"),
}
_QUESTION = re.compile(
    r"(?:q|p|questao|question|pergunta|pregunta|item|resposta|respuesta|answer)?0*(\d{1,4}[a-z]?)"
)


def version_of(variant: Variant) -> Version:
    labels = tuple(item_label(*numbered) for numbered in numbered_items(variant.questions))
    return Version(variant.id, tuple(item.id for item in variant.questions), labels)


def column_of(label: str) -> tuple[int, str]:
    """Question 2 of one version shares its column with part 2a of another."""
    number = label.rstrip(ascii_lowercase)
    return int(number), label.removeprefix(number) or "a"


def column_titles(versions: Iterable[Version]) -> list[str]:
    """Enough for every version, since a draw may give questions with more or fewer parts."""
    labels = sorted({label for version in versions for label in version.labels})
    titles = {column_of(label): label for label in labels}
    return [titles[column] for column in sorted(titles)]


def read_answer_sheet(
    path: Path, versions: dict[str, Version], language: Language, roster: Roster | None = None
) -> list[Submission]:
    """`versions` is keyed by the label printed on each paper: a number, or a student's id."""
    table = read_table(path, _COLUMNS, [("id", "name", "first"), "version"])
    columns = _question_columns(table, column_titles(versions.values()))
    labelled = {version.variant: version for version in versions.values()} | versions
    index: dict[str, set[Version]] = {}
    for label, version in labelled.items():
        index.setdefault(_label_key(label), set()).add(version)
    deliveries = []
    for row in table.records:
        if is_total(row):
            continue
        typed = Typed(*read_person(table, row))
        label = read_id(table, row, "version")
        found = {labelled[label]} if label in labelled else index.get(_label_key(label), set())
        submission = _submission(table, row, columns, label, found, language)
        deliveries.append(Delivery(submission, typed, fallback=f"line {row.line}"))
        if not any(typed):
            deliveries[-1].notices.append(phrase("This row names no student."))
    if not deliveries:
        raise UserError(f"{path}: has no answers. Put one student on each row under the header.")
    return identify(deliveries, roster)


def _label_key(label: str) -> str:
    return re.sub(r"^(versao|version|v)?0*(?=\d)", "", id_key(label))


def _question_columns(table: Table, titles: list[str]) -> _Columns:
    """Where questions 1, 2, 3... are. Empty if one column holds all the answers."""
    numbered = sorted(
        (column_of(found[1]), found[1], index)
        for index, title in enumerate(table.header.cells)
        if (found := _QUESTION.fullmatch(fold(title)))
    )
    wanted = [] if "answers" in table.columns else list(map(column_of, titles))
    if [column for column, _, _ in numbered] != wanted:
        given = ", ".join(title for _, title, _ in numbered) or "none"
        raise UserError(
            f"{table.place(table.header)}: the exam has {len(titles)} questions, and the header "
            f"has columns for {given}. Give either one column for each, titled "
            f"{', '.join(titles)}, or only one titled 'answers'."
        )
    return {column: index for column, _, index in numbered}


def _submission(
    table: Table, row: Row, columns: _Columns, label: str, found: set[Version], language: Language
) -> Submission:
    blank = Submission(f"{table.path.name}:{row.line}", student="")
    cells = [row.at(index) for index in columns.values()] or [table.get(row, "answers")]
    if not label and not any(cells):
        return replace(blank, status="missing", problem=wording.MISSING)
    unreadable = replace(blank, status="unreadable", file_checksums=checksum(repr((label, cells))))
    if len(found) != 1:
        problem = phrase(
            "The exam's version (“{version}”) is blank or does not exist.", version=label
        )
        return replace(unreadable, problem=problem)
    ((variant, questions, labels),) = found
    # In the release's language, the decimal mark is never read as a thousands separator.
    answers = [write_number(float(c), language) if isinstance(c, Number) else c for c in cells]
    if columns:
        by_column = dict(zip(columns, answers, strict=True))
        answers = [by_column.pop(column_of(label)) for label in labels]
        # What is left was typed under a question or a part that this version lacks.
        answers += filter(None, by_column.values())
    else:
        answers = _split(answers[0], len(questions))
    if len(answers) < len(questions) or any(answers[len(questions) :]):
        problem = phrase(
            "{given} answers were typed in, but the exam has {expected} questions.",
            given=len(answers),
            expected=len(questions),
        )
        return replace(unreadable, problem=problem)
    typed_answers = dict(zip(questions, answers, strict=False))
    return replace(blank, typed_answers=typed_answers, variant=variant)


def _split(text: str, count: int) -> list[str]:
    if not text:
        return [""] * count
    return [answer.strip() for answer in text.split("|" if "|" in text or count == 1 else ";")]
