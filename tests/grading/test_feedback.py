"""Feedback says what the student's own run did, in plain words."""

import numpy as np
import pytest

from gabarito.core.calls import Attempt
from gabarito.selfcheck.diagnose import Example, Standard, diagnose
from gabarito.selfcheck.explain import explain
from gabarito.values.encoding import encode
from gabarito.values.tolerance import DEFAULT_TOLERANCE
from grading.samples import rss
from kit import items

POSITIVE = [np.random.default_rng(n).uniform(0.5, 3, n) for n in (3, 5, 8)]
SIGNED = [values - values.mean() for values in POSITIVE]


@pytest.mark.parametrize(
    ("cases", "change", "said"),
    [
        (POSITIVE, lambda v: -v, "opposite sign"),
        (POSITIVE, lambda v: v * len(v), "multiplied by the number of observations"),
        (POSITIVE, lambda v: v / len(v), "divided by the number of observations"),
        (POSITIVE, np.sqrt, "the square root of"),
        (POSITIVE, np.square, "the square of"),
        (POSITIVE, np.exp, "the exponential of"),
        (POSITIVE, np.log, "the logarithm of"),
        (POSITIVE, lambda v: 1 / v, "the reciprocal of"),
        (POSITIVE, lambda v: 1 - v, "1 minus the right value"),
        (SIGNED, np.abs, "the absolute value"),
        (SIGNED, lambda v: v.clip(0), "zero where the right value is negative"),
        (POSITIVE, lambda v: v[::-1], "reverse order"),
        (POSITIVE, lambda v: v.round(2), "rounded"),
        (POSITIVE, lambda v: v / 2, "`0.5` times the right value"),
        (POSITIVE, lambda v: v * 1.00002, "`1.00002` times the right value"),
        (POSITIVE, lambda v: v - 2, "differs from the right value by `-2`"),
        (POSITIVE, lambda v: v + 3 * len(v), "`+3` for each observation"),
        (SIGNED, lambda v: -0.0 * v, "Every number in the result is zero"),
        (POSITIVE, lambda v: 1e6 * v**3, "orders of magnitude"),
        (POSITIVE, lambda v: v + 0.02 * v * (v == v.max()), "off by `2%`"),
        (POSITIVE, lambda v: v if len(v) == 3 else v**3, "right for some inputs"),
        (POSITIVE, lambda v: v * np.nan, "NaN or infinity"),
        (POSITIVE, lambda v: v[:, None], "a matrix of one column"),
        (POSITIVE, lambda v: None, "returns `None`"),
    ],
)
def test_each_relation_is_described_the_right_way_round(cases, change, said):
    examples = [Example((values,), values, {}) for values in cases]
    attempts = [Attempt(encode(change(values))) for values in cases]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE), examples, attempts)
    assert said in explain(finding, attempts, {}, (), "en")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return np.sum((y - X @ beta) ^ 2)", "written `**`"),
        ("return X @ y", "missing `.T`. The shapes are `X: ("),
        ("return y - beta", "entry by entry"),
        ("return 1 if y > 0 else 0", "need one value"),
        ("import math; return math.exp(y)", "takes one number"),
        ("return np.ln(y)", "`np.log`"),
        ("return np.summ(y)", "after the dot"),
        ("return residuals", "has no value"),
        ("return 2(y)", "`*` missing"),
        ("return y[0, 0]", "a vector has one axis"),
        ("return np.linalg.inv(X)", "square matrix"),
        ("a, b = np.linalg.lstsq(X, y)", "number of names"),
    ],
)
def test_an_error_is_explained(ols, grade, body, said):
    item = items(grade(ols.cells(rss(body))))["rss"]
    assert item.score == 0
    assert said in item.safe_message
    assert f"`{body}`" in item.safe_message


@pytest.mark.parametrize("helper_is_right", [True, False])
def test_a_wrong_call_is_reported_at_the_caller_and_not_as_a_stand_in_s_nan(
    ols, grade, helper_is_right
):
    call = "return rss(y, X, normal_equations(X, y)) / len(y)"
    changes = {"sigma2_mle": f"def sigma2_mle(X, y):\n    {call}"}
    if not helper_is_right:
        changes["rss"] = ols.mistake("rss", "halved")
    item = items(grade(ols.cells(changes)))["sigma2_mle"]
    assert (item.outcome, "NaN" in item.message) == ("error", False)
    assert f"`{call}`. It fails inside a call" in item.safe_message


def test_the_description_of_a_slip_is_not_taken_for_the_key_s(ols, grade):
    question = next(q for q in ols.variants[0].questions if q.form == "numeric" and q.slips)
    slip = question.slips[0]
    item = items(grade(ols.cells({question.id: str(slip.value)})))[question.id]
    assert item.mistake == slip.mistake
    assert f"Your answer matches this mistake: {slip.hint}" in item.message
