"""Filling in the TA's own Moodle worksheet or Canvas gradebook."""

import csv
import html
import io
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from gabarito.errors import UserError
from gabarito.intake.identity import listing
from gabarito.intake.roster import Roster, Student
from gabarito.intake.spelling import fold, id_key
from gabarito.intake.tables import Number, Row, Table
from gabarito.records.release import Release
from gabarito.records.result import Result
from gabarito.release.store import StoredRelease
from gabarito.reports.feedback import Level, feedback_of
from gabarito.reports.tables import counted, final_score, who
from gabarito.reports.wording import LABELS
from gabarito.text.numbers import rounded, write_number

_ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)")
_MAXIMUM = re.compile(r"(\d{1,3}(?:[., ]\d{3})+(?=[.,]\d\d$)|\d{1,6})(?:([.,])(\d\d?|\d{4,5}))?")
_OUR_COMMENT = re.compile(r"\[Gabarito: [^\[\]]*\]")
_NO_BRACKETS = str.maketrans("[]", "()")


class Maximum(NamedTuple):
    points: Decimal
    decimal_mark: str

    def grade(self, score: float, out_of: float) -> str:
        scaled = min(rounded(score / out_of * float(self.points), 2), self.points)
        return f"{scaled:f}".replace(".", self.decimal_mark)


@dataclass(frozen=True)
class Gradebook:
    roster: Roster
    table: Table
    grade: int
    comment: int | None
    maxima: dict[int, Maximum]
    """By line."""


class Filled(NamedTuple):
    content: bytes
    outline: str
    notices: list[str]


def as_gradebook(roster: Roster, release: Release, column: str | None) -> Gradebook:
    table = roster.table
    assert table
    if roster.lms == "Canvas":
        return _canvas(roster, table, release, column)
    if not roster.lms:
        raise UserError(
            f"{table.path}: is neither Moodle's grading worksheet (with Identifier and Grade) nor "
            "Canvas's gradebook (with Student, ID and Section). Give it as it was downloaded."
        )
    if column:
        raise UserError(f"{table.path}: Moodle's worksheet has one grade. Drop --gradebook-column.")
    grade = _column(table, "Grade", "Nota")
    maximum = _column(table, "Maximum grade", "Nota máxima")
    if grade is None or maximum is None:
        raise UserError(
            f"{table.place(table.header)}: needs one column 'Grade' and one 'Maximum Grade'. Set "
            "the assignment's grade type to Point, and download the worksheet again."
        )
    rows = [row for row in table.rows if row.line in roster.by_line]
    maxima = {row.line: _maximum(table, row, maximum) for row in rows}
    comment = _column(table, "Feedback comments", "Comentários de feedback")
    return Gradebook(roster, table, grade, comment, maxima)


def _column(table: Table, *titles: str) -> int | None:
    wanted = set(map(fold, titles))
    found = [index for index, title in enumerate(table.header.cells) if fold(title) in wanted]
    return found[0] if len(found) == 1 else None


def _canvas(roster: Roster, table: Table, release: Release, column: str | None) -> Gradebook:
    titles = (table.header.at(index) for index in range(len(table.header.cells)))
    assignments = {
        index: found
        for index, title in enumerate(titles)
        if (found := _ASSIGNMENT.fullmatch(title))
    }
    names = {fold(column)} if column else {fold(release.title), fold(release.name)}
    chosen = [
        index
        for index, found in assignments.items()
        if names & {fold(found[0]), fold(found["title"]), found["id"]}
        or (len(assignments) == 1 and not column)
    ]
    if len(chosen) != 1:
        options = listing((f"'{found[0]}'" for found in assignments.values()), 40)
        raise UserError(
            f"{table.place(table.header)}: say which assignment to fill in, with "
            f"--gradebook-column and its title or number. It has {options or 'none'}."
        )
    for row in table.records:
        if fold(table.get(row, "name")) in ("pointspossible", "pontospossiveis"):
            maxima = dict.fromkeys(roster.by_line, _maximum(table, row, chosen[0]))
            return Gradebook(roster, table, chosen[0], None, maxima)
    raise UserError(f"{table.path}: has no 'Points Possible' row. Export the gradebook again.")


def _maximum(table: Table, row: Row, column: int) -> Maximum:
    cell = row.at(column)
    if found := _MAXIMUM.fullmatch(cell):
        points = Decimal(f"{fold(found[1])}.{found[3] or 0}")
        # Moodle takes a point in every language, so it serves where the maximum shows no mark.
        if points:
            return Maximum(points, "." if isinstance(cell, Number) else found[2] or ".")
    raise UserError(
        f"{table.place(row)}: the maximum grade, '{cell}', is not a number above zero such as "
        "100.00 or 100,00. Set the assignment's points, and download this file again."
    )


