"""What a push would do, or did, for each student."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from gabarito.core.messages import ENGLISH, long_listing

Outcome = Literal["to send", "sent", "up to date", "held back", "kept", "failed"]


@dataclass(frozen=True)
class Change:
    student: str
    outcome: Outcome
    detail: str = ""
    """What is sent, or why nothing is."""
    before: Decimal | None = None
    after: Decimal | None = None
    """`before` and `after` are the grade in Moodle, for a student who is not held back."""


@dataclass(frozen=True)
class Push:
    title: str
    changes: list[Change]

    def count(self, outcome: Outcome) -> int:
        return sum(change.outcome == outcome for change in self.changes)

    @property
    def summary(self) -> str:
        lines, held = [self.title], defaultdict(list)
        for one in sorted(self.changes, key=lambda one: one.outcome, reverse=True):
            if one.outcome == "held back":
                held[one.detail].append(one.student)
            elif one.outcome != "up to date":
                lines.append(f"  {one.outcome:<9}  {one.student}: {one.detail}")
        for reason, students in held.items():
            lines.append(f"  held back  {long_listing(students)(ENGLISH)}: {reason}")
        counts = Counter(change.outcome for change in self.changes)
        lines.append(", ".join(f"{count} {outcome}" for outcome, count in counts.items()) + ".")
        return "\n".join(lines)


def shown(grade: Decimal | None) -> str:
    return "none" if grade is None else f"{grade.normalize():f}"
