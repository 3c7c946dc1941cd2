"""Feedback says what the student's own run did, in plain words."""

import re

import numpy as np
import pytest

from gabarito.authoring import mistake
from gabarito.core.calls import Attempt, Failure
from gabarito.items.task.causes import built_in_hints, mistake_id
from gabarito.reports.losses import ranked_losses
from gabarito.reports.responses import gather
from gabarito.selfcheck.calling import attempt
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.encoding import encode, plain
from gabarito.values.tolerance import DEFAULT_TOLERANCE
from grading.samples import rss
from kit import ROOT, items

POSITIVE = [np.random.default_rng(n).uniform(0.5, 3, n) for n in (3, 5, 8)]
SINGLE = [float(values[0]) for values in POSITIVE]
SIGNED = [values - values.mean() for values in POSITIVE]


@pytest.mark.parametrize(
    ("cases", "change", "said", "name"),
    [
        (POSITIVE, lambda v: -v, "opposite sign", "sign"),
        (POSITIVE, lambda v: v * len(v), "multiplied by the number of observations", "times-n"),
        (POSITIVE, lambda v: v / len(v), "divided by the number of observations", "over-n"),
        (POSITIVE, np.sqrt, "the square root of", "root"),
        (POSITIVE, np.square, "the square of", "square"),
        (POSITIVE, np.exp, "the exponential of", "exponential"),
        (POSITIVE, np.log, "the logarithm of", "logarithm"),
        (POSITIVE, lambda v: 1 / v, "the reciprocal of", "reciprocal"),
        (POSITIVE, lambda v: 1 - v, "1 minus the right value", "complement"),
        (SIGNED, np.abs, "the absolute value", "magnitude"),
        (SIGNED, lambda v: v.clip(0), "zero where the right value is negative", "clipped"),
        (POSITIVE, lambda v: v[::-1], "reverse order", "reversed"),
        (POSITIVE, lambda v: v.round(2), "rounded", "rounded"),
        (POSITIVE, lambda v: v / 2, "`0.5` times the right value", "factor"),
        (POSITIVE, lambda v: v * 1.00002, "`1.00002` times the right value", "factor"),
        (POSITIVE, lambda v: v - 2, "differs from the right value by `-2`", "offset"),
        (POSITIVE, lambda v: v + 3 * len(v), "`+3` for each observation", "offset-each"),
        (SIGNED, lambda v: -0.0 * v, "Every number in the result is zero", "zero"),
        (POSITIVE, lambda v: 1e6 * v**3, "orders of magnitude", "far"),
        (POSITIVE, lambda v: v + 0.02 * v * (v == v.max()), "off by `2%`", "near"),
        (POSITIVE, lambda v: v if len(v) == 3 else v**3, "right for some inputs", "sometimes"),
        (POSITIVE, lambda v: v * np.nan, "NaN or infinity", "not-finite"),
        (POSITIVE, lambda v: v[:, None], "a matrix of one column", "column"),
        (POSITIVE, lambda v: None, "returns `None`", "none"),
        (POSITIVE, lambda v: v[1:], "`(2,)` where an array of shape `(3,)` is", "first-missing"),
        (POSITIVE, lambda v: v[1:] ** 3, "`(2,)` where an array of shape `(3,)` is", "shape"),
        (POSITIVE, str, "a `str` object where an array", "type"),
        (POSITIVE, lambda v: (v, 1.5, 2), "inside a tuple or a dict", "bundled"),
        (POSITIVE, lambda v: {"fun": 1.5, "x": v}, "inside a tuple or a dict", "bundled"),
        (SINGLE, lambda v: 2.5, "the same value whatever", "constant"),
    ],
)
def test_each_relation_is_described_the_right_way_round(cases, change, said, name):
    examples = [Example((values,), values, {}) for values in cases]
    attempts = [Attempt(encode(change(values))) for values in cases]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE), examples, attempts)
    assert said in explain(finding, attempts, {}, (), "en")
    assert mistake_id(finding, None, ()) == f"builtin:{name}"


