"""An assignment that was written for otter or nbgrader: grading a class with it, and proving it."""

import dataclasses
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from gabarito.api.arguments import (
    PathName,
    optional_path,
    require_grading_options,
    require_positive,
)
from gabarito.classroom.grade import grade_class
from gabarito.classroom.importing import import_assignment
from gabarito.core.errors import UserError, require_known
from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.messages import available_languages
from gabarito.core.records.existing import Existing
from gabarito.gradebook.files import RELEASE
from gabarito.gradebook.job import Job
from gabarito.grading.grader import Settings
from gabarito.sandbox.limits import EXISTING_TIMEOUT

if TYPE_CHECKING:
    from gabarito.api.graded_class import GradedClass
    from gabarito.verify.existing import Trial


def open_existing(
    path: PathName,
    *,
    python: PathName | None = None,
    build_environment: bool = False,
    files: PathName | None = None,
    language: str | None = None,
) -> "ExistingAssignment":
    """otter's `autograder.zip`, or an assignment's folder in nbgrader's `source/`."""
    for given in filter(None, (path, files)):
        if not Path(given).exists():
            raise UserError(f"{given} is not there.")
    if python and build_environment:
        raise UserError("Give --python or --build-environment, not both.")
    if language:
        require_known(language, available_languages(), "language")
    return ExistingAssignment(
        Path(path), optional_path(python), build_environment, optional_path(files), language
    )


@dataclasses.dataclass(frozen=True)
class ExistingAssignment:
    path: Path
    python: Path | None
    build_environment: bool
    """Whether to install the assignment's own requirements, and run the notebooks on them."""
    files: Path | None
    """A folder of more files to put beside each notebook."""
    language: str | None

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
        timeout: float = EXISTING_TIMEOUT,
        jobs: int | None = None,
        tests_only: bool = False,
        trust_submissions: bool = False,
    ) -> "GradedClass":
        """As `Release.grade`. What is read of the assignment is kept in `out`, as a release."""
        require_grading_options(timeout, feedback)
        require_positive(jobs=jobs)
        job = Job(
            release=Path(out) / RELEASE,
            submissions=Path(submissions),
            out=Path(out),
            roster=optional_path(roster),
            jobs=jobs,
            feedback=feedback,
            gradebook=optional_path(gradebook),
            late_policy=optional_path(late_policy),
            gradebook_column=gradebook_column,
            read_from=self.path,
        )
        existing, sent = import_assignment(job, self.language, self.files, tests_only=tests_only)
        python = self._python_for(existing)
        settings = Settings(timeout, trust_submissions, python=python)
        grade_class(dataclasses.replace(job, settings=settings), sent)
        from gabarito.api.graded_class import GradedClass

        return GradedClass(job.out)

    def verify(
        self,
        solution: PathName | None = None,
        blank: PathName | None = None,
        *,
        timeout: float = EXISTING_TIMEOUT,
        trust_submissions: bool = False,
    ) -> "list[Trial]":
        """Grade the official solution, which must earn every point, and a blank, which must not."""
        from gabarito.classroom.trial_notebooks import write_trial_notebooks
        from gabarito.verify.existing import trial_of_blank, trial_of_solution

        with tempfile.TemporaryDirectory(prefix="gabarito-verify-") as temporary:
            folder = Path(temporary)
            sent = write_trial_notebooks(
                self.path, optional_path(solution), optional_path(blank), folder
            )
            in_english = dataclasses.replace(self, language="en")
            solved, untouched = (
                in_english.grade(
                    path, folder / "out", timeout=timeout, trust_submissions=trust_submissions
                ).results()[0]
                for path in sent
            )
        return [trial_of_solution(solved), trial_of_blank(untouched)]

    def _python_for(self, existing: Existing) -> Path | None:
        if not self.build_environment:
            return self.python
        from gabarito.sandbox.built_environments import course_environment

        if not existing.requirements:
            raise UserError(
                f"{self.path} lists no requirements. Put a requirements.txt in it, or use --python."
            )
        try:
            return course_environment(existing.requirements, existing.python_version)
        except UserError as error:
            raise UserError(
                f"{self.path}: its requirements could not be installed: {error} Make the "
                "environment yourself, and give it with --python."
            ) from None
