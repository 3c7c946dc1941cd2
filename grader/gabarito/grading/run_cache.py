"""Runs kept on disk, so that a rerun executes only what changed and an interrupted one resumes."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from gabarito.core.errors import UserError
from gabarito.core.file_stamps import engine_stamps
from gabarito.grading.workers import SomeRun
from gabarito.sandbox.environment import Environment


def context_digest(environment: Environment, reference: Sequence[Path], trusted: bool) -> bytes:
    """A hash of all that a run depends on besides its plan.

    It changes with any file of the engine, and whenever a library is installed or upgraded.
    """
    data = [path for top in environment.data for path in (top, *sorted(top.rglob("*")))]
    data = [path for path in data if path.is_file() and path.suffix != ".pyc"]
    parts = [path.read_bytes() for path in (*data, *reference)]
    settings = (environment.python, environment.setup, environment.libraries, trusted)
    parts.append(repr((engine_stamps(), settings)).encode())
    return hashlib.sha256(b"\0".join(parts)).digest()


class RunCache:
    """It only saves time, and may be deleted. With no `path`, it lives in memory.

    Its file stays locked while it is open, which keeps a second run out of the same folder.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._lock = threading.Lock()
        with self._guarded():
            self._database = sqlite3.connect(
                path or ":memory:", check_same_thread=False, isolation_level=None
            )
            self._database.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS runs (key BLOB PRIMARY KEY, run BLOB);"
                "CREATE TABLE IF NOT EXISTS finished (one INTEGER PRIMARY KEY, stamp TEXT);"
                "BEGIN EXCLUSIVE; COMMIT;"
            )

    def run(
        self, plan: object, context: bytes, kind: type[SomeRun], execute: Callable[[], SomeRun]
    ) -> SomeRun:
        """The run that was kept for this plan, or else a new one."""
        key = hashlib.sha256(context + msgspec.json.encode(plan)).digest()
        with self._guarded():
            row = self._database.execute("SELECT run FROM runs WHERE key = ?", (key,)).fetchone()
        if row:
            return msgspec.json.decode(row[0], type=kind)
        run = execute()
        # With more memory, or with fewer workers beside it, such a run may end otherwise.
        if not any(failure.lacked == "memory" for failure in run.failures):
            content = msgspec.json.encode(run)
            with self._guarded():
                self._database.execute("REPLACE INTO runs VALUES (?, ?)", (key, content))
        return run

    def keep_finished_state(self, stamp: str) -> None:
        """`stamp` stands for all that a whole class's run has read and written."""
        with self._guarded():
            self._database.execute("REPLACE INTO finished VALUES (1, ?)", (stamp,))

    def is_finished_state(self, stamp: str) -> bool:
        with self._guarded():
            return self._database.execute("SELECT stamp FROM finished").fetchone() == (stamp,)

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.DatabaseError as error:
            remedy = {
                "SQLITE_BUSY": "Another `gabarito grade` is writing there: wait for it.",
                "SQLITE_NOTADB": "It only saves time: delete it, and grade again.",
                "SQLITE_CORRUPT": "It only saves time: delete it, and grade again.",
            }.get(error.sqlite_errorname, "Free some disk space and grade again, which resumes.")
            raise UserError(f"{self._path}: {error}. {remedy}") from None
