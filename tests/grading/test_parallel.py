"""No submission waits for another's worker."""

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
