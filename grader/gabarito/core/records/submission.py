"""A submission: one file that somebody handed in, as text."""

import hashlib
from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.messages import Message


class SavedOutputs(Struct, frozen=True):
    """What a cell's outputs say of its last run on the student's own computer."""

    runs: tuple[str, ...] = ()
    """Each `SavedRun` that a self-check left, as JSON. Few are ever needed, so none is read yet."""
    error: str = ""
    """The class of the exception that ended the cell."""
    text: str = ""
    """What it printed or showed. Like its pictures, this is kept only if a person may mark it."""
    passed_otter: bool = False
    """Whether otter's check said there that all of its public cases passed."""
    are_lost: bool = False
    """On a file's first cell: the file has been run, but was saved with no outputs at all."""


class Labels(Struct, frozen=True, omit_defaults=True):
    """What otter and nbgrader note in a cell's metadata."""

    grade_id: str = ""
    is_as_released: bool = False
    """Whether nbgrader's checksum shows that the student has not changed it."""
    is_ignored: bool = False
    checks: tuple[str, ...] = ()
    """otter's tests that run after it."""
    assignment: str = ""
    """On a notebook's first cell, otter's name for the assignment."""
    notebook: str = ""
    """Where several notebooks make one submission, an empty cell with this label starts each."""


NO_LABELS = Labels()


class Cell(Struct, frozen=True):
    kind: Literal["code", "markdown"]
    source: str
    attachments: tuple[tuple[str, str], ...] = ()
    """The name and `data:` address of each picture that Jupyter keeps beside the text."""
    outputs: SavedOutputs = SavedOutputs()
    execution_count: int | None = None
    """The number that Jupyter showed beside the cell when it was saved."""
    labels: Labels = NO_LABELS


class Submission(Struct, frozen=True):
    source: str
    """Its path within what was given to `grade`."""
    student: str
    """Who it is from, unique in the class: the roster's id, the LMS's, or the best name known."""
    cells: tuple[Cell, ...] = ()
    name: str = ""
    student_id: str = ""
    """The school's id (matrícula), from the roster or else as typed in the notebook."""
    lms_id: str = ""
    """Moodle's participant number or Canvas's user id."""
    lms_prefix: str = ""
    """The name that Moodle needs on this student's feedback."""
    group: str = ""
    """The name of the group that handed it in, where the LMS knows of one."""
    submitted_at: datetime | None = None
    extended_until: datetime | None = None
    """The end of an extension that the LMS records."""
    is_unlisted: bool = False
    """Whether it came through the LMS, though the LMS's list says that nothing was handed in."""
    late: bool | None = None
    """Whether the LMS itself marked it late. None where the LMS has no such mark."""
    status: Literal["readable", "unreadable", "missing", "superseded"] = "readable"
    problem: Message | None = None
    """Why it cannot be read, or is missing."""
    superseded_by: str = ""
    """The `source` of the student's file that counts, if this one does not."""
    evidence: Message | None = None
    """What shows that it is this student's."""
    stated_sender: str = ""
    """Whose a TA said it is, as typed in `senders.csv`."""
    notices: tuple[Message, ...] = ()
    """What a TA should know about it."""
    typed_answers: dict[str, str] | None = None
    """Answers by question id, for a paper exam, which has no cells."""
    variant: str = ""
    """The id of its variant, where a paper exam or a TA states it."""
    file_checksums: str = ""
    """Checksums of the bytes that were handed in, where they cannot be graded."""
    files: tuple[tuple[str, bytes], ...] = ()
    """The student's own modules and data that the notebook names, by their path from its folder."""

    @property
    def digest(self) -> str:
        """Stored marks refer to it, so what goes into it must never change."""
        cells = [{"kind": cell.kind, "source": cell.source} for cell in self.cells]
        files = [self.files] if self.files else []
        content = msgspec.json.encode((cells, self.typed_answers, self.variant, *files))
        return hashlib.sha256(content).hexdigest()[:16]


def superseded(submission: Submission, by: str) -> Submission:
    return replace(submission, status="superseded", superseded_by=by, notices=())


def counting(submission: Submission) -> Submission:
    """The inverse of `superseded`: the submission becomes the one that is graded."""
    status: Any = "unreadable" if submission.problem else "readable"
    return replace(submission, status=status, superseded_by="")
