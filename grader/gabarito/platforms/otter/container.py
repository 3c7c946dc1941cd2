"""Grading in a container, for Gradescope and `otter grade`.

otter's own runner is left out: it would read the student's files first, and start a kernel.
"""

import json
import pickle
import traceback
from pathlib import Path

from gabarito.core.files import write_file
from gabarito.core.messages import verbatim
from gabarito.core.records.result import Result
from gabarito.items.failures import OUR_FAULT
from gabarito.platforms.gradescope.results import gradescope_results
from gabarito.platforms.otter.layout import AutograderFolder
from gabarito.reports.plain_text import log_text
from gabarito.reports.student_report import StudentReport


def main(root: Path) -> None:
    """It ends normally even if grading failed, or neither service would show the reason."""
    folder = AutograderFolder(root, root / "submission")
    try:
        # With no Landlock, this is all that stands between a worker's user and the keys.
        root.chmod(0o700)
        with folder.grader() as grader:
            grader.sandbox()
            report = folder.grade(grader)
    except Exception as fault:
        traceback.print_exc()
        notes = (OUR_FAULT(folder.stored.release.language),)
        notices = (verbatim(f"{type(fault).__name__}: {fault}"),)
        result = Result("", "", "grader_fault", None, 0.0, notes=notes, notices=notices)
        report = StudentReport(folder.stored, result, "safe")
    write_file(root / "results" / "results.json", json.dumps(gradescope_results(report), indent=2))

    from gabarito.platforms.otter.results import otter_results

    write_file(root / "results" / "results.pkl", pickle.dumps(otter_results(report)))
    print(log_text(report))
