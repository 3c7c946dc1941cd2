"""`marks.csv`, the one file that people write. A run only ever adds rows to it."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gabarito.classroom.job import checksum
from gabarito.errors import UserError
from gabarito.files import write_file
from gabarito.intake.identity import listing
from gabarito.intake.roster import Roster, read_id
from gabarito.intake.spelling import decode, fold, tidy
from gabarito.intake.tables import Row, Table, read_table
from gabarito.records.submission import Submission
from gabarito.reports.tables import csv_file
from gabarito.selfcheck.phrase import Language
from gabarito.text.numbers import write_number

_COLUMNS = {
    "student": ("student", "aluno", "estudante", "matrícula", "student id"),
    "name": ("name", "nome"),
    "item": ("item", "question", "questão"),
    "mark": ("mark", "nota", "score"),
    "out_of": ("out_of",),
    "reason": ("reason", "motivo", "comment"),
    "about": ("about",),
    "made_for": ("made_for",),
}
_REQUIRED = ("student", "item", "mark", "reason")
_SPOILT_ID = re.compile(r"\d[.,]?\d*E\+\d+|'.*|.*\?.*", re.IGNORECASE)
_NUMBER = re.compile(r"[+-]?(\d{1,9}([.,]\d{0,20})?|[.,]\d{1,20})")
_EXCERPT = 100
COPIED_ROW = "If you copied it, empty its out_of and made_for."


class Slot(NamedTuple):
    """A mark that is wanted from a person."""

    student: str
    name: str
    item: str
    out_of: float | None
    about: str
    fingerprint: str


@dataclass(frozen=True)
class Entry:
    """A row, with its student found and the rest as typed."""

    number: int
    """As a spreadsheet numbers its rows."""
    line: int
    place: str
    student: str
    item: str
    mark: str
    out_of: str
    reason: str
    fingerprint: str


def read_entries(path: Path, submissions: Sequence[Submission]) -> list[Entry]:
    if not path.exists():
        return []
    table, everyone = read_table(path, _COLUMNS, _REQUIRED), Roster.of(submissions)
    tags = {_tag(student.id): student.id for student in everyone.students}
    numbers = {row.line: number for number, row in enumerate(table.rows, 1)}
    entries = []
    for row in table.records:
        item, mark, out_of, reason, made_for = (
            table.get(row, key) for key in ("item", "mark", "out_of", "reason", "made_for")
        )
        tag, _, fingerprint = made_for.lower().rpartition("-")
        try:
            student = _student(table, row, everyone, tags, tag)
        except UserError:
            # An empty row of a student who has since left is no reason to stop.
            if mark:
                raise
            continue
        if mark and tags.get(tag, student) != student:
            raise UserError(
                f"{table.place(row)}: this row was made for {tags[tag]}, not {student}. "
                f"If only some columns were sorted, undo that. {COPIED_ROW}"
            )
        where = numbers[row.line], row.line, table.place(row)
        entries.append(Entry(*where, student, item, mark, out_of, reason, fingerprint))
    return entries


def _tag(student: str) -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number."""
    return f"s{checksum(student)[:10]}"


def _student(table: Table, row: Row, everyone: Roster, tags: Mapping[str, str], tag: str) -> str:
    typed = table.get(row, "student")
    if _tag(typed) in tags:
        return typed
    # A spreadsheet saves a long id as 2,02E+11, and a letter that its encoding lacks as "?".
    if tag in tags and _SPOILT_ID.fullmatch(typed):
        return tags[tag]
    found = [student.id for student in everyone.find(read_id(table, row, "student"))]
    if tags.get(tag) in found:
        return tags[tag]
    if len(found) == 1:
        return found[0]
    problem = f"could be {listing(found)}" if found else "is nobody in this class"
    raise UserError(
        f"{table.place(row)}: '{typed}' {problem}. Write the student as the first column of "
        "grades.csv does, and grade the whole class with the same roster as before."
    )


def add_slots(
    path: Path,
    slots: Sequence[Slot],
    present: Mapping[tuple[str, str, str], Entry],
    language: Language,
) -> dict[tuple[str, str], int]:
    """Give each slot a row, unless it has one. Returns their numbers, by student and item."""
    numbers, new = {}, []
    for slot in slots:
        key = slot.student, fold(slot.item)
        entry = present.get((*key, slot.fingerprint)) or present.get((*key, ""))
        if entry and (entry.mark or _has_same_points(entry, slot)):
            numbers[slot.student, slot.item] = entry.number
        else:
            new.append(slot)
    if not path.exists():
        # A Brazilian Excel splits only at semicolons, and any Excel needs the mark to read UTF-8.
        header = csv_file([list(_COLUMNS)], ";" if language == "pt" else ",")
        write_file(path, "\ufeff".encode() + header)
    if new:
        first = _append(path, new)
        numbers |= {(slot.student, slot.item): number for number, slot in enumerate(new, first)}
    return numbers


def _has_same_points(entry: Entry, slot: Slot) -> bool:
    """After its points are corrected, an empty row would be marked on the wrong scale."""
    if slot.out_of is None or not _NUMBER.fullmatch(entry.out_of):
        return True
    return math.isclose(read_number(entry, entry.out_of), slot.out_of, rel_tol=1e-6)


def read_number(entry: Entry, text: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise UserError(f"{entry.place}: '{text}' is not a number. Write one such as 1.5 or 1,5.")
    return float(text.replace(",", "."))


def _append(path: Path, slots: Sequence[Slot]) -> int:
    # Read again, since it may have been saved while the class was being graded.
    table = read_table(path, _COLUMNS, _REQUIRED)
    if not table.separator:
        raise UserError(f"{path}: is a workbook, though named .csv. Save it as CSV.")
    keys = {index: key for key, index in table.columns.items()}
    locale: Language = "pt" if table.separator == ";" else "en"
    rows = []
    for slot in slots:
        about = tidy(slot.about[: 4 * _EXCERPT])
        cells = {
            "student": slot.student,
            "name": slot.name,
            "item": slot.item,
            "out_of": "" if slot.out_of is None else write_number(slot.out_of, locale),
            "about": about if len(about) <= _EXCERPT else f"{about[:_EXCERPT]}...",
            "made_for": f"{_tag(slot.student)}-{slot.fingerprint}",
        }
        rows.append([cells.get(keys.get(i, ""), "") for i in range(len(table.header.cells))])
    text = decode(path.read_bytes()) or ""
    text += "" if text.endswith(("\n", "\r")) else "\r\n"
    write_file(path, text.encode("utf-8-sig") + csv_file(rows, table.separator))
    return len(table.rows) + 1
