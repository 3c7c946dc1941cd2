"""A result that matches no known mistake is still described, and never the wrong way round."""

import numpy as np
import pandas as pd
import pytest

from gabarito.core.calls import Attempt
from gabarito.items.task.causes import mistake_id
from gabarito.selfcheck.closer.remarks import CAUSES
from gabarito.selfcheck.diagnose import diagnose
from gabarito.selfcheck.explain import explain
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.encoding import encode, plain
from gabarito.values.tolerance import DEFAULT_TOLERANCE

RNG = np.random.default_rng(5)
VECTORS = [RNG.uniform(0.5, 3, n) for n in (4, 5, 8)]
MATRICES = [RNG.uniform(0.5, 3, (n, 3)) for n in (4, 5, 8)]
SQUARES = [RNG.uniform(0.5, 3, (n, n)) for n in (3, 4, 5)]
TABLE = pd.DataFrame(
    {"age": [3, 9, 4, 52, 7, 52.0], "rooms": [2, np.nan, 5, 1, np.nan, 4.0]},
    index=[10, 12, 13, 17, 20, 21],
)


def described(cases, right, wrong, *, discreet=False):
    examples = [Example((case,), plain(right(case)), {}) for case in cases]
    attempts = [Attempt(encode(wrong(case))) for case in cases]
    finding = diagnose("f", Standard(DEFAULT_TOLERANCE, parameters=["x"]), examples, attempts)
    name = mistake_id(finding, None, ())
    said = explain(finding, attempts, {}, (), "en", discreet=discreet)
    return name and name.removeprefix("builtin:"), said


def same(value):
    return value


def cubed(value):
    return value**3


ARRAYS = [
    (MATRICES, same, np.transpose, "transposed", "rows and columns are swapped"),
    (SQUARES, same, np.transpose, "transposed", "rows and columns are swapped"),
    (MATRICES, same, np.ravel, "flattened", "not arranged in the right shape"),
    (VECTORS, same, lambda v: v[1:], "first-missing", "the first is missing"),
    (MATRICES, same, lambda m: m[:, :-1], "last-missing", "the last is missing"),
    (VECTORS, same, lambda v: np.r_[1, v], "extra-first", "comes before them"),
    (VECTORS, same, lambda v: np.r_[v, 1], "extra-last", "comes after them"),
    (VECTORS, same, lambda v: v[0], "only-first", "only the first"),
    (VECTORS, same, lambda v: v[-1], "only-last", "only the last"),
    (VECTORS, np.sum, same, "not-summed", "Is a sum missing?"),
    (VECTORS, np.mean, same, "not-averaged", "Is a mean missing?"),
    (VECTORS, same, np.sum, "summed", "This is the sum"),
    (MATRICES, same, lambda m: m.mean(0), "averaged", "This is the mean"),
    (VECTORS, same, lambda v: np.r_[9, v[:-1]], "shifted", "one place too early or too late"),
    (VECTORS, same, np.cumsum, "running-total", "also holds the ones before it"),
    (SQUARES, same, lambda m: np.eye(len(m)), "identity", "the identity matrix"),
    (VECTORS, same, lambda v: 0 * v + v[0], "equal-entries", "All the entries are equal"),
    (MATRICES, same, lambda m: 0 * m + m[0], "equal-rows", "All the rows are equal"),
    (MATRICES, same, lambda m: 0 * m + m[:, :1], "equal-columns", "All the columns are equal"),
    (VECTORS, same, lambda v: v - v.mean(), "common-offset", "by the same amount"),
    (VECTORS, same, lambda v: v / v.sum(), "common-factor", "by the same factor"),
    (VECTORS, cubed, same, "unchanged", "just as it came"),
    (VECTORS, lambda v: v[0], len, "count-of-all", "the number of all the observations"),
    (VECTORS, lambda v: (v, v[0], v[1]), lambda v: (v, v[1], v[0]), "swapped-parts", "places"),
]
YOUNG, WHOLE = (lambda t: t[t.age < 50]), (lambda t: t.dropna())
TABLES = [
    (YOUNG, same, "extra-rows", "is 6, and should be 4. In each row that should not be there, `a"),
    (YOUNG, same, "extra-rows", "`age` is `52` or more"),
    (lambda t: t[t.age > 5], same, "extra-rows", "`age` is `4` or less"),
    (same, WHOLE, "missing-rows", "In each row that is missing, `rooms` is missing"),
    (lambda t: t[:3], lambda t: t[3:], "other-rows", "right number of rows, but not the right"),
    (lambda t: (t[:3], t[3:]), lambda t: (t[:3], t[2:5]), "shared-rows", "rows in common"),
    (same, lambda t: pd.concat([t, t[:1]]), "repeated-rows", "more than once"),
    (lambda t: t.fillna(3), same, "gaps", "column `rooms`, in 2 of the 6 rows. Each of them holds"),
    (same, lambda t: t.fillna(3), "filled-gaps", "Each of them should hold a missing value"),
    (
        lambda t: t.fillna(3),
        lambda t: t.fillna(0),
        "other-filling",
        "hold `0`, and should all hold",
    ),
    (same, lambda t: t.assign(age=pd.Series(range(15))), "misaligned", "by their labels"),
    (same, lambda t: t.assign(age=-t.age), "sign", "In `age`: The result has the opposite sign"),
]


