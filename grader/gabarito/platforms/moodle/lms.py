"""Moodle's downloads and grading worksheet, and the zips that it hands out to students."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from gabarito.core.errors import UserError
from gabarito.core.messages import Message
from gabarito.core.records.release import Release
from gabarito.core.records.result import Result
from gabarito.core.records.submission import Submission
from gabarito.intake.dialect import Owner, Standing
from gabarito.intake.roster import Roster
from gabarito.intake.spelling import fold
from gabarito.intake.tables import Columns, Table
from gabarito.platforms.moodle import titles
from gabarito.platforms.moodle.names import FEEDBACK_PAGE, moodle_entry
from gabarito.platforms.moodle.stamps import stamp
from gabarito.platforms.moodle.status import read_standings
from gabarito.platforms.shared.gradebook import FilledRow, Gradebook, read_maximum
from gabarito.platforms.shared.lms import Lms

_FILE_NAME = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_")
"""The default group, of all who are in no other, has no number."""
_PARTICIPANT = re.compile(r"(?:participante?|partecipante|teilnehmer\D{0,6}) ?(\d+)", re.IGNORECASE)
_ANONYMOUS = ("", "participant", "participante")


class Moodle(Lms):
    name = "Moodle"
    roster_columns: ClassVar[Columns] = {
        "time": titles.SUBMITTED,
        "status": ("Status", "Estado"),
        "due": ("Due date", "Data de entrega"),
    }
    id_column = "identifier"
    gradebook_file = "moodle-worksheet.csv"
    feedback_zip = "moodle-feedback.zip"

    def owner_in_name(self, name: str) -> Owner | None:
        if not (found := _FILE_NAME.match(name)):
            return None
        student, number = found["name"], found["id"] or ""
        is_anonymous = fold(student) in _ANONYMOUS
        return Owner(
            self.name,
            key=number or student,
            name="" if is_anonymous else student,
            lms_id=number,
            prefix=f"{found[0]}file_",
            is_anonymous=is_anonymous,
            number_may_be_a_groups=True,
        )

    def wrote_roster(self, table: Table) -> bool:
        return any(self.id_in_roster(table.get(row, self.id_column)) for row in table.records)

    def id_in_roster(self, cell: str) -> str:
        return found[1] if (found := _PARTICIPANT.fullmatch(cell)) else ""

    def standings(self, table: Table) -> dict[int, Standing]:
        return read_standings(table)

    def gradebook(self, roster: Roster, release: Release, column: str | None) -> Gradebook:
        table = roster.table
        assert table
        if column:
            raise UserError(
                f"{table.path}: Moodle's worksheet has one grade. Drop --gradebook-column."
            )
        grade = _column(table, *titles.GRADE)
        maximum = _column(table, *titles.MAXIMUM)
        if grade is None or maximum is None:
            raise UserError(
                f"{table.place(table.header)}: needs one column 'Grade' and one 'Maximum Grade'. "
                "Set the assignment's grade type to Point, and download the worksheet again."
            )
        rows = [row for row in table.rows if row.line in roster.by_line]
        maxima = {row.line: read_maximum(table, row, maximum) for row in rows}
        comment = _column(table, *titles.COMMENT)
        return Gradebook(roster, table, grade, comment, maxima)

    def require_same_assignment(self, book: Gradebook, submissions: Sequence[Submission]) -> None:
        """Each assignment numbers its participants anew."""
        sent = [one for one in submissions if one.lms_prefix]
        # A student who was found by name alone has the worksheet's number, and not the file's.
        numbers = {one.lms_id for one in sent if one.group or f"_{one.lms_id}_" in one.lms_prefix}
        if sent and not any(map(book.roster.with_lms_id, numbers)):
            raise UserError(
                f"{book.table.path}: none of its participants is in the download, so it is the "
                "worksheet of another assignment. Download this assignment's."
            )

    def prepare_upload(
        self, book: Gradebook, rows: list[FilledRow], last_written: Path
    ) -> list[Message]:
        column = _column(book.table, *titles.GRADED)
        return [] if column is None else stamp(rows, column, book.table.path, last_written)

    def feedback_entry(self, result: Result) -> str | None:
        found = _FILE_NAME.match(result.lms_prefix)
        if not found or not found["id"]:
            return None
        return moodle_entry(found["name"], found["id"], FEEDBACK_PAGE)

    def write_handouts(self, out: Path, release: Release, roster: Roster) -> Path:
        from gabarito.platforms.moodle.handouts import write_handouts

        return write_handouts(out, release, roster)


def _column(table: Table, *options: str) -> int | None:
    """A title may end in the assignment's name, as "Grade (Lab 1)" does."""
    wanted = set(map(fold, options))
    readings = [{fold(title), fold(title.partition("(")[0])} for title in table.header.cells]
    found = [index for index, reading in enumerate(readings) if reading & wanted]
    return found[0] if len(found) == 1 else None


LMS = Moodle()
