"""What a class's answers say about each item and about the whole test."""

from collections import Counter

import numpy as np
from msgspec import Struct

from gabarito.core.records.result import Outcome
from gabarito.core.records.variant import Option, Question
from gabarito.reports.responses import ItemResponses, OptionResponses, Responses
from gabarito.reports.statistics import Estimate, Numbers, correlation, cronbach_alpha, proportion

_LEAST_COVERAGE = 0.8
"""The share of the class for whom a part must be settled to enter the reliability."""


class OptionAnalysis(Struct, frozen=True):
    option: Option
    yes: int
    no: int
    blank: int
    right: Estimate | None
    item_rest: Estimate | None


class ItemAnalysis(Struct, frozen=True):
    id: str
    title: str
    question: Question | None
    count: int
    outcomes: list[tuple[Outcome, int]]
    left_out: list[tuple[str, int]]
    points_lost: float
    mean_score: Estimate | None
    """As a share of the item's points."""
    item_rest: Estimate | None
    options: list[OptionAnalysis]


class Reliability(Struct, frozen=True):
    alpha: Estimate | None
    students: int
    parts: int


def ranked_items(responses: Responses) -> list[ItemAnalysis]:
    """Those that anybody met, with the costliest first. Ties keep the handout's order."""
    items = (analyse_item(name, answers) for name, answers in responses.items.items())
    met = (item for item in items if item.count or item.left_out)
    return sorted(met, key=lambda item: -round(item.points_lost, 6))


def analyse_item(name: str, answers: ItemResponses) -> ItemAnalysis:
    shares, rest, source = answers.shares, np.array(answers.rest), answers.source
    # Sorts option 9 before option 10, and the true form of a statement before its false one.
    order = sorted(answers.options, key=lambda key: (len(key[0]), key[0], not key[1]))
    return ItemAnalysis(
        id=name,
        title=source.title if source else name,
        question=source if isinstance(source, Question) else None,
        count=len(shares),
        outcomes=Counter(result.outcome for result in answers.results).most_common(),
        left_out=answers.left_out.most_common(),
        points_lost=float(answers.points_lost.sum()),
        mean_score=proportion(float(shares.sum()), len(shares)),
        item_rest=correlation(shares, rest),
        options=[_analyse_option(answers.options[key], rest) for key in order],
    )


def judgements(met: OptionResponses) -> tuple[list[int], Numbers]:
    """The rows of those who did not leave it blank, and 1 for each who agreed with the key."""
    rows = [row for row, mark in zip(met.rows, met.marks, strict=True) if mark is not None]
    agreed = [mark == met.option.truth for mark in met.marks if mark is not None]
    return rows, np.array(agreed, dtype=float)


def _analyse_option(met: OptionResponses, rest: Numbers) -> OptionAnalysis:
    rows, agreed = judgements(met)
    yes, no, blank = map(met.marks.count, (True, False, None))
    right = proportion(yes if met.option.truth else no, yes + no)
    return OptionAnalysis(met.option, yes, no, blank, right, correlation(agreed, rest[rows]))


def reliability(responses: Responses) -> Reliability:
    """Parts are positions in the handout, so that a drawn item counts whichever was drawn."""
    if not responses.parts:
        return Reliability(None, 0, 0)
    width = max(map(len, responses.parts))
    scores = np.array([row for row in responses.parts if len(row) == width])
    scores = scores[:, (~np.isnan(scores)).mean(axis=0) >= _LEAST_COVERAGE]
    scores = scores[~np.isnan(scores).any(axis=1)]
    return Reliability(cronbach_alpha(scores), *scores.shape)