def test_tables_that_should_have_the_same_labels_are_not_said_to_overlap():
    found, _ = described([TABLE], lambda t: (t.fillna(3), t), lambda t: (t.fillna(3), t.fillna(3)))
    assert found == "filled-gaps"


@pytest.mark.parametrize(("cases", "right", "wrong", "name", "said"), ARRAYS)
def test_how_the_numbers_are_laid_out_is_described(cases, right, wrong, name, said):
    found, message = described(cases, right, wrong)
    assert found == name
    assert said in message


@pytest.mark.parametrize(("right", "wrong", "name", "said"), TABLES)
def test_what_the_wrong_rows_or_cells_share_is_described(right, wrong, name, said):
    found, message = described([TABLE], right, wrong)
    assert found == name
    assert said in message


def test_a_wrong_entry_in_place_of_a_zero_is_no_common_factor():
    found, _ = described(VECTORS, lambda v: np.append(v, 0), lambda v: np.append(v, v[0]))
    assert found != "common-factor"


def test_every_cause_is_tried_above():
    assert CAUSES.keys() <= {row[-2] for row in ARRAYS + TABLES}


@pytest.mark.parametrize(("step", "said"), [(1, "all too high"), (-1, "all too low")])
def test_errors_on_one_side_are_described(step, said):
    assert said in described(VECTORS, np.sum, lambda v: v.sum() + step * v[0])[1]


def test_a_part_is_searched_for_the_patterns_of_a_whole_result():
    found = described(VECTORS, lambda v: {"a": v, "b": v[0]}, lambda v: {"a": v, "b": v[0] ** 2})
    assert found[0] == "square"
    assert "In `result['b']`: The result is the square" in found[1]


@pytest.mark.parametrize(
    ("fails_on", "said"),
    [
        ({3, 4}, "right in the cases where `x` has one column"),
        ({1}, "right in the cases where `x` has several columns"),
        ({2}, "wrong in the cases where `x` has two columns"),
    ],
)
def test_what_parts_the_failing_cases_from_the_others_is_named(fails_on, said):
    cases = [RNG.uniform(1, 2, (5, columns)) for columns in (1, 3, 4, 1, *fails_on)]

    def wrong(x):
        return (x**3).sum() if x.shape[1] in fails_on else x.sum()

    assert said in described(cases, np.sum, wrong)[1]


def test_nothing_of_it_is_said_about_a_hidden_case():
    _, message = described([TABLE], lambda t: t.fillna(3), lambda t: t.fillna(7), discreet=True)
    assert not {"3", "7"} & set(message)


@pytest.mark.parametrize("seed", range(20))
def test_unrelated_numbers_get_no_cause(seed):
    rng = np.random.default_rng(seed)
    for cases in (VECTORS, MATRICES, SQUARES):
        assert described(cases, same, lambda v: rng.uniform(0.5, 3, v.shape))[0] is None


@pytest.mark.parametrize("right", [True, False])
def test_a_wrong_truth_is_not_described_as_a_number(right):
    assert described([0], lambda _: right, lambda _: not right)[0] is None
