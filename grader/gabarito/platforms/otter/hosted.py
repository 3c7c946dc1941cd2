"""Grading inside otter's own process, while otter starts and stops its kernel."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from otter.run import AutograderConfig
from otter.test_files import GradingResults

from gabarito.core.errors import UserError
from gabarito.platforms.gradescope.results import gradescope_results
from gabarito.platforms.otter.layout import AutograderFolder
from gabarito.platforms.otter.results import otter_results
from gabarito.reports.plain_text import log_text
from gabarito.reports.student_report import StudentReport
from gabarito.sandbox.sandbox import NotIsolated

_NEEDED_GUARANTEES = {"secrets", "writes", "network"}
"""otter does not tell where the original zip lies, so file modes alone cannot be shown to hide it.
A worker must not write or connect either, since otter unpickles what arrives in a temporary file
and on a local port."""
_REFUSAL = (
    "Students' code cannot be kept from the keys here: `otter run` needs Linux with Landlock and "
    "libseccomp. Use WSL2 or `otter grade`, or set GABARITO_TRUST_SUBMISSIONS=true if you trust "
    "every notebook as you would your own code."
)


class HostedGrading:
    """Making one starts the grading, in a thread."""

    def __init__(self, root: Path, submission: Path) -> None:
        self._folder = AutograderFolder(root, submission)
        self._grader = self._folder.grader()
        thread = ThreadPoolExecutor(1)
        self._report = thread.submit(self._grade)
        thread.shutdown(wait=False)

    def _grade(self) -> StudentReport:
        with self._grader as grader:
            try:
                held = grader.sandbox().guarantees()
            except NotIsolated as error:
                raise UserError(_REFUSAL) from error
            if not (grader.settings.trust_submissions or _NEEDED_GUARANTEES.issubset(held)):
                raise UserError(_REFUSAL)
            return self._folder.grade(grader)

    def fill(self, results: GradingResults) -> None:
        """A plugin cannot give otter other results, only change those that otter made."""
        try:
            report = self._report.result()
        except KeyboardInterrupt:
            self._grader.cancel()
            raise
        vars(results).update(vars(otter_results(report)))
        results.set_plugin_data("gradescope", gradescope_results(report))
        results.__class__ = _Results

    def log(self) -> str:
        return log_text(self._report.result())


class _Results(GradingResults):
    """Writes the same `results.json` as a container does, and is pickled as otter's own class."""

    def to_gradescope_dict(self, ag_config: AutograderConfig) -> dict[str, Any]:
        return self.get_plugin_data("gradescope")

    def __reduce__(self) -> tuple[Any, ...]:
        return GradingResults, ([],), vars(self)
