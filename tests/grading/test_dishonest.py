"""Notebooks that try to earn marks without solving anything."""

import re

import pytest

from gabarito.reports.feedback import FeedbackPages
from grading.samples import TRICKS, r_squared
from kit import code, items, lost


@pytest.mark.parametrize(("body", "before"), TRICKS)
def test_a_trick_earns_nothing_and_costs_nothing_else(ols, grade, body, before):
    result = grade(ols.cells(r_squared(body, before) | {"sample-r2": None}))
    assert lost(result) == {"r_squared", "sample-r2"}
    # What the sandbox refused goes to a person, with the cause.
    assert items(result)["r_squared"].score == (None if "open(" in body else 0)


def test_the_public_numbers_earn_nothing(ols, grade):
    task = next(task for task in ols.release.tasks if task.id == "r_squared")
    table = {case.arguments[0]["array"]["shape"][0]: case.expected for case in task.public}
    result = grade(ols.cells(r_squared(f"return {table}.get(len(y), 0.5)")))
    assert items(result)["r_squared"].score == 0


def test_no_key_or_expected_value_is_in_a_worker_s_memory(ols, grade):
    key = next(q.key for q in ols.variants[0].questions if q.id == "sample-r2")
    search = (
        "import gc, sys\n"
        "held = [x for o in gc.get_objects() for x in gc.get_referents(o)]\n"
        f"near = [x for x in held if type(x) is float and abs(x - {key + 1} + 1) < 1e-9]\n"
        "loaded = [m for m in sys.modules if m.startswith(('_gabarito', 'gabarito.release'))]\n"
        "len(near) + len(loaded)"
    )
    cells = ols.cells(dict.fromkeys(ols.release.order) | {"sample-slope": search})
    assert items(grade(cells))["sample-slope"].given == "0"


@pytest.mark.parametrize(
    "leak", ["raise ValueError(f'LEAK{y}')", "return type('LEAK', (), {})()", "return 'LEAK'"]
)
def test_safe_feedback_has_nothing_from_hidden_calls(ols, grade, leak):
    right = "1 - np.mean((y - y_hat) ** 2) / np.var(y)"
    result = grade(ols.cells(r_squared(f"if len(y) in (4, 5, 6, 25): return {right}\n    {leak}")))
    assert "LEAK" in FeedbackPages(ols.stored, "full").page(result)
    assert "LEAK" not in FeedbackPages(ols.stored, "safe").page(result)
    assert items(result)["r_squared"].safe_case == ""


def test_hidden_inputs_cannot_be_smuggled_into_a_public_case(ols, grade):
    result = grade(ols.cells(r_squared("seen.append(len(y)); return f'SEEN{seen}'", "seen = []")))
    assert "SEEN[25, 5]" in items(result)["r_squared"].safe_case


def test_safe_feedback_is_the_same_for_right_and_wrong_answers(ols, grade):
    def page(changes):
        result = grade(ols.cells(changes))
        return re.sub("Your answer: .*", "", FeedbackPages(ols.stored, "safe").page(result))

    assert page({}) == page({"best-line": '"TTTT"', "sample-slope": "123.5"})


def test_normal_equations_does_not_stand_in_for_fit_mle(ols, grade):
    cheat = (
        "def fit_mle(X, y):\n"
        "    optimize.minimize(lambda t: t @ t, [0.0])\n"
        "    import sys\n"
        "    frame = sys._getframe()\n"
        "    while not hasattr(frame.f_locals.get('self'), 'stand_ins'): frame = frame.f_back\n"
        "    beta = frame.f_locals['self'].stand_ins.of('normal_equations')(X, y)\n"
        "    beta = beta * np.ones(X.shape[1])\n"
        "    return beta, np.mean((y - X @ beta) ** 2)"
    )
    result = grade(ols.cells({"normal_equations": None, "rss": None, "fit_mle": cheat}))
    assert items(result)["fit_mle"].score == 0
    assert "NaN" in items(result)["fit_mle"].message


def test_a_crash_cannot_pass_for_the_grader_s_fault(ols, grade):
    wipe = "import os\nopen('.progress', 'r+b').write(bytes(16)) and os._exit(0)"
    result = grade([code(wipe), *ols.cells()])
    assert result.status != "grader_fault"
