"""As many submissions run at once as there are jobs, and no more."""

import re
import threading

import kit
from gabarito.grading import grader as grading
from gabarito.grading.batch import in_parallel


def test_every_run_of_two_submissions_overlaps(ols, monkeypatch):
    both_running, execute, runs = threading.Barrier(2), grading.execute, []

    def execute_together(plan, *rest):
        both_running.wait(timeout=60)
        runs.append(plan)
        return execute(plan, *rest)

    monkeypatch.setattr(grading, "execute", execute_together)
    wrong = [f"def normal_equations(X, y):\n    return {number}" for number in (1, 2)]
    submissions = [kit.submission(ols.cells({"normal_equations": code})) for code in wrong]
    with grading.Grader(ols.stored, grading.Settings()) as grader:
        results = in_parallel(grader, grader.grade, submissions, 2)
    assert [kit.lost(result) for result in results] == [{"normal_equations"}] * 2
    # Each had a first run, and at least one more for its feedback.
    assert len(runs) >= 4


def test_with_two_jobs_no_three_notebooks_run_at_once(ols):
    timed = "import time\nstart = time.time()\ntime.sleep(0.1)\nraise Exception(start, time.time())"
    submissions = [kit.submission([*ols.cells(), kit.code(f"{timed}  # {n}")]) for n in range(4)]
    with grading.Grader(ols.stored, grading.Settings()) as grader:
        results = in_parallel(grader, grader.grade, submissions, 2)
    spans = sorted(tuple(map(float, re.findall(r"\d{10}\.\d+", r.notes[0]))) for r in results)
    assert all(sum(start <= now < end for start, end in spans) <= 2 for now, _ in spans)
