"""Narrowing a result down to its wrong part, and finding the most that can be said of that part."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gabarito.core.messages import phrase
from gabarito.selfcheck.closer.inputs import what_failing_cases_share
from gabarito.selfcheck.closer.numbers import direction, relation_between
from gabarito.selfcheck.closer.remarks import Remark, remark
from gabarito.selfcheck.closer.tables import (
    about_cells,
    about_rows,
    has_plain_labels,
    wrong_cells,
    wrongly_share_rows,
)
from gabarito.selfcheck.findings import FINDINGS
from gabarito.selfcheck.patterns import find_pattern, first_size
from gabarito.selfcheck.standard import Example, Standard
from gabarito.values.comparing import distance
from gabarito.values.numeric import numeric_array
from gabarito.values.showing import as_code

_MOST_PARTS = 20


@dataclass(frozen=True)
class _Wrong:
    """A result that fails its case, or a part of one."""

    got: Any
    expected: Any
    arguments: Sequence[Any]

    def part(self, key: Any) -> "_Wrong":
        return replace(self, got=self.got[key], expected=self.expected[key])


def closer_look(
    standard: Standard, pairs: Sequence[tuple[Any, Example]], shown: int
) -> Remark | None:
    """Any value of the student's that it quotes is from the case `shown`, which must fail."""
    failing, passing, wrong = [], [], []
    for value, example in [pairs[shown], *pairs[:shown], *pairs[shown + 1 :]]:
        names = example.steps.names if example.steps else standard.parameters
        named = dict(zip(names, example.arguments, strict=False))
        if standard.error(value, example) <= 1:
            passing.append(named)
        else:
            failing.append(named)
            wrong.append(_Wrong(value, example.expected, example.arguments))
    if not wrong:
        return None
    try:
        with np.errstate(all="ignore"):
            found = _Looker(standard).at(wrong, "")
    except (KeyError, TypeError, ValueError):
        # pandas cannot pair some labels, such as intervals that overlap.
        found = None
    if found and found.cause:
        return found
    return what_failing_cases_share(failing, passing) or found


class _Looker:
    def __init__(self, standard: Standard) -> None:
        self.tolerance, self.comparison = standard.tolerance, standard.comparison

    def at(self, wrong: list[_Wrong], place: str) -> Remark | None:
        first = wrong[0]
        if keys := _keys(first):
            return self._at_parts([each for each in wrong if _keys(each) == keys], keys, place)
        if hasattr(first.expected, "iloc"):
            found = self._at_table(first)
        else:
            found = self._at_numbers(wrong, is_part=bool(place))
        return _placed(found, place)

    def _passes(self, got: Any, expected: Any) -> bool:
        return distance(got, expected, self.tolerance, self.comparison) <= 1

    def _at_parts(self, wrong: list[_Wrong], keys: list[Any], place: str) -> Remark | None:
        if all(self._has_every_part(each, keys) for each in wrong):
            return _placed(remark("swapped-parts"), place)
        got, expected = ([each[key] for key in keys] for each in (wrong[0].got, wrong[0].expected))
        if wrongly_share_rows(got, expected):
            return _placed(remark("shared-rows"), place)
        for key in keys:
            parts = [each.part(key) for each in wrong]
            failing = [part for part in parts if not self._passes(part.got, part.expected)]
            if failing and failing[0] is parts[0]:
                return self.at(failing, f"{place}[{key!r}]")
        return None

    def _has_every_part(self, wrong: _Wrong, keys: list[Any]) -> bool:
        return len(keys) <= _MOST_PARTS and all(
            any(self._passes(wrong.got[other], wrong.expected[key]) for other in keys)
            for key in keys
        )

    def _at_numbers(self, wrong: list[_Wrong], *, is_part: bool) -> Remark | None:
        pairs = []
        for each in wrong:
            mine, right = numeric_array(each.got), numeric_array(each.expected)
            if mine is None or right is None:
                return None
            pairs.append((mine.astype(float), right.astype(float)))
        # A whole result has been tried for these patterns already.
        if is_part and all(mine.shape == right.shape for mine, right in pairs):
            mine_all, right_all = zip(*pairs, strict=True)
            arguments = [each.arguments for each in wrong]
            pattern = find_pattern(mine_all, right_all, arguments, self.tolerance, 0)
            if pattern and pattern[0] != "near":
                return Remark(pattern[0], replace(FINDINGS[pattern[0]], values=pattern[1]))
        return relation_between(pairs, self.tolerance) or _copied(wrong) or direction(pairs)

    def _at_table(self, wrong: _Wrong) -> Remark | None:
        got, expected = _as_frame(wrong.got), _as_frame(wrong.expected)
        if type(got) is not type(expected) or not has_plain_labels(expected):
            return None
        if not got.columns.is_unique or not self._labels_tell_rows(expected):
            return None
        if found := about_rows(got, expected):
            return found
        if not (cells := wrong_cells(got, expected, self.tolerance)):
            return None
        got = got.reindex(index=expected.index)
        where = about_cells(got, expected, cells)
        name = next(iter(cells))
        column = _Wrong(got[name].to_numpy(), expected[name].to_numpy(), wrong.arguments)
        found = None if where.cause else self._at_numbers([column], is_part=True)
        if expected.shape[1] == 1:
            return found or (where if where.cause else None)
        if not found:
            return where
        how = phrase("In `{column}`: {fault}", column=as_code(str(name)), fault=found.words)
        return Remark(found.cause, phrase("{one} {other}", one=where.words, other=how))

    def _labels_tell_rows(self, expected: Any) -> bool:
        """An index of 0, 1, 2 and so on may have been made anew, and so says nothing of a row."""
        is_numbered = expected.index.tolist() == list(range(len(expected)))
        return self.comparison.index != "ignored" and not is_numbered


def _keys(wrong: _Wrong) -> list[Any]:
    """Those of the parts, if the result is a tuple or a dict and has just the right ones."""
    got, expected = wrong.got, wrong.expected
    if isinstance(expected, dict) and isinstance(got, dict) and got.keys() == expected.keys():
        return list(expected)
    if isinstance(expected, tuple) and isinstance(got, tuple | list) and len(got) == len(expected):
        return list(range(len(expected)))
    return []


def _as_frame(table: Any) -> Any:
    return table.to_frame("values") if hasattr(table, "to_frame") else table


def _placed(found: Remark | None, place: str) -> Remark | None:
    return found and found._replace(place=place)


def _copied(wrong: list[_Wrong]) -> Remark | None:
    """Whether the result only repeats something of its input."""

    def is_an_argument(each: _Wrong) -> bool:
        arrays = (given for given in each.arguments if isinstance(given, np.ndarray))
        return any(np.array_equal(each.got, given) for given in arrays)

    if all(map(is_an_argument, wrong)):
        return remark("unchanged")
    sizes = [first_size(each.arguments) for each in wrong]
    counts = (np.array_equal(each.got, size) for each, size in zip(wrong, sizes, strict=True))
    return remark("count-of-all") if len(wrong) > 1 and all(sizes) and all(counts) else None
