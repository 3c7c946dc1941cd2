"""What a run of `gabarito grade` is asked to do."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gabarito.core.feedback_level import FeedbackLevel
from gabarito.core.records.release import Release
from gabarito.grading.grader import Settings


@dataclass(frozen=True)
class Job:
    release: Path
    submissions: Path
    out: Path
    roster: Path | None = None
    jobs: int | None = None
    feedback: FeedbackLevel = "safe"
    settings: Settings = field(default_factory=Settings)
    gradebook: Path | None = None
    late_policy: Path | None = None
    gradebook_column: str | None = None
    match_environments: bool = False
    """Whether the environments that pending notebooks name may be installed."""
    read_from: Path | None = None
    """The otter or nbgrader assignment that `release` was read from."""

    @property
    def is_on_paper(self) -> bool:
        """Whether the submissions are a table of answers that were typed in."""
        is_table = self.submissions.suffix.lower() in (".csv", ".tsv", ".xlsx")
        return is_table and not self.submissions.is_dir()

    @property
    def inputs(self) -> dict[str, Path]:
        """What it reads besides the release, by field."""
        names = ("submissions", "roster", "gradebook", "late_policy")
        return {name: path for name in names if (path := getattr(self, name))}

    def moved_to(self, out: Path) -> "Job":
        """The job of a folder of results that may have been moved or copied since.

        A file that was inside the folder, or is no longer where it was, is looked for at the same
        place relative to the folder.
        """

        def found(path: Path) -> Path:
            if path.is_relative_to(self.out) or not os.path.exists(path):  # noqa: PTH110 (never raises)
                # Windows has no relative path between two drives.
                with suppress(ValueError):
                    beside = out.absolute() / os.path.relpath(path, self.out)
                    return beside.resolve() if beside.exists() else path
            return path

        paths: dict[str, Any] = {name: found(path) for name, path in self.inputs.items()}
        return replace(self, out=out, release=found(self.release), **paths)


def checksum(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()


def identity_of(release: Release) -> str:
    """The same for every copy of a release, whatever its corrections."""
    return checksum(" ".join([release.name, *release.variants]))
