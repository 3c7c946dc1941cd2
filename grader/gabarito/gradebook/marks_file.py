"""`marks.csv`, in which people type their marks. A run only ever adds rows to it."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gabarito.core.csv_files import csv_file
from gabarito.core.errors import UserError
from gabarito.core.files import write_file
from gabarito.core.messages import ENGLISH, Language, listing, say
from gabarito.core.records.result import ItemResult, Result
from gabarito.core.records.submission import Submission
from gabarito.core.text.numbers import list_separator, write_number
from gabarito.gradebook.job import checksum
from gabarito.gradebook.marks import TOTAL, VARIANT, Mark, Role, digest_of_work
from gabarito.intake.roster import Roster, read_id
from gabarito.intake.spelling import decode_text, fold, tidy
from gabarito.intake.tables import Row, Table, read_table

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
SPOILT_ID = re.compile(r"\d[.,]?\d*E\+\d+|'.*|.*\?.*", re.IGNORECASE)
_NUMBER = re.compile(r"[+-]?(\d{1,9}([.,]\d{0,20})?|[.,]\d{1,20})")
_EXCERPT = 100
COPIED_ROW = "If you copied it, empty its out_of and made_for."


class WantedMark(NamedTuple):
    """A mark that is wanted from a person."""

    student: str
    name: str
    item: str
    out_of: float | None
    about: str
    work_digest: str


@dataclass(frozen=True)
class MarkRow:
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
    work_digest: str


def read_mark_rows(path: Path, submissions: Sequence[Submission]) -> list[MarkRow]:
    if not path.exists():
        return []
    table, everyone = read_table(path, _COLUMNS, _REQUIRED), Roster.of(submissions)
    tags = {_tag(student.id): student.id for student in everyone.students}
    numbers = {row.line: number for number, row in enumerate(table.rows, 1)}
    found_rows = []
    for row in table.records:
        item, mark, out_of, reason, made_for = (
            table.get(row, key) for key in ("item", "mark", "out_of", "reason", "made_for")
        )
        tag, _, work_digest = made_for.lower().rpartition("-")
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
        found_rows.append(MarkRow(*where, student, item, mark, out_of, reason, work_digest))
    return found_rows


def _tag(student: str) -> str:
    """Names a student in `made_for`. The letter keeps it from looking like a number."""
    return f"s{checksum(student)[:10]}"


def _student(table: Table, row: Row, everyone: Roster, tags: Mapping[str, str], tag: str) -> str:
    typed = table.get(row, "student")
    if _tag(typed) in tags:
        return typed
    # A spreadsheet saves a long id as 2,02E+11, and a letter that its encoding lacks as "?".
    if tag in tags and SPOILT_ID.fullmatch(typed):
        return tags[tag]
    found = [student.id for student in everyone.find(read_id(table, row, "student"))]
    if tags.get(tag) in found:
        return tags[tag]
    if len(found) == 1:
        return found[0]
    problem = f"could be {listing(found)(ENGLISH)}" if found else "is nobody in this class"
    raise UserError(
        f"{table.place(row)}: '{typed}' {problem}. Write the student as the first column of "
        "grades.csv does, and grade the whole class with the same roster as before."
    )


def wanted_marks(
    results: Sequence[Result], written: Iterable[tuple[Result, ItemResult]], language: Language
) -> list[WantedMark]:
    """Every mark that only a person can give."""

    def wanted(
        result: Result, item: str, role: Role, out_of: float | None, about: str
    ) -> WantedMark:
        digest = digest_of_work(result, item, role)
        return WantedMark(result.student, result.name, item, out_of, about, digest)

    found = [wanted(r, i.id, "written", i.max_score, i.given or i.message) for r, i in written]
    for result in results:
        if result.status in ("unreadable", "wrong_assignment"):
            found.append(wanted(result, TOTAL, "total", result.max_score, " ".join(result.notes)))
        elif result.status == "pending" and not result.variant:
            about = say(language, "Type the label or id of its variant as the mark.")
            found.append(wanted(result, VARIANT, "variant", None, about))
    return found


def add_rows(
    path: Path,
    wanted: Sequence[WantedMark],
    rows: Sequence[MarkRow],
    marks: Iterable[Mark],
    language: Language,
) -> dict[tuple[str, str], int]:
    """Give each wanted mark a row if it has none. Returns their numbers, by student and item."""
    # A row that has been filled in is for the work that its mark is for.
    digests = {mark.line: mark.work_digest for mark in marks}
    present = {
        (row.student, fold(row.item), digests.get(row.line, row.work_digest)): row
        for row in sorted(rows, key=lambda row: bool(row.mark))
    }
    numbers, new = {}, []
    for one in wanted:
        key = one.student, fold(one.item)
        row = present.get((*key, one.work_digest)) or present.get((*key, ""))
        if row and (row.mark or _has_same_points(row, one)):
            numbers[one.student, one.item] = row.number
        else:
            new.append(one)
    if not path.exists():
        # Excel reads a file as UTF-8 only if it starts with a byte order mark.
        header = csv_file([list(_COLUMNS)], list_separator(language))
        write_file(path, "\ufeff".encode() + header)
    if new:
        first = _append(path, new)
        numbers |= {(one.student, one.item): number for number, one in enumerate(new, first)}
    return numbers


def _has_same_points(row: MarkRow, one: WantedMark) -> bool:
    """After its points are corrected, an empty row would be marked on the wrong scale."""
    if one.out_of is None or not _NUMBER.fullmatch(row.out_of):
        return True
    return math.isclose(read_number(row, row.out_of), one.out_of, rel_tol=1e-6)


def read_number(row: MarkRow, text: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise UserError(f"{row.place}: '{text}' is not a number. Write one such as 1.5 or 1,5.")
    return float(text.replace(",", "."))


def _append(path: Path, wanted: Sequence[WantedMark]) -> int:
    # Read again, since it may have been saved while the class was being graded.
    table = read_table(path, _COLUMNS, _REQUIRED)
    if not table.separator:
        raise UserError(f"{path}: is a workbook, though named .csv. Save it as CSV.")
    keys = {index: key for key, index in table.columns.items()}
    mark = "," if table.separator == ";" else "."
    rows = []
    for one in wanted:
        about = tidy(one.about[: 4 * _EXCERPT].partition("![](data:")[0])
        cells = {
            "student": one.student,
            "name": one.name,
            "item": one.item,
            "out_of": ""
            if one.out_of is None
            else write_number(one.out_of, ENGLISH).replace(".", mark),
            "about": about if len(about) <= _EXCERPT else f"{about[:_EXCERPT]}...",
            "made_for": f"{_tag(one.student)}-{one.work_digest}",
        }
        rows.append([cells.get(keys.get(i, ""), "") for i in range(len(table.header.cells))])
    text = decode_text(path.read_bytes()) or ""
    text += "" if text.endswith(("\n", "\r")) else "\r\n"
    write_file(path, text.encode("utf-8-sig") + csv_file(rows, table.separator))
    return len(table.rows) + 1
