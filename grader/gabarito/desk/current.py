"""A class as it stands now, kept in memory so that no page has to read all of it again."""

import threading
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from gabarito.core.errors import UserError
from gabarito.core.records.release import Item
from gabarito.core.records.result import Result
from gabarito.gradebook.changes import Change, Ledger
from gabarito.gradebook.files import STORE
from gabarito.gradebook.job import checksum, identity_of
from gabarito.gradebook.marks import TOTAL, Mark, marks_by_student
from gabarito.gradebook.store import ClassStore, final_results
from gabarito.release.stored import StoredRelease


class CurrentClass:
    """One run's results, with the changes that have been read so far."""

    def __init__(self, store: ClassStore, release: Path | None = None) -> None:
        """`release` is where the release is now, if the last run's path no longer leads to it."""
        self.store, self._stamp = store, store.run_stamp()
        if not (run := store.last_run()):
            raise UserError(
                f"{store.path.parent} has no {STORE}. Grade the class into it once more."
            )
        self.run, self.language = run, run.language
        self.job = replace(run.job, release=release or run.job.release)
        counted = (one for one in store.graded() if one.result.status != "superseded")
        self.graded = {one.result.student: one for one in counted}
        self.typed = marks_by_student(store.typed_marks())
        self.ledger = Ledger(store.format_1_changes())
        self.results: dict[str, Result] = {}
        """By student, with every mark."""
        self.left_to_people = {s: _unsettled(one.result) for s, one in self.graded.items()}
        self.waiting = dict(self.left_to_people)
        """By student, the items that the grader gave no score, and those that have none now."""
        self._latest: list[tuple[int, Change]] = []
        self._lock = threading.Lock()
        self.catch_up()
        self._score(self.graded.keys() - self.results.keys())
        self.results = {student: self.results[student] for student in self.graded}

    def catch_up(self) -> bool:
        """Read any new changes. False if the class was graded again, or its store was replaced."""
        with self._lock:
            new = self.store.changes_from(self._latest[0][0] if self._latest else 0)
            known = len(self._latest)
            if new[:known] != self._latest or self.store.run_stamp() != self._stamp:
                return False
            touched = set()
            for _, change in new[known:]:
                self.ledger.add(change)
                touched.add(change.key if change.about == "mark" else None)
            self._latest = new[-1:]
            # Any student may have ticked a line that was edited.
            self._score(set(self.graded) if None in touched else self.graded.keys() & touched)
            return True

    def marks(self, student: str) -> list[Mark]:
        return [*self.ledger.marks(student), *self.typed.get(student, ())]

    def result(self, student: str) -> Result:
        if student not in self.results:
            raise no_such_student(self.job.out, student)
        return self.results[student]

    @cached_property
    def stored(self) -> StoredRelease:
        if not self.job.release.exists():
            raise UserError(
                f"The release is no longer at {self.job.release}. Give its folder with --release."
            )
        stored = StoredRelease(self.job.release)
        if identity_of(stored.release) != self.run.release:
            raise UserError(
                f"{self.job.release} is not the release that {self.job.out} was graded with. "
                "Give that one with --release, or grade again."
            )
        return stored

    def item(self, name: str, variant: str = "") -> Item:
        """As that variant has it, or else as the first variant that has it does."""
        release = self.stored.release
        variants = map(self.stored.variant, [variant] if variant else release.variants)
        return next(one for each in variants for one in release.items(each) if one.id == name)

    @cached_property
    def items(self) -> dict[str, Item]:
        """One version of each item that a student has, in the order of the handout."""
        variants = {i.id: one.variant for one in self.results.values() for i in one.items}
        order = self.stored.release.order
        return {name: self.item(name, variants[name]) for name in order if name in variants}

    @cached_property
    def aliases(self) -> dict[str, str]:
        """For each student, a name that does not say who they are. Every copy gives the same."""
        aliases: dict[str, str] = {}
        taken = set()
        for student in sorted(self.graded):
            digest = checksum(f"{self.run.release} {student}")
            aliases[student] = digest[:12] if digest[:8] in taken else digest[:8]
            taken.add(aliases[student])
        return aliases

    @cached_property
    def students_by_alias(self) -> dict[str, str]:
        return {alias: student for student, alias in self.aliases.items()}

    def _score(self, students: set[str]) -> None:
        graded = [self.graded[student] for student in students]
        marks = [mark for student in students for mark in self.marks(student)]
        explained = self.job.feedback == "full"
        for result in final_results(graded, marks, self.language, explained=explained):
            self.results[result.student] = result
            self.waiting[result.student] = _unsettled(result)


def _unsettled(result: Result) -> set[str]:
    if not result.items:
        return set() if result.status in ("graded", "missing") else {TOTAL}
    # Until its variant is known, a notebook's questions are not known either.
    return {item.id for item in result.items if item.score is None and result.variant}


def no_such_student(folder: Path, student: str) -> UserError:
    return UserError(f"{folder} has no student '{student}'. Write them as grades.csv does.")
