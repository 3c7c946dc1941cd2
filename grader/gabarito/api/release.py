"""A release: grading a class with it, and correcting it."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gabarito.api.arguments import (
    PathName,
    optional_path,
    require_grading_options,
    require_positive,
)
from gabarito.classroom.grade import grade_class
from gabarito.core.errors import UserError
from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.records.correction import Correction
from gabarito.gradebook.job import Job
from gabarito.grading.grader import Settings
from gabarito.release.corrections import write_corrections
from gabarito.release.stored import StoredRelease
from gabarito.sandbox.limits import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from gabarito.api.graded_class import GradedClass


class CorrectionOutcome(NamedTuple):
    description: str
    changes: list[str]
    """A line for each student whose score changes, if a folder of results was given."""
    autograder: Path | None
    """The zip, if it was written again. Upload it wherever it is in use."""


def open_release(folder: PathName) -> "Release":
    """The release in the folder that `build` wrote."""
    return Release(Path(folder))


class Release:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        stored = StoredRelease(folder)
        self.private = stored.private
        """The folder with its keys, which students must never get."""
        self.name = stored.release.name
        self.title = stored.release.title
        self.language = stored.release.language
        self.seed = stored.release.seed
        self.items = stored.release.order
        """The id of every item that any variant has."""
        self.variants = stored.release.variants
        """Each variant's label, by its id."""

    def grade(
        self,
        submissions: PathName,
        out: PathName,
        *,
        roster: PathName | None = None,
        gradebook: PathName | None = None,
        gradebook_column: str | None = None,
        late_policy: PathName | None = None,
        feedback: FeedbackLevel = "safe",
        timeout: float = DEFAULT_TIMEOUT,
        jobs: int | None = None,
        python: PathName | None = None,
        match_environments: bool = False,
        trust_submissions: bool = False,
    ) -> "GradedClass":
        """Grade a notebook, a folder, an LMS's zip or a table of paper answers into `out`."""
        require_grading_options(timeout, feedback)
        require_positive(jobs=jobs)
        job = Job(
            release=self.folder,
            submissions=Path(submissions),
            out=Path(out),
            roster=optional_path(roster),
            jobs=jobs,
            feedback=feedback,
            settings=Settings(timeout, trust_submissions, python=optional_path(python)),
            gradebook=optional_path(gradebook),
            late_policy=optional_path(late_policy),
            gradebook_column=gradebook_column,
            match_environments=match_environments,
        )
        grade_class(job)
        from gabarito.api.graded_class import GradedClass

        return GradedClass(job.out)

    def describe(self, item: str) -> str:
        """An item's points, key and corrections, with the ids of its options."""
        from gabarito.release.correcting import describe_item

        return "\n".join(describe_item(StoredRelease(self.folder), item))

    def correct(
        self,
        item: str,
        reason: str,
        *,
        void: bool = False,
        points: float | None = None,
        tolerance: float | None = None,
        key: float | None = None,
        truths: Mapping[str, bool] | None = None,
        variant: str | None = None,
        results: PathName | None = None,
        apply: bool = False,
    ) -> CorrectionOutcome:
        """Try a correction on the class in the folder `results`. Only `apply` changes anything."""
        from gabarito.release.correcting import with_correction

        require_positive(points=points, tolerance=tolerance)
        why = " ".join(reason.split())
        correction = Correction(
            item, why, variant, void, points, tolerance, key, dict(truths or {})
        )
        if not correction.changes:
            raise UserError(
                "Say what to correct: --void, --points, --tolerance, --key, --true or --false."
            )
        if not why:
            raise UserError("Give the --reason for this correction.")
        stored = StoredRelease(self.folder)
        return _carry_out(
            stored, *with_correction(stored, correction), optional_path(results), apply
        )

    def undo(
        self, item: str, *, results: PathName | None = None, apply: bool = False
    ) -> CorrectionOutcome:
        """Take back an item's latest correction. Only `apply` changes anything."""
        from gabarito.release.correcting import without_latest

        stored = StoredRelease(self.folder)
        return _carry_out(stored, *without_latest(stored, item), optional_path(results), apply)


def _carry_out(
    stored: StoredRelease,
    proposed: StoredRelease,
    correction: Correction,
    results: Path | None,
    apply: bool,
) -> CorrectionOutcome:
    from gabarito.classroom.regrade import regrade, remembered_job
    from gabarito.platforms.otter.package import write_autograder
    from gabarito.release.correcting import describe

    autograder = stored.private / "autograder.zip"

    def save() -> None:
        write_corrections(proposed.private, proposed.corrections)
        if autograder.exists():
            write_autograder(proposed)

    changes = []
    if results:
        changes = regrade(
            remembered_job(results, stored), stored, proposed, save if apply else None
        )
    elif apply:
        save()
    rewritten = autograder if apply and autograder.exists() else None
    return CorrectionOutcome(describe(stored, correction), changes, rewritten)
