"""Canvas's downloads and gradebook."""

import re
from typing import ClassVar

from gabarito.core.errors import UserError
from gabarito.core.messages import ENGLISH, listing
from gabarito.core.records.release import Release
from gabarito.intake.dialect import Owner
from gabarito.intake.roster import Roster, read_name
from gabarito.intake.spelling import fold
from gabarito.intake.tables import Columns, Table
from gabarito.platforms.shared.gradebook import Gradebook, read_maximum
from gabarito.platforms.shared.lms import Lms

_STUDENT = r"(?P<name>[^\W\d_](?:[^\s_]|_(?!\d))*?)(?P<late>_LATE|_late)?"
# Stricter than Canvas, so that `lista_1_2023001_ana` and otter's timestamps are not taken for it.
_UPLOAD = re.compile(
    rf"(?:(?P<early>LATE_)?anon|{_STUDENT})"
    r"_(?P<id>[1-9]\d+|(?<=anon_)[A-Za-z\d]+)_(?P<attachment>[1-9]\d{2,})_."
)
_TEXT_ENTRY = re.compile(rf"{_STUDENT}_(?P<id>[1-9]\d+)_(?:link|text)\.html$")
_ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)")
_POINTS_ROW = ("pointspossible", "pontospossiveis", "puntosposibles")
_TEST_STUDENT = ("studenttest", "teststudent", "estudiantedeprueba", "pruebaestudiantede")


class Canvas(Lms):
    name = "Canvas"
    roster_columns: ClassVar[Columns] = {"section": ("Section", "Seção", "Sección")}
    id_column = "bare_id"
    gradebook_file = "canvas-gradebook.csv"

    def owner_in_name(self, name: str) -> Owner | None:
        found = _UPLOAD.match(name) or _TEXT_ENTRY.match(name)
        if not found or (fields := found.groupdict(""))["name"] != fields["name"].lower():
            return None
        return Owner(
            self.name,
            key=fields["id"],
            name=fields["name"],
            lms_id=fields["id"],
            late=bool(fields["late"] or fields.get("early")),
            sequence=int(fields.get("attachment", 0)),
            is_anonymous=not fields["name"],
            name_is_squashed=True,
            may_be_coincidence=True,
        )

    def wrote_roster(self, table: Table) -> bool:
        if not {"section", self.id_column} <= table.columns.keys():
            return False
        # Canvas can split the names in two columns. Its row of points then tells it from a roster.
        title = fold(table.get(table.header, "name"))
        return title in ("student", "aluno", "estudante", "estudiante") or any(
            fold(read_name(table, row)) in _POINTS_ROW for row in table.records
        )

    def is_placeholder(self, name: str) -> bool:
        return fold(name) in (*_POINTS_ROW, *_TEST_STUDENT)

    def gradebook(self, roster: Roster, release: Release, column: str | None) -> Gradebook:
        table = roster.table
        assert table
        grade = _assignment_column(table, release, column)
        for row in table.records:
            if fold(read_name(table, row)) in _POINTS_ROW:
                maxima = dict.fromkeys(roster.by_line, read_maximum(table, row, grade))
                # Canvas writes semicolons where commas are decimal, and expects them back.
                separator = ";" if table.separator == ";" else ","
                # The students' own columns come first, and the rest hold grades.
                grades = range(min(_assignments(table)), len(table.header.cells))
                others = frozenset(grades) - {grade}
                return Gradebook(roster, table, grade, None, maxima, separator, others)
        raise UserError(f"{table.path}: has no 'Points Possible' row. Export the gradebook again.")


def _assignments(table: Table) -> dict[int, re.Match[str]]:
    """The title of each assignment, by its column."""
    titles = (table.header.at(index) for index in range(len(table.header.cells)))
    return {
        index: found
        for index, title in enumerate(titles)
        if (found := _ASSIGNMENT.fullmatch(title))
    }


def _assignment_column(table: Table, release: Release, column: str | None) -> int:
    assignments = _assignments(table)
    names = {fold(column)} if column else {fold(release.title), fold(release.name)}
    chosen = [
        index
        for index, found in assignments.items()
        if names & {fold(found[0]), fold(found["title"]), found["id"]}
        or (len(assignments) == 1 and not column)
    ]
    if len(chosen) != 1:
        options = listing((f"'{found[0]}'" for found in assignments.values()), 40)(ENGLISH)
        raise UserError(
            f"{table.place(table.header)}: say which assignment to fill in, with "
            f"--gradebook-column and its title or number. It has {options or 'none'}."
        )
    return chosen[0]


LMS = Canvas()
