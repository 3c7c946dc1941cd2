"""Comparing random results by their distribution."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy.stats import hypergeom

from gabarito.core.comparison import Comparison
from gabarito.core.messages import ENGLISH
from gabarito.values.comparing import arrange, distance
from gabarito.values.encoding import decode, encode, plain
from gabarito.values.kind import Differs
from gabarito.values.kinds.draws import testing
from gabarito.values.kinds.draws.measuring import draws_of, sample_of
from gabarito.values.tolerance import DEFAULT_TOLERANCE

X = np.random.default_rng(0).exponential(size=40)
TABLE = pd.DataFrame({"x": X[:12], "side": list("abc") * 4})


def drawn(code, times, seed):
    names = {"rng": np.random.default_rng(seed), "np": np, "pd": pd, "x": X, "t": TABLE}
    compiled = compile(code, "<draw>", "eval")
    return [eval(compiled, names) for _ in range(times)]


def verdict(got, expected, **options):
    """The kind of difference with its words, or "right"."""
    got, expected, comparison = plain(got), plain(expected), Comparison(**options)
    if distance(got, expected, DEFAULT_TOLERANCE, comparison) <= 1:
        return "right"
    with pytest.raises(Differs) as found:
        arrange(got, expected, DEFAULT_TOLERANCE, comparison, explains=True)
    return f"{found.value.kind}: {found.value.why(ENGLISH)}"


MEAN = "rng.choice(x, 40).mean()"


@pytest.mark.parametrize(
    ("model", "answer", "found"),
    [
        (MEAN, "[rng.multinomial(40, [1 / 40] * 40) @ x / 40]", "right"),
        (MEAN, "rng.choice(x, 40).sum()", "centre: The centre is off: `result` averages"),
        (MEAN, "rng.choice(x, 10).mean()", "spread: The spread is off"),
        (MEAN, "rng.permutation(x).mean()", "unvarying"),
        (MEAN, "rng.choice(x, 40)", "shape: The size is off: `np.size(result)` is 40"),
        (MEAN, "rng.choice([np.nan, 1.0])", "not_finite"),
        (MEAN, "'one'", "shape: There should be numbers in `result`"),
        ("rng.integers(4) / 10", "sum([0.1] * rng.integers(4))", "right"),
        ("rng.integers(1, 7)", "rng.integers(1, 6)", "centre"),
        ("rng.choice([-1, 1])", "rng.normal()", "distribution"),
        ("rng.choice(['H', 'T'])", "'H' if rng.random() < 0.5 else 'T'", "right"),
        ("rng.choice(['H', 'T'])", "'H' if rng.random() < 0.9 else 'T'", "distribution"),
        ("rng.choice(x, 20)", "pd.Series(x)[rng.integers(40, size=20)]", "right"),
        ("rng.choice(x, 20)", "rng.choice(x, 20, replace=False)", "centre: The centre is off"),
        ("rng.normal(size=20).cumsum()", "rng.normal(size=20).cumsum()[::-1]", "spread"),
        ("(rng.random(), rng.random())", "rng.random(2)", "right"),
        ("{'a': (u := rng.random()), 'b': u}", "{'b': rng.random(), 'a': rng.random()}", "vary"),
        ("{'a': rng.random()}", "{'a': rng.random(), 'b': 1}", "should not have `result['b']`"),
        ("np.ones(rng.poisson(2))", "[1] * rng.poisson(2)", "right"),
    ],
)
def test_single_draws(model, answer, found):
    expected, got = draws_of(drawn(model, 900, 1)), draws_of(drawn(answer, 300, 2))
    assert found in verdict(got, expected)


def test_a_table_s_rows_must_be_drawn_whole():
    expected = draws_of(drawn("t.sample(12, replace=True, random_state=rng)", 200, 1))
    right = drawn("t.iloc[rng.integers(12, size=12), ::-1]", 100, 2)
    assert verdict(draws_of(right), expected) == "right"
    assert verdict(draws_of(drawn("t.iloc[rng.permutation(12)]", 100, 2)), expected) != "right"


def test_order_counts_unless_it_is_ignored():
    expected = draws_of(drawn("rng.random(15)", 300, 1))
    got = draws_of(drawn("np.sort(rng.random(15))", 100, 2))
    assert verdict(got, expected) != "right"
    assert verdict(got, expected, order="ignored") == "right"


NORMAL = "rng.normal(size=1000)"
LINE = "pd.DataFrame({'x': (u := rng.normal(size=1000)), 'y': -u})"


@pytest.mark.parametrize(
    ("model", "answer", "found"),
    [
        (NORMAL, "sorted(rng.standard_normal(1000))", "right"),
        (NORMAL, "rng.normal(size=(1000, 1))", "right"),
        (NORMAL, "rng.normal(size=999)", "`len(result)` is 999, and should be 1000"),
        (NORMAL, "rng.normal(0.5, size=1000)", "centre"),
        (NORMAL, "rng.normal(0, 1.5, size=1000)", "spread"),
        (NORMAL, "np.zeros(1000)", "unvarying"),
        ("rng.choice(500, 500)", "rng.permutation(500)", "has 500 different values"),
        (LINE, "{'y': (u := rng.normal(size=1000)), 'x': -u}", "right"),
        (LINE, "{'x': rng.normal(size=1000), 'y': rng.normal(size=1000)}", "vary together"),
    ],
)
def test_samples(model, answer, found):
    assert found in verdict(drawn(answer, 1, 2)[0], sample_of(drawn(model, 4, 1)))


@pytest.mark.parametrize(("drawn", "marked", "size"), [(100, 30, 600), (50, 390, 400), (9, 1, 20)])
def test_a_count_s_surprise_is_never_overstated_and_is_close_in_the_tail(drawn, marked, size):
    for count in range(max(0, drawn + marked - size), min(drawn, marked) + 1):
        exact = -hypergeom.logsf(count - 1, size, marked, drawn)
        found = testing.surprise_of_count(count, drawn, marked, size)
        assert found <= exact + 1e-9
        assert exact < 10 or found > exact - 0.1


@pytest.mark.parametrize(
    "code", ["rng.standard_cauchy(200)", "rng.random(200) < 0.02", "rng.poisson(1, 200) / 3"]
)
def test_false_alarms_are_as_rare_as_stated(code, monkeypatch):
    """One in a billion cannot be observed, so the same tests are run at one in ten."""
    monkeypatch.setattr(testing, "FALSE_ALARMS", 0.1)
    runs = drawn(code, 400, 3)
    pairs = zip(runs[::2], runs[1::2], strict=True)
    alarms = [distance(got, sample_of([model]), DEFAULT_TOLERANCE) > 1 for got, model in pairs]
    assert np.mean(alarms) <= 0.1


@pytest.mark.parametrize(
    ("code", "is_independent"),
    [
        (NORMAL, True),
        ("rng.random(1000) < 0.01", True),
        (NORMAL + ".cumsum()", False),
        (f"np.sort({NORMAL})", False),
        (NORMAL + " + rng.normal()", False),
    ],
)
def test_independence(code, is_independent):
    assert testing.are_independent(np.concatenate(drawn(code, 4, 1)), 4) == is_independent


@pytest.mark.parametrize(
    "payload",
    [
        [10**12, False, []],
        [3, False, [["result", "number", False, encode(np.ones(2))]]],
        [2, False, [["result", "other", False, encode(np.ones(2))]]],
        [2, False, [["result", "number", False, "ab"]]],
    ],
)
def test_forged_draws_are_refused(payload):
    with pytest.raises(ValueError, match="not an encoded value"):
        decode({"draws": payload})


def test_a_few_draws_do_not_pass_for_want_of_evidence():
    expected = draws_of(drawn(MEAN, 500, 1))
    assert distance(draws_of([1.0, 1.1]), expected, DEFAULT_TOLERANCE) == math.inf
