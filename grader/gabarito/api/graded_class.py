"""A graded class: reading its results, and giving marks."""

import dataclasses
import getpass
from datetime import UTC, datetime
from pathlib import Path

from gabarito.api.arguments import PathName
from gabarito.classroom.grade import grade_class
from gabarito.classroom.summary import summary
from gabarito.core.errors import UserError, require_known
from gabarito.core.records.result import Result, counted
from gabarito.gradebook.earlier import read_earlier
from gabarito.gradebook.files import MARKS, RESULTS, STORE
from gabarito.gradebook.marks import TOTAL, Mark, Role, digest_of_work, require_valid, role_of
from gabarito.gradebook.store import ClassStore, LastRun
from gabarito.release.stored import StoredRelease


def open_results(folder: PathName) -> "GradedClass":
    """The class in the folder that `grade` wrote."""
    folder = Path(folder)
    if not any((folder / name).exists() for name in (STORE, RESULTS)):
        raise UserError(f"{folder} holds no results. Give the folder that `gabarito grade` wrote.")
    return GradedClass(folder)


class GradedClass:
    """It keeps nothing in memory, so several programs can have one folder open at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._store = ClassStore(folder)

    def results(self) -> list[Result]:
        """One for each student, with every mark given so far and any late penalty."""
        return counted(self._store.results() or read_earlier(self.folder).results)

    def result(self, student: str) -> Result:
        """`student` is as in the first column of `grades.csv`."""
        for result in counted(self._store.results(student)) or self.results():
            if result.student == student:
                return result
        raise UserError(f"{self.folder} has no student '{student}'. Write them as grades.csv does.")

    def summary(self) -> str:
        """What `gabarito grade` prints: the counts, who needs a person, and the files."""
        run = self._last_run()
        return summary(dataclasses.replace(run.job, out=self.folder), run, self.results())

    def mark(
        self, student: str, item: str, score: float, reason: str = "", *, by: str = ""
    ) -> Result:
        """Mark a written answer, override another item, or give a `total`, as `marks.csv` does.

        It is saved at once, and the student's new result is returned. Call `update` to bring the
        feedback and the tables up to date.
        """
        run, result = self._last_run(), self.result(student)
        role, points = _role_and_points(StoredRelease(run.job.release), result, item)
        mark = Mark(
            student=student,
            item=item,
            role=role,
            work_digest=digest_of_work(result, item, role),
            score=float(score),
            out_of=points,
            reason=" ".join(reason.split()),
            author=by or getpass.getuser(),
            time=datetime.now(UTC).isoformat(timespec="seconds"),
        )
        require_valid(mark, [other for other in self._store.marks(student) if other.line])
        self._store.put_mark(mark)
        return self.result(student)

    def unmark(self, student: str, item: str) -> Result:
        """Take back a mark that `mark` gave."""
        self._last_run()
        if not self._store.remove_mark(student, item):
            raise UserError(
                f"{student} has no such mark for {item}. If it is in {MARKS}, delete it there."
            )
        return self.result(student)

    def update(self) -> None:
        """Grade again with the last run's files and options, and write every output anew."""
        grade_class(dataclasses.replace(self._last_run().job, out=self.folder))

    def _last_run(self) -> LastRun:
        if run := self._store.last_run():
            return run
        raise UserError(f"{self.folder} has no {STORE}. Grade the class into it once more.")


def _role_and_points(stored: StoredRelease, result: Result, item: str) -> tuple[Role, float]:
    if not result.items:
        require_known(item, [TOTAL], f"mark for {result.student}'s ungraded file named")
        return "total", result.max_score
    points = {one.id: one.max_score for one in result.items}
    require_known(item, points, f"item of {result.student}'s named")
    # Any variant that has the item tells its kind.
    variants = [result.variant] if result.variant else stored.release.variants
    items = (one for v in variants for one in stored.release.items(stored.variant(v)))
    return role_of(next(one for one in items if one.id == item)), points[item]
