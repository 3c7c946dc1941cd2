"""Where a class lost its points. Each point goes to one cause, so the causes add up."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from gabarito.core.records.result import ItemResult, Outcome
from gabarito.core.records.variant import Option, Question
from gabarito.core.scoring import block_fraction
from gabarito.reports.responses import ItemResponses, OptionResponses, Responses
from gabarito.reports.statistics import Numbers

_TOLD_APART: tuple[Outcome, ...] = ("not_attempted", "marked")
"""With no diagnosis, these keep their own rows. Every other outcome counts as `wrong`."""


class Loss(Struct, frozen=True):
    """One cause in one item: an `option`, or else a `mistake`, or else just an `outcome`."""

    item: str
    points: float
    count: int
    """How many students lost points to it."""
    among: int
    """How many met the item, or the option."""
    option: Option | None = None
    blank: int = 0
    """How many of `count` left the statement blank."""
    mistake: str = ""
    hint: str = ""
    outcome: Outcome = "wrong"


def ranked_losses(responses: Responses) -> list[Loss]:
    """The costliest first. Ties go to the one that more students share."""
    found = [loss for name, answers in responses.items.items() for loss in _losses(name, answers)]
    # Rounded, so that the order of the additions cannot break a tie.
    return sorted(found, key=lambda loss: (-round(loss.points, 6), -loss.count))


def _losses(name: str, answers: ItemResponses) -> Iterator[Loss]:
    lost = answers.points_lost
    blame = [(met, _blame(answers, met)) for met in answers.options.values()]
    all_blame = np.zeros_like(lost)
    for met, weights in blame:
        all_blame[met.rows] += weights
    # A student's loss is shared among the statements that they missed.
    per_weight = np.divide(lost, all_blame, out=np.zeros_like(lost), where=all_blame > 0)
    # An answer that is wholly blank says nothing about any one statement.
    per_weight[[row for row, result in enumerate(answers.results) if not result.marks]] = 0.0
    if isinstance(answers.source, Question) and answers.source.parts:
        # A known mistake tells more than the cells or rows that it spoils.
        per_weight[[row for row, result in enumerate(answers.results) if result.mistake]] = 0.0
    for met, weights in blame:
        points = weights * per_weight[met.rows]
        if marks := [met.marks[row] for row in np.flatnonzero(points)]:
            yield Loss(
                name, float(points.sum()), len(marks), len(met.rows), met.option, marks.count(None)
            )
    yield from _whole_answer_losses(name, answers, np.where(per_weight > 0, 0.0, lost))


def _blame(answers: ItemResponses, met: OptionResponses) -> Numbers:
    """For each student who met the option, what their mark on it would cost if it stood alone."""
    question, truth = answers.source, met.option.truth
    assert isinstance(question, Question)
    if question.form == "single":
        # Whoever chose a wrong option also missed the right one, but made only one mistake.
        return np.array([bool(mark) and not truth for mark in met.marks], dtype=float)
    others = [True] * (len(question.options) - 1)
    cost = {
        mark: 1 - float(block_fraction(question.scoring, [truth, *others], [mark, *others]))
        for mark in (True, False, None)
    }
    return np.array([cost[mark] for mark in met.marks])


def _whole_answer_losses(name: str, answers: ItemResponses, lost: Numbers) -> Iterator[Loss]:
    alike: dict[tuple[str, Outcome], list[float]] = defaultdict(list)
    for result, points in zip(answers.results, lost.tolist(), strict=True):
        if points:
            alike[_cause(result)].append(points)
    for (mistake, outcome), each in alike.items():
        hint = answers.hints.get(mistake, "")
        yield Loss(
            name, sum(each), len(each), len(lost), mistake=mistake, hint=hint, outcome=outcome
        )


def _cause(result: ItemResult) -> tuple[str, Outcome]:
    if result.mistake:
        return result.mistake, "known_mistake"
    return "", result.outcome if result.outcome in _TOLD_APART else "wrong"
