"""Timing a whole command."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

ROOT = Path(__file__).parents[1]
JOBS = 2
PATIENCE_SECONDS = 900
GABARITO = Path(sys.executable).with_name("gabarito")
Word = str | int | Path


def seconds(*command: Word, cwd: Path = ROOT) -> float:
    # Every contender gets one BLAS thread, which is fastest for two jobs on two cores.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    environment["PATH"] = f"{GABARITO.parent}{os.pathsep}{environment['PATH']}"
    started = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment,
        capture_output=True,
        timeout=PATIENCE_SECONDS,
    )
    if done.returncode:
        raise RuntimeError(f"{command} failed: {(done.stdout + done.stderr).decode()[-3000:]}")
    return time.perf_counter() - started


def numbered(command: tuple[Word, ...], run: Word) -> list[str]:
    """`{}` in the command stands for the run, to give each a fresh output."""
    return [str(word).replace("{}", str(run)) for word in command]


def median_seconds(*command: Word, repeats: int = 3) -> float:
    return median(seconds(*numbered(command, repeat)) for repeat in range(repeats))


def seconds_and_megabytes(*command: Word, cwd: Path = ROOT) -> tuple[float, float]:
    """With the peak memory of all its processes, in which shared pages count once (PSS)."""
    peak, finished = 0, threading.Event()

    def sample() -> None:
        nonlocal peak
        while not finished.wait(1):
            used = 0
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    used += process.memory_full_info().pss
            peak = max(peak, used)

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        return seconds(*command, cwd=cwd), peak / 1e6
    finally:
        finished.set()
        sampler.join()
