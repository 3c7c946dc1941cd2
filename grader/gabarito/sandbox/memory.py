"""Keeping the grader and all its workers within their container's memory.

A worker's own limit is on address space, much of which threads and BLAS reserve and never touch.
A container counts only what is touched. So that limit stays, and what is touched is measured.
"""

import mmap
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gabarito.sandbox import limits

CGROUPS = Path("/sys/fs/cgroup")
MEMBERSHIPS = Path("/proc/self/cgroup")
_UNLIMITED = 1 << 60
"""Version 1 of cgroups writes a number above this where there is no limit."""
_USABLE_SHARE = 0.8
"""The rest is for the libraries' files, the kernel, and what is touched between two looks."""
_COPIED_BYTES = 24 << 20
"""What a worker copies of the server's pages, which its own size does not show."""


def container_limit() -> int | None:
    """In bytes, the lowest limit of this process's cgroup and of those above it."""
    found = []
    for file in _limit_files():
        # Version 2 writes "max" where there is no limit.
        with suppress(OSError, ValueError):
            found.append(int(file.read_bytes()))
    return min((limit for limit in found if limit < _UNLIMITED), default=None)


def _limit_files() -> Iterator[Path]:
    """A container may see its own cgroup as the top, whatever path it is told that it has."""
    try:
        lines = os.fsdecode(MEMBERSHIPS.read_bytes()).splitlines()
    except OSError:
        return
    for _, controllers, path in (line.split(":", 2) for line in lines):
        group = Path(path.lstrip("/"))
        for folder in (group, *group.parents):
            if not controllers:
                yield CGROUPS / folder / "memory.max"
            elif "memory" in controllers.split(","):
                yield CGROUPS / controllers / folder / "memory.limit_in_bytes"


def _touched(pid: int) -> int:
    """The resident bytes that no file backs. 0 for a process that has ended."""
    try:
        _, resident, shared, *_ = Path(f"/proc/{pid}/statm").read_bytes().split()
    except (OSError, ValueError):
        return 0
    return (int(resident) - int(shared)) * mmap.PAGESIZE


class MemoryBudget:
    """Workers share what the grader and the server leave, so a lone large one may have it all."""

    def __init__(self, limit: int) -> None:
        self._usable = int(limit * _USABLE_SHARE)
        self._places = threading.Semaphore(max(1, limit // limits.CONTAINER_BYTES_PER_WORKER))
        self._inherited: dict[int, int] = {}
        self._grown: dict[int, int] = {}
        """By a worker's id, what it had from the server, and what it has touched since."""
        self._lock = threading.Lock()

    def place(self) -> threading.Semaphore:
        """Hold this while a worker lives, so that no more run at once than there is room for."""
        return self._places

    @contextmanager
    def counting(self, pid: int) -> Iterator[None]:
        with self._lock:
            self._inherited[pid], self._grown[pid] = _touched(pid), 0
        try:
            yield
        finally:
            with self._lock:
                del self._inherited[pid], self._grown[pid]

    def must_stop(self, pid: int) -> bool:
        """Whether the container is nearly full, and this is the worker that takes the most."""
        with self._lock:
            # A worker that has just ended keeps its last size, for `is_large`.
            if size := _touched(pid):
                self._grown[pid] = size - self._inherited[pid]
            if not self.is_large(pid) or self._grown[pid] < max(self._grown.values()):
                return False
            workers = sum(grown + _COPIED_BYTES for grown in self._grown.values())
            server = max(self._inherited.values())
            return _touched(os.getpid()) + server + workers > self._usable

    def is_large(self, pid: int) -> bool:
        return self._grown[pid] > limits.ORDINARY_WORKER_BYTES
