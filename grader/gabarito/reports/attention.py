"""Statuses, pending marks and notices, gathered so that alike ones take one line."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gabarito.core.messages import Message, phrase, verbatim
from gabarito.core.records.result import Result, counted

_NOT_GRADED = {
    "grader_fault": phrase("The grader failed, through no fault of the student's."),
    "unreadable": phrase("The file could not be read."),
    "wrong_assignment": phrase("The file is from another assignment."),
    "missing": phrase("Nothing was handed in."),
}


class AttentionGroup(NamedTuple):
    heading: Message
    summary: Message
    members: list[tuple[Result, Message | None]]
    """Each student, with what is particular to them."""
    item: str = ""
    """The item that they all have pending, if that is what they share."""


def attention_groups(results: Sequence[Result]) -> list[AttentionGroup]:
    current = counted(results)
    groups = [
        AttentionGroup(
            phrase("Not graded"), summary, [(r, _why(r)) for r in current if r.status == status]
        )
        for status, summary in _NOT_GRADED.items()
    ]
    groups += [*_pending(current), *_noticed(current)]
    groups.append(
        AttentionGroup(
            phrase("Superseded"),
            phrase("Another file of the same student counts."),
            [
                (result, verbatim(result.source))
                for result in results
                if result.status == "superseded"
            ],
        )
    )
    return [group for group in groups if group.members]


def _why(result: Result) -> Message | None:
    notes = () if result.items or result.status == "missing" else result.notes
    text = " · ".join(filter(None, [result.source, *notes]))
    return verbatim(text) if text else None


def _pending(results: Sequence[Result]) -> Iterator[AttentionGroup]:
    """A group for each item, since a person settles one item at a time."""
    waiting: dict[str, list[tuple[Result, Message | None]]] = defaultdict(list)
    for result in results:
        items = [item.id for item in result.items if item.outcome == "pending"]
        # Without a variant, everything waits for the same reason.
        for item in [""] if items and not result.variant else items:
            waiting[item].append((result, None))
    for item, members in waiting.items():
        summary = phrase("Waiting for a mark:") if item else phrase("Waiting for their variant.")
        yield AttentionGroup(phrase("Pending"), summary, members, item)


def _noticed(results: Sequence[Result]) -> Iterator[AttentionGroup]:
    """The rarest first, since those are the easiest to miss."""
    alike = defaultdict(list)
    for result in results:
        for notice in result.notices:
            alike[notice.code].append((result, notice))
    for members in sorted(alike.values(), key=len):
        summary = _what_they_share([notice for _, notice in members])
        details = [(result, None if notice == summary else notice) for result, notice in members]
        yield AttentionGroup(phrase("Flag"), summary, details)


def _what_they_share(notices: Sequence[Message]) -> Message:
    """Notices of one code as a single one, with an ellipsis for each value in which they differ."""
    first = notices[0]
    values = {
        name: value if all(other.values[name] == value for other in notices) else "…"
        for name, value in first.values.items()
    }
    return dataclasses.replace(first, values=values)
