"""The `autograder` folder, as otter and Gradescope lay it out."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from gabarito.autograder.report import Report
from gabarito.autograder.settings import (
    CARGO,
    CONFIG,
    AutograderSettings,
    saved_settings,
    with_environment,
)
from gabarito.autograder.student import Metadata, read_submission
from gabarito.grading.grader import Grader, Settings
from gabarito.release.store import StoredRelease


@dataclass(frozen=True)
class Layout:
    root: Path
    submission: Path

    @cached_property
    def stored(self) -> StoredRelease:
        return StoredRelease(self.root / "source" / "files" / CARGO / "private")

    @cached_property
    def settings(self) -> AutograderSettings:
        return with_environment(saved_settings((self.root / "source" / CONFIG).read_bytes()))

    def grader(self) -> Grader:
        settings = Settings(self.settings.timeout, self.settings.trust_submissions)
        # One by one, since the canary tries only a few files of each.
        return Grader(self.stored, settings, [self.root, *self.root.iterdir()])

    def grade(self, grader: Grader) -> Report:
        # `otter grade` leaves this file empty.
        saved = (self.root / "submission_metadata.json").read_bytes().strip() or b"{}"
        metadata = msgspec.json.decode(saved, type=Metadata)
        result = grader.grade(read_submission(self.submission, metadata, grader))
        return Report(self.stored, result, self.settings.feedback)
