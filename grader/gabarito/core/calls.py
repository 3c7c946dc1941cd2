"""What happened when a student's function was called. Workers and handouts carry this module."""

from dataclasses import dataclass, replace
from typing import Any, Literal

Lack = Literal["", "library", "file", "permission", "disk", "memory", "history", "python"]
"""What code needed and did not get. "permission" is for a file, the network or a process.

"history" is for the output of a cell that has since been run again or deleted, as in `Out[7]`.
"python" is for what only a later version of Python can parse.
"""
UnknownName = Literal["", "misspelt", "possible", "dropped"]
"""For a name that a library lacks. It is "possible" that another version has it, unless it is
plainly "misspelt". It is "dropped" if the library itself says that it once had it.
"""

TestStyle = Literal["doctest", "function", "cell"]
"""otter's OK format, otter's exception format, and nbgrader's test cell."""

AUTHOR_FILE = "<yaml>"
"""The file name that tracebacks give to an author's code for trying or observing an answer."""


@dataclass(frozen=True)
class Failure:
    """An exception, placed at the innermost line of the student's own code."""

    kind: str
    """The exception's class, or the reason that the worker was stopped."""
    text: str = ""
    file: str = ""
    line: int = 0
    function: str = ""
    """The student's function that raised it. Empty if a library did."""
    may_be_older_habit: bool = False
    """Whether it fails as something does that older libraries allow. See `older_habits.py`."""
    called_at: tuple[str, int] = ("", 0)
    """The file and line where the student's outermost code called the part that failed."""
    shapes: str = ""
    """The shapes of the arrays that the failing line names, as in `X: (5, 3), y: (5,)`."""
    lacked: Lack = ""
    """What the code needed and did not get here, though the student's computer may have it."""
    classes: tuple[str, ...] = ()
    """The exception's class, and those that it derives from."""
    unknown_name: UnknownName = ""
    """Whether another version of a library may have the function or keyword that was asked for."""


@dataclass(frozen=True)
class Attempt:
    """One call of a function."""

    value: Any = None
    """What it returned, encoded."""
    failure: Failure | None = None
    printed: bool = False
    changed_arguments: bool = False
    called: tuple[str, ...] = ()
    """The targets of its task's `CallRule`s that it met."""
    single_pass: bool = False
    """Whether the function has a `for` loop that always ends in its first pass."""
    repair: "Clue | None" = None
    """In place of a call, where an edit made the function pass. See `Calls.repair_by`."""


@dataclass(frozen=True)
class Clue:
    """A line of the student's code that may explain a wrong answer.

    Its kind is from `selfcheck/clues.py` or from `runtime/editing/repairs.py`.
    """

    kind: str
    cell: int
    line: int
    owner: str = ""
    """The function or class that it is in."""
    name: str = ""
    """The variable, or the part of the line, that it is about."""


@dataclass(frozen=True)
class CallRule:
    """`target` must (or must not) be met; otherwise the answer makes `mistake`.

    `selfcheck/conduct.py` says what a target can be.
    """

    target: str
    required: bool
    mistake: str


@dataclass(frozen=True)
class Steps:
    """A case that is more than one plain call, such as constructing, fitting and predicting.

    The objects stay where the code runs. Only the value of its last line is observed.
    """

    code: str
    names: tuple[str, ...] = ()
    """What the code calls the case's arguments."""


@dataclass(frozen=True)
class Calls:
    """One answer's cases."""

    task: str
    cases: list[list[Any]]
    """The encoded arguments of each case."""
    watched: tuple[str, ...] = ()
    steps: tuple[Steps | None, ...] = ()
    """The steps of each case, or an empty tuple if all are plain calls."""
    raises: tuple[str, ...] = ()
    """The classes of exception that the statement asks for on some inputs."""
    repeats: int = 0
    """For a function that gives one random draw, how often each case is tried."""
    repair_by: dict[str, Any] | None = None
    """The public part of the task, if the function is to be edited until it passes that."""


def calls_from_json(fields: dict[str, Any]) -> Calls:
    steps = tuple(each and Steps(**each) for each in fields.get("steps", ()))
    return replace(Calls(**fields), steps=steps)


@dataclass(frozen=True)
class Observation:
    """How an answer that is held in variables is looked at. All of it is public."""

    names: tuple[str, ...]
    """The variables that the notebook gives to `answer`."""
    code: str
    """Its last line gives the value to judge."""
    is_held_out: bool = False
    """Whether the code needs inputs that arrive only after the cells have run."""
    try_with: str = ""
    """Code with which the self-check makes inputs of that kind for itself."""
    public: tuple[str, ...] = ()
    """Conditions on `value` that the self-check tests."""
    own_draws: tuple[str, ...] = ()
    """The notebook's random variables from which the key is worked out, for each student anew."""
