"""Keys that look wrong: those that the students who do best elsewhere disagree with."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gabarito.records.variant import Option, Question
from gabarito.reports.analysis import judgements
from gabarito.reports.responses import ItemResponses, Responses
from gabarito.reports.statistics import SMALLEST_GROUP, Estimate, Numbers, correlation, proportion

_ONE_IN_A_THOUSAND = 3.09
"""In standard errors. A quiz has a hundred keys, so 95 % would cry wolf."""
_FEW, _HARDLY_ANY = 1 / 3, 0.2


class Contest(NamedTuple):
    """The students in `rows`, who sided either with the key (1) or against it (0)."""

    rows: list[int]
    agreed: Numbers
    option: Option | None = None
    rival: str = ""
    """The number, or the named mistake, that stands against a numeric key."""


class Doubt(NamedTuple):
    item: str
    option: Option | None
    rival: str
    stronger: int
    """The size of the half that did better on the other items."""
    dissenting: int
    item_rest: Estimate | None


def doubtful_keys(responses: Responses) -> list[Doubt]:
    doubts: dict[tuple[str, str], Doubt] = {}
    for name, answers in responses.items.items():
        rest = np.array(answers.rest)
        for contest in _contests(answers):
            if doubt := _doubt(name, contest, rest[contest.rows]):
                doubts.setdefault((name, contest.option.id if contest.option else ""), doubt)
    return list(doubts.values())


def _contests(answers: ItemResponses) -> Iterator[Contest]:
    question = answers.source
    if not isinstance(question, Question):
        return
    if question.kind == "numeric":
        yield from _numeric_contests(answers)
    elif question.kind == "single":
        yield from _choice_contests(answers)
    else:
        yield from _statement_contests(answers)


def _statement_contests(answers: ItemResponses) -> Iterator[Contest]:
    """A computed truth may be wrong one way only, or both ways, where neither group is enough."""
    for (name, truth), met in answers.options.items():
        yield Contest(*judgements(met), met.option)
        if truth and (other := answers.options.get((name, False))):
            (rows, agreed), (more_rows, more) = judgements(met), judgements(other)
            yield Contest(rows + more_rows, np.concatenate([agreed, more]), met.option)


def _choice_contests(answers: ItemResponses) -> Iterator[Contest]:
    """Each wrong option against the key, so that blind guesses split evenly."""
    right = {row for row, result in enumerate(answers.results) if result.outcome == "right"}
    for met in answers.options.values():
        if not met.option.truth:
            marks = zip(met.rows, met.marks, strict=True)
            rows = [row for row, mark in marks if mark or row in right]
            yield Contest(rows, np.array([row in right for row in rows], dtype=float), met.option)


def _numeric_contests(answers: ItemResponses) -> Iterator[Contest]:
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
        yield Contest(right + rows, np.repeat([1.0, 0.0], [len(right), len(rows)]), rival=rival)


def _doubt(item: str, contest: Contest, rest: Numbers) -> Doubt | None:
    known = ~np.isnan(rest)
    agreed, rest = contest.agreed[known], rest[known]
    if len(rest) < SMALLEST_GROUP:
        return None
    stronger = agreed[rest >= np.sort(rest)[len(rest) // 2]]
    support = proportion(agreeing := int(stronger.sum()), len(stronger))
    assert support
    usual, strict = correlation(agreed, rest), correlation(agreed, rest, _ONE_IN_A_THOUSAND)
    inverted = strict and strict.high < 0
    # Most may miss a hard number, but they do not then agree on another.
    has_rival = contest.option or contest.rival
    outvoted = has_rival and support.high < 0.5 and usual and usual.value < 0
    discriminates = usual and usual.low > 0
    deserted = support.high < (_FEW if has_rival else _HARDLY_ANY) and not discriminates
    if not (inverted or outvoted or deserted):
        return None
    dissenting = len(stronger) - agreeing
    return Doubt(item, contest.option, contest.rival, len(stronger), dissenting, usual)
