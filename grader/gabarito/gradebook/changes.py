"""What markers have done, as a list of changes that only ever grows.

Each change names the ones that it replaces, which are those that its author had seen. A change
that nothing replaces is standing. Where two standing changes of one mark or rubric line differ,
neither author saw the other's, and that is a conflict. So two markers at one server need no lock,
and two copies of a store merge by taking each other's changes.
"""

import getpass
import secrets
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.messages import Message
from gabarito.gradebook.marks import Mark
from gabarito.gradebook.rubric import LineEdit, edited_rubric, score_of


class Change(Struct, frozen=True, omit_defaults=True):
    about: Literal["mark", "rubric", "note"]
    item: str = ""
    key: str = ""
    """The student whose mark it is, or the id of the rubric's line."""
    mark: Mark | None = None
    edit: LineEdit | None = None
    """With neither of these, it takes back the mark or the edit."""
    note: Message | None = None
    """Records something that was done outside the store, such as correcting a key."""
    replaces: tuple[str, ...] = ()
    id: str = ""
    action: str = ""
    """Shared by the changes that were made together, and are undone together."""
    undoes: str = ""
    """The action that it takes back."""
    author: str = ""
    time: str = ""

    @property
    def value(self) -> Mark | LineEdit | None:
        return self.mark or self.edit

    @property
    def subject(self) -> "Subject":
        return Subject(self.about, self.item, self.key)


class Subject(NamedTuple):
    about: str
    item: str
    key: str


def signed(changes: Iterable[Change], author: str) -> list[Change]:
    """The changes as one action, made now. With no `author`, it is this computer's user."""
    action, time = secrets.token_hex(8), datetime.now(UTC).isoformat(timespec="seconds")
    author = author or getpass.getuser()
    return [
        replace(change, id=f"{action}-{number}", action=action, author=author, time=time)
        for number, change in enumerate(changes)
    ]


def ids_of(changes: Iterable[Change]) -> tuple[str, ...]:
    return tuple(change.id for change in changes)


def versions_in(standing: Sequence[Change]) -> list[Change]:
    """One change for each different value. More than one is a conflict."""
    return list({change.value: change for change in standing}.values())


class Ledger:
    """Changes must be added in the order in which the store holds them."""

    def __init__(self, changes: Iterable[Change] = ()) -> None:
        self.changes: dict[str, Change] = {}
        self.edits_and_marks = 0
        """How many of the changes can affect a result."""
        self._by_student: dict[str, dict[str, tuple[Change, ...]]] = defaultdict(dict)
        self._by_rubric: dict[str, dict[str, tuple[Change, ...]]] = defaultdict(dict)
        self._by_item: dict[str, list[Change]] = defaultdict(list)
        self._replaced: set[str] = set()
        for change in changes:
            self.add(change)

    def add(self, change: Change) -> None:
        self.changes[change.id] = change
        self._by_item[change.item].append(change)
        self._replaced.update(change.replaces)
        if change.about != "note":
            self.edits_and_marks += 1
            table, key = self._place(change.subject)
            kept = (one for one in table.get(key, ()) if one.id not in change.replaces)
            table[key] = (*kept, change)

    def standing(self, subject: Subject) -> tuple[Change, ...]:
        table, key = self._place(subject)
        return table.get(key, ())

    def of_item(self, item: str) -> list[Change]:
        return list(self._by_item[item])

    def standing_marks(self, item: str) -> list[Mark]:
        """As they were entered."""
        return [one.mark for one in self.of_item(item) if one.mark and one.id not in self._replaced]

    def standing_lines(self, item: str) -> dict[str, tuple[Change, ...]]:
        """By the id of each line of the item's rubric that has ever been edited."""
        return dict(self._by_rubric[item])

    def would_differ(self, change: Change) -> bool:
        """False for one that only says again what stands, and need not be saved."""
        return ({one.value for one in self.standing(change.subject)} or {None}) != {change.value}

    def conflicts(self) -> list[list[Change]]:
        """The versions of each mark or rubric line that markers disagree on."""
        tables = [*self._by_rubric.values(), *self._by_student.values()]
        several = (one for table in tables for one in list(table.values()) if len(one) > 1)
        return [versions for one in several if len(versions := versions_in(one)) > 1]

    def edits(self, item: str) -> dict[str, LineEdit]:
        """By line. One that is in conflict has its latest version, only so that it can be shown."""
        lines = self.standing_lines(item).items()
        return {line: one.edit for line, standing in lines for one in standing if one.edit}

    def marks(self, student: str | None = None) -> list[Mark]:
        """Those that count or are in conflict, each with the score that its ticks now give."""
        students = list(self._by_student) if student is None else [student]
        every = (one for each in students for one in list(self._by_student[each].values()))
        return [mark for standing in every if (mark := self._mark(standing))]

    def scored(self, change: Change) -> Mark | None:
        """The change's mark under the present rubric. None if it gives no score."""
        if not (mark := change.mark):
            return None
        mark = replace(mark, author=change.author, time=change.time)
        if mark.score and not mark.ticks:
            # Points that were only typed say nothing about which lines were earned.
            return replace(mark, rubric=())
        rubric = edited_rubric(mark.rubric, self.edits(mark.item), mark.out_of, mark.ticks)
        if not mark.has_score and not any(line.earned for line in rubric):
            return None
        return replace(mark, rubric=rubric, score=score_of(rubric, mark.score, mark.out_of))

    def _mark(self, standing: Sequence[Change]) -> Mark | None:
        change = next((one for one in reversed(standing) if one.mark), None)
        if not change or not change.mark:
            return None
        lines = (self._by_rubric[change.item].get(line, ()) for line in change.mark.ticks)
        if any(len(one) > 1 and len(versions_in(one)) > 1 for one in (standing, *lines)):
            return replace(change.mark, author=change.author, is_disputed=True)
        return self.scored(change)

    def _place(self, subject: Subject) -> tuple[dict[str, tuple[Change, ...]], str]:
        if subject.about == "mark":
            return self._by_student[subject.key], subject.item
        return self._by_rubric[subject.item], subject.key
