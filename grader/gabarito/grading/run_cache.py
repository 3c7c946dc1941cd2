"""Runs kept on disk, so that a rerun executes only what changed and an interrupted one resumes."""

import hashlib
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from gabarito.core.errors import UserError
from gabarito.core.imports import ENGINE
from gabarito.grading.runs import RunPlan, was_short_of_memory
from gabarito.items.work import Run
from gabarito.sandbox.environment import Environment


def cache_context(environment: Environment, reference: Sequence[Path], trusted: bool) -> bytes:
    """A hash of all that a run depends on besides its plan.

    It changes with any file of the engine, and whenever a library is installed or upgraded.
    """
    engine = [(path.name, path.stat().st_mtime_ns) for path in sorted(ENGINE.rglob("*.py"))]
    data = [path for top in environment.data for path in (top, *sorted(top.rglob("*")))]
    data = [path for path in data if path.is_file() and path.suffix != ".pyc"]
    parts = [path.read_bytes() for path in (*data, *reference)]
    parts.append(repr((engine, environment.python, environment.setup, trusted)).encode())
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
                "BEGIN EXCLUSIVE; COMMIT;"
            )

    @staticmethod
    def key(plan: RunPlan, context: bytes) -> bytes:
        return hashlib.sha256(context + msgspec.json.encode(plan)).digest()

    def find(self, key: bytes) -> Run | None:
        with self._guarded():
            row = self._database.execute("SELECT run FROM runs WHERE key = ?", (key,)).fetchone()
        return msgspec.json.decode(row[0], type=Run) if row else None

    def keep(self, key: bytes, run: Run) -> None:
        if was_short_of_memory(run):
            return
        content = msgspec.json.encode(run)
        with self._guarded():
            self._database.execute("REPLACE INTO runs VALUES (?, ?)", (key, content))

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
