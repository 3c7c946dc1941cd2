"""The class list: a plain table, or an LMS's worksheet or gradebook."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Self

from gabarito.core.errors import UserError
from gabarito.core.records.submission import Submission
from gabarito.intake.dialect import Dialect
from gabarito.intake.spelling import fold, id_key, rotations, unpadded_id, words
from gabarito.intake.tables import Row, Table, read_table
from gabarito.intake.times import DateOrder, date_order, read_time

ID_TITLES = (
    *("Matrícula", "Student ID", "ID number", "Número de identificação", "SIS User ID", "SID"),
    *("Nº de matrícula", "Número de matrícula", "Nº matrícula", "Matrícula do aluno", "RA", "DRE"),
    *("NUSP", "Nº USP", "Número USP", "Student number", "ID do aluno", "Número de ID"),
    *("Número de estudiante", "ID del estudiante", "ID de usuario SIS", "Legajo", "Carné"),
    *("ID-Nummer", "Matrikelnummer", "Numéro d'identification", "Matricola", "Código", "ID"),
)
NAME_TITLES = (
    *("Nome", "Name", "Nome completo", "Full name", "Nome do aluno", "Nome do estudante"),
    *("Student name", "Student", "Aluno", "Aluno(a)", "Estudante", "Discente"),
    *("Nombre completo", "Nombre y apellidos", "Apellidos y nombres", "Apellidos y nombre"),
    *("Nombre del estudiante", "Nombre del alumno", "Nombre", "Estudiante", "Alumno"),
    *("Vollständiger Name", "Nom complet"),
)
EMAIL_TITLES = (
    *("E-mail", "Email address", "Endereço de e-mail", "E-mail institucional"),
    *("Correo", "Correo electrónico", "Dirección de correo", "Dirección de correo electrónico"),
    *("Dirección Email", "E-Mail-Adresse", "Adresse de courriel", "Indirizzo email"),
)
NAME_COLUMNS: dict[str, Sequence[str]] = {
    "name": NAME_TITLES,
    "first": ("First name", "Primeiro nome", "Given name", "Nome próprio", "Nombres"),
    "last": (
        "Last name",
        "Sobrenome",
        "Surname",
        "Family name",
        "Apellidos",
        "Apellido",
        "Primer apellido",
        "Apellido paterno",
    ),
    "second_last": ("Segundo apellido", "Apellido materno"),
}
_COLUMNS: dict[str, Sequence[str]] = {
    "id": ID_TITLES,
    **NAME_COLUMNS,
    "email": EMAIL_TITLES,
    "login": ("SIS Login ID", "Username", "Identificação de usuário", "Nombre de usuario", "Login"),
    "identifier": ("Identifier", "Identificador", "Identifiant", "Identificativo", "ID"),
    "bare_id": ("ID", "LMS ID"),
    "time": ("Submitted at",),
    "group": ("Group", "Grupo", "Group name", "Nome do grupo", "Groups", "Team", "Equipe", "Dupla"),
}


@dataclass(frozen=True)
class Student:
    id: str
    """Unique and stable: the school's id, else the e-mail, login, LMS's id or name."""
    name: str = ""
    email: str = ""
    lms_id: str = ""
    submitted_at: datetime | None = None
    """With no time zone if it is Moodle's, which writes the local time of whoever downloads."""
    school_id: str = ""
    login: str = ""
    group: str = field(default="", compare=False)


@dataclass(frozen=True)
class Roster:
    """Each look-up returns all who match, so that no caller guesses between two."""

    students: tuple[Student, ...]
    lms: str = field(default="", compare=False)
    """The name of the LMS that wrote it, if one did."""
    table: Table | None = field(default=None, compare=False)
    by_line: dict[int, Student] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, submissions: Iterable[Submission]) -> Self:
        """Everyone who has a row in the grades, with `Submission.student` as their id."""
        return cls(
            tuple(
                Student(one.student, one.name, lms_id=one.lms_id, school_id=one.student_id)
                for one in submissions
                if one.status != "superseded"
            )
        )

    def with_id(self, text: str) -> list[Student]:
        """By school id, e-mail or login. Leading zeros count only if they tell students apart."""
        return self._first(("id", id_key(text))) or self._first(("unpadded", unpadded_id(text)))

    def with_lms_id(self, text: str) -> list[Student]:
        return self._first(("lms", text))

    def with_name(self, text: str) -> list[Student]:
        """By the whole name, also as `Silva, Ana` and as Canvas's `silvaana`."""
        return self._first(("name", fold(text)), ("turned", fold(text)))

    def find(self, text: str) -> list[Student]:
        """By whatever a TA would type to mean one student."""
        return self.with_id(text) or self.with_name(text) or self.with_lms_id(text)

    def _first(self, *keys: tuple[str, str]) -> list[Student]:
        return next((list(self._index[key]) for key in keys if key[1] and key in self._index), [])

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[Student]]:
        index = defaultdict(list)
        for student in self.students:
            for key in set(_keys(student)):
                index[key].append(student)
        return index


