"""The plugin behind `otter run` and `otter.api.grade_submission`.

It is imported with the student's files in the current folder, which may be on `sys.path`. So until
they have been moved away, it imports only what otter has already loaded.
"""

import shutil
from pathlib import Path
from typing import Any

import nbformat
from otter.plugins import AbstractOtterPlugin
from otter.test_files import GradingResults

_ADDED_BY_OTTER = ("gabarito-autograder", "tests", "__init__.py")


class GabaritoPlugin(AbstractOtterPlugin):
    """otter gets an empty notebook to run, while our own workers grade the real one."""

    def __init__(
        self, submission_path: str, submission_metadata: dict[str, Any], plugin_config: Any
    ) -> None:
        super().__init__(submission_path, submission_metadata, plugin_config)
        received = _set_aside(Path(submission_path))

        from gabarito.platforms.otter.hosted import HostedGrading

        self._grading = HostedGrading(received.parent, received)

    def before_execution(self, submission: nbformat.NotebookNode) -> nbformat.NotebookNode:
        from gabarito.platforms.otter.kernel import keep_next_kernel_off_tcp

        keep_next_kernel_off_tcp()
        return nbformat.v4.new_notebook()

    def after_grading(self, results: GradingResults) -> None:
        self._grading.fill(results)

    def generate_report(self) -> str:
        return self._grading.log()


def _set_aside(notebook: Path) -> Path:
    """Empty otter's folder, where it unpickles `.OTTER_LOG` and starts a kernel."""
    received = notebook.parent.with_name("received")
    received.mkdir()
    for path in list(notebook.parent.iterdir()):
        if path.name not in _ADDED_BY_OTTER:
            path.rename(received / path.name)
        elif path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    # otter reads this file once more.
    nbformat.write(nbformat.v4.new_notebook(), notebook)
    return received
