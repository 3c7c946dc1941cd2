"""What the grader and a worker say to each other: one line of JSON for each message.

A worker's lines start with a tag, so that bytes which a student's code scribbles on the channel
are passed over. The tag is no secret: whatever a worker says counts only as the student's answer.
"""

import struct
from typing import Any, NamedTuple

from msgspec import Struct

from gabarito.selfcheck.calling import Attempt, Failure

TAG = b"\x1egabarito:"
PROGRESS_FILE = ".progress"
PROGRESS = struct.Struct("4i")

Step = tuple[int, int]
"""A cell's number and a statement's position in it; position 0 is the parsing of the cell."""


class Progress(NamedTuple):
    """Where a worker is. It lies in a shared file, read only when the worker stalls or dies."""

    cell: int = 0
    position: int = 0
    line: int = 0
    out_of_memory: int = 0


class Startup(Struct, frozen=True):
    """All that the server is told. None of it is secret."""

    root: str
    setup: str
    demonstrations: tuple[str, ...]
    readable: list[str] | None
    """None where submissions are trusted."""
    listable: list[str] = []
    defences: list[str] = []
    port: int = 0
    """Where there is no fork, the port on which the grader awaits this one worker."""
    password: str = ""


class Fork(Struct, frozen=True):
    scratch: str
    finished: list[int]
    """Workers to reap. Until then their ids stay theirs, and are safe to signal."""
    libraries: list[str]


class RunCells(Struct, frozen=True, tag=True):
    cells: dict[int, str]
    opening: str
    """The variant's own set-up, which runs first whatever became of its cell."""
    tasks: dict[str, tuple[str, ...]]
    """The parameters of each task."""
    questions: tuple[str, ...]
    demonstrations: tuple[int, ...] = ()
    stand_ins: tuple[str, ...] = ()
    skip: tuple[Step, ...] = ()
    essentials_only: bool = False
    survey: bool = False
    shortcuts: bool = True


class Calls(Struct, frozen=True):
    task: str
    cases: list[list[Any]]
    watched: tuple[str, ...] = ()


class RunCalls(Struct, frozen=True, tag=True):
    groups: dict[str, Calls]
    stand_ins: tuple[str, ...] = ()


class Probe(Struct, frozen=True, tag=True):
    secrets: list[str]
    outside: str
    port: int


class Reply(Struct, frozen=True, tag=True):
    """A stand-in's value."""

    value: Any


class Ready(Struct, frozen=True, tag=True):
    """Sent before any of the student's code runs: a failure until then is ours."""

    fault: str = ""


class Problem(Struct, frozen=True):
    cell: int
    line: int
    failure: Failure
    whole_cell: bool = False


class CellsReport(Struct, frozen=True, tag=True):
    answers: dict[str, Any] = {}
    defined: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    outside: dict[str, tuple[str, ...]] = {}
    """For each task, the notebook's data that its function reads."""


class Attempts(Struct, frozen=True, tag=True):
    attempts: tuple[Attempt, ...]


class Ask(Struct, frozen=True, tag=True):
    task: str
    arguments: list[Any]


class Guarantees(Struct, frozen=True, tag=True):
    held: tuple[str, ...]
    exposed: tuple[str, ...]
    python_is_readable: bool


Request = RunCells | RunCalls | Probe | Reply
Response = Ready | CellsReport | Attempts | Ask | Guarantees