@pytest.mark.parametrize(
    ("body", "said", "name"),
    [
        ("return np.sum((y - X @ beta) ^ 2)", "written `**`", "caret"),
        ("return X @ y", "missing `.T`. The shapes are `X: (", "matrix-product"),
        ("return y - beta", "entry by entry", "broadcasting"),
        ("return 1 if y > 0 else 0", "need one value", "array-as-condition"),
        ("import math; return math.exp(y)", "takes one number", "array-as-number"),
        ("return np.ln(y)", "`np.log`", "ln"),
        ("return np.sum(y, axiss=0)", "no option of that name", "keyword"),
        ("return X @ np.linalg.lstsq(X, y)", "pick one", "tuple-used"),
        ("return np.summ(y)", "after the dot", "attribute"),
        ("return residuals", "has no value", "name"),
        ("return 2(y)", "`*` missing", "not-callable"),
        ("return y[0, 0]", "a vector has one axis", "index"),
        ("return np.linalg.inv(X)", "square matrix", "not-square"),
        ("return np.linalg.pinv(y)", "got a vector", "not-a-matrix"),
        ("a, b = np.linalg.lstsq(X, y)", "number of names", "unpacking"),
        ("return np.column_stack([X, beta[:1]])", "being joined", "joining"),
        ("return print(y) * 2", "lack a `return`", "none-used"),
        ("return rss(X)", "do not match its definition", "arguments"),
        ("return np.linalg.inv(0 * X.T @ X)", "no inverse", "singular"),
        ("return np.linalg.pinv(X * np.nan)", "NaN or infinity", "gaps-in-input"),
        ("return list(y).sum()", "A plain list", "list-used"),
        ("return y.values", "belongs to pandas", "array-as-table"),
        ("return y.sum / 2", "`()` missing", "not-called"),
        ("return sum(len(y))", "A single number", "number-as-array"),
        ("return np.zeros(len(y), 2)", "brackets of their own", "separate-arguments"),
        ("return np.zeros(len(y) / 2)", "must be an integer", "not-an-integer"),
        ("return dict(a=y)[0]", "with that label", "label"),
        ("return np.invert(X)", "true and false values", "bitwise"),
        ("np = np.sum(y)", "rename the one inside", "local-name"),
        ("return len(y) / 0", "divisor is zero", "division-by-zero"),
        ("return np.linalg.lstsq(X, y[1:])", "different lengths", "lengths"),
        ("return y.reshape(101, 103)", "new shape", "reshape"),
    ],
)
def test_an_error_is_explained(ols, grade, body, said, name):
    item = items(grade(ols.cells(rss(body))))["rss"]
    assert (item.score, item.outcome, item.mistake) == (0, "error", f"builtin:{name}")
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


@pytest.mark.parametrize(
    ("body", "outcome", "name", "said"),
    [
        ("print(y)", "wrong", "printed", "prints, but returns nothing"),
        ("return np.sum((y_sample - y.mean()) ** 4)", "wrong", "notebook-data", "`y_sample`"),
        ("while True: pass", "out_of_time", "out-of-time", "never ends"),
        ("return rss(X, y, beta)", "error", "recursion", "calls itself"),
        ("raise SystemExit", "error", "exit", "end Python"),
        ("return np.sum(np.cosh(y - X @ beta) + y**2)", "wrong", None, "all too high"),
        ("raise OSError(3)", "error", None, "OSError"),
    ],
)
def test_a_cause_has_an_id_and_leaves_the_outcome_alone(ols, grade, body, outcome, name, said):
    item = items(grade(ols.cells(rss(body))))["rss"]
    assert (item.score, item.outcome, item.mistake) == (0, outcome, name and f"builtin:{name}")
    assert said in item.message


def test_the_class_report_explains_built_in_causes_beside_the_author_s(ols, grade):
    answers = [rss("return 3 * np.sum((y - X @ beta) ** 2)"), {"rss": ols.mistake("rss", "halved")}]
    found = ranked_losses(gather(ols.stored, [grade(ols.cells(each)) for each in answers]))
    hints = {each.mistake: each.hint for each in found}
    assert hints.keys() == {"builtin:factor", "halved"}
    assert "`k` times" in hints["builtin:factor"]
    assert "half the RSS" in hints["halved"]


def test_an_author_cannot_take_a_built_in_id():
    with pytest.raises(ValueError, match="rename the mistake"):
        mistake("builtin:sign", "A hint.")


