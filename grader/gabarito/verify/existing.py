"""Whether an otter or nbgrader assignment still tells its own solution from a blank."""

from typing import NamedTuple

from gabarito.core.messages import ENGLISH, Message
from gabarito.core.records.result import ItemResult, Result, total

_SHOWN = 3


class Trial(NamedTuple):
    subject: str
    detail: str
    faults: list[str]

    @property
    def sound(self) -> bool:
        return not self.faults


def trial_of_solution(result: Result) -> Trial:
    """One missing library fails every test, so causes come first and each is said once."""
    failed = [item for item in _tests(result) if item.outcome != "right" or not all(item.cases)]
    if result.items and not failed:
        return Trial("the solution", _sum(result), [])
    causes = dict.fromkeys(map(_cause, result.notices))
    shown = [
        f"{item.id}: {_points(item)}. {item.produced or item.message}".strip()
        for item in failed[:_SHOWN]
    ]
    if others := [item.id for item in failed[_SHOWN:]]:
        shown.append(f"These fail too: {', '.join(others)}.")
    return Trial("the solution", _sum(result), [*causes, *result.notes[:_SHOWN], *shown])


def _cause(notice: Message) -> str:
    cause = notice.values.get("cause")
    return f"Cause: {cause(ENGLISH)}." if isinstance(cause, Message) else notice(ENGLISH)


def trial_of_blank(result: Result) -> Trial:
    faults = [
        f"{item.id}: {_points(item)} with no answer given. Give no points to the cases that a "
        "blank passes."
        for item in _tests(result)
        if item.score
    ]
    return Trial("a blank", _sum(result), faults if result.items else list(result.notes))


def _tests(result: Result) -> list[ItemResult]:
    return [item for item in result.items if item.judged_by == "test_beside_code"]


def _points(item: ItemResult) -> str:
    return "pending" if item.score is None else f"{item.score:g} of {item.max_score:g} points"


def _sum(result: Result) -> str:
    tests = _tests(result)
    earned = total(item.score or 0.0 for item in tests)
    return f"{earned:g} of {total(item.max_score for item in tests):g} points from tests"
