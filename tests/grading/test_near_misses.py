"""The right method with a small numerical departure earns half, and nothing else does."""

from collections import defaultdict

import pytest

import kit
from gabarito.core.calls import Attempt
from gabarito.course.course import Course
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.near_miss import relative_gap
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.tolerance import DEFAULT_TOLERANCE

DENSITIES = "np.exp(-((y - X @ beta) ** 2) / (2 * v)) / np.sqrt(2 * np.pi * v)"
DESCENT = (
    "beta = np.zeros(X.shape[1])\n"
    "    for _ in range({}): beta -= 0.01 * X.T @ (1 / (1 + np.exp(-X @ beta)) - y) / len(y)\n"
    "    return beta"
)
SCIKIT = "from sklearn.linear_model import LogisticRegression\n    "
RSS = "np.sum((y - X @ beta) ** 2)"
LEAST_SQUARES = "np.linalg.lstsq(X, y, rcond=None)[0]"


@pytest.mark.parametrize(
    ("lab", "signature", "body", "name", "said"),
    [
        (
            "ols-mle",
            "normal_equations(X, y)",
            f"return {LEAST_SQUARES}.round(4)",
            "rounded",
            "%` of",
        ),
        (
            "ols-mle",
            "normal_equations(X, y)",
            "return np.linalg.solve(X.T @ X + 1e-4 * np.eye(X.shape[1]), X.T @ y)",
            "near-miss",
            "very close",
        ),
        (
            "ols-mle",
            "log_likelihood(X, y, beta, v)",
            f"return np.log({DENSITIES} + 1e-9).sum()",
            "extreme",
            "works on ordinary inputs",
        ),
        (
            "noise-model",
            "unequal_log_likelihood(X, y, beta, v)",
            f"return np.log({DENSITIES} + 1e-9).sum()",
            "extreme",
            "an added ε",
        ),
        (
            "noise-model",
            "laplace_log_likelihood(X, y, beta, b)",
            "return np.log(np.exp(-abs(y - X @ beta) / b) / (2 * b) + 1e-9).sum()",
            "extreme",
            "an added ε",
        ),
        ("logistic", "sigmoid(z)", "return (1 / (1 + np.exp(-z))).round(2)", "rounded", "rounded"),
        ("logistic", "fit_logistic(X, y)", DESCENT.format(1000), "near-miss", "`0.01` is allowed"),
        (
            "geometry",
            "any_minimiser(X, y)",
            f"return {LEAST_SQUARES}.round(3)",
            "near-miss",
            "`0.0001` is allowed",
        ),
    ],
)
def test_like_slips_earn_half_on_every_task(answered, lab, signature, body, name, said):
    item = answered(lab, signature, body)
    assert (item.score / item.max_score, item.outcome) == (0.5, "partly_right")
    assert item.mistake == f"builtin:{name}"
    assert said in item.message


@pytest.mark.parametrize(
    ("lab", "signature", "body"),
    [
        ("ols-mle", "rss(X, y, beta)", f"return 1.03 * {RSS}"),
        ("ols-mle", "rss(X, y, beta)", f"return {RSS} if len(y) < 12 else 1.0"),
        ("ols-mle", "fit_mle(X, y)", f"b = {LEAST_SQUARES}; return b, 1.03 * np.var(y - X @ b)"),
        ("logistic", "sigmoid(z)", "return (1 / (1 + np.exp(-z))).round()"),
        ("logistic", "fit_logistic(X, y)", "return np.zeros(X.shape[1])"),
        ("logistic", "fit_logistic(X, y)", f"y = 2 * y - 1; return {LEAST_SQUARES}"),
        (
            "logistic",
            "fit_logistic(X, y)",
            "X = X * (np.arange(X.shape[1]) > 0); " + DESCENT.format(5000),
        ),
    ],
)
def test_another_formula_or_a_broken_rule_earns_nothing(answered, lab, signature, body):
    assert answered(lab, signature, body).score == 0


def test_a_descent_that_stops_far_away_is_told_how_far_and_what_to_try(answered):
    item = answered("logistic", "fit_logistic(X, y)", DESCENT.format(20))
    assert item.score == 0
    assert "where `0.01` is allowed" in item.message
    assert "needs more steps" in item.safe_message


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        (SCIKIT + "return LogisticRegression(fit_intercept=False).fit(X, y).coef_[0]", "penalised"),
        (
            "X[:, 1:] = (X - X.mean(0))[:, 1:] / X.std(0, ddof=1)[1:]\n"
            "    return optimize.minimize(lambda b: cross_entropy(X, y, b), 0 * X[0]).x",
            "rescaled-coefficients",
        ),
    ],
)
def test_the_fit_of_another_model_is_named_and_not_called_near(answered, body, mistake):
    assert answered("logistic", "fit_logistic(X, y)", body).mistake == mistake


def test_safe_feedback_has_no_distance_from_a_hidden_case(answered):
    item = answered("ols-mle", "rss(X, y, beta)", f"return {RSS} * (1.0005 if len(y) > 8 else 1)")
    assert "reaches `0.05%`" in item.message
    assert ("%" in item.safe_message, item.safe_case) == (False, "")


def test_a_mistake_has_one_credit_across_the_bundled_labs():
    course, credits = Course(kit.ROOT), defaultdict(set)
    for lab in kit.ASSIGNMENTS:
        for task in course.task_files(lab):
            for name, answer in course.tasks(lab).solutions(task).wrong.items():
                credits[name].add(answer.mistake.credit)
    # Each of these names stands for two different mistakes, or for one part of a whole class.
    homonyms = {"intercept-last", "penalised", "sigma-for-variance", "unbiased-divisor"}
    assert {name for name, found in credits.items() if len(found) > 1} == homonyms


def test_a_large_part_does_not_excuse_an_error_in_a_small_one():
    assert relative_gap((1e6, 0.6), (1e6, 0.3), DEFAULT_TOLERANCE) == pytest.approx(1)


def test_the_distance_is_that_of_the_case_that_is_shown():
    examples = [Example((), 1.5, {}), Example((), 2.5, {})]
    attempts = [Attempt(1.5 * 1.0001), Attempt(2.5 * 1.0007)]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE, near=0.001), examples, attempts)
    assert (finding.case, "`0.01%`" in finding.how_far("en")) == (0, True)
