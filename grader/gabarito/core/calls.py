"""What happened when a student's function was called. Workers and handouts carry this module."""

from dataclasses import dataclass
from typing import Any, Literal

Lack = Literal["", "library", "file", "permission", "disk"]
"""What code needed and did not get. "permission" is for a file, the network or a process."""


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
    """Of the arrays that the failing line names, as in `X: (5, 3), y: (5,)`."""
    lacked: Lack = ""
    """What it may have had on the student's own computer."""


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


@dataclass(frozen=True)
class CallRule:
    """`target` must (or must not) be met; otherwise the answer makes `mistake`.

    `selfcheck/conduct.py` says what a target can be.
    """

    target: str
    required: bool
    mistake: str
