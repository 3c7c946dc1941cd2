"""What tells the cases that an answer passes from those that it fails."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gabarito.core.messages import Message, phrase
from gabarito.selfcheck.closer.remarks import Remark
from gabarito.values.numeric import is_numeric_array
from gabarito.values.showing import as_code, show

Arguments = Sequence[dict[str, Any]]
"""Those of each case, by name."""


def what_failing_cases_share(failing: Arguments, passing: Arguments) -> Remark | None:
    """Only if exactly one trait parts them, since with few cases several may do so by chance."""
    if not failing or not passing:
        return None
    # Cases with other steps have other names, and differ in more than their values.
    if len({tuple(case) for case in (*failing, *passing)}) > 1:
        return None
    found = [
        phrase("It is right in the cases where {trait}, and wrong in the others.", trait=trait)
        for trait in _shared_only_by(passing, failing)
    ] or [
        phrase("It is wrong in the cases where {trait}, and right in the others.", trait=trait)
        for trait in _shared_only_by(failing, passing)
    ]
    return Remark("", found[0]) if len(found) == 1 else None


def _shared_only_by(cases: Arguments, others: Arguments) -> list[Message]:
    own, other = ([_traits(case) for case in group] for group in (cases, others))
    return [
        trait
        for trait in own[0]
        if all(trait in traits for traits in own) and not any(trait in traits for traits in other)
    ]


def _traits(arguments: dict[str, Any]) -> list[Message]:
    traits = []
    for name, value in arguments.items():
        if is_numeric_array(value):
            traits += _traits_of_array(name, value)
        elif isinstance(value, int | str) or value is None:
            traits.append(phrase("`{name}` is `{value}`", name=name, value=as_code(show(value))))
    return traits


def _traits_of_array(name: str, array: np.ndarray) -> list[Message]:
    columns = array.shape[1] if array.ndim == 2 else 0
    holds = [
        (array.ndim == 1, phrase("`{name}` is a vector", name=name)),
        (columns == 1, phrase("`{name}` has one column", name=name)),
        (columns == 2, phrase("`{name}` has two columns", name=name)),
        (columns > 1, phrase("`{name}` has several columns", name=name)),
        (array.shape[:1] == (1,), phrase("`{name}` has only one observation", name=name)),
        (array.dtype.kind in "iu", phrase("`{name}` holds integers", name=name)),
    ]
    return [trait for is_true, trait in holds if is_true]
