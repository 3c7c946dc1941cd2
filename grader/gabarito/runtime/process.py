"""What every worker does to its own process, whichever way it runs cells."""

import builtins
import mmap
import os
import signal
import sys
import tempfile
import traceback
from collections.abc import Collection
from pathlib import Path
from types import FrameType

from gabarito.runtime.generators import seed_generators
from gabarito.runtime.protocol import PROGRESS, PROGRESS_FILE, WHAT_IS_RUNNING
from gabarito.runtime.shell import display
from gabarito.selfcheck.calling import Sink
from gabarito.selfcheck.figures import watch_figures

_KEPT_VARIABLES = ("OPENBLAS_", "OMP_", "MKL_", "MPLBACKEND", "JOBLIB_", "SYSTEMROOT")
_OUT_OF_MEMORY_BYTE = 12
"""Where `Progress.out_of_memory` starts, after three whole numbers of four bytes each."""


def imitate_kernel() -> None:
    """One that shows nothing, and draws the same random numbers on every run."""
    sys.stdout = sys.stderr = Sink()
    vars(builtins).update(display=display)
    seed_generators()
    watch_figures(headless=True)


def settle_in_scratch() -> None:
    """Forget the grader's environment variables, and make the current folder the home."""
    for name in [name for name in os.environ if not name.startswith(_KEPT_VARIABLES)]:
        del os.environ[name]
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = str(Path.cwd())
    os.environ["PATH"], os.environ["USER"] = os.defpath, "student"


class ProgressReporter:
    """It must be made in the scratch folder, while the worker can still open the progress file."""

    def __init__(self) -> None:
        with Path(PROGRESS_FILE).open("r+b", buffering=0) as file:
            self._shared = mmap.mmap(file.fileno(), PROGRESS.size)

    def report(self, cell: int, position: int, line: int) -> None:
        PROGRESS.pack_into(self._shared, 0, cell, position, line, 0, b"")

    def report_when_asked(self, tasks: Collection[str]) -> None:
        """Tell the grader which of these tasks are running, whenever it sends its signal."""

        def answer(number: int, frame: FrameType | None) -> None:
            codes = (caller.f_code for caller, _ in traceback.walk_stack(frame))
            names = {code.co_name for code in codes if code.co_filename.startswith("<cell ")}
            progress = PROGRESS.unpack_from(self._shared)[:-1]
            running = " ".join(names.intersection(tasks)).encode()
            PROGRESS.pack_into(self._shared, 0, *progress, running)

        if WHAT_IS_RUNNING:
            signal.signal(WHAT_IS_RUNNING, answer)

    def report_out_of_memory(self) -> None:
        """Set one byte, since the student's variables may still hold all the memory there is.

        This worker then ends, and the grader goes on in another.
        """
        self._shared[_OUT_OF_MEMORY_BYTE] = 1
