"""Failures that may come from how this machine differs from the student's, left to a person."""

import re
import sys
from collections.abc import Sequence

from gabarito.core.calls import Failure
from gabarito.core.messages import Message, phrase
from gabarito.items.notebook_text import NotebookText
from gabarito.runtime.protocol import Problem
from gabarito.values.showing import as_code

_UNDEFINED = re.compile(r"name '(\w+)' is not defined")


def _missing_names(owner: str, names: str) -> str:
    """A pattern for the error of using or importing one of these names, where `owner` has none."""
    attribute = rf"'(?:{owner})'(?: object)? has no attribute '(?:{names})'"
    return rf"{attribute}|cannot import name '(?:{names})' from '(?:{owner})'"


_OLDER_NUMPY = phrase("on an older numpy")
_WORKS_ELSEWHERE = {
    _OLDER_NUMPY: [
        "removed in the NumPy",
        _missing_names("numpy", "NAN|RankWarning|cumproduct|in1d|math|product|row_stack|trapz"),
        _missing_names(r"numpy\.\w+", "itemset|ptp"),
    ],
    phrase("on an older pandas"): [
        "^ValueError: .* is read-only",
        "^TypeError: Invalid value .* for dtype",
        _missing_names("DataFrame|Series|pandas", "applymap|ravel|value_counts"),
    ],
    phrase("on an older scipy"): [
        _missing_names(r"scipy\.(?:integrate|linalg|misc)", "cumtrapz|derivative|kron|simps|trapz")
    ],
    phrase("on a newer Python"): [
        _missing_names("itertools|math", "batched|fma|sumprod"),
        *(
            ["^SyntaxError: f-string", r"^SyntaxError: .*\n(?:type \w+ =|def \w+\[)"]
            if sys.version_info < (3, 12)
            else []
        ),
    ],
    phrase("in Jupyter"): [
        "'await' outside function",
        # These hold earlier cells, by numbers that only the student's own kernel knew.
        r"^NameError: name '(?:In|Out|_oh|_i?\d+|_{2,3})' is not",
    ],
}
"""Patterns for "kind: text" of an error, followed by the line where its statement starts."""


def environment_difference(
    failure: Failure, problems: Sequence[Problem], notebook: NotebookText, *, cut_short: bool
) -> Message | None:
    """What to tell the TA, if the same code may well have worked for the student."""
    if cut_short and (_undefined(failure) or failure.kind == "out-of-total-time"):
        return phrase("it needs code that was not run in time. Ask for it again")
    lines = {problem: notebook.line(problem.cell, problem.line) for problem in problems}
    causes = [(failure, next((lines[p] for p in problems if p.failure is failure), ""))]
    for cause, line in causes:
        if difference := _known_difference(cause, line):
            return difference
        # A name is missing because an earlier line failed, perhaps for want of another name.
        if name := _undefined(cause):
            earlier = [p for p, text in lines.items() if _would_set(name, p, text)]
            causes += [(p.failure, lines.pop(p)) for p in earlier]
    return None


def _would_set(name: str, problem: Problem, line: str) -> bool:
    # A line that cannot be parsed has no known bindings, so its words stand for them.
    return not {name, "*"}.isdisjoint(problem.binds) or name in re.findall(r"\w+", line)


def _undefined(failure: Failure) -> str | None:
    found = _UNDEFINED.search(failure.text) if failure.kind == "NameError" else None
    return found[1] if found else None


def _describe_lack(failure: Failure) -> Message:
    error = as_code(f"{failure.kind}: {failure.text}")
    if failure.lacked == "library":
        return phrase(
            "it needs a module that is not here (`{error}`). Install that and grade again",
            error=error,
        )
    if failure.lacked == "file":
        return phrase("it needs a file that is not here (`{error}`). Ask for it again", error=error)
    return phrase(
        "it was refused a file, the network or a process (`{error}`). Ask for it again", error=error
    )


def _known_difference(failure: Failure, line: str) -> Message | None:
    if failure.lacked:
        return _describe_lack(failure)
    error = f"{failure.kind}: {failure.text}\n{line}"
    for where, patterns in _WORKS_ELSEWHERE.items():
        if re.search("|".join(patterns), error) or (
            where is _OLDER_NUMPY and failure.may_be_older_habit
        ):
            return phrase("it may work {where}. Ask for it again", where=where)
    return None
