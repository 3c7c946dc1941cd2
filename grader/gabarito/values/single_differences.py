"""Telling a student that the values are right, and that only their arrangement or type is not."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gabarito.core.comparison import Comparison
from gabarito.core.messages import phrase
from gabarito.values.comparing import arrange, conform, distance
from gabarito.values.kind import Differs, Mismatch, WrongLabels
from gabarito.values.tolerance import Tolerance

_ORDER = phrase("The values are right, but not in the expected order.")
_INDEX = phrase("The values are right, but the index (the labels of the rows) is not.")


def single_difference(
    pairs: Sequence[tuple[Any, Any]], tolerance: Tolerance, comparison: Comparison
) -> Differs | None:
    """The one thing that is wrong in these failing values, each given with the expected one."""

    def pass_with(**options: Any) -> bool:
        lenient = replace(comparison, **options)
        return lenient != comparison and all(
            distance(got, expected, tolerance, lenient) <= 1 for got, expected in pairs
        )

    got, expected = pairs[0]
    try:
        conform(arrange(got, expected, tolerance, comparison), expected)
    except WrongLabels:
        if pass_with(index="ignored") or (
            pass_with(index="ignored", order="ignored") and not pass_with(order="ignored")
        ):
            return Differs("labels", _INDEX)
    except Differs as difference:
        if difference.kind == "plot":
            return None  # It has been put into more exact words already.
        if difference.kind == "order" and pass_with(index="ignored"):
            return Differs("labels", _INDEX)
        if pass_with(types="ignored") or pass_with(column_order="ignored"):
            why = phrase("The values are right. {fault}", fault=difference.why)
            return Differs(difference.kind, why)
    except Mismatch:
        pass  # Rows in another order can put a missing value in the place of a number.
    return Differs("order", _ORDER) if pass_with(order="ignored") else None
