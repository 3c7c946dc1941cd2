"""A table of another library is compared as the DataFrame that it converts itself to."""

from collections import UserDict

import numpy as np
import pandas as pd
import pytest

from gabarito.core.comparison import Comparison
from gabarito.values.comparing import conform, distance
from gabarito.values.encoding import decode, encode, encode_exactly, plain
from gabarito.values.kind import Mismatch, Unsupported
from gabarito.values.kinds.others import Opaque
from gabarito.values.showing import explain_mismatch
from gabarito.values.tolerance import DEFAULT_TOLERANCE


class Sheet(UserDict):
    """It is also a mapping of its columns."""

    columns = property(list)

    def to_df(self):
        return pd.DataFrame(self.data)


class Frame:
    columns = ()

    def __init__(self, convert):
        self.convert = convert

    def to_pandas(self):
        return self.convert()


SHEET = Sheet(town=np.array(["a", "b"]), sales=np.array([1.5, 2.5]))


@pytest.mark.parametrize(
    ("got", "order", "is_right"),
    [
        (Sheet(sales=[1.5, 2.5], town=["a", "b"]), None, True),
        (Frame(SHEET.to_df), None, True),
        (SHEET.to_df(), None, True),
        (Sheet(town=["b", "a"], sales=[2.5, 1.5]), None, False),
        (Sheet(town=["b", "a"], sales=[2.5, 1.5]), "ignored", True),
        (Sheet(town=["b", "a"], sales=[1.5, 2.5]), "ignored", False),
    ],
)
def test_its_rows_are_compared_whole(got, order, is_right):
    expected = decode(encode_exactly(SHEET, allow_relatives=True))
    error = distance(plain(got), expected, DEFAULT_TOLERANCE, Comparison(order=order))
    assert (error <= 1) == is_right


def test_feedback_calls_it_by_its_own_class():
    with pytest.raises(Mismatch) as found:
        conform(plain(SHEET), 2.0)
    said = explain_mismatch(found.value)("en")
    assert said == "The result has a `Sheet` object where a number is expected."


def test_it_is_never_frozen_as_an_argument():
    with pytest.raises(Unsupported, match="Sheet would arrive as a plain DataFrame"):
        encode_exactly(SHEET)


@pytest.mark.parametrize("convert", [lambda: 3, lambda: {}["gone"]])
def test_one_that_does_not_convert_equals_nothing(convert):
    assert plain(Frame(convert)) == Opaque("Frame")


def test_a_forged_class_name_is_refused():
    module, _, cells = encode(SHEET)["table"]
    with pytest.raises(ValueError, match="not the name of a class"):
        decode({"table": [module, "`x`", cells]})
