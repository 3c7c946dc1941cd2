"""A class's store: one SQLite file that several processes can share.

It holds results as the grader gave them. People's marks and late penalties are kept apart, and are
applied on reading, so giving a mark is one small write.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, Message
from gabarito.core.records.result import Result
from gabarito.gradebook.files import MARKS, STORE
from gabarito.gradebook.job import Job
from gabarito.gradebook.lateness import Lateness, penalised
from gabarito.gradebook.marks import Mark, marks_by_student, with_marks
from gabarito.gradebook.timed_work import TimedWork

Record = TypeVar("Record")

FORMAT = 1
_BUSY_SECONDS = 30
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS last_run (record TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS submissions"
    " (position INTEGER PRIMARY KEY, student TEXT NOT NULL, record BLOB NOT NULL)",
    "CREATE INDEX IF NOT EXISTS submissions_by_student ON submissions (student)",
    "CREATE TABLE IF NOT EXISTS marks"
    " (student TEXT NOT NULL, item TEXT NOT NULL, in_file INTEGER NOT NULL, record BLOB NOT NULL)",
    "CREATE INDEX IF NOT EXISTS marks_by_student ON marks (student)",
    f"PRAGMA user_version = {FORMAT}",
)


class Graded(Struct, frozen=True):
    """One submission, before any person's mark or late penalty."""

    result: Result
    lateness: Lateness = Lateness()
    timed: TimedWork | None = None


class LastRun(Struct, frozen=True):
    job: Job
    release: str
    """As `identity_of` gives it."""
    tables: dict[str, str]
    """The checksum of each table as it was written, to notice a person's edits."""
    notices: tuple[Message, ...]
    """About the class as a whole."""
    gradebook: str
    """How much of the LMS's gradebook was filled in."""
    language: Language


def final_results(
    graded: Iterable[Graded], marks: Iterable[Mark], language: Language, *, explained: bool
) -> list[Result]:
    """`explained` is whether students may read why a total was given."""
    by_student = marks_by_student(marks)
    marked = (
        (with_marks(one.result, by_student[one.result.student], language, explained=explained), one)
        for one in graded
    )
    return [penalised(result, one.lateness, language) for result, one in marked]


class ClassStore:
    """Each method is one transaction, and nothing stays open between them."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / STORE

    def last_run(self) -> LastRun | None:
        """None if no class has been graded here."""
        for (record,) in self._read("SELECT record FROM last_run"):
            return msgspec.convert(json.loads(record), LastRun, dec_hook=lambda _, path: Path(path))
        return None

    def graded(self, student: str | None = None) -> list[Graded]:
        return self._records("submissions", Graded, student)

    def marks(self, student: str | None = None) -> list[Mark]:
        return self._records("marks", Mark, student)

    def results(self, student: str | None = None) -> list[Result]:
        """The whole class's or one student's, with every mark that has been given so far."""
        if not (run := self.last_run()):
            return []
        graded, marks = self.graded(student), self.marks(student)
        return final_results(graded, marks, run.language, explained=run.job.feedback == "full")

    def put_mark(self, mark: Mark) -> None:
        """It replaces any earlier mark for that item, but for one in `marks.csv`."""
        with self._transaction() as database:
            self._delete_mark(database, mark.student, mark.item)
            self._insert_marks(database, [mark])

    def remove_mark(self, student: str, item: str) -> bool:
        """Whether there was such a mark."""
        with self._transaction() as database:
            return self._delete_mark(database, student, item)

    def save_run(self, run: LastRun, graded: Sequence[Graded], marks: Iterable[Mark]) -> None:
        """Of `marks`, those from `marks.csv` are saved. Others may have been given meanwhile."""
        # Unlike msgspec, json can write a path that is not valid Unicode.
        record = json.dumps(msgspec.to_builtins(run, enc_hook=lambda path: str(path.absolute())))
        rows = ((n, one.result.student, msgspec.json.encode(one)) for n, one in enumerate(graded))
        with self._transaction() as database:
            for statement in _SCHEMA:
                database.execute(statement)
            database.execute("DELETE FROM last_run")
            database.execute("INSERT INTO last_run VALUES (?)", (record,))
            database.execute("DELETE FROM submissions WHERE position >= ?", (len(graded),))
            database.executemany(
                "INSERT INTO submissions VALUES (?, ?, ?) ON CONFLICT (position) DO UPDATE"
                " SET student = excluded.student, record = excluded.record"
                " WHERE record != excluded.record",
                rows,
            )
            database.execute("DELETE FROM marks WHERE in_file")
            self._insert_marks(database, [mark for mark in marks if mark.line])

    @staticmethod
    def _delete_mark(database: sqlite3.Connection, student: str, item: str) -> bool:
        query = "DELETE FROM marks WHERE student = ? AND item = ? AND NOT in_file"
        return database.execute(query, (student, item)).rowcount > 0

    @staticmethod
    def _insert_marks(database: sqlite3.Connection, marks: list[Mark]) -> None:
        rows = ((m.student, m.item, bool(m.line), msgspec.json.encode(m)) for m in marks)
        database.executemany("INSERT INTO marks VALUES (?, ?, ?, ?)", rows)

    def _records(self, table: str, kind: type[Record], student: str | None) -> list[Record]:
        condition, values = ("", ()) if student is None else ("WHERE student = ?", (student,))
        rows = self._read(f"SELECT record FROM {table} {condition} ORDER BY rowid", values)
        decoder = msgspec.json.Decoder(kind)
        return [decoder.decode(record) for (record,) in rows]

    def _read(self, query: str, values: tuple[str, ...] = ()) -> list[Any]:
        if not self.path.exists():
            return []
        with self._connection() as database:
            # A first run that was cut short leaves a file with no tables, and no version.
            return database.execute(query, values).fetchall() if _version(database) else []

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        # A connection that closes before its COMMIT rolls back.
        with self._connection() as database:
            database.execute("BEGIN IMMEDIATE")
            yield database
            database.execute("COMMIT")

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(
                sqlite3.connect(self.path, _BUSY_SECONDS, isolation_level=None)
            ) as database:
                if (version := _version(database)) > FORMAT:
                    raise UserError(
                        f"{self.path} has format {version}, from a newer Gabarito. Upgrade."
                    )
                yield database
        except sqlite3.DatabaseError as error:
            remedy = "Free some disk space, or close any program that has it open, and try again."
            if error.sqlite_errorname in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
                remedy = f"Restore it from a copy. Or delete it, grade again, and check {MARKS}."
            raise UserError(f"{self.path}: {error}. {remedy}") from None


def _version(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    return version
