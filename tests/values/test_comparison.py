"""The options of `compare` decide what counts, and feedback says what alone is wrong."""

import json
from dataclasses import asdict

import msgspec
import numpy as np
import pandas as pd
import pytest

from gabarito.core.calls import Attempt
from gabarito.core.comparison import Comparison
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain
from gabarito.selfcheck.standard import Example, Standard
from gabarito.specs.compare import CompareSpec
from gabarito.values.encoding import encode, plain
from gabarito.values.tolerance import DEFAULT_TOLERANCE

ROWS = 20_000
RNG = np.random.default_rng(0)
BIG = pd.DataFrame(
    {
        "x": RNG.normal(size=ROWS),
        "n": RNG.integers(9, size=ROWS),
        "shop": RNG.choice(["a", "b", None], ROWS),
        "kind": pd.Categorical(RNG.choice(["tea", "coffee"], ROWS)),
        "when": pd.date_range("2020", periods=ROWS, freq="h", tz="America/Sao_Paulo"),
    }
)
SHUFFLED = BIG.sample(frac=1, random_state=0)
SPOILT = SHUFFLED.assign(x=SHUFFLED["x"].mask(np.arange(ROWS) == 123, 9.0))
T = pd.DataFrame({"n": [3, 1, 2], "x": [0.5, np.nan, 2.5], "s": list("cab")}, list("pqr"))
TWICE = T.set_axis(list("ppq"))
RIGHT, ORDER = "Correct.", "The values are right, but not in the expected order."
INDEX = "The values are right, but the index"
ANY_ROWS = {"index": "ignored", "order": "ignored"}


def finding_of(got, expected, mistaken=(), **options):
    standard = Standard(DEFAULT_TOLERANCE, comparison=CompareSpec(**options).comparison())
    example = Example((), plain(expected), plain(dict(mistaken)))
    return diagnose("f", standard, [example], [Attempt(encode(got))])


@pytest.mark.parametrize(
    ("got", "expected", "options", "said"),
    [
        (T.iloc[[1, 0, 2]], T, {}, RIGHT),
        (T.iloc[[1, 0, 2]], T, {"order": "checked"}, ORDER),
        (T.iloc[:, ::-1], T, {"order": "checked"}, RIGHT),
        (TWICE.iloc[[1, 0, 2]], TWICE, {"order": "checked"}, ORDER),
        (TWICE.iloc[[1, 0, 2]], TWICE, {"index": "ignored"}, ORDER),
        (T.iloc[:, ::-1], T, {"column_order": "checked"}, "right. The columns are not in"),
        (T.reset_index(drop=True), T, {}, INDEX),
        (T.reset_index(drop=True), T, {"index": "ignored"}, RIGHT),
        (T.iloc[[1, 0, 2]], T, {"index": "ignored"}, ORDER),
        (T.iloc[:2], T, {"index": "ignored"}, "number of rows is 2, and should be 3"),
        (T.iloc[[0, 0, 2]], T, ANY_ROWS, "first wrong value"),
        (T["n"].tolist(), T["n"], {"index": "ignored"}, RIGHT),
        (
            T.astype({"n": float}),
            T,
            {"types": "checked"},
            "right. The type is wrong: `result['n']`",
        ),
        (T.astype({"n": "Int8", "s": object}), T, {"types": "checked"}, RIGHT),
        (T.astype({"s": "category"}), T, {"types": "checked"}, "holds categories"),
        (np.array([1.0, 2]), np.array([1, 2]), {"types": "checked"}, "hold whole numbers"),
        (T.assign(more=1), T, {"extra": "allowed"}, RIGHT),
        (T.drop(columns="s").assign(more=1), T, {"extra": "allowed"}, "lacks the column `'s'`"),
        ({"a": 1, "b": 2}, {"a": 1}, {"extra": "allowed"}, RIGHT),
        ({"a": 2, "b": 1}, {"a": 1}, {"extra": "allowed"}, "`result['a']`"),
        ([2, 1, 3], [1, 2, 3], {}, ORDER),
        ([{"b": 1}, {"a": 1}, {}], [{"a": 1}, {"b": 1}, {}], {}, ORDER),
        ([["b", 0.3], ("a", 1)], [("a", 1), ("b", 0.1 + 0.2)], {"order": "ignored"}, RIGHT),
        ([1, 1, 2], [1, 2, 2], {"order": "ignored"}, "not the expected ones"),
        ([[2, 1], [4, 3]], [[1, 2], [3, 4]], {"order": "ignored"}, "not the expected ones"),
        ((2, 1, 3), (1, 2, 3), {"order": "ignored"}, "in one another's places"),
        ([[3, 4], [1, 2]], np.array([[1, 2], [3, 4]]), {"order": "ignored"}, RIGHT),
        (["b", "a"], np.array(["a", "b"]), {"order": "ignored"}, RIGHT),
        (SHUFFLED.reset_index(drop=True), BIG, {}, ORDER),
        (SHUFFLED.reset_index(drop=True), BIG, {"order": "ignored"}, RIGHT),
        (SHUFFLED.astype(object), BIG, ANY_ROWS, RIGHT),
        (SHUFFLED.assign(x=SHUFFLED["x"] * (1 + 1e-12)), BIG, ANY_ROWS, RIGHT),
        (SPOILT, BIG, {}, f"`result['x'].loc[{SPOILT.index[123]}]`"),
        (SPOILT, BIG, ANY_ROWS, "`result['x'].iloc[123]`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_options_decide_the_verdict_and_the_feedback(got, expected, options, said):
    assert said in explain(finding_of(got, expected, **options), [Attempt()], {}, (), "en")


def test_known_mistakes_are_told_apart_under_the_options():
    mistaken = {
        "unsorted": T.sort_values("n"),
        "no-s": T[["n", "x"]],
        "doubled": T.assign(n=T.n * 2),
    }
    options = {"order": "checked", "extra": "allowed"}
    for name, value in mistaken.items():
        assert finding_of(value, T, mistaken, **options).mistake == name
    assert finding_of(mistaken["doubled"].assign(z=1), T, mistaken, **options).mistake == "doubled"
    assert finding_of(T.assign(s="z"), T, mistaken, **options).mistake is None


def test_options_survive_storage():
    options = Comparison(order="checked", plot=("points",))
    assert {Comparison(**json.loads(json.dumps(asdict(options))))} == {options}
    assert msgspec.json.decode(msgspec.json.encode(options), type=Comparison) == options
    assert CompareSpec().comparison() == Comparison()