def test_the_manual_lists_every_built_in_id():
    page = (ROOT / "docs/mistakes.md").read_text(encoding="utf-8")
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", page, re.MULTILINE))
    listed = {f"builtin:{name}" for name in re.findall(r"`(.*?)`", first_cells)}
    assert listed == built_in_hints("en").keys()


@pytest.mark.parametrize(
    ("lab", "signature", "body", "name", "said"),
    [
        ("ols-mle", "normal_equations(X, y)", "return np.linalg.lstsq(X, y)", "bundled", "Pick"),
        ("geometry", "any_minimiser(X, y)", "return np.linalg.lstsq(X, y)", "bundled", "Pick"),
        (
            "ols-mle",
            "normal_equations(X, y)",
            "return np.linalg.solve(X.T @ X, X @ y)",
            "matrix-product",
            "missing `.T`",
        ),
        ("ols-mle", "rss(X, y, beta)", "return sum(float(e) ^ 2 for e in y)", "caret", "`**`"),
        (
            "logistic",
            "sigmoid(z)",
            "import math; return 1 / (1 + math.exp(-z))",
            "array-as-number",
            "takes one number",
        ),
        (
            "ols-mle",
            "rss(X, y, beta)",
            "for e in y - X @ beta: return e**2",
            "single-pass",
            "first pass",
        ),
        (
            "logistic",
            "sigmoid(z)",
            "for v in z: return [1 / (1 + np.exp(-v))]",
            "single-pass",
            "first pass",
        ),
    ],
)
def test_a_beginner_s_slip_is_named(answered, lab, signature, body, name, said):
    item = answered(lab, signature, body)
    assert (item.score, item.mistake) == (0, f"builtin:{name}")
    assert said in item.safe_message


@pytest.mark.parametrize(
    ("loop", "is_single"),
    [
        ("for v in x:\n  t += v\n  return t", True),
        ("for v in x:\n  if v: return 1\n  else: return 0", True),
        ("for v in x:\n  for w in x: t += w\n  return t", True),
        ("for v in x:\n  t += v\n return t", False),
        ("for v in x:\n  if v: return 1", False),
        ("for v in x:\n  if v: continue\n  return 1", False),
        ("for v in x:\n  try: return 1 / v\n  except ZeroDivisionError: pass", False),
        ("for v in x:" + "\n  t += v" * 200, False),
        ("return [v for v in x]", False),
    ],
    ids=range(9),
)
def test_only_a_loop_that_cannot_repeat_is_said_to_end_at_once(loop, is_single):
    exec(f"def f(x, t=0):\n {loop}", namespace := {})
    assert attempt(namespace["f"], [encode([1, 2])]).single_pass == is_single


@pytest.mark.parametrize(
    ("right", "wrong", "said", "name"),
    [
        (np.var, lambda v: np.var(v, ddof=1), "(`3/2` in one case)", "fraction"),
        (lambda v: (v[0], v[1]), lambda v: (v[0], v[1] ** 3), "number 2 is wrong", "part"),
        (lambda v: v, lambda v: np.append(v[0], [v[1] ** 3, *v[2:]]), "`result[1]`", "entries"),
    ],
)
def test_a_divisor_and_a_part_are_named_the_right_way_round(right, wrong, said, name):
    examples = [Example((values,), plain(right(values)), {}) for values in POSITIVE]
    attempts = [Attempt(encode(wrong(values))) for values in POSITIVE]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE), examples, attempts)
    assert said in explain(finding, attempts, {}, (), "en")
    assert mistake_id(finding, None, ()) == f"builtin:{name}"


@pytest.mark.parametrize(
    ("failure", "said", "name"),
    [
        (Failure("MemoryError"), "more memory", "out-of-memory"),
        (Failure("EOFError"), "`input()`", "input"),
        (Failure("crash"), "brought Python down", "crash"),
        (Failure("bad-reply"), "too large", "bad-reply"),
        (Failure("out-of-total-time"), "total time", "out-of-total-time"),
        (Failure("NotImplementedError", function="g"), "`g`, which is not written", "unwritten"),
    ],
)
def test_each_way_of_stopping_has_its_own_words_and_id(failure, said, name):
    attempts = [Attempt(failure=failure)]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE), [Example((), 1.0, {})], attempts)
    assert said in explain(finding, attempts, {}, (), "en")
    assert mistake_id(finding, failure, ()) == f"builtin:{name}"