def _keys(student: Student) -> Iterable[tuple[str, str]]:
    # A participant number is nothing that a student knows, so a typed id never matches one.
    own = "" if student.id == student.lms_id else student.id
    for text in (own, student.school_id, student.email, student.login):
        yield "id", id_key(text)
        yield "unpadded", unpadded_id(text)
    yield "lms", student.lms_id
    yield "name", fold(student.name)
    for turned in rotations(student.name):
        yield "turned", turned


def read_roster(path: Path, dialects: Sequence[Dialect]) -> Roster:
    columns = dict(_COLUMNS)
    for dialect in dialects:
        for key, titles in dialect.roster_columns.items():
            columns[key] = (*titles, *columns.get(key, ()))
    table = read_table(path, columns, [("id", "name", "email", "first", "login", "identifier")])
    lms = next((dialect for dialect in dialects if dialect.wrote_roster(table)), None)
    seen: dict[str, tuple[Row, Student]] = {}
    by_line = {}
    for row, student in zip(table.records, _students(table, lms), strict=True):
        is_placeholder = any(dialect.is_placeholder(student.name) for dialect in dialects)
        if not student.id or (is_placeholder and not student.school_id) or is_total(row):
            continue
        by_line[row.line] = student
        keys = [id_key(student.id), *([f"lms {student.lms_id}"] if student.lms_id else [])]
        for key in keys:
            first_row, first = seen.setdefault(key, (row, student))
            if first != student or (first_row != row and student.id == student.name):
                raise UserError(
                    f"{table.place(row)}: {student.id!r} cannot be told from the student on line "
                    f"{first_row.line}. Give each student one row, and an id of their own."
                )
    if not seen:
        raise UserError(f"{path}: lists no student. Put one on each row under the header.")
    return Roster(tuple(dict.fromkeys(by_line.values())), lms.name if lms else "", table, by_line)


def read_id(table: Table, row: Row, key: str = "id") -> str:
    """An id, without the marks that make a spreadsheet keep it as text."""
    text = re.sub(r'^(?:="(.*)"|\'(\d+)|(\d+)[.,]0)$', r"\1\2\3", table.get(row, key))
    if re.fullmatch(r"\d[.,]\d+E\+\d+", text, re.IGNORECASE):
        raise UserError(
            f"{table.place(row)}: a spreadsheet rounded the id to {text}. "
            "Format that column as text and fill it in again."
        )
    return text if fold(text) else ""


def read_person(table: Table, row: Row) -> tuple[str, str]:
    """The name and the id. A lone column called "Student" may hold either."""
    name = table.get(row, "name")
    if table.columns.keys().isdisjoint(("id", "identifier")) and re.fullmatch(
        r"\S*[\d@]\S*", name[:99]
    ):
        return "", read_id(table, row, "name")
    return read_name(table, row), read_id(table, row)


def read_name(table: Table, row: Row) -> str:
    """Beside a column of last names, one called "Name" may hold the first name or the whole."""
    name = table.get(row, "name")
    last = f"{table.get(row, 'last')} {table.get(row, 'second_last')}".strip()
    if set(words(last)) < set(words(name)):
        return name
    return f"{name or table.get(row, 'first')} {last}".strip()


def is_total(row: Row) -> bool:
    """Whether it is a footer, such as "Total: 40 students"."""
    return words(" ".join(row.cells))[:1] == ["total"]


def _students(table: Table, lms: Dialect | None) -> list[Student]:
    """One for each record. An e-mail address that several share is the id of none of them."""
    rows = table.records
    order = date_order(table.get(row, "time") for row in rows)
    students = [_student(table, row, lms, order) for row in rows]
    users = Counter(student.email.lower() for student in set(students) if student.email)
    return [
        replace(one, id=one.lms_id or one.name or one.id) if users[one.id] > 1 else one
        for one in students
    ]


def _student(table: Table, row: Row, lms: Dialect | None, order: DateOrder | None) -> Student:
    name, school_id = read_person(table, row)
    columns = table.columns
    if lms:
        lms_id = lms.id_in_roster(read_id(table, row, lms.id_column))
        # A column called "ID" is the school's, unless the LMS keeps its own id there.
        school_id = "" if columns.get("id") == columns[lms.id_column] else school_id
    else:
        lms_id = (
            "" if columns.get("id") == columns.get("bare_id") else read_id(table, row, "bare_id")
        )
        school_id = school_id if "id" in columns else read_id(table, row, "identifier") or school_id
    email, login = table.get(row, "email"), table.get(row, "login")
    email = email if "@" in email else login if "@" in login else ""
    return Student(
        id=school_id or email.lower() or login or lms_id or name,
        name=name,
        email=email,
        lms_id=lms_id,
        submitted_at=read_time(table.get(row, "time"), order),
        school_id=school_id,
        login=login,
        group=table.get(row, "group"),
    )
