"""Grading within a container's memory. Each cgroup here is a folder that the test made."""

import os
import signal
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest

import kit
from gabarito.grading.batch import in_parallel
from gabarito.grading.grader import Grader, Settings
from gabarito.grading.run_cache import RunCache
from gabarito.sandbox import memory
from gabarito.sandbox.environment import Environment, find_python
from gabarito.sandbox.sandbox import Sandbox
from grading.samples import rss

MB = 1 << 20
RIGHT = "return np.sum((y - X @ beta) ** 2)"
LARGE = "np.ones(10**8)"
UNTOUCHED = """
import threading
from concurrent.futures import ThreadPoolExecutor
sparse, together = np.zeros(5 * 10**7), threading.Barrier(4)
def multiply(_):
    together.wait()
    return (np.ones((200, 200)) @ np.ones((200, 200))).sum()
with ThreadPoolExecutor(4) as threads:
    products = list(threads.map(multiply, range(4)))
"""


@pytest.fixture
def cgroups(tmp_path, monkeypatch):
    def cgroups(memberships, files):
        for name, content in {"memberships": memberships, **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{content}\n")
        monkeypatch.setattr(memory, "CGROUPS", tmp_path)
        monkeypatch.setattr(memory, "MEMBERSHIPS", tmp_path / "memberships")

    return cgroups


@pytest.fixture
def small(cgroups):
    """About Gradescope's 768 MB, had the grader not been a test runner of any size."""
    own = psutil.Process().memory_info()
    cgroups("0::/", {"memory.max": 680 * MB + (own.rss - own.shared) * 5 // 4})


@pytest.mark.parametrize(
    ("memberships", "files", "limit"),
    [
        ("0::/", {"memory.max": 768}, 768),
        ("0::/a/b", {"a/b/memory.max": "max", "a/memory.max": 5, "memory.max": 9}, 5),
        ("0::/a", {"a/memory.max": "max", "other/memory.max": 5}, None),
        ("4:memory:/docker/f0\n1:cpu:/\n0::/", {"memory/memory.limit_in_bytes": 768}, 768),
        ("4:memory:/a", {"memory/a/memory.limit_in_bytes": 9223372036854771712}, None),
    ],
)
def test_the_container_s_limit_is_found(cgroups, memberships, files, limit):
    cgroups(memberships, files)
    assert memory.container_limit() == limit


def test_a_large_array_costs_only_what_needs_it_and_that_is_pending(ols, small):
    notebooks = [
        [*ols.cells(), kit.code(UNTOUCHED)],
        [*ols.cells(), kit.code(f"unused = {LARGE}")],
        ols.cells(rss(f"{LARGE}; {RIGHT}")),
        [*ols.cells(rss(f"big[0]; {RIGHT}")), kit.code(f"big = {LARGE}")],
        ols.cells(rss("np.ones(10**10)")),
    ]
    with Grader(ols.stored, Settings()) as grader:
        submissions = list(map(kit.submission, notebooks))
        ordinary, unused, *needed, absurd = in_parallel(grader, grader.grade, submissions, 8)
    assert (kit.lost(ordinary), ordinary.notes) == (set(), ())
    assert kit.lost(unused) == set() and "than the grading computer had" in unused.notes[0]
    for result in needed:
        assert (kit.items(result)["rss"].outcome, kit.lost(result)) == ("pending", {"rss"})
        assert "short of memory" in result.flags[0]
    assert (kit.items(absurd)["rss"].score, absurd.status) == (0, "graded")


def test_a_run_that_was_short_of_memory_is_made_again(ols, small, cgroups, tmp_path):
    submission = kit.submission([*ols.cells(rss(f"big[0]; {RIGHT}")), kit.code(f"big = {LARGE}")])
    statuses = []
    for _ in range(2):
        with (
            closing(RunCache(tmp_path / "runs")) as cache,
            Grader(ols.stored, Settings(), cache=cache) as grader,
        ):
            result = grader.grade(submission)
        statuses.append((result.status, kit.lost(result)))
        cgroups("0::/", {"memory.max": "max"})
    assert statuses == [("pending", {"rss"}), ("graded", set())]


def test_a_large_worker_that_the_kernel_ends_first_costs_no_more(ols, small, monkeypatch):
    must_stop = memory.MemoryBudget.must_stop

    def kill_instead(budget, pid):
        if must_stop(budget, pid):
            assert Path(f"/proc/{pid}/oom_score_adj").read_text() == "1000\n"
            os.kill(pid, signal.SIGKILL)
        return False

    monkeypatch.setattr(memory.MemoryBudget, "must_stop", kill_instead)
    with Grader(ols.stored, Settings()) as grader:
        result = grader.grade(kit.submission(ols.cells(rss(f"{LARGE}; {RIGHT}"))))
    assert (result.status, kit.lost(result)) == ("pending", {"rss"})


def test_no_more_workers_run_at_once_than_fit(cgroups):
    cgroups("0::/", {"memory.max": 768 * MB})
    sandbox = Sandbox(Environment(find_python()), [], trusted=True)
    with ExitStack() as workers:
        workers.callback(sandbox.close)
        for _ in range(3):
            workers.enter_context(sandbox.worker())
        assert not sandbox._budget.place().acquire(blocking=False)
