"""Wrong code, grouped by what it returned on the hidden cases."""

from collections import defaultdict
from typing import NamedTuple

from gabarito.core.records.result import ItemResult
from gabarito.desk.current import CurrentClass


class WrongGroup(NamedTuple):
    automatic: ItemResult
    """What the grader gave its first member. The others have the same score and diagnosis."""
    students: list[str]
    marked: int
    """How many of them a person has marked."""

    @property
    def id(self) -> str:
        return _group_id(self.automatic)


def _group_id(item: ItemResult) -> str:
    return f"{item.id} {item.returned} {item.score} {item.mistake or ''}"


def wrong_groups(current: CurrentClass) -> list[WrongGroup]:
    """Those with no diagnosis come first, and then the largest."""
    members = defaultdict(list)
    for student, graded in current.graded.items():
        for item, now in zip(graded.result.items, current.results[student].items, strict=True):
            if item.returned and item.score is not None and item.score < item.max_score:
                members[_group_id(item)].append((student, item, now.outcome == "marked"))
    groups = [
        WrongGroup(found[0][1], [student for student, *_ in found], sum(one[2] for one in found))
        for found in members.values()
    ]
    return sorted(groups, key=lambda group: (bool(group.automatic.mistake), -len(group.students)))
