"""A submission: one file that somebody handed in, as text."""

import hashlib
from datetime import datetime
from typing import Literal

import msgspec
from msgspec import Struct


class Cell(Struct, frozen=True):
    kind: Literal["code", "markdown"]
    source: str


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
    submitted_at: datetime | None = None
    late: bool = False
    """Whether the LMS itself marked it late."""
    status: Literal["readable", "unreadable", "missing", "superseded"] = "readable"
    problem: str = ""
    """Why it is not readable, in the release's language."""
    flags: tuple[str, ...] = ()
    """What a TA should know about it."""
    typed_answers: dict[str, str] | None = None
    """Answers by question id, for a paper exam, which has no cells."""
    variant: str = ""
    """The id of its variant, where a paper exam or a TA states it."""

    @property
    def digest(self) -> str:
        content = msgspec.json.encode((self.cells, self.typed_answers, self.variant))
        return hashlib.sha256(content).hexdigest()[:16]
