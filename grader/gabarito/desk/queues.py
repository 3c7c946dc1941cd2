"""What is waiting for a person, and in which order a marker meets it."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from gabarito.core.records.result import Result
from gabarito.desk.current import CurrentClass
from gabarito.gradebook.job import checksum
from gabarito.gradebook.marks import TOTAL, Mark, stale_marks

_COMMENTS_OFFERED = 40


class Queue(NamedTuple):
    """The answers to one item that only a person can settle."""

    students: list[str]
    waiting: set[str]

    @property
    def done(self) -> int:
        return len(self.students) - len(self.waiting)

    def beside(self, student: str, step: int) -> str | None:
        """The next student for a step of 1, and the one before for -1."""
        at = self.students.index(student) + step if student in self.students else -1
        return self.students[at] if 0 <= at < len(self.students) else None

    def waiting_after(self, student: str | None) -> list[str]:
        """Going on from the start once the end is reached."""
        start = self.students.index(student) + 1 if student in self.students else 0
        order = self.students[start:] + self.students[:start]
        return [one for one in order if one in self.waiting and one != student]


def queue_of(current: CurrentClass, item: str, shuffled_for: str | None = None) -> Queue:
    """Each marker has a random order of their own, so that they seldom meet at one answer."""
    waiting = {student for student, items in current.waiting.items() if item in items}
    order = tuple(current.results)
    if shuffled_for is not None:
        order = _shuffled(order, f"{shuffled_for} {item}")
    return Queue([s for s in order if s in waiting or item in current.left_to_people[s]], waiting)


@lru_cache(maxsize=32)
def _shuffled(students: tuple[str, ...], seed: str) -> tuple[str, ...]:
    """A student who hands in late takes a place without moving the others."""
    return tuple(sorted(students, key=lambda student: checksum(f"{seed} {student}")))


def queues(current: CurrentClass) -> dict[str, Queue]:
    """By item, those that have any answer. Files that could not be graded wait for a `total`."""
    found = {item: queue_of(current, item) for item in (*current.items, TOTAL)}
    return {item: queue for item, queue in found.items() if queue.students}


def without_variant(current: CurrentClass) -> list[Result]:
    results = current.results.values()
    return [one for one in results if one.items and not one.variant and one.status == "pending"]


def marks_for_earlier_work(current: CurrentClass) -> list[Mark]:
    """Those whose student has handed in something else since, and that nobody has confirmed."""
    stale = (stale_marks(current.marks(name), one) for name, one in current.results.items())
    return [mark for marks in stale for mark in marks if not mark.is_disputed]


def comments_on(current: CurrentClass, item: str) -> list[str]:
    """The most used, in an order that using one again does not change."""
    marks = current.ledger.standing_marks(item)
    counts = Counter(comment for mark in marks for comment in mark.reason.splitlines())
    offered = {comment for comment, _ in counts.most_common(_COMMENTS_OFFERED)}
    reasons = dict.fromkeys(one.mark.reason for one in current.ledger.of_item(item) if one.mark)
    used = dict.fromkeys(comment for reason in reasons for comment in reason.splitlines())
    return [comment for comment in used if comment in offered]


def ticks_of_lines(current: CurrentClass, item: str) -> Counter[str]:
    """How many marks tick each line of the item's rubric."""
    return Counter(line for mark in current.ledger.standing_marks(item) for line in mark.ticks)
