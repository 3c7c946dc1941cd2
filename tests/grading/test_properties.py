"""Arbitrary input never crashes the comparison, the answer parser or the reply decoder."""

import json
import math
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from gabarito.core.calls import Attempt
from gabarito.sandbox.link import decode_response
from gabarito.selfcheck.answers import Format, Unreadable, read_answer, write_answer
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain, worked_case
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.comparing import distance
from gabarito.values.encoding import decode, encode, plain
from gabarito.values.tolerance import DEFAULT_TOLERANCE

SHAPES = arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=3)
ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.just(10**400)
    | st.floats()
    | st.complex_numbers()
    | st.decimals()
    | st.fractions()
    | st.text(st.characters(), max_size=8)
    | st.binary(max_size=3)
    | arrays.arrays(arrays.scalar_dtypes(), SHAPES)
    | st.builds(object),
    lambda inner: (
        st.lists(inner, max_size=3) | st.tuples(inner, inner) | st.dictionaries(st.none(), inner)
    ),
    max_leaves=6,
)
EXPECTED = [1.5, np.array([1.0, 0.0]), np.eye(2), (np.array([1.0, 2.0]), 3.0), "text", True, 7]
FORMATS = [Format("true-false", 4), Format("single", 5), Format("multiple", 4), Format("numeric")]
KEYS = (
    "type attempts value failure kind answers problems task arguments dtype shape data opaque float"
)
WORDS = "Attempts CellsReport Ask Ready <f8 <i8 |b1 O nan AAAAAAAAAAA="
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(WORDS.split()),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
    max_leaves=10,
)
ARRAYS = st.fixed_dictionaries(
    {
        "dtype": st.sampled_from(["<f8", "|b1", "O"]),
        "shape": st.lists(st.integers(-1, 2) | st.integers(), max_size=8),
        "data": st.sampled_from(["", "AAAAAAAAAAA=", "Ag==", "é", "A"]),
    }
)


@given(ANYTHING)
def test_plain_data_survives_the_wire(value):
    sent = json.dumps(encode(plain(value)), allow_nan=False).encode()
    assert encode(decode(json.loads(sent))) == encode(plain(value))


@given(ANYTHING, ANYTHING)
def test_anything_can_be_compared_diagnosed_and_explained(first, second):
    attempts = [Attempt(encode(plain(value))) for value in (first, second)]
    for expected in EXPECTED:
        examples = [Example((np.ones(3),), expected, {})] * 2
        finding = diagnose("f", Standard(DEFAULT_TOLERANCE), examples, attempts)
        errors = [distance(decode(tried.value), expected, DEFAULT_TOLERANCE) for tried in attempts]
        assert (finding.kind == "right") == (max(errors) <= 1)
        assert explain(finding, attempts, {}, (), "pt")
        assert worked_case(["x"], examples[0], attempts[0], "en")


@given(arrays.arrays(float, st.integers(2, 5), elements=st.floats(-1e6, 1e6)))
def test_the_tolerance_is_the_line_and_nothing_is_broadcast(vector):
    allowed = DEFAULT_TOLERANCE.absolute + DEFAULT_TOLERANCE.relative * np.abs(vector)
    assert distance(vector + 0.9 * allowed, vector, DEFAULT_TOLERANCE) <= 1
    assert distance(vector - 1.1 * allowed, vector, DEFAULT_TOLERANCE) > 1
    for other in (vector[:, None], vector[:1], float(vector[0]), vector * np.nan):
        assert distance(other, vector, DEFAULT_TOLERANCE) == math.inf


@given(ANYTHING | st.text("vftVFTabce -,.;1230e()", max_size=12))
def test_any_answer_is_read_or_refused(value):
    for form in FORMATS:
        with suppress(Unreadable):
            answer = read_answer(plain(value), form, "pt")
            if isinstance(answer, tuple):
                assert len(answer) == form.options
                assert read_answer(write_answer(answer, form.form, "pt"), form, "pt") == answer
            else:
                assert answer is None or math.isfinite(answer)


@given(JSON | ARRAYS, st.binary(max_size=30))
def test_any_reply_is_decoded_or_refused(data, noise):
    wrapped = {"type": "Attempts", "attempts": [{"value": data}]}
    for line in (json.dumps(data).encode(), json.dumps(wrapped).encode(), noise):
        for tried in getattr(decode_response(line), "attempts", ()):
            assert distance(decode(tried.value), 1.5, DEFAULT_TOLERANCE) >= 0


@pytest.mark.parametrize(
    "typed",
    [
        "VFFV",
        "v f f v",
        "T,F,F,T",
        "V, F, F e V",
        "V-F-F-V",
        "V - F - F - V",
        "1) V 2) F 3) F 4) V",
        "Verdadeiro, falso, falso, verdadeiro",
        [True, False, False, True],
        ["V", "F", "F", "V"],
        np.array([1, 0, 0, 1]),
    ],
)
def test_a_block_as_students_type_it(typed):
    assert read_answer(plain(typed), FORMATS[0], "pt") == (True, False, False, True)


@pytest.mark.parametrize(
    ("typed", "form", "language", "expected"),
    [
        ("VF-V", 0, "pt", (True, False, None, True)),
        ([True, None, False, ""], 0, "pt", (True, None, False, None)),
        ("----", 0, "pt", None),
        ("(E)", 1, "pt", (False, False, False, False, True)),
        ("a e c", 2, "pt", (True, False, True, False)),
        ({"c", "a"}, 2, "en", (True, False, True, False)),
        ("0,47", 3, "en", 0.47),
        ("−1.234,5", 3, "pt", -1234.5),
        ("1,234.5", 3, "en", 1234.5),
        ("3/4", 3, "en", 0.75),
        ("−1,5 / 2", 3, "pt", -0.75),
        ((0, 75), 3, "en", 0.75),
        ((-2, 5), 3, "pt", -2.5),
        ("6e-4", 3, "pt", 6e-4),
        (np.array([[2.5]]), 3, "pt", 2.5),
    ],
)
def test_other_spellings(typed, form, language, expected):
    assert read_answer(plain(typed), FORMATS[form], language) == expected


@pytest.mark.parametrize(
    ("typed", "form", "language"),
    [
        ("VFV", 0, "pt"),
        ("VFVX", 0, "pt"),
        ("ab", 1, "pt"),
        (2, 1, "pt"),
        ("1,234", 3, "en"),
        ("1.234", 3, "pt"),
        ("1/0", 3, "en"),
        ("1/2/3", 3, "en"),
        ("1 1/2", 3, "en"),
        ((1, 234), 3, "en"),
        ((1, -2), 3, "en"),
        ([0, 75], 3, "pt"),
        ("nan", 3, "en"),
        (True, 3, "en"),
    ],
)
def test_the_ambiguous_is_refused(typed, form, language):
    with pytest.raises(Unreadable):
        read_answer(plain(typed), FORMATS[form], language)
