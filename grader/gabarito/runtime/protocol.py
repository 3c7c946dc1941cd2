"""What the grader and a worker say to each other.

Each message is one line: the name of its class, a space, and its fields as JSON. A worker's lines
also start with `TAG`, so that the grader can pass over whatever a student's code writes to the
channel. The tag is no secret, since all that a worker says counts only as the student's answer.
"""

import signal
import struct
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gabarito.core.calls import Attempt, Calls, Clue, Failure, Observation

TAG = b"\x1egabarito:"
PROGRESS_FILE = ".progress"
PROGRESS = struct.Struct("4i256p")
"""The fields of `Progress`, and then the names of the tasks that were last seen running."""
WHAT_IS_RUNNING: int | None = getattr(signal, "SIGURG", None)
"""The signal that asks a worker for those names. With no handler it does nothing."""
MAX_PROBLEMS = 100
"""How many failed statements a worker reports."""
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
    for_feedback: bool = False
    """Whether to look in the code for what may explain a wrong answer."""
    clue_cells: tuple[int, ...] = ()
    """The cells in which to look for clues."""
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
    only_library_use: bool = False
    """Whether to report the cells' `LibraryUse`, and run none of them."""
    course_words: tuple[str, ...] = ()
    """The functions and keywords that the course's own code uses. They come in part from the model
    answers, so they are sent only with `only_library_use`."""


@dataclass(frozen=True)
class RunCalls:
    """Asks for functions to be called. The worker sends `Attempts` for each group, in order."""

    groups: dict[str, Calls]
    """By a label that the grader chooses."""
    stand_ins: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ask:
    """A stand-in asks the reference for something, or the reference asks the student's code.

    The other end sends `Reply`, and may first ask for things itself. See `remote.py`.
    """

    task: str
    action: str = "call"
    """One of `call`, `get`, `set`, `copy`, `new` and `describe`."""
    handle: int = 0
    """Of the object that it is done to, unless that is the task itself."""
    name: str = ""
    """Of the method or the attribute."""
    arguments: list[Any] = field(default_factory=list)
    named: dict[str, Any] = field(default_factory=dict)
    dropped: list[int] = field(default_factory=list)
    """The handles that the sender no longer has."""
    generators: dict[str, Any] | None = None
    """The states of the random generators that have changed. See `generators.py`.

    None if the call is not expected to draw from any.
    """


@dataclass(frozen=True)
class Reply:
    value: Any
    raised: list[str] = field(default_factory=list)
    """The class of the exception, if there was one, and those that it derives from."""
    changed: dict[str, Any] = field(default_factory=dict)
    """By position or name, the arguments that were changed in place."""
    dropped: list[int] = field(default_factory=list)
    generators: dict[str, Any] | None = None
    needs_generators: bool = False
    """Whether a call that came without them drew all the same, and so must be made again."""


@dataclass(frozen=True)
class Parameters:
    """How a task's function, or a method of its class, is called."""

    names: list[str]
    """Those that can be given by position."""
    optional: list[str]
    """Those that a call may leave out, or must give by keyword."""
    is_open: bool
    """Whether it has `*args` or `**kwargs`."""


@dataclass(frozen=True)
class ServedTask:
    reference: str
    solution: str
    """The model answer, where it serves as the reference."""
    is_class: bool
    parameters: dict[str, Any]
    """The fields of `Parameters`."""
    forms: dict[str, Any]
    """What the cases pass for each parameter: "array", "number", or for a tuple a list of those."""
    raises: tuple[str, ...]


@dataclass(frozen=True)
class ServeReference:
    """Makes a process the reference's, for one worker. It never goes to a worker.

    The process replies with those of `libraries` that it has loaded, and then answers each `Ask`.
    """

    tasks: dict[str, Any]
    """Each one's `ServedTask`."""
    files: dict[str, bytes]
    """The reference's folder, unless the process has it already."""
    libraries: list[str]
    code_for_answers: str = ""
    """What the model answers need of the notebook's given cells."""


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
class LibraryUse:
    """The items that depend on libraries, directly or through other code. See `library_use.py`."""

    any_library: tuple[str, ...] = ()
    more_than_numpy: tuple[str, ...] = ()
    """The items that depend on another library, or on `import *` from any library."""
    not_plain: tuple[str, ...] = ()
    """The items that depend on more than plain arithmetic and the course's own vocabulary."""


@dataclass(frozen=True)
class CellsReport:
    answers: dict[str, Any] = field(default_factory=dict)
    """What was given to `answer`, encoded."""
    defined: tuple[str, ...] = ()
    """The tasks that have a function, and the questions whose variables are not blank."""
    problems: tuple[Problem, ...] = ()
    outside: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each task, the notebook's data that its function reads."""
    clues: tuple[Clue, ...] = ()
    after_skipped: tuple[str, ...] = ()
    """The items that depend on a statement that was skipped."""
    library_use: LibraryUse | None = None


@dataclass(frozen=True)
class Attempts:
    attempts: tuple[Attempt, ...]
