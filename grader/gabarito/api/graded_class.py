"""A graded class: reading its results, and all that markers do to it."""

import dataclasses
import getpass
from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec.structs import replace

from gabarito.api.arguments import PathName, optional_path, require_grading_options
from gabarito.classroom.grade import grade_class
from gabarito.classroom.summary import summary
from gabarito.core.errors import UserError, require_known
from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.files import write_file
from gabarito.core.messages import Message, phrase
from gabarito.core.records.result import Result, counted
from gabarito.desk import marking
from gabarito.desk.answers import Answer, answer_of
from gabarito.desk.current import CurrentClass, no_such_student
from gabarito.desk.groups import WrongGroup, wrong_groups
from gabarito.desk.history import Action, actions_in, undoing_changes
from gabarito.desk.merging import Merged, merged
from gabarito.gradebook.changes import Change, signed
from gabarito.gradebook.earlier import read_earlier
from gabarito.gradebook.files import MARKS, RESULTS, SENDERS, STORE
from gabarito.gradebook.marks import VARIANT
from gabarito.gradebook.rubric import LineEdit
from gabarito.gradebook.senders_file import SenderRow, file_with_overrule, read_sender_rows
from gabarito.gradebook.store import ClassStore


def open_results(folder: PathName, *, release: PathName | None = None) -> "GradedClass":
    """The class in the folder that `grade` wrote. Give `release` only if that has been moved."""
    folder = Path(folder)
    if not any((folder / name).exists() for name in (STORE, RESULTS)):
        raise UserError(f"{folder} holds no results. Give the folder that `gabarito grade` wrote.")
    return GradedClass(folder, optional_path(release))


