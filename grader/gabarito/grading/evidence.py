"""Runs kept on disk, so that a rerun executes only what changed and an interrupted one resumes."""

import hashlib
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import msgspec

from gabarito.errors import UserError
from gabarito.grading.runs import Plan, Run


@cache
def _executor() -> bytes:
    """Changes with the code that produces a run, and when a library is installed or upgraded."""
    package = Path(__file__).parents[1]
    code = [*package.glob("sandbox/**/*.py"), *package.glob("selfcheck/*.py")]
    code.append(package / "grading" / "runs.py")
    folders = [Path(path) for path in sys.path if path.endswith("-packages")]
    installed = sorted(path.name for folder in folders for path in folder.glob("*.dist-info"))
    parts = [path.read_bytes() for path in sorted(code)] + [repr((sys.version, installed)).encode()]
    return hashlib.sha256(b"\0".join(parts)).digest()


class Evidence:
    """With no `path`, nothing outlives the process."""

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
    def key(plan: Plan, context: bytes) -> bytes:
        return hashlib.sha256(_executor() + context + msgspec.json.encode(plan)).digest()

    def find(self, key: bytes) -> Run | None:
        with self._guarded():
            row = self._database.execute("SELECT run FROM runs WHERE key = ?", (key,)).fetchone()
        return msgspec.json.decode(row[0], type=Run) if row else None

    def keep(self, key: bytes, run: Run) -> None:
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
