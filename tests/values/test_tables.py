"""Tables cross exactly or are refused, and are compared by their labels."""

import copy
import datetime
import json
import re
import subprocess
import sys
from contextlib import suppress
from importlib import resources
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gabarito.core.calls import Attempt
from gabarito.selfcheck.answers import Format, read_answer
from gabarito.selfcheck.calling import attempt
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.comparing import conform, distance
from gabarito.values.encoding import decode, encode, encode_exactly, plain
from gabarito.values.kind import Unsupported
from gabarito.values.showing import show
from gabarito.values.summary import are_alike, summary
from gabarito.values.tolerance import DEFAULT_TOLERANCE, Tolerance

S, D = pd.Series, pd.DataFrame
DAYS = pd.to_datetime(["2024-03-01", None, "2023-12-31"])
COLUMNS = {
    "int": S([3, -1, 2**62]),
    "uint8": S([3, 1, 200], dtype="uint8"),
    "float": S([0.1, np.nan, -np.inf]),
    "float32": S([0.1, 2, 3], dtype="float32"),
    "bool": S([True, False, False]),
    "text": S(["b", np.nan, "é"]),
    "string": S(["b", None, ""], dtype="string"),
    "text-as-objects": S(["b", None, "a"], dtype=object),
    "mixed": S([1, "a", (2.5, None)]),
    "every-missing": S([np.nan, pd.NA, pd.NaT], dtype=object),
    "times-as-objects": S([DAYS[0], datetime.date(2020, 1, 2), pd.Timedelta(3)], dtype=object),
    "category": S(pd.Categorical(["lo", None, "hi"], ["lo", "unused", "hi"], ordered=True)),
    "bins": S(pd.cut([1, 5, 20], [0, 2, 10])),
    "seconds": S(DAYS.as_unit("s")),
    "nanoseconds": S(DAYS.as_unit("ns") + pd.Timedelta(1)),
    "zone": S(DAYS.tz_localize("America/Sao_Paulo")),
    "utc": S(DAYS.tz_localize("UTC")),
    "offset": S(DAYS.tz_localize(datetime.timezone(datetime.timedelta(hours=5.5)))),
    "timedelta": S(DAYS - DAYS[0]),
    "Int64": S([2**60 + 1, None, 0], dtype="Int64"),
    "Float32": S([0.5, None, 0], dtype="Float32"),
    "boolean": S([True, None, False], dtype="boolean"),
    "months": S(DAYS.to_period("M")),
    "years": S(DAYS.to_period("Y")),
    "intervals": S(pd.IntervalIndex.from_breaks([0, 1, 2, 5], closed="left")),
}
INDEXES = {name: pd.Index(column, column.dtype, name=name) for name, column in COLUMNS.items()} | {
    "range": pd.RangeIndex(10, 4, -2, name="n"),
    "repeated": pd.Index(["a", "b", "a"]),
    "levels": pd.MultiIndex.from_arrays([["b", None, "b"], DAYS, [1, 2, 1]], names=["k", None, 3]),
    "daily": pd.date_range("2024-03-09", periods=3, tz="Europe/Lisbon"),
    "month-ends": pd.date_range("2024-01-31", periods=3, freq=pd.offsets.MonthEnd()),
    "mondays": pd.date_range("2024-01-01", periods=3, freq="2W-MON"),
}
EVERYTHING = D(COLUMNS)
TABLES = {
    "every-column": EVERYTHING,
    "no-rows": EVERYTHING.iloc[:0],
    "no-columns": D(index=["a"]),
    "nothing": D(),
    "lists": S([[1, 2.5], {"a": [0, 1]}], name=("a", 1)),
    **{f"series-{name}": column.rename(name) for name, column in COLUMNS.items()},
    **{f"labels-{name}": D(np.eye(3), index, index) for name, index in INDEXES.items()},
}
SALES = D({"units": [3, 10**12], "price": [1.5, np.nan], "shop": ["x", None]}, ["a", "b"])
PRICES = S([1.5, 2.5], ["a", "b"])
REPEATED = D({"x": [0.3, 0.1 + 0.2, 7], "y": [1.0, 2.0, 3.0]}, ["a", "a", "b"])


