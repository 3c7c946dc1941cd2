"""What a class's answers say about each item, about its mistakes and about the whole test."""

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
    difficulty: Estimate | None
    item_rest: Estimate | None
    options: list[OptionAnalysis]


class CommonMistake(Struct, frozen=True):
    item: str
    id: str
    count: int
    among: int
    hint: str = ""
    option: Option | None = None

    @property
    def share(self) -> Estimate | None:
        return proportion(self.count, self.among)


class Reliability(Struct, frozen=True):
    alpha: Estimate | None
    students: int
    parts: int


def analyse_item(name: str, answers: ItemResponses) -> ItemAnalysis:
    shares, rest, source = answers.shares, np.array(answers.rest), answers.source
    # Ids are numbers, and the shorter comes first.
    order = sorted(answers.options, key=lambda key: (len(key[0]), key[0], not key[1]))
    return ItemAnalysis(
        id=name,
        title=source.title if source else name,
        question=source if isinstance(source, Question) else None,
        count=len(shares),
        outcomes=Counter(result.outcome for result in answers.results).most_common(),
        left_out=answers.left_out.most_common(),
        difficulty=proportion(float(shares.sum()), len(shares)),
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


def common_mistakes(responses: Responses) -> list[CommonMistake]:
    """The commonest first."""
    found = []
    for name, answers in responses.items.items():
        if answers.options:
            found += _option_mistakes(name, answers)
            continue
        counts = Counter(result.mistake for result in answers.results if result.mistake)
        found += [
            CommonMistake(
                name, mistake, count, len(answers.results), answers.hints.get(mistake, "")
            )
            for mistake, count in counts.items()
        ]
    return sorted(found, key=lambda mistake: (-mistake.count, mistake.among, mistake.id))


def _option_mistakes(name: str, answers: ItemResponses) -> list[CommonMistake]:
    """From the marks, since a result names only one of a block's mistakes."""
    is_single = isinstance(answers.source, Question) and answers.source.form == "single"
    return [
        CommonMistake(name, option.mistake, count, len(met.marks), option=option)
        for met in answers.options.values()
        if (option := met.option).mistake
        and not (is_single and option.truth)
        and (count := met.marks.count(not option.truth))
    ]


def reliability(responses: Responses) -> Reliability:
    """Parts are positions in the handout, so that a drawn item counts whichever was drawn."""
    if not responses.parts:
        return Reliability(None, 0, 0)
    width = max(map(len, responses.parts))
    scores = np.array([row for row in responses.parts if len(row) == width])
    scores = scores[:, (~np.isnan(scores)).mean(axis=0) >= _LEAST_COVERAGE]
    scores = scores[~np.isnan(scores).any(axis=1)]
    return Reliability(cronbach_alpha(scores), *scores.shape)
