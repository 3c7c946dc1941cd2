"""Typed formulas: how they are read and judged, and that none can hurt the grader."""

import math
import random
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import kit
from gabarito.core.records.variant import Slip
from gabarito.items.formula.kind import KIND
from gabarito.selfcheck.formulas.parser import readings
from gabarito.selfcheck.formulas.tree import value_at, written

VARIABLES = ("RSS", "N", "p", "x", "sigma2", "beta_1", "xbar")
LIKELIHOOD = "-N/2*ln(2*pi*sigma2) - RSS/(2*sigma2)"
PIECES = [
    *VARIABLES,
    *"+-*/^()()|!%,.={}\\²√ e",
    *("0", "9", "0,5", "1e308", "1e999", "1e-320", "**", "pi", "sigma", "frac", "\x00", "\ud800"),
    *("exp", "log", "ln", "sqrt", "comb", "max", "tan", "factorial", "__import__", "lambda", "'"),
]
MOST_CALLS = 3_000_000
"""A bound on the work that one answer takes, which no machine's speed affects."""


@pytest.fixture(scope="module")
def asking(sitting):
    """A question with this key, in all of `VARIABLES`."""
    rng = random.Random(1)
    samples = tuple((name, tuple(rng.uniform(1, 5) for _ in range(24))) for name in VARIABLES)
    question = replace(sitting.question("variance"), samples=samples, slips=())
    return lambda key: replace(question, accepted=(key,))


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("RSS/(N - p - 1)", "rss / (n - (p + 1))"),
        ("RSS/(N - p - 1)", r"$\hat\sigma^2 = \frac{\mathrm{RSS}}{N-p-1}$"),
        ("RSS/(N - p - 1)", "\frac{1}{N−p−1} · RSS"),
        ("RSS/(N - p - 1)", "RSS*(N-p-1)**-1"),
        (LIKELIHOOD, "-(N/2) log(2πσ²) - RSS/2σ²"),
        (LIKELIHOOD, "-0,5 (N np.log(2*np.pi) + RSS/sigma^2) - N ln(sigma)"),
        (LIKELIHOOD, "-N/2 ln 2πσ² - RSS/2σ²"),
        (LIKELIHOOD, "-N/2 log 2πσ² - 1/2σ² RSS"),
        (LIKELIHOOD, r"-\frac N2 \ln(2\pi\sigma^2) - \frac1{2\sigma^2} RSS"),
        ("exp(-x^2/(2*sigma2))/sqrt(2*pi*sigma2)", "1/sqrt(2πσ²) exp(-x²/2σ²)"),
        ("N/sqrt(sigma2) + xbar/2", r"\frac N\sigma + \frac{\bar x}2"),
        ("RSS/(2*sigma2^2)", "RSS/(2 sigma^4)"),
        ("beta_1*(x - xbar)", r"β₁x - \beta_{1}\bar{x}"),
        ("1/(1 + exp(-x))", "e^x/(1+e^x)"),
        ("abs(x - p)", "√((x-p)²)"),
        ("N*p*(1 - p)", "Np(1-p)"),
    ],
)
def test_any_equivalent_form_is_right(asking, key, typed):
    assert KIND.grade_value(asking(key), typed, "en").outcome == "right"


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("RSS/(N - p - 1)", "RSS/N - p - 1"),
        ("RSS/(N - p - 1)", "1.0001 RSS/(N - p - 1)"),
        ("abs(x - p)", "x - p"),
        ("x - p", "sqrt(x - p)^2"),
        ("x", "x + 0/0"),
        ("x", "9^9^9^9"),
        ("exp(-30*x)", "0"),
        ("exp(-30*x)", "exp(-31*x)"),
    ],
)
def test_another_function_is_wrong(asking, key, typed):
    assert KIND.grade_value(asking(key), typed, "en").outcome == "wrong"


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("SSE/N", "`SSE` is not expected"),
        ("RSS/(N - p", "a bracket or a term is missing"),
        ("RSS/N or RSS/p", "`or` is not expected"),
        ("__import__('os').getpid()", "in terms of `RSS`, `N`, `p`"),
        ("rss/(n-p)", "Your answer: `RSS/(N - p)`. The key: `RSS/(N - p - 1)`."),
        ("rss/(n-p)", "Count the intercept."),
        ("RSS/2N", "`RSS/2*N or RSS/(2*N)`"),
    ],
)
def test_the_student_is_told_how_it_was_read(sitting, typed, told):
    assert told in KIND.grade_value(sitting.question("variance"), typed, "en").message


def test_a_formula_that_may_be_the_key_or_a_known_mistake_waits_for_a_person(asking):
    question = replace(asking("RSS/(2*N)"), slips=(Slip("times", "N*RSS/2", ""),))
    result = KIND.grade_value(question, "RSS/2N", "en")
    assert result.score is None and "marks.csv" in KIND.notice_about(result)("en")
    assert KIND.grade_value(question, "RSS/(2N)", "en").score == 1


def calls_to_grade(question, typed):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        result = KIND.grade_value(question, typed, "en")
    finally:
        sys.setprofile(None)
    assert result.score in (0, 1)
    return calls


SOUP = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@given(st.text() | SOUP | st.builds(lambda text, times: text * times, SOUP, st.integers(1, 200)))
def test_no_text_crashes_or_stalls_the_grader(asking, typed):
    assert calls_to_grade(asking(LIKELIHOOD), typed) < MOST_CALLS


@pytest.mark.parametrize(
    "typed",
    [
        "(" * 240 + "x" + ")" * 240,
        "-" * 499 + "x",
        "9^" * 99 + "9",
        "9" + "!" * 190,
        "|" * 500,
        "x" * 198,
        "ln " * 160 + "x",
        "1/2x+e^2x+log 2x+max(1,2)+" * 9 + "x",
        "x" * 10**6,
    ],
    ids=lambda typed: typed[:9],
)
def test_nor_does_the_worst_text(asking, typed):
    assert calls_to_grade(asking(LIKELIHOOD), typed) < MOST_CALLS


PYTHON = st.recursive(
    st.sampled_from(["x", "p", "N", "2", "0.5", "10"]),
    lambda part: (
        st.builds("{}{}{}".format, part, st.sampled_from(["+", "-", "*", "/", "**"]), part)
        | st.builds("{}({})".format, st.sampled_from(["", "-", "sqrt", "exp", "abs"]), part)
    ),
    max_leaves=8,
)


@given(PYTHON)
def test_arithmetic_means_what_it_does_in_python_and_is_shown_unambiguously(text):
    (tree,) = readings(text, VARIABLES)
    assert readings(written(tree), VARIABLES) == (tree,)
    point = {"x": 1.7, "p": 0.3, "N": 2.9}
    try:
        value = value_at(tree, point)
    except (ValueError, ArithmeticError):
        return
    assert value == pytest.approx(eval(text, {"sqrt": math.sqrt, "exp": math.exp, **point}))


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("key: x + z", "item.yaml:6: `z` is not expected"),
        ("key: 1/2x", "Write the one you mean"),
        ("key: ln(-x)", "hardly ever defined"),
        ("key: 2x\nmistakes: [{id: m, value: x + x, hint: H}]", "the same function as the key"),
    ],
)
def test_an_author_is_told_of_a_faulty_formula(tmp_path, keys, fault):
    head = "type: formula\ntitle: T\nprompt: P\nexplanation: E\nvariables: x\n"
    assert fault in kit.faults_of_question(head + keys, tmp_path)