class GradedClass:
    """Each call first reads what is new in the store, so several programs can share one folder.

    Each change is saved at once, under the name `by`, which is by default this computer's user.
    A change that is given `seen` replaces only what that marker saw: if somebody else has made
    one meanwhile, the two are in conflict.
    """

    def __init__(self, folder: Path, release: Path | None = None) -> None:
        self.folder = folder
        self._store, self._release = ClassStore(folder), release
        self._current: CurrentClass | None = None

    # Reading.

    def current(self) -> CurrentClass:
        """The class as it stands, for the desk's pages to read."""
        while not (current := self._current) or not current.catch_up():
            self._current = CurrentClass(self._store, self._release)
        return current

    def results(self) -> list[Result]:
        """One for each student, with every mark given so far and any late penalty."""
        if not self._store.run_stamp():
            return counted(read_earlier(self.folder).results)
        return list(self.current().results.values())

    def result(self, student: str) -> Result:
        """`student` is as in the first column of `grades.csv`."""
        for result in self.results():
            if result.student == student:
                return result
        raise no_such_student(self.folder, student)

    def summary(self) -> str:
        """What `gabarito grade` prints: the counts, who needs a person, and the files."""
        current = self.current()
        return summary(current.job, current.run, self.results())

    def answer(self, student: str, item: str) -> Answer:
        return answer_of(self.current(), student, item)

    def wrong_groups(self) -> list[WrongGroup]:
        """Wrong code by what it returned: first with no diagnosis, and then by size."""
        return wrong_groups(self.current())

    def history(self) -> list[Action]:
        """The latest first."""
        return actions_in(self.current().ledger)

    def conflicts(self) -> list[list[Change]]:
        """The versions of each mark or rubric line that markers disagree on."""
        return self.current().ledger.conflicts()

    def is_up_to_date(self) -> bool:
        """Whether the feedback and the tables were written after the latest change."""
        current = self.current()
        return current.run.has_read(current.ledger)

    def senders(self) -> list[SenderRow]:
        """The rows of `senders.csv`."""
        return read_sender_rows(self.folder / SENDERS)

    # Marking. Call `update` afterwards, to bring the feedback and the tables up to date.

    def mark(
        self,
        student: str,
        item: str,
        score: float | None = None,
        reason: str = "",
        *,
        ticks: Iterable[str] = (),
        by: str = "",
        seen: str | None = None,
    ) -> Result:
        """Mark a written answer, override another item, or give a `total`, as `marks.csv` does.

        `ticks` are the ids of the rubric's lines that were earned, to which `score` is added.
        """
        answer = _answer_to_score(self.current(), student, item)
        mark = marking.new_mark(answer, score, reason, ticks)
        self._save([marking.mark_change(self.current(), answer, mark, seen)], by)
        return self.result(student)

    def mark_group(
        self,
        students: Iterable[str],
        item: str,
        score: float,
        reason: str,
        *,
        by: str = "",
        seen: Mapping[str, str] | None = None,
    ) -> None:
        """Give them all the same mark, as one action. `seen` is by student."""
        current, changes = self.current(), []
        for student in students:
            answer = _answer_to_score(current, student, item)
            mark = replace(marking.new_mark(answer, score, reason), is_for_group=True)
            changes.append(marking.mark_change(current, answer, mark, (seen or {}).get(student)))
        self._save(changes, by)

    def unmark(self, student: str, item: str, *, by: str = "", seen: str | None = None) -> Result:
        """Take back a mark that `mark` gave."""
        answer = self.answer(student, item)
        if not any(change.mark for change in answer.standing):
            raise UserError(
                f"{student} has no such mark for {item}. If it is in {MARKS}, delete it there."
            )
        self._save([marking.mark_change(self.current(), answer, None, seen)], by)
        return self.result(student)

    def confirm(self, student: str, item: str, *, by: str = "", seen: str | None = None) -> Result:
        """Let a mark stand for the work that the student has handed in since."""
        answer = self.answer(student, item)
        mark = marking.confirmed_mark(answer)
        self._save([marking.mark_change(self.current(), answer, mark, seen)], by)
        return self.result(student)

    def give_variant(
        self, student: str, variant: str, *, by: str = "", seen: str | None = None
    ) -> None:
        """Say which variant a notebook answers, by its label or id. `update` then grades it."""
        current, answer = self.current(), self.answer(student, VARIANT)
        mark = marking.variant_mark(current, answer, variant)
        self._save([marking.mark_change(current, answer, mark, seen)], by)

    def edit_rubric(
        self,
        item: str,
        line: str | None,
        points: float,
        text: str = "",
        *,
        remove: bool = False,
        out_of: float | None = None,
        by: str = "",
        seen: str | None = None,
    ) -> str:
        """Change a line, or add one if `line` is None. It rescores everybody who has that line.

        The author's lines are "1", "2" and so on, and keep their text unless one is given. Give
        `out_of` where variants differ in the item's points. Returns the line's id.
        """
        current = self.current()
        require_known(item, current.items, "item")
        out_of = out_of or current.items[item].points
        edit = LineEdit(" ".join(text.split()), float(points), out_of, remove)
        change = marking.line_change(current, item, line, edit, seen)
        self._save([change], by)
        return change.key

    def settle(self, kept: str, *, by: str = "", seen: str | None = None) -> None:
        """End a conflict. `kept` is the id of the version that is to count."""
        self._save([marking.settling_change(self.current(), kept, seen)], by)

    def undo(self, action: str | None = None, *, by: str = "") -> list[Change]:
        """Take back an action of the history, or else the latest by this marker."""
        changes = undoing_changes(self.current().ledger, by or getpass.getuser(), action)
        self._store.add_changes(signed(changes, by))
        return changes

    def merge(self, copy: PathName) -> Merged:
        """Take in the changes that were made on a copy of this folder."""
        found = merged(self.current(), Path(copy))
        self._store.add_changes(found.changes)
        return found

    # Grading again.

    def update(self, *, feedback: FeedbackLevel | None = None) -> None:
        """Grade again with the last run's files and options, and write every output anew."""
        job = self.current().job
        require_grading_options(job.settings.timeout, feedback or job.feedback)
        grade_class(dataclasses.replace(job, feedback=feedback or job.feedback))

    def overrule(self, file: str, *senders: str, by: str = "") -> None:
        """Say whose a file is, or "ignore", and grade again. With no sender, it is inferred."""
        path, rows = self.folder / SENDERS, self.senders()
        require_known(file, {row.file for row in rows}, "file", str(path))
        before = path.read_bytes()
        write_file(path, file_with_overrule(rows, file, senders, self.current().language))
        try:
            self.update()
        except UserError:
            write_file(path, before)
            raise
        note = phrase("The overrule for {file} was taken back.", file=file)
        if senders:
            note = phrase("{file} was overruled: {senders}.", file=file, senders="; ".join(senders))
        self.record(note, by=by)

    def record(self, note: Message, *, by: str = "") -> None:
        """Add to the history something that was done outside the store."""
        self._store.add_changes(signed([Change("note", note=note)], by))

    def _save(self, changes: Iterable[Change], by: str) -> None:
        ledger = self.current().ledger
        self._store.add_changes(signed(filter(ledger.would_differ, changes), by))


def _answer_to_score(current: CurrentClass, student: str, item: str) -> Answer:
    answer = answer_of(current, student, item)
    if answer.role == "variant":
        raise UserError("A variant is not a score. Give it with `give_variant`.")
    return answer
