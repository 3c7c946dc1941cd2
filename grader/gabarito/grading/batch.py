"""Grading many submissions at once."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gabarito.grading.grader import Grader

Input = TypeVar("Input")
Output = TypeVar("Output")


def default_jobs() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    grader: Grader,
    work: Callable[[Input], Output],
    inputs: Sequence[Input],
    jobs: int,
) -> list[Output]:
    """Threads suffice: each one spends its time waiting for a worker process."""
    with ThreadPoolExecutor(jobs) as threads:
        try:
            return list(threads.map(work, inputs))
        except BaseException:
            grader.cancel()
            threads.shutdown(cancel_futures=True)
            raise
