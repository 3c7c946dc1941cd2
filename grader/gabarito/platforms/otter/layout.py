"""The `autograder` folder, as otter and Gradescope lay it out."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from gabarito.grading.grader import Grader, Settings
from gabarito.platforms.gradescope.sender import Metadata, read_submission
from gabarito.platforms.otter.settings import (
    CONFIG,
    OUR_FOLDER,
    AutograderSettings,
    saved_settings,
    with_environment,
)
from gabarito.release.stored import StoredRelease
from gabarito.reports.student_report import StudentReport


@dataclass(frozen=True)
class AutograderFolder:
    root: Path
    submission: Path

    @cached_property
    def stored(self) -> StoredRelease:
        return StoredRelease(self.root / "source" / "files" / OUR_FOLDER / "private")

    @cached_property
    def settings(self) -> AutograderSettings:
        return with_environment(saved_settings((self.root / "source" / CONFIG).read_bytes()))

    def grader(self) -> Grader:
        settings = Settings(self.settings.timeout, self.settings.trust_submissions)
        # Each child is listed as a secret too, since the canary tries only a few files of each.
        return Grader(self.stored, settings, [self.root, *self.root.iterdir()])

    def grade(self, grader: Grader) -> StudentReport:
        # `otter grade` leaves this file empty.
        saved = (self.root / "submission_metadata.json").read_bytes().strip() or b"{}"
        metadata = msgspec.json.decode(saved, type=Metadata)
        result = grader.grade(read_submission(self.submission, metadata, grader))
        return StudentReport(self.stored, result, self.settings.feedback)
