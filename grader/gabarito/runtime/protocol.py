"""What the grader and a worker say to each other.

Each message is one line: the name of its class, a space, and its fields as JSON. A worker's lines
also start with `TAG`, so that the grader can pass over whatever a student's code writes to the
channel. The tag is no secret, since all that a worker says counts only as the student's answer.
"""

import struct
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gabarito.core.calls import Attempt, Calls, Failure, Observation

TAG = b"\x1egabarito:"
PROGRESS_FILE = ".progress"
PROGRESS = struct.Struct("4i")
REPEATED_CALL = -1
"""The `line` of a `Progress` while an answer is called again, to test a rule."""

Step = tuple[int, int]
"""A cell's number and a statement's position in it. Position 0 is the parsing of the cell."""


class Progress(NamedTuple):
    """Where a worker is. It lies in a shared file, so it can be read after the worker has died."""

    cell: int = 0
    position: int = 0
    line: int = 0
    out_of_memory: int = 0


@dataclass(frozen=True)
class RunCells:
    """Asks for a notebook's cells to be run. The worker sends `Ready`, and then `CellsReport`."""

    cells: dict[int, str]
    """By number."""
    opening: str
    """The variant's own set-up, which runs first whatever became of its cell."""
    tasks: dict[str, tuple[str, ...]]
    """The parameters of each task."""
    questions: tuple[str, ...]
    """The ids that `answer` records."""
    demonstrations: tuple[int, ...] = ()
    """The cells that are unchanged demos."""
    stand_ins: tuple[str, ...] = ()
    """The tasks whose function is replaced by a right one."""
    skip: tuple[Step, ...] = ()
    """The statements that hung or killed an earlier worker."""
    essentials_only: bool = False
    """Whether to run only definitions, assignments and answers, because time is short."""
    find_outside_data: bool = False
    shortcuts: bool = True
    """Whether cells that cannot affect a grade are skipped."""
    older_habits: bool = False
    """Whether to allow what works only on older libraries. See `older_habits.py`."""
    variables: dict[str, Observation] = field(default_factory=dict)
    """The questions whose answers are variables. `RunCalls` asks for what was observed of them."""
    right_values: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For some of those, the right values that take their variables' place, by name."""
    files: dict[str, str] = field(default_factory=dict)
    """The student's own modules and data, in base 64, by their path in the scratch folder."""
    counts: tuple[tuple[int, int], ...] = ()
    """Each cell's number with its execution count, if the code uses `Out[3]` or the like."""


@dataclass(frozen=True)
class RunCalls:
    """Asks for functions to be called. The worker sends `Attempts` for each group, in order."""

    groups: dict[str, Calls]
    """By a label that the grader chooses."""
    stand_ins: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ask:
    """A stand-in asks for the right value of its task. The grader sends `Reply`."""

    task: str
    arguments: list[Any]


@dataclass(frozen=True)
class Reply:
    value: Any


@dataclass(frozen=True)
class Ready:
    """Sent before any of the student's code runs, so a failure until then is the grader's."""

    fault: str = ""


@dataclass(frozen=True)
class Problem:
    """A statement or a cell that failed."""

    cell: int
    line: int
    failure: Failure
    whole_cell: bool = False
    binds: tuple[str, ...] = ()
    """The names that it would have set. `*` stands for all that a module has."""


@dataclass(frozen=True)
class CellsReport:
    answers: dict[str, Any] = field(default_factory=dict)
    """What was given to `answer`, encoded."""
    defined: tuple[str, ...] = ()
    """The tasks that have a function, and the questions whose variables are not blank."""
    problems: tuple[Problem, ...] = ()
    outside: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each task, the notebook's data that its function reads."""


@dataclass(frozen=True)
class Attempts:
    attempts: tuple[Attempt, ...]
