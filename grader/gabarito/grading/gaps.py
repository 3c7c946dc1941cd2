"""Failures that may come from how this machine differs from the student's, left to a person."""

import re
import sys
from collections.abc import Sequence

from gabarito.grading.source import Source
from gabarito.sandbox.protocol import Problem
from gabarito.selfcheck.calling import Failure

_USUAL_LIBRARIES = re.compile(
    r"No module named '(autograd|cvxpy|jax|joblib|mpmath|numba|patsy|plotly|polars|seaborn|sklearn"
    r"|statsmodels|sympy|tensorflow|torch|tqdm)\b"
)
_OLDER_NUMPY = re.compile("removed in the NumPy|'numpy' has no attribute 'trapz'")
_UNDEFINED = re.compile(r"name '(\w+)' is not defined")


def gap_behind(
    failure: Failure, problems: Sequence[Problem], source: Source, *, cut_short: bool
) -> str | None:
    """What to tell the TA, if the same code may well have worked for the student."""
    undefined = _UNDEFINED.search(failure.text) if failure.kind == "NameError" else None
    if cut_short and (undefined or failure.kind == "out-of-total-time"):
        return "it needs code that was not run in time. Ask for it again"
    if library := _USUAL_LIBRARIES.search(failure.text):
        return f"it needs {library[1]}. Install that and grade again"
    if _OLDER_NUMPY.search(failure.text):
        return "it may work on an older numpy. Ask for it again"
    if failure.text.startswith("f-string") and sys.version_info < (3, 12):
        return "it may work on Python 3.12. Ask for it again"
    if not undefined:
        return None
    for problem in problems:
        names = re.findall(r"\w+", source.line(problem.cell, problem.line))
        if problem.failure.kind != "NameError" and undefined[1] in names:
            return gap_behind(problem.failure, (), source, cut_short=False)
    return None
