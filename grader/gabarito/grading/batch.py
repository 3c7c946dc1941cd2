"""Grading many submissions at once."""

import os
import threading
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
    """Threads suffice: each one spends its time waiting for a worker process.

    One more thread has its worker ready for the next turn, so that no core waits for a fork.
    A single job gets no such thread, so that its submissions are graded strictly in order.
    """
    grader.turns = threading.Semaphore(jobs)
    with ThreadPoolExecutor(jobs + 1 if jobs > 1 else 1) as threads:
        try:
            return list(threads.map(work, inputs))
        except BaseException:
            grader.cancel()
            threads.shutdown(cancel_futures=True)
            raise
