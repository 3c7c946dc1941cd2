"""Values cross exactly or are refused, and are then compared by the expected one's kind."""

import json
import re
from collections import OrderedDict, namedtuple
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from gabarito.core.calls import Attempt
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.comparing import distance
from gabarito.values.encoding import decode, encode, encode_exactly, plain
from gabarito.values.kind import Unsupported
from gabarito.values.summary import are_alike, summary
from gabarito.values.tolerance import DEFAULT_TOLERANCE, Tolerance

KEYS = st.none() | st.booleans() | st.integers() | st.text(max_size=5) | st.tuples(st.integers())
NUMERIC = (
    arrays.boolean_dtypes()
    | arrays.integer_dtypes()
    | arrays.unsigned_integer_dtypes()
    | arrays.floating_dtypes()
)
SUPPORTED = st.recursive(
    KEYS
    | st.floats()
    | st.integers(2**70, 2**200)
    | st.sets(KEYS, max_size=3)
    | st.frozensets(KEYS, max_size=3)
    | arrays.arrays(NUMERIC, arrays.array_shapes(min_side=0, max_side=3))
    | st.lists(st.text("abé", max_size=3), min_size=1, max_size=3).map(np.array),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.dictionaries(KEYS, inner, max_size=3)
    ),
    max_leaves=6,
)


def identical(one, other):
    if type(one) is not type(other):
        return False
    if isinstance(one, np.ndarray):
        return (one.dtype, one.shape, one.tobytes()) == (other.dtype, other.shape, other.tobytes())
    if isinstance(one, dict):
        return identical(list(one.items()), list(other.items()))
    if isinstance(one, list | tuple):
        return len(one) == len(other) and all(map(identical, one, other))
    return one == other or one != one


def passes(got, expected, tolerance=DEFAULT_TOLERANCE):
    return distance(plain(got), plain(expected), tolerance) <= 1


def feedback(got, expected):
    attempts, examples = [Attempt(encode(got))], [Example((), plain(expected), {})]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE), examples, attempts)
    return explain(finding, attempts, {}, (), "en")


@given(SUPPORTED)
def test_a_supported_value_crosses_exactly_and_equals_itself(value):
    arrived = decode(json.loads(json.dumps(encode_exactly(value), allow_nan=False)))
    assert identical(arrived, value)
    assert distance(arrived, arrived, DEFAULT_TOLERANCE) == 0


@given(SUPPORTED)
def test_any_value_has_a_summary_that_is_like_itself(value):
    arrived = decode(encode(value))
    assert are_alike(summary(arrived), summary(arrived))


@given(SUPPORTED, SUPPORTED)
def test_any_two_values_can_be_compared_and_explained(got, expected):
    assert (feedback(got, expected) == "Correct.") == passes(got, expected)


@pytest.mark.parametrize(
    ("value", "why"),
    [
        (namedtuple("Point", "x")(1), "Point would arrive as a plain tuple"),
        ([OrderedDict(a=1)], "OrderedDict would arrive as a plain dict"),
        (np.ma.masked_array([1.0], [True]), "MaskedArray would arrive"),
        (Fraction(1, 3), "Fraction would arrive as a plain float"),
        ({"f": len}, "never a result"),
        (1j, "complex numbers"),
        (np.zeros((2500, 2500)), "6,250,000 items, and the limit is 5,000,000"),
        (np.array(["2020"], "datetime64[D]"), "datetime64"),
        ("\ud800", "not valid Unicode"),
        (json.loads("[" * 30 + "]" * 30), "nested more than 20"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_what_would_change_is_refused_with_the_reason(value, why):
    with pytest.raises(Unsupported, match=re.escape(why)):
        encode_exactly(value)


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        ({}, {"a": {"b": 1}}),
        ({"a": {}}, {"a": {"b": 1}}),
        ({"a": 2, "b": 1}, {"a": 1, "b": 2}),
        ("x" * 2000 + "a", "x" * 2000 + "b"),
        (2**40, 2**40 - 1),
        (2**200, 2**200 - 1),
        (2.0**60, 2**60 - 1),
        (np.array([2**60]), np.array([2**60 - 1])),
        ([2**40], np.array([2**40 - 1])),
        ({"a"}, {"a", "b"}),
        (["a", "a"], {"a"}),
        ({1, 2}, [1, 2]),
        (["b", "a"], np.array(["a", "b"])),
        ("1", 1),
        (object(), {"a": 1}),
    ],
    ids=lambda value: type(value).__name__,
)
def test_wrong(got, expected):
    assert not passes(got, expected)


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        (OrderedDict(b=2.0, a=[1 + 1e-9]), {"a": [1.0], "b": 2}),
        (13.999999999999998, 14),
        (np.array([1e9 + 1e-6]), np.array([10**9])),
        (np.float32(0.5), 0.5),
        (np.array([200], np.uint8), np.array([200.0])),
        (range(3), np.arange(3)),
        (np.array([1, 2]), [1, 2]),
        (["b", "a"], {"a", "b"}),
        (["a", "b"], np.array(["a", "b"])),
        (np.array([1 + 0j]), np.array([1.0])),
        (Fraction(1, 2), 0.5),
        ((None, float("nan")), (None, float("nan"))),
    ],
    ids=lambda value: type(value).__name__,
)
def test_right(got, expected):
    assert passes(got, expected)


def test_an_author_s_wider_tolerance_applies_to_whole_numbers():
    assert passes(1001, 1000, Tolerance(0.01, 1e-9))
    assert passes(np.array([1001]), np.array([1000]), Tolerance(1e-6, 2))


@pytest.mark.parametrize(
    ("got", "said"),
    [
        (
            {"a": {"x": None}, "b": "t"},
            "In `result['a']['x']`: The result has `None` where a number is expected.",
        ),
        ({"a": {"x": 1}}, "The result lacks `'b'`."),
        ({"a": {"x": 1, "y": 0}, "b": "t"}, "In `result['a']`: The result should not have `'y'`."),
        ({"a": {"x": 1}, "b": "u"}, "The first wrong value is at `result['b']`."),
        ([1], "The result has a sequence of 1 value where a `dict` object is expected."),
    ],
)
def test_feedback_names_the_key(got, said):
    assert feedback(got, {"a": {"x": 1}, "b": "t"}) == said


@pytest.mark.parametrize(
    "forged",
    [
        {"array": {"dtype": "<U999999999", "shape": [1], "items": ["a"]}},
        {"array": {"dtype": "<f8", "shape": [400_000, 400_000, 0], "data": ""}},
        {"array": {"dtype": "|O", "shape": [1], "data": "AAAAAAAAAAA="}},
        {"set": [{"number": hex(n * (2**61 - 1))} for n in range(5000)]},
        {"dict": [[{"list": []}, 1]]},
        {"number": "f" * 10_000},
    ],
)
def test_a_forged_value_that_would_cost_the_grader_is_refused(forged):
    with pytest.raises(ValueError, match="not an encoded value"):
        decode(forged)
