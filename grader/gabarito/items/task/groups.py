"""Partial credit, by named groups of hidden cases."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

from gabarito.core.calls import Attempt
from gabarito.core.messages import Language, say
from gabarito.core.records.release import Group
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.comparing import numbers_in
from gabarito.values.encoding import decode


def groups_passed(
    groups: Sequence[Group],
    standard: Standard,
    examples: Sequence[Example],
    attempts: Sequence[Attempt],
) -> tuple[Group, ...]:
    """The groups whose every case is right. An answer that never varies passes none."""
    values = [tried.value for tried in attempts if not tried.failure or tried.value]
    if not groups or _is_constant(values):
        return ()
    right = (
        example.outcome_is_known(tried) and standard.error(decode(tried.value), example) <= 1
        for example, tried in zip(examples, attempts, strict=True)
    )
    return tuple(group for group in groups if all(list(itertools.islice(right, group.size))))


def _is_constant(encoded: list[Any]) -> bool:
    """Zeros in the shape of the input count as a constant too."""
    if all(value == encoded[0] for value in encoded):
        return True
    arrays = [decode(value) for value in encoded]
    if not all(isinstance(array, np.ndarray | list) for array in arrays):
        return False
    return len(np.unique(numbers_in(arrays))) == 1


def share_of(passed: Sequence[Group], groups: Sequence[Group]) -> float:
    return sum(g.weight for g in passed) / sum(g.weight for g in groups) if passed else 0.0


def describe_groups(passed: Sequence[Group], groups: Sequence[Group], language: Language) -> str:
    failed = [group for group in groups if group not in passed]
    if not (passed and failed):
        return ""
    right, wrong = ("; ".join(group.name for group in some) for some in (passed, failed))
    return say(language, "Right on: {right}. Not right on: {wrong}.", right=right, wrong=wrong)
