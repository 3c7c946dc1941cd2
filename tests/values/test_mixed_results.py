"""A right number in a result does not vouch for a table, a count or a text beside it."""

import numpy as np
import pandas as pd
import pytest

from gabarito.core.calls import Attempt
from gabarito.selfcheck.calling import attempt
from gabarito.selfcheck.derived import digest_of, fingerprint
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.encoding import encode
from gabarito.values.tolerance import DEFAULT_TOLERANCE

TABLE = pd.DataFrame({"town": ["a", "b"], "share": [0.25, 0.75]})
WRONG_TABLE = TABLE.assign(share=[7.5, -3.5])


def finding_on(value, expected, **options):
    standard = Standard(DEFAULT_TOLERANCE, **options)
    return diagnose("f", standard, [Example((), expected, {})], [Attempt(encode(value))])


@pytest.mark.parametrize(
    ("value", "expected", "is_near"),
    [
        ((WRONG_TABLE, 2.5), (TABLE, 2.5), False),
        ({"table": WRONG_TABLE, "mean": 2.5001}, {"table": TABLE, "mean": 2.5}, False),
        ((6, 1e6 + 0.5), (5, 1e6 + 0.5), False),
        ((TABLE, 2.5001), (TABLE, 2.5), True),
        ((5, 2.5001), (5, 2.5), True),
    ],
)
def test_a_near_miss_differs_only_in_decimals(value, expected, is_near):
    assert finding_on(value, expected, near=0.001).is_near_miss == is_near


def test_a_wrong_table_is_not_taken_for_a_derived_mistake_of_the_same_shape():
    derived = {"lost-term": digest_of([fingerprint(TABLE.assign(share=[1.5, 2.5]), TABLE)])}
    found = finding_on(WRONG_TABLE, TABLE, derived=derived)
    assert (found.mistake, found.details) == (None, {"place": "['share'].loc[0]"})


@pytest.mark.parametrize("container", [pd.Series, list])
def test_a_seed_that_changes_no_number_is_still_seen_to_be_used(container):
    def shuffled(seed):
        return container(np.random.default_rng(seed).permutation(list("abcdefgh"))), 0.5

    rule = ["ignores-seed 0"]
    assert attempt(shuffled, [1], rule).called == ()
    assert attempt(lambda seed: shuffled(1), [1], rule).called == tuple(rule)
