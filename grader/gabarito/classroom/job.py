"""A grading job, and what its folder of results remembers of it."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from gabarito.errors import UserError
from gabarito.grading.grader import Settings
from gabarito.records.release import Release
from gabarito.records.result import Result

EVIDENCE = ".runs.sqlite"
MEMORY = ".job.json"
RESULTS = "results.jsonl"
MARKS = "marks.csv"
MARKING = "marking.html"
REPORT = "report.html"
WORKBOOK = "grades.xlsx"
FEEDBACK = "feedback"
FEEDBACK_ZIP = "moodle-feedback.zip"
GRADEBOOKS = {"Moodle": "moodle-worksheet.csv", "Canvas": "canvas-gradebook.csv"}
TABLES = (RESULTS, "grades.csv", "final_grades.csv", WORKBOOK, *GRADEBOOKS.values())
OUTPUTS = (*TABLES, MARKING, REPORT, FEEDBACK_ZIP)
"""The files that every run replaces, or removes if it has none."""

Stored = TypeVar("Stored")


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

    @property
    def inputs(self) -> dict[str, Path]:
        """What it reads besides the release, by field."""
        names = ("submissions", "roster", "gradebook", "late_policy")
        return {name: path for name in names if (path := getattr(self, name))}


class Memory(Struct, frozen=True):
    job: Job
    release: str
    """As `identity_of` gives it."""
    marks: dict[str, tuple[str, float]]
    """What each mark was made for, and out of how many points, when it was first seen."""
    tables: dict[str, str]
    """The checksum of each table as it was written, to notice a person's edits."""
    notices: tuple[str, ...]
    """For the summary: what the results themselves do not show."""
    gradebook: str
    """For the summary: how much of it was filled in."""


def checksum(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()


def identity_of(release: Release) -> str:
    return checksum(" ".join([release.name, *release.variants]))


def memory_file(memory: Memory) -> str:
    # Unlike msgspec, json can write a path that is not valid Unicode.
    return json.dumps(msgspec.to_builtins(memory, enc_hook=lambda path: str(path.absolute())))


def read_memory(out: Path) -> Memory | None:
    def decode(content: bytes) -> Memory:
        return msgspec.convert(json.loads(content), Memory, dec_hook=lambda _, path: Path(path))

    return _read(out / MEMORY, decode)


def read_results(out: Path) -> list[Result]:
    return _read(out / RESULTS, msgspec.json.Decoder(Result).decode_lines) or []


def _read(path: Path, decode: Callable[[bytes], Stored]) -> Stored | None:
    try:
        return decode(path.read_bytes()) if path.exists() else None
    except (ValueError, msgspec.DecodeError) as error:
        raise UserError(f"{path} is damaged ({error}). Delete it, and grade again.") from None
