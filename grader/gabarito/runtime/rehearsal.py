"""Running a small notebook of our own in the warm server, before it forks.

Python adapts code to its use over the first few runs, and our caches fill. Left to the workers,
that would be done again in each, and would copy every page of memory that it touches.
"""

import importlib
import io
import json
import sys
from contextlib import suppress
from typing import Any

import numpy as np

from gabarito.core.calls import Calls
from gabarito.runtime.cells import CellRunner
from gabarito.runtime.protocol import RunCells
from gabarito.runtime.stand_ins import StandIns
from gabarito.runtime.variables import VariableRecorder
from gabarito.selfcheck.figures import close_figures, forget_figures
from gabarito.selfcheck.steps import Caller
from gabarito.values.encoding import encode

_ROUNDS = 10
_CELLS = (
    "import numpy as np\nname = 'text'",
    "def task(X, y, k):\n    total = 0.0\n    for row in X:\n        total += np.sum(row * y)\n"
    "    return (X.T @ X, total / k)",
    'answer("text", "ab")\nanswer("number", task(np.eye(2), np.ones(2), 2)[1])\nanswer("text", 1)',
)


def rehearse() -> None:
    # numpy loads these on first use, which a call as common as `np.median` is.
    for module in ("numpy.ma", "numpy.polynomial"):
        importlib.import_module(module)
    request = RunCells(
        dict(enumerate(_CELLS, 1)),
        "",
        {"task": ("X", "y", "k")},
        ("text", "number"),
        for_feedback=True,
        clue_cells=(2, 3),
    )
    # The last case fails, to warm the reporting of errors. Watching any module makes `pkgutil`
    # compile a regular expression, which each worker would otherwise compile again.
    cases = [[encode(np.eye(2)), encode(np.ones(size)), 2] for size in (2, 2, 3)]
    calls = Calls("task", cases, watched=("json",))
    for _ in range(_ROUNDS):
        namespace: dict[str, Any] = {}
        caller = Caller(namespace)
        stand_ins = StandIns(None, namespace)  # type: ignore[arg-type]
        variables = VariableRecorder(request, caller)
        report = CellRunner(request, namespace, "", stand_ins, lambda *_: None, variables).run()
        json.loads(json.dumps([report, caller.attempts(namespace["task"], calls)], default=vars))


def rehearse_drawing() -> None:
    """The first figure of a process also loads a backend and looks up its fonts.

    Some versions of matplotlib fail once there, under a newer IPython. A kernel hides that too.
    """
    if not (pyplot := sys.modules.get("matplotlib.pyplot")):
        return
    with suppress(Exception):
        pyplot.figure()
    with suppress(Exception):
        axes = pyplot.subplots()[1]
        axes.plot([0, 1])
        axes.scatter([0], [1])
    close_figures()
    forget_figures()


def rehearse_tables() -> None:
    """pandas loads much of itself on first use, and searches every library for ways to plot."""
    if not (pandas := sys.modules.get("pandas")):
        return
    with suppress(Exception):
        table = pandas.read_csv(io.StringIO("key,number\na,1\nb,2.5"))
        table.describe()
        table.pivot_table("number", "key").plot.bar()
    close_figures()
    forget_figures()
