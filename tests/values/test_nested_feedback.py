"""Feedback on a result of several parts says which part it is about."""

import pandas as pd
import pytest

from gabarito.core.calls import Attempt
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.encoding import encode
from gabarito.values.tolerance import DEFAULT_TOLERANCE

A, B = pd.DataFrame({"a": [1.5, 2.5]}), pd.DataFrame({"b": [3.5, 4.5]})


@pytest.mark.parametrize(
    ("got", "expected", "said"),
    [
        ((A, A), (A, B), "In `result[1]`: The result lacks"),
        ({"x": (A, A.join(B))}, {"x": (A, A)}, "In `result['x'][1]`: The result should not have"),
        ({"x": A}, {"x": A, "y": B}, "The result lacks `'y'`."),
        ({"n": 0, "x": A}, {"n": 1, "x": A}, "The first wrong value is at `result['n']`."),
    ],
)
def test_the_part_is_named(got, expected, said):
    tried = [Attempt(encode(got))]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE), [Example((), expected, {})], tried)
    assert explain(finding, tried, {}, (), "en").startswith(said)