def passes(got, expected, tolerance=DEFAULT_TOLERANCE):
    return distance(plain(got), plain(expected), tolerance) <= 1


def feedback(got, expected):
    attempts, examples = [Attempt(encode(got))], [Example((), plain(expected), {})]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE), examples, attempts)
    return explain(finding, attempts, {}, (), "en")


@pytest.mark.parametrize("name", TABLES)
def test_a_table_crosses_exactly_and_equals_itself_in_any_order(name):
    table = TABLES[name]
    payload = json.loads(json.dumps(encode_exactly(table), allow_nan=False))
    arrived = decode(payload)
    same = pd.testing.assert_series_equal if table.ndim == 1 else pd.testing.assert_frame_equal
    same(arrived, table, check_exact=True, check_index_type=True)
    assert repr(arrived) == repr(table)
    assert not attempt(lambda table: table, [payload]).changed_arguments
    assert passes(table.iloc[(slice(None, None, -1),) * table.ndim], table)


def test_an_argument_can_be_changed_in_place_and_that_is_noticed():
    def overwrite(table):
        table.iloc[0] = table.iloc[-1]
        return table

    for column in sorted(COLUMNS.keys() - {"mixed"}):
        tried = attempt(overwrite, [encode_exactly(COLUMNS[column])])
        assert (tried.failure, tried.changed_arguments) == (None, True), column


@pytest.mark.parametrize(
    "value", [DAYS[0].tz_localize("Asia/Tokyo"), DAYS[0].date(), pd.Period("2024Q1"), pd.NA]
)
def test_a_cell_may_also_cross_alone(value):
    assert repr(decode(encode_exactly(value))) == repr(value)
    assert passes(value, value)
    assert not passes(DAYS[2], value)


def unnamed_zone():
    with (resources.files("tzdata") / "zoneinfo/Europe/Lisbon").open("rb") as file:
        return ZoneInfo.from_file(file)


def with_attrs(table):
    table.attrs["unit"] = "kg"
    return table


