"""Measuring, from outside, what a worker uses."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gabarito.sandbox import limits


def cpu_and_sleep(pid: int, cpu_before: float) -> tuple[float, bool]:
    """Its seconds of CPU so far, and whether all its threads sleep, and none waits for a CPU."""
    import psutil

    try:
        process = psutil.Process(pid)
        cpu = sum(process.cpu_times()[:2])
        if not psutil.LINUX:
            # There, a process is reported as running even while it sleeps.
            return cpu, cpu == cpu_before
        return cpu, all(_sleeps(thread.id) for thread in process.threads())
    except psutil.Error:
        return cpu_before, True  # The limit on sleep still ends it.


def _sleeps(thread: int) -> bool:
    import psutil

    try:
        return psutil.Process(thread).status() != psutil.STATUS_RUNNING
    except psutil.NoSuchProcess:
        return False  # It has ended since it was listed, so it was running a moment ago.


def is_overfull(scratch: Path, pid: int) -> bool:
    files = size = 0
    try:
        for file_size in _sizes(scratch, pid):
            files, size = files + 1, size + file_size
            if files > limits.SCRATCH_FILES or size > limits.SCRATCH_BYTES:
                return True
    except OSError:
        return True  # A folder that cannot be measured could hold anything.
    return False


def _sizes(scratch: Path, pid: int) -> Iterator[int]:
    waiting = [str(scratch)]
    while waiting:
        with suppress(FileNotFoundError), os.scandir(waiting.pop()) as entries:
            for entry in entries:
                yield entry.stat(follow_symlinks=False).st_size
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(entry.path)
    # A deleted file is in no folder, but takes space for as long as it is open.
    with suppress(OSError):
        for descriptor in Path(f"/proc/{pid}/fd").iterdir():
            with suppress(OSError):
                if not (status := descriptor.stat()).st_nlink:
                    yield status.st_size
