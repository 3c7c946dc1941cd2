"""Keys that look wrong: those that the students who do best elsewhere disagree with."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gabarito.core.records.variant import Option, Question
from gabarito.reports.analysis import judgements
from gabarito.reports.responses import ItemResponses, Responses
from gabarito.reports.statistics import SMALLEST_GROUP, Estimate, Numbers, correlation, proportion

_ONE_IN_A_THOUSAND = 3.09
"""In standard errors. A quiz has a hundred keys, so 95 % would list several sound ones."""
_FEW, _HARDLY_ANY = 1 / 3, 0.2


class KeyComparison(NamedTuple):
    """The students in `rows`, who sided either with the key (1) or against it (0)."""

    rows: list[int]
    agreed: Numbers
    option: Option | None = None
    rival: str = ""
    """The wrong answer, or the named mistake, that is set against a typed key."""


class SuspectKey(NamedTuple):
    item: str
    option: Option | None
    rival: str
    stronger: int
    """The size of the half that did better on the other items."""
    dissenting: int
    item_rest: Estimate | None


def suspect_keys(responses: Responses) -> list[SuspectKey]:
    suspects: dict[tuple[str, str], SuspectKey] = {}
    for name, answers in responses.items.items():
        rest = np.array(answers.rest)
        for comparison in _comparisons(answers):
            if suspect := _suspect(name, comparison, rest[comparison.rows]):
                suspects.setdefault(
                    (name, comparison.option.id if comparison.option else ""), suspect
                )
    return list(suspects.values())


def _comparisons(answers: ItemResponses) -> Iterator[KeyComparison]:
    question = answers.source
    if not isinstance(question, Question):
        return
    if question.form in ("numeric", "text", "formula"):
        yield from _typed_comparisons(answers)
    elif question.form == "single":
        yield from _choice_comparisons(answers)
    else:
        yield from _statement_comparisons(answers)


def _statement_comparisons(answers: ItemResponses) -> Iterator[KeyComparison]:
    """Each statement on its own and, where its truth depends on the variant, both truths together.

    Neither group may be large enough alone.
    """
    for (name, truth), met in answers.options.items():
        yield KeyComparison(*judgements(met), met.option)
        if truth and (other := answers.options.get((name, False))):
            (rows, agreed), (more_rows, more) = judgements(met), judgements(other)
            yield KeyComparison(rows + more_rows, np.concatenate([agreed, more]), met.option)


def _choice_comparisons(answers: ItemResponses) -> Iterator[KeyComparison]:
    """Each wrong option against the key, so that blind guesses split evenly."""
    right = {row for row, result in enumerate(answers.results) if result.outcome == "right"}
    for met in answers.options.values():
        if not met.option.truth:
            marks = zip(met.rows, met.marks, strict=True)
            rows = [row for row, mark in marks if mark or row in right]
            yield KeyComparison(
                rows, np.array([row in right for row in rows], dtype=float), met.option
            )


def _typed_comparisons(answers: ItemResponses) -> Iterator[KeyComparison]:
    right: list[int] = []
    rivals: dict[str, list[int]] = defaultdict(list)
    for row, result in enumerate(answers.results):
        if result.outcome == "right":
            right.append(row)
        elif result.given and result.outcome != "right_given_prerequisites":
            rivals[result.mistake or result.given].append(row)
    sides = [(rival, rows) for rival, rows in rivals.items() if 2 * len(rows) >= SMALLEST_GROUP]
    sides = sorted(sides, key=lambda side: -len(side[1]))[:3]
    everyone = [row for rows in rivals.values() for row in rows]
    for rival, rows in [*sides, ("", everyone)]:
        yield KeyComparison(
            right + rows, np.repeat([1.0, 0.0], [len(right), len(rows)]), rival=rival
        )


def _suspect(item: str, comparison: KeyComparison, rest: Numbers) -> SuspectKey | None:
    known = ~np.isnan(rest)
    agreed, rest = comparison.agreed[known], rest[known]
    if len(rest) < SMALLEST_GROUP:
        return None
    stronger = agreed[rest >= np.sort(rest)[len(rest) // 2]]
    support = proportion(agreeing := int(stronger.sum()), len(stronger))
    assert support
    item_rest, strict_item_rest = (
        correlation(agreed, rest),
        correlation(agreed, rest, _ONE_IN_A_THOUSAND),
    )
    negative_correlation = strict_item_rest and strict_item_rest.high < 0
    # Most students may miss a hard number, but they do not then agree on one wrong answer.
    has_rival = comparison.option or comparison.rival
    strong_students_disagree = (
        has_rival and support.high < 0.5 and item_rest and item_rest.value < 0
    )
    discriminates = item_rest and item_rest.low > 0
    few_strong_students_agree = (
        support.high < (_FEW if has_rival else _HARDLY_ANY) and not discriminates
    )
    if not (negative_correlation or strong_students_disagree or few_strong_students_agree):
        return None
    dissenting = len(stronger) - agreeing
    return SuspectKey(
        item, comparison.option, comparison.rival, len(stronger), dissenting, item_rest
    )