@pytest.mark.parametrize(
    ("value", "why"),
    [
        (pd.Index([1, 2]), "Index would arrive as a plain ndarray"),
        (type("Mine", (D,), {})({"a": [1]}), "Mine would arrive as a plain DataFrame"),
        (with_attrs(S([1])), "would arrive as a plain Series"),
        (S([1j]), "complex128"),
        (S([1.0], dtype="Sparse[float]"), "Sparse"),
        (S([object()]), "type object"),
        (S([datetime.datetime(2020, 1, 1)], dtype=object), "datetime would arrive as a Timestamp"),
        (S(DAYS.tz_localize(unnamed_zone())), "no standard name"),
        (S([1], pd.date_range("2024-01-01", periods=1, freq="C")), "frequency, C,"),
        (S(["x" * 2000], dtype="category"), "not all short"),
        (S(np.array(["12000"], "M8[s]")), "years 1 to 9999"),
        (D(np.zeros((1000, 5001))), "5,001,000 items"),
        (D(np.zeros((1, 10_001))), "10,001 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_would_change_is_refused_with_the_reason(value, why):
    with pytest.raises(Unsupported, match=re.escape(why)):
        encode_exactly(value)


RIGHT = {
    "rounding": (PRICES + 1e-9, PRICES),
    "names": (PRICES.rename("p").rename_axis("k"), PRICES),
    "int-for-float": (S([1, 2]), S([1.0, 2.0])),
    "float-for-int": (S([13.999999999999998]), S([14])),
    "objects": (SALES.astype(object), SALES),
    "nullable": (SALES.convert_dtypes(), SALES),
    "for-nullable": (SALES, SALES.convert_dtypes()),
    "categories": (SALES.astype("category"), SALES),
    "missing": (S([None, pd.NA, pd.NaT], dtype=object), S([np.nan] * 3)),
    "missing-label": (S([1], pd.Index([None], object)), S([1], [np.nan])),
    "float-labels": (S([1, 2], [2.0, 1.0]), S([2, 1], [1, 2])),
    "units": (S(DAYS.as_unit("s"), DAYS.as_unit("ms")), S(DAYS.as_unit("ns"), DAYS)),
    "dates": (S(DAYS.date, DAYS.date), S(DAYS, DAYS)),
    "datetimes": (S(DAYS.to_pydatetime(), dtype=object), S(DAYS)),
    "instants": (COLUMNS["zone"].dt.tz_convert("Asia/Tokyo"), COLUMNS["zone"]),
    "tuples-for-levels": (S(1, INDEXES["levels"].to_flat_index()), S(1, INDEXES["levels"])),
    "nested": (S([np.array([1 + 1e-9])]), S([[1.0]])),
    "list-for-numbered": ([1, "a"], S([1, "a"])),
    "array-for-numbered": (np.bincount([1, 1, 0]), S([1, 1, 0]).value_counts()),
    "matrix-for-numbered": (np.eye(2), D(np.eye(2))),
    "near-ties": (REPEATED.assign(x=[0.1 + 0.2, 0.3, 7]).iloc[::-1], REPEATED),
    "series-for-array": (PRICES, np.array([1.5, 2.5])),
    "series-for-list": (PRICES, [1.5, 2.5]),
    "series-for-set": (S(["b", "a"]), {"a", "b"}),
    "series-for-number": (PRICES.iloc[1:], 2.5),
    "frame-for-matrix": (D({"a": [1], "b": [2.5]}), np.array([[1, 2.5]])),
    "odd-labels-for-array": (S([1, 2], [len, datetime.time()]), np.array([1, 2])),
    "odd-levels-for-array": (S([1], [[len], [datetime.time()]]), np.array([1])),
    "odd-dtype-for-array": (S([1 + 0j]), np.array([1.0])),
    "series-of-dates-for-list": (S(DAYS[:1].as_unit("us")), [DAYS[0]]),
    "index-for-array": (pd.Index([1, 2]), np.array([1, 2])),
}
WRONG = {
    "swapped-rows": (PRICES.set_axis(["b", "a"]), PRICES),
    "swapped-columns": (REPEATED.set_axis(["y", "x"], axis=1), REPEATED),
    "swapped-levels": (S([1], [["a"], ["b"]]), S([1], [["b"], ["a"]])),
    "transposed": (SALES.T, SALES),
    "index-reset": (PRICES.reset_index(drop=True), PRICES),
    "large-whole": (SALES.assign(units=[3, 10**12 + 1]), SALES),
    "large-nullable": (S([2**60, None, 0], dtype="Int64"), COLUMNS["Int64"]),
    "unmasked-nan": (
        S(pd.arrays.FloatingArray(np.full(1, np.nan), np.zeros(1, bool))),
        S([1], dtype="Float64"),
    ),
    "text-for-number": (PRICES.astype(str), PRICES),
    "text-for-date": (S(["2024-03-01"]), S(DAYS[:1])),
    "zone-dropped": (S(DAYS), COLUMNS["utc"]),
    "nanosecond": (S(DAYS), COLUMNS["nanoseconds"]),
    "word-for-missing": (SALES.assign(shop=["x", "nan"]), SALES),
    "nested": (S([[2.0]]), S([[1.0]])),
    "list-for-labelled": ([1.5, 2.5], PRICES),
    "matrix-for-labelled": (np.eye(2), D(np.eye(2), columns=["a", "b"])),
    "ragged": ([np.eye(2), np.ones(2)], D(np.eye(2))),
    "frame-for-series": (PRICES.to_frame(), PRICES),
    "repeat-dropped": (S([1], ["a"]), S([1, 1], ["a", "a"])),
    "repeat-added": (S([1, 1], ["a", "a"]), S([1], ["a"])),
    "repeats-miscounted": (S([1, 2, 2], ["a"] * 3), S([1, 1, 2], ["a"] * 3)),
    "repeats-recombined": (D([[1, 4], [3, 2]], ["a", "a"]), D([[1, 2], [3, 4]], ["a", "a"])),
    "series-for-array": (PRICES.iloc[::-1], np.array([1.5, 2.5])),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right(name):
    assert feedback(*RIGHT[name]) == "Correct."


@pytest.mark.parametrize("name", WRONG)
def test_wrong(name):
    assert not passes(*WRONG[name])
    assert feedback(*WRONG[name]) != "Correct."


def test_dates_are_wrong_where_numbers_are_expected():
    assert not passes(S(DAYS), np.ones(3))
    assert not passes(np.array(["a"]), np.ones(1))


def test_a_series_of_dates_serves_for_a_list_of_them():
    days = S(DAYS).astype("datetime64[ns]")
    assert passes(days, days.tolist())


def test_labels_do_not_hide_a_mistake_where_an_array_is_expected():
    right = np.array([1.0, 2.0, 4.0])
    example = Example((), right, {"doubled": S(2 * right, index=list("abc"))})

    def finding(value):
        return diagnose("f", Standard(DEFAULT_TOLERANCE), [example], [Attempt(encode(value))])

    assert finding(2 * right).mistake == "doubled"
    assert finding(S(right[::-1], index=list("abc"))).kind == "reversed"


def test_a_series_still_answers_a_question():
    assert read_answer(plain(PRICES.iloc[:1]), Format("numeric"), "en") == 1.5
    assert read_answer(plain(S([True, False])), Format("true-false", 2), "en") == (True, False)


@pytest.mark.parametrize(
    ("got", "said"),
    [
        (SALES.drop(columns="shop"), "The result lacks the column `'shop'`."),
        (SALES.drop("b"), "The result lacks the row labelled `'b'`."),
        (SALES.assign(n=0), "The result should not have the column `'n'`."),
        (SALES.iloc[[0, 1, 1]], "The result repeats the row labelled `'b'`."),
        (SALES.assign(units=[3, 4]), "The first wrong value is at `result['units'].loc['b']`."),
        (
            SALES.assign(price=np.nan),
            "The result has `['price'].loc['a'] = nan` where a number is expected.",
        ),
        (
            SALES.fillna({"price": 0}),
            "The result has `['price'].loc['b'] = 0.0` where `nan` is expected.",
        ),
        ([1], "The result has a sequence of 1 value where a `DataFrame` object is expected."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_feedback_names_the_column_or_row(got, said):
    assert feedback(got, SALES).startswith(said)


def test_a_small_error_in_every_case_is_still_placed():
    tables = [D({"year": [2020 + n], "rate": [0.5]}) for n in range(3)]
    attempts = [Attempt(encode(table.assign(rate=n + 1.0))) for n, table in enumerate(tables)]
    examples = [Example((), table, {}) for table in tables]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE), examples, attempts)
    assert finding.details == {"place": "['rate'].loc[0]"}


@pytest.mark.parametrize("name", COLUMNS)
def test_a_large_table_is_compared_by_column(name):
    table = D({"n": 1, name: COLUMNS[name].take([0, 2] * 600).reset_index(drop=True)})
    assert passes(table.astype(object).iloc[::-1], table)
    if name != "every-missing":
        repeated = table.take([*range(1199), 0]).reset_index(drop=True)
        assert f"['{name}'].loc[1199]" in feedback(repeated, table)


def test_a_check_gets_numbers_in_the_expected_order():
    value = conform(plain(SALES.astype("category").iloc[::-1, ::-1]), plain(SALES))
    pd.testing.assert_frame_equal(value[["units", "price"]], SALES[["units", "price"]])


def test_a_table_is_shown_as_it_is_typed():
    assert show(plain(PRICES)) == "pd.Series([1.5, 2.5], index=['a', 'b'])"
    assert show(plain(PRICES.to_frame("p"))) == "pd.DataFrame({'p': [1.5, 2.5]}, index=['a', 'b'])"
    assert show(plain(S(range(99)))).endswith("10, 11, ...])")


@settings(max_examples=40)
@given(st.integers(0, 2**32), st.integers(2, 60))
def test_repeated_labels_pair_in_any_order_within_the_tolerance(seed, size):
    rng = np.random.default_rng(seed)
    table = D(rng.uniform(0, 0.2, (size, 3)), rng.choice(["a", "b"], size), ["x", "y", "x"])
    table["t"] = rng.choice(["p", "q"], size)
    shuffled = table.iloc[rng.permutation(size), rng.permutation(4)]
    assert passes(shuffled, table)
    assert passes(shuffled.round(2), table, Tolerance(0, 0.0051))
    table.iloc[rng.integers(size), 1] += 1
    assert "result['y']" in feedback(shuffled, table)


@pytest.mark.parametrize("name", TABLES)
def test_a_summary_of_any_table_ignores_the_order_of_its_rows(name):
    table = decode(encode(TABLES[name]))
    assert are_alike(summary(table), summary(table[::-1]))


@given(st.sampled_from(list(TABLES)), st.sampled_from(list(TABLES)))
def test_any_two_tables_can_be_compared_and_explained(got, expected):
    pair = TABLES[got], TABLES[expected]
    assert (feedback(*pair) == "Correct.") == passes(*pair)


def forged(column, index=("range", None, 0, 1, 1)):
    return {"Series": [None, list(index), column]}


ONE, ZERO = encode(np.array([1])), encode(np.array([0]))
NUMBERS = ["flat", None, ["numpy", ONE], None]
COLLIDING = encode(np.array([n * (2**61 - 1) for n in range(5000)], object))


@pytest.mark.parametrize(
    "payload",
    [
        {"DataFrame": [["range", None, 0, 0, 1], ["range", None, 0, 10**12, 1], []]},
        {"DataFrame": [NUMBERS, ["range", None, 0, 400_000, 1], [["numpy", ONE]]]},
        forged(["numpy", ONE], ("range", None, 0, 400_000, 1)),
        forged(["numpy", encode(np.ones((1, 1)))]),
        forged(["time", ONE, "M", "s", "dateutil/Europe/Lisbon"]),
        forged(["time", ONE, "M", "s", "../UTC"]),
        forged(["time", encode(np.array([2**62])), "M", "s", None]),
        forged(["period", ONE, ["DateOffset", 1, {}]]),
        forged(["category", ONE, NUMBERS, False]),
        forged(["category", ZERO, ["range", None, 0, 9999, 1], False]),
        forged(["category", ZERO, ["flat", None, ["numpy", COLLIDING], None], False]),
        forged(["category", ZERO, ["flat", None, encode(S([(1, 2)]))["Series"][2], None], False]),
        forged(["numpy", ONE], ("levels", encode([None]), [NUMBERS], [ONE])),
        forged(["interval", *[["numpy", encode(np.array([True]))]] * 2, "left"]),
        {"scalar": ["numpy", ONE]},
        {"cells": 1},
        {"remark": "text"},
    ],
)
def test_a_forged_table_is_refused(payload):
    assert decode(forged(["category", ZERO, NUMBERS, False])).tolist() == [1]
    with pytest.raises(ValueError, match="not an encoded value"):
        decode(payload)


def slots(payload):
    """Each place in a payload where a piece can be replaced."""
    for key in payload if isinstance(payload, dict) else range(len(payload)):
        yield payload, key
        if isinstance(payload[key], dict | list) and "array" not in payload[key]:
            yield from slots(payload[key])


def test_a_damaged_table_is_refused_or_can_be_judged():
    rng = np.random.default_rng(0)
    payloads = [(encode(table), plain(table)) for table in TABLES.values() if table.size < 10]
    pieces = [holder[key] for payload, _ in payloads for holder, key in slots(payload)]
    pieces += [encode(np.array([sign * 2**n] * 3)) for n in (31, 45, 62) for sign in (1, -1)] * 20
    judged = 0
    for choice in rng.integers(len(payloads), size=1500):
        payload, expected = copy.deepcopy(payloads[choice][0]), payloads[choice][1]
        places = list(slots(payload))
        holder, key = places[rng.integers(len(places))]
        holder[key] = pieces[rng.integers(len(pieces))]
        value = None
        with suppress(ValueError):
            value = decode(payload)
        if value is not None:
            assert show(value).startswith("pd.")
            diagnose(
                "f", Standard(DEFAULT_TOLERANCE), [Example((), expected, {})], [Attempt(payload)]
            )
            judged += 1
    assert judged > 100


def test_pandas_is_not_imported_until_a_table_is_met():
    script = f"""
import datetime, sys
from gabarito.selfcheck import code_session
from gabarito.values.comparing import distance
from gabarito.values.encoding import decode, plain
from gabarito.values.tolerance import DEFAULT_TOLERANCE
value = plain([1.5, {{"a": object()}}, datetime.date(2020, 1, 1)])
print(distance(value, value, DEFAULT_TOLERANCE), "pandas" in sys.modules)
print(decode({encode(PRICES)!r}).sum())
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "0.0 False\n4.0\n", done.stderr