def fill(
    book: Gradebook, roster: Roster, results: Sequence[Result], comment: Callable[[Result], str]
) -> Filled:
    """`roster` is the one that named the results. A cell with no final score stays as it was."""
    joined = _join(book.roster, roster, counted(results))
    width, rows = len(book.table.header.cells), [list(book.table.header.cells)]
    filled, cases = 0, defaultdict(list)
    for row in book.table.records:
        cells = [*row.cells, *[""] * width][:width]
        rows.append(cells)
        if not (student := book.roster.by_line.get(row.line)):
            continue
        if not (result := joined.get(student)):
            cases["Left empty in the gradebook, with no submission that is surely theirs"].append(
                student.name or student.id
            )
            continue
        score, old = final_score(result), row.at(book.grade)
        if old.upper() == "EX":
            cases["Excused in the gradebook, and left so"].append(who(result))
        elif score is not None and result.max_score:
            cells[book.grade] = book.maxima[row.line].grade(score, result.max_score)
            filled += 1
            if _figure(old) not in ("", "-", _figure(cells[book.grade])):
                cases["The gradebook had another grade, now replaced"].append(who(result))
        elif old not in ("", "-"):
            cases["No final score, so the gradebook's own grade stays"].append(who(result))
        if book.comment is not None:
            theirs = _OUR_COMMENT.sub("", cells[book.comment]).strip()
            ours = html.escape(comment(result), quote=False).translate(_NO_BRACKETS)
            cells[book.comment] = f"{theirs} [Gabarito: {ours}]".strip()
    placed = {result.student for result in joined.values()}
    strays = [who(r) for r in counted(results) if r.source and r.student not in placed]
    notices = [
        f"{case}: {listing(names, 12)}."
        for case, names in (*cases.items(), ("Handed in, but not in the gradebook", strays))
        if names
    ]
    text = io.StringIO()
    # Moodle expects commas by default. Canvas writes semicolons where commas are decimal.
    keeps_semicolons = book.roster.lms == "Canvas" and book.table.separator == ";"
    csv.writer(text, delimiter=";" if keeps_semicolons else ",").writerows(rows)
    outline = f"{filled} of {len(book.maxima)} grades under '{book.table.header.at(book.grade)}'"
    return Filled(text.getvalue().encode("utf-8-sig"), outline, notices)


def _figure(grade: str) -> str:
    return re.sub(r"\.0*$|(\.\d*?)0+$", r"\1", grade.replace(",", "."))


def _join(book: Roster, roster: Roster, results: Sequence[Result]) -> dict[Student, Result]:
    listed = {student.id: student for student in roster.students}
    claims = defaultdict(list)
    for result in results:
        known = listed.get(result.student)
        found = [known] if known and book is roster else _rows_for(result, known, book, roster)
        if len(found) == 1:
            claims[found[0]].append(result)
    joined = {}
    for student, rivals in claims.items():
        rivals = [result for result in rivals if result.source] or rivals
        if len(rivals) == 1:
            joined[student] = rivals[0]
    return joined


def _rows_for(result: Result, known: Student | None, book: Roster, roster: Roster) -> list[Student]:
    if (found := book.with_lms_id(result.lms_id)) or not known:
        return found
    for text in (known.school_id, known.email, known.login):
        if found := book.with_id(text):
            return found
    if result.lms_id or len(roster.with_name(known.name)) != 1:
        return []
    named = book.with_name(known.name)
    ids = {id_key(one.school_id) for one in (known, *named)} - {""}
    return named if len(ids) < 2 else []


def comment_on(stored: StoredRelease, level: Level, result: Result) -> str:
    """The head of the student's feedback page, and no more."""
    feedback, language = feedback_of(stored, result, level), stored.release.language
    parts = []
    if feedback.score is not None and feedback.max_score:
        label = LABELS["tasks_total" if feedback.withholds else "total"](language)
        score, most = (write_number(n, language) for n in (feedback.score, feedback.max_score))
        parts.append(f"{label}: {score} / {most}.")
    if feedback.withholds:
        parts.append(LABELS["withheld"](language))
    elif result.items and result.status != "graded":
        parts.append(LABELS["pending"](language))
    return " ".join([*parts, *result.notes])
