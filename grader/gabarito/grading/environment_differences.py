"""Failures that may come from how this machine differs from the student's, left to a person."""

import re
import sys
from collections.abc import Sequence

from gabarito.core.calls import Failure
from gabarito.core.messages import Message, phrase
from gabarito.items.notebook_text import NotebookText
from gabarito.runtime.protocol import Problem

_USUAL_LIBRARIES = re.compile(
    r"No module named '(autograd|cvxpy|jax|joblib|mpmath|numba|patsy|plotly|polars|seaborn|sklearn"
    r"|statsmodels|sympy|tensorflow|torch|tqdm)\b"
)
_UNDEFINED = re.compile(r"name '(\w+)' is not defined")


def _lacking(owner: str, names: str) -> str:
    attribute = rf"'(?:{owner})'(?: object)? has no attribute '(?:{names})'"
    return rf"{attribute}|cannot import name '(?:{names})' from '(?:{owner})'"


_OLDER_NUMPY = phrase("on an older numpy")
_WORKS_ELSEWHERE = {
    _OLDER_NUMPY: [
        "removed in the NumPy",
        _lacking("numpy", "NAN|RankWarning|cumproduct|in1d|math|product|row_stack|trapz"),
        _lacking(r"numpy\.\w+", "itemset|ptp"),
    ],
    phrase("on an older pandas"): [
        "^ValueError: .* is read-only",
        "^TypeError: Invalid value .* for dtype",
        _lacking("DataFrame|Series|pandas", "applymap|ravel|value_counts"),
    ],
    phrase("on an older scipy"): [
        _lacking(r"scipy\.(?:integrate|linalg|misc)", "cumtrapz|derivative|kron|simps|trapz")
    ],
    phrase("on a newer Python"): [
        _lacking("itertools|math", "batched|fma|sumprod"),
        *(
            ["^SyntaxError: f-string", r"^SyntaxError: .*\n(?:type \w+ =|def \w+\[)"]
            if sys.version_info < (3, 12)
            else []
        ),
    ],
    phrase("in Jupyter"): ["'await' outside function"],
    # A pool's first step, a semaphore, is the one thing that is refused without a path.
    phrase("where processes are allowed"): [r"^\w+Error: \[Errno (?:2|13|30)\] [^:\n]*\n"],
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
            earlier = [p for p, text in lines.items() if name in re.findall(r"\w+", text)]
            causes += [(p.failure, lines.pop(p)) for p in earlier]
    return None


def _undefined(failure: Failure) -> str | None:
    found = _UNDEFINED.search(failure.text) if failure.kind == "NameError" else None
    return found[1] if found else None


def _known_difference(failure: Failure, line: str) -> Message | None:
    if library := _USUAL_LIBRARIES.search(failure.text):
        return phrase("it needs {library}. Install that and grade again", library=library[1])
    error = f"{failure.kind}: {failure.text}\n{line}"
    for where, patterns in _WORKS_ELSEWHERE.items():
        if re.search("|".join(patterns), error) or (
            where is _OLDER_NUMPY and failure.may_be_older_habit
        ):
            return phrase("it may work {where}. Ask for it again", where=where)
    return None
