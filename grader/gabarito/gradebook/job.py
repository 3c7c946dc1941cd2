"""What a run of `gabarito grade` is asked to do."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from gabarito.core.records.release import Release
from gabarito.grading.grader import Settings


@dataclass(frozen=True)
class Job:
    release: Path
    submissions: Path
    out: Path
    roster: Path | None = None
    jobs: int | None = None
    feedback: Literal["safe", "full"] = "safe"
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


def checksum(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()


def identity_of(release: Release) -> str:
    """The same for every copy of a release, whatever its corrections."""
    return checksum(" ".join([release.name, *release.variants]))
