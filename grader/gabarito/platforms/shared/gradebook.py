"""Filling in the gradebook that a TA downloaded from an LMS."""

import csv
import html
import io
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from gabarito.core.errors import UserError
from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.messages import Message, long_listing, phrase
from gabarito.core.records.result import Result, counted, final_score, who
from gabarito.core.text.numbers import rounded, write_number
from gabarito.intake.roster import Roster, Student
from gabarito.intake.spelling import fold, id_key
from gabarito.intake.tables import Number, Row, Table
from gabarito.release.stored import StoredRelease
from gabarito.reports.feedback import feedback_of
from gabarito.reports.wording import LABELS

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
    """`grade` and `comment` are the positions of those columns."""
    maxima: dict[int, Maximum]
    """By line."""
    separator: str = ","
    """The one that the LMS expects back."""
    left_out: frozenset[int] = frozenset()
    """The columns that must not go back, where an old value would replace a newer one."""


class FilledRow(NamedTuple):
    cells: list[str]
    has_our_grade: bool = False


class Filled(NamedTuple):
    rows: list[FilledRow]
    """Those under the header."""
    outline: str
    notices: list[Message]


def read_maximum(table: Table, row: Row, column: int) -> Maximum:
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


_NOT_SURELY_THEIRS = phrase("Left empty in the gradebook, with no submission that is surely theirs")
_EXCUSED = phrase("Excused in the gradebook, and left so")
_REPLACED = phrase("The gradebook had another grade, now replaced")
_KEPT = phrase("No final score, so the gradebook's own grade stays")
_NOT_LISTED = phrase("Handed in, but not in the gradebook")


def fill(
    book: Gradebook, roster: Roster, results: Sequence[Result], comment: Callable[[Result], str]
) -> Filled:
    """`roster` is the one that named the results. A cell with no final score stays as it was."""
    joined = join(book.roster, roster, counted(results))
    width, rows, cases = len(book.table.header.cells), [], defaultdict(list)
    for row in book.table.records:
        cells = [*row.cells, *[""] * width][:width]
        rows.append(FilledRow(cells))
        if not (student := book.roster.by_line.get(row.line)):
            continue
        if not (result := joined.get(student)):
            cases[_NOT_SURELY_THEIRS].append(student.name or student.id)
            continue
        grade, case = _new_grade(row.at(book.grade), result, book.maxima[row.line])
        if grade is not None:
            cells[book.grade] = grade
            rows[-1] = FilledRow(cells, has_our_grade=True)
        if case:
            cases[case].append(who(result))
        if book.comment is not None:
            cells[book.comment] = with_our_comment(cells[book.comment], comment(result))
    placed = {result.student for result in joined.values()}
    cases[_NOT_LISTED] = [who(r) for r in counted(results) if r.source and r.student not in placed]
    notices = [
        phrase("{case}: {names}.", case=case, names=long_listing(names))
        for case, names in cases.items()
        if names
    ]
    filled = sum(row.has_our_grade for row in rows)
    outline = f"{filled} of {len(book.maxima)} grades under '{book.table.header.at(book.grade)}'"
    return Filled(rows, outline, notices)


def gradebook_csv(book: Gradebook, rows: Sequence[FilledRow]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=book.separator)
    for cells in (book.table.header.cells, *(row.cells for row in rows)):
        writer.writerow(cell for column, cell in enumerate(cells) if column not in book.left_out)
    return text.getvalue().encode("utf-8-sig")


def _new_grade(old: str, result: Result, maximum: Maximum) -> tuple[str | None, Message | None]:
    """The grade to write, unless the old one stays, and what to tell the TA of it."""
    score, had_grade = final_score(result), old not in ("", "-")
    if old.upper() == "EX":
        return None, _EXCUSED
    if result.can_still_submit:
        return None, None
    if score is None or not result.max_score:
        return None, _KEPT if had_grade else None
    grade = maximum.grade(score, result.max_score)
    return grade, _REPLACED if had_grade and _comparable(old) != _comparable(grade) else None


def with_our_comment(cell: str, comment: str) -> str:
    """The TA's own comment stays, and one of ours from an earlier upload goes."""
    ours = html.escape(comment, quote=False).translate(_NO_BRACKETS)
    return f"{_OUR_COMMENT.sub('', cell).strip()} [Gabarito: {ours}]".strip()


def _comparable(grade: str) -> str:
    """Equal for `7,50` and `7.5`."""
    return re.sub(r"\.0*$|(\.\d*?)0+$", r"\1", grade.replace(",", "."))


def join(book: Roster, roster: Roster, results: Sequence[Result]) -> dict[Student, Result]:
    """Each row's result, where exactly one fits that row and no other."""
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
    """The gradebook's rows that fit a result: by the LMS's id, else by any other, else by name."""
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


def comment_on(stored: StoredRelease, level: FeedbackLevel, result: Result) -> str:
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
