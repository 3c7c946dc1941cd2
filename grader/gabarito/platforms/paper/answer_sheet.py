"""Answers to a paper exam, typed into a table with one row for each student."""

import re
from pathlib import Path

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, phrase
from gabarito.core.records.submission import Submission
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

Version = tuple[str, tuple[str, ...]]
"""A variant's id, and its questions' ids in the order printed."""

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
    r"(?:q|p|questao|question|pergunta|pregunta|item|resposta|respuesta|answer)?0*(\d{1,4})"
)


def read_answer_sheet(
    path: Path, versions: dict[str, Version], language: Language, roster: Roster | None = None
) -> list[Submission]:
    """`versions` is keyed by the label printed on each paper: a number, or a student's id."""
    table = read_table(path, _COLUMNS, [("id", "name", "first"), "version"])
    columns = _question_columns(table, max(len(questions) for _, questions in versions.values()))
    labelled = {version[0]: version for version in versions.values()} | versions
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


def _question_columns(table: Table, count: int) -> list[int]:
    """Where questions 1, 2, 3... are. Empty if one column holds all the answers."""
    numbered = sorted(
        (int(found[1]), index)
        for index, title in enumerate(table.header.cells)
        if (found := _QUESTION.fullmatch(fold(title)))
    )
    numbers = [number for number, _ in numbered]
    if numbers != ([] if "answers" in table.columns else list(range(1, count + 1))):
        raise UserError(
            f"{table.place(table.header)}: the exam has {count} questions, and the header has "
            f"columns for {', '.join(map(str, numbers)) or 'none'}. Give either one column for "
            f"each, titled 1 to {count}, or only one titled 'answers'."
        )
    return [index for _, index in numbered]


def _submission(
    table: Table, row: Row, columns: list[int], label: str, found: set[Version], language: Language
) -> Submission:
    blank = Submission(f"{table.path.name}:{row.line}", student="")
    cells = [row.at(index) for index in columns] or [table.get(row, "answers")]
    if not label and not any(cells):
        return replace(blank, status="missing", problem=wording.MISSING)
    unreadable = replace(blank, status="unreadable", file_checksums=checksum(repr((label, cells))))
    if len(found) != 1:
        problem = phrase(
            "The exam's version (“{version}”) is blank or does not exist.", version=label
        )
        return replace(unreadable, problem=problem)
    ((variant, questions),) = found
    # In the release's language, the decimal mark is never read as a thousands separator.
    answers = [write_number(float(c), language) if isinstance(c, Number) else c for c in cells]
    if not columns:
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
