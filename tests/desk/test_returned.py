import matplotlib.figure
import numpy as np
import pandas as pd
import pytest

from gabarito.core.calls import Attempt, Failure
from gabarito.items.task.returned import returned_digest
from gabarito.values.encoding import encode

LONG = np.linspace(1, 2, 5000)
CHANGED = np.where(np.arange(5000) == 2500, 0.5, LONG)


def digest(value):
    return returned_digest([Attempt(encode(value))])


def plot(heights):
    figure = matplotlib.figure.Figure()
    figure.subplots().plot(heights)
    return figure


@pytest.mark.parametrize(
    "wrap",
    [
        np.array,
        plot,
        lambda numbers: pd.DataFrame({"a": numbers, "b": "text"}),
        lambda numbers: {"fit": (pd.Series(numbers), None, {1, "a"})},
    ],
)
def test_rounding_errors_do_not_part_a_group_but_one_number_does(wrap):
    assert digest(wrap(LONG)) == digest(wrap(LONG * (1 + 1e-14)))
    assert len({digest(wrap(numbers)) for numbers in (LONG, CHANGED, 2 * LONG)}) == 3


def test_all_of_an_odd_result_counts():
    values = [None, "1", 1, 1e300, 1e301, 1e-300, [1], [], np.nan, np.inf, 10**400 * -1, object()]
    values += [pd.Series([1], ["a"]), pd.Series([1], ["b"]), pd.Series(["x"], ["a"]), [1, "a"]]
    values += [pd.Series(pd.to_datetime([day])) for day in ("2027-01-01", "2027-01-02")]
    values += [np.array(["a"]), np.array("a"), pd.DataFrame(index=[1]), pd.DataFrame(index=[2])]
    failures = [returned_digest([Attempt(failure=Failure("KeyError", key))]) for key in "ab"]
    assert len({*map(digest, values), *failures}) == len(values) + 2
