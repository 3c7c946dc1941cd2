"""What calls an endless loop is stopped early, and that must cost no right answer its marks."""

import pytest

import kit
from gabarito.grading.grader import Grader, Settings

TIMEOUT = 1.0
WORK = """
import time

def work(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
"""


@pytest.fixture(scope="module")
def grade(ols):
    with Grader(ols.stored, Settings(timeout=TIMEOUT)) as grader:
        yield lambda cells: grader.grade(kit.submission([kit.code(WORK), *cells]))


def only(ols, **answers):
    """With the rest left blank, since each other caller of a loop would take a whole timeout."""
    return ols.cells(dict.fromkeys(ols.release.order) | answers)


@pytest.mark.parametrize("loop", ["while True: pass", "while True: time.sleep(0.01)"])
def test_callers_of_an_endless_loop_keep_their_marks(ols, grade, loop):
    result = grade(ols.cells({"rss": f"def rss(X, y, beta):\n    {loop}"}))
    items = kit.items(result)
    assert {name for name, item in items.items() if item.outcome == "out_of_time"} == {"rss"}
    assert items["sigma2_mle"].outcome == "right_given_prerequisites"
    assert kit.lost(result) == kit.lost(grade(ols.cells())) | {"rss"}


def test_a_statement_that_is_only_slow_runs_to_its_end(ols, grade):
    slow = """
def rss(X, y, beta, pause=0):
    work(pause)
    return np.sum((y - X @ beta) ** 2)

ONE = rss(np.eye(1), np.ones(1), np.zeros(1), pause=0.7)
"""
    r_squared = "def r_squared(y, y_hat):\n    return ONE - np.mean((y - y_hat) ** 2) / np.var(y)"
    result = grade(ols.cells({"rss": slow, "r_squared": r_squared}))
    assert kit.items(result)["r_squared"].outcome == "right" and not result.notes


def test_a_caller_that_has_no_stand_in_gets_its_whole_time(ols, grade):
    """`r_squared` does not list `rss` as a prerequisite, and the loop never catches it."""
    rss = """
def rss(X, y, beta):
    while X is not None:
        pass
    work(0.15)
    return np.sum((y - beta) ** 2)
"""
    r_squared = "def r_squared(y, y_hat):\n    return 1 - rss(None, y, y_hat) / np.var(y) / len(y)"
    items = kit.items(grade(only(ols, rss=rss, r_squared=r_squared)))
    assert (items["rss"].outcome, items["r_squared"].outcome) == ("out_of_time", "right")


def test_a_statement_that_was_stopped_early_leaves_no_stale_value(ols, grade):
    rss = """
def rss(X, y, beta):
    while X is not None:
        pass
    work(0.7)
    return 1

ONE = 0
ONE = rss(None, None, None)
"""
    r_squared = "def r_squared(y, y_hat):\n    return ONE - np.mean((y - y_hat) ** 2) / np.var(y)"
    items = kit.items(grade(only(ols, rss=rss, r_squared=r_squared)))
    assert (items["rss"].outcome, items["r_squared"].outcome) == ("out_of_time", "right")


def test_an_answer_that_needs_a_stopped_statement_gets_its_whole_time(ols, grade):
    rss = "def rss(X, y, beta):\n    while X is not None:\n        pass\n    work(0.7)\n"
    question = next(q for q in ols.variants[0].questions if q.form == "numeric")
    cells = only(ols, rss=f"{rss}    return {question.key}\n\nkey = -7\nkey = rss(None, 0, 0)")
    result = grade([*cells, kit.code(f'answer("{question.id}", key)')])
    assert kit.items(result)[question.id].outcome == "right"


def test_a_loss_that_has_nothing_to_do_with_the_loop_brings_no_second_grading(ols):
    changes = {"rss": "def rss(X, y, beta):\n    while True: pass"}
    changes["r_squared"] = ols.mistake("r_squared", "centred-residuals")
    with Grader(ols.stored, Settings(timeout=TIMEOUT)) as grader:
        run, plans = grader._run, []
        grader._run = lambda plan: plans.append(plan) or run(plan)
        items = kit.items(grader.grade(kit.submission(ols.cells(changes))))
    assert items["r_squared"].mistake == "centred-residuals"
    assert all(plan.notebook.shortcuts for plan in plans)
