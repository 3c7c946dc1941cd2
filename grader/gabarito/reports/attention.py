"""Statuses, pending marks and flags, gathered so that alike ones take one line."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gabarito.records.result import Result

_STATUSES = {
    "grader_fault": "The grader failed, through no fault of the student's.",
    "unreadable": "The file could not be read.",
    "wrong_assignment": "The file is from another assignment.",
    "missing": "Nothing was handed in.",
}
_PARTICULARS = re.compile(r"(?<=[^.] )[A-ZÀ-Þ][^\s,.]*|(?<!\S)\S*(?:[\d/@]|\.\w)(?:\S*\w)?")
"""Names, numbers, ids and paths: what differs between two flags of one kind."""


class Group(NamedTuple):
    kind: str
    summary: str
    members: list[tuple[Result, str]]
    """Each student, with what is particular to them."""


def attention_groups(results: Sequence[Result]) -> list[Group]:
    current = [result for result in results if result.status != "superseded"]
    groups = [
        Group("Not graded", summary, [(r, _why(r)) for r in current if r.status == status])
        for status, summary in _STATUSES.items()
    ]
    groups += [*_pending(current), *_flagged(current)]
    superseded = [(result, result.source) for result in results if result.status == "superseded"]
    groups.append(Group("Superseded", "Another file of the same student counts.", superseded))
    return [group for group in groups if group.members]


def _why(result: Result) -> str:
    notes = () if result.items or result.status == "missing" else result.notes
    return " · ".join(filter(None, [result.source, *notes]))


def _pending(results: Sequence[Result]) -> list[Group]:
    waiting = defaultdict(list)
    for result in results:
        if items := tuple(item.id for item in result.items if item.outcome == "pending"):
            # Without a variant, everything waits for the same reason.
            waiting[items if result.variant else ()].append((result, ""))
    return [
        Group(
            "Pending",
            f"Waiting for a mark in marks.csv: {', '.join(f'`{item}`' for item in items)}."
            if items
            else "Waiting for their variant in marks.csv.",
            members,
        )
        for items, members in waiting.items()
    ]


def _flagged(results: Sequence[Result]) -> list[Group]:
    """The rarest first, since those are the easiest to miss."""
    alike = defaultdict(list)
    for result in results:
        for flag in result.flags:
            alike[re.sub(r"…(,? …)+", "…", _PARTICULARS.sub("…", flag))].append((result, flag))
    groups = []
    for shape, members in sorted(alike.items(), key=lambda entry: len(entry[1])):
        if len({flag for _, flag in members}) == 1:
            groups.append(Group("Flag", members[0][1], [(result, "") for result, _ in members]))
        else:
            groups.append(Group("Flag", shape, members))
    return groups
