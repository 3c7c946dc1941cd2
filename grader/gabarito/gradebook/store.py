"""A class's store: one SQLite file that several processes can share.

It holds results as the grader gave them. People's marks and late penalties are kept apart, and are
applied on reading, so giving a mark is one small write. Format 2 only adds tables to format 1,
which the first write does.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Language, Message
from gabarito.core.records.result import Result
from gabarito.core.records.submission import Cell, Submission
from gabarito.gradebook.changes import Change, Ledger
from gabarito.gradebook.files import MARKS, STORE
from gabarito.gradebook.job import Job, checksum
from gabarito.gradebook.lateness import Lateness, penalised
from gabarito.gradebook.marks import Mark, marks_by_student, with_marks
from gabarito.gradebook.notebooks import packed_notebooks, unpacked_cell
from gabarito.gradebook.timed_work import TimedWork

Record = TypeVar("Record")

FORMAT = 2
_BUSY_SECONDS = 30
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS last_run (record TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS submissions"
    " (position INTEGER PRIMARY KEY, student TEXT NOT NULL, record BLOB NOT NULL)",
    "CREATE INDEX IF NOT EXISTS submissions_by_student ON submissions (student)",
    "CREATE TABLE IF NOT EXISTS marks"
    " (student TEXT NOT NULL, item TEXT NOT NULL, in_file INTEGER NOT NULL, record BLOB NOT NULL)",
    "CREATE INDEX IF NOT EXISTS marks_by_student ON marks (student)",
    "CREATE TABLE IF NOT EXISTS changes"
    " (position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, record BLOB NOT NULL)",
    "CREATE TABLE IF NOT EXISTS cells (number INTEGER PRIMARY KEY, record BLOB NOT NULL)",
    "CREATE TABLE IF NOT EXISTS notebooks (student TEXT PRIMARY KEY, cells BLOB NOT NULL)",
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
    changes_read: int = 0
    """The ledger's `edits_and_marks` when the run read it."""

    def has_read(self, ledger: Ledger) -> bool:
        """Whether the run's files have every mark and edit that the ledger has."""
        return self.changes_read == ledger.edits_and_marks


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

    def __init__(self, folder: Path, name: str = STORE) -> None:
        self.path = folder / name

    def last_run(self) -> LastRun | None:
        """None if no class has been graded here."""
        for (record,) in self._read("SELECT record FROM last_run"):
            run = msgspec.convert(json.loads(record), LastRun, dec_hook=lambda _, path: Path(path))
            return replace(run, job=run.job.moved_to(self.path.parent))
        return None

    def run_stamp(self) -> object:
        """It changes with every run, so that a reader knows when to read the class again."""
        return self._read("SELECT rowid, record FROM last_run")

    def graded(self) -> list[Graded]:
        return self._records(Graded, "SELECT record FROM submissions ORDER BY position")

    def typed_marks(self) -> list[Mark]:
        """Those that the last run read from `marks.csv`."""
        return self._records(Mark, "SELECT record FROM marks WHERE in_file ORDER BY rowid")

    def changes(self) -> list[Change]:
        return [*self.format_1_changes(), *(change for _, change in self.changes_from(0))]

    def changes_from(self, position: int) -> list[tuple[int, Change]]:
        """Each with its position, which is higher for one that was saved later."""
        query = "SELECT position, record FROM changes WHERE position >= ? ORDER BY position"
        rows = self._read(query, position, since_format=2)
        return [(at, self._decoded(record, Change)) for at, record in rows]

    def format_1_changes(self) -> list[Change]:
        """The marks that the API gave before there were changes. Every copy gives them one id."""
        changes = []
        for mark in self._records(Mark, "SELECT record FROM marks WHERE NOT in_file"):
            name = checksum(f"{mark.student} {mark.item} {mark.score} {mark.reason} {mark.time}")
            change = Change("mark", mark.item, mark.student, replace(mark, author="", time=""))
            signature = {"author": mark.author, "time": mark.time}
            changes.append(replace(change, id=name[:16], action=name[:16], **signature))
        return changes

    def marks(self) -> list[Mark]:
        return [*Ledger(self.changes()).marks(), *self.typed_marks()]

    def notebook(self, student: str) -> list[Cell]:
        """Empty if nothing could be read, or if an earlier version graded the class."""
        query = (
            "SELECT cells.record FROM notebooks, json_each(CAST(notebooks.cells AS TEXT)) AS own"
            " JOIN cells ON cells.number = own.value WHERE student = ? ORDER BY own.key"
        )
        return [unpacked_cell(record) for (record,) in self._read(query, student, since_format=2)]

    def add_changes(self, changes: Iterable[Change]) -> None:
        """All of them or none. They are on the disk when this returns."""
        rows = [(change.id, msgspec.json.encode(change)) for change in changes]
        with self._transaction() as database:
            database.executemany("INSERT OR IGNORE INTO changes (id, record) VALUES (?, ?)", rows)

    def save_run(
        self,
        run: LastRun,
        graded: Sequence[Graded],
        marks: Iterable[Mark],
        submissions: Iterable[Submission],
    ) -> None:
        """Of `marks`, those from `marks.csv` are saved. Others may have been given meanwhile."""
        # Unlike msgspec, json can write a path that is not valid Unicode.
        record = json.dumps(msgspec.to_builtins(run, enc_hook=lambda path: str(path.absolute())))
        rows = ((n, one.result.student, msgspec.json.encode(one)) for n, one in enumerate(graded))
        typed = ((m.student, m.item, msgspec.json.encode(m)) for m in marks if m.line)
        packed = packed_notebooks(submissions)
        with self._transaction() as database:
            latest = database.execute("INSERT INTO last_run VALUES (?)", (record,)).lastrowid
            database.execute("DELETE FROM last_run WHERE rowid != ?", (latest,))
            database.execute("DELETE FROM submissions WHERE position >= ?", (len(graded),))
            database.executemany(
                "INSERT INTO submissions VALUES (?, ?, ?) ON CONFLICT (position) DO UPDATE"
                " SET student = excluded.student, record = excluded.record"
                " WHERE record != excluded.record",
                rows,
            )
            database.execute("DELETE FROM marks WHERE in_file")
            database.executemany("INSERT INTO marks VALUES (?, ?, 1, ?)", typed)
            for table, content in packed._asdict().items():
                database.execute(f"DELETE FROM {table}")
                database.executemany(f"INSERT INTO {table} VALUES (?, ?)", content)

    def _records(self, kind: type[Record], query: str) -> list[Record]:
        return [self._decoded(record, kind) for (record,) in self._read(query)]

    def _decoded(self, record: bytes, kind: type[Record]) -> Record:
        try:
            return msgspec.json.decode(record, type=kind)
        except msgspec.MsgspecError as error:
            raise UserError(f"{self.path} is damaged ({error}). Restore it from a copy.") from None

    def _read(self, query: str, *values: object, since_format: int = 1) -> list[Any]:
        if not self.path.exists():
            return []
        with self._connection() as database:
            # A first run that was cut short leaves a file with no tables, and no version.
            has_table = _version(database) >= since_format
            return database.execute(query, values).fetchall() if has_table else []

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        # A connection that closes before its COMMIT rolls back.
        with self._connection() as database:
            database.execute("BEGIN IMMEDIATE")
            if _version(database) < FORMAT:
                for statement in _SCHEMA:
                    database.execute(statement)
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
                remedy = (
                    "Restore it from a copy. Or delete it and grade again, which keeps only the "
                    f"marks in {MARKS}."
                )
            raise UserError(f"{self.path}: {error}. {remedy}") from None


def _version(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    return version
