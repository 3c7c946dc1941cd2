"""A simulated class, as Moodle would hand it to a TA."""

from pathlib import Path

from gabarito.core.csv_files import csv_file
from gabarito.core.files import write_file, zipped
from gabarito.core.messages import phrase
from gabarito.core.records.variant import Variant
from gabarito.demo.students import Simulator, StudentKind
from gabarito.platforms.moodle.names import moodle_entry
from gabarito.release.handout import notebook_file

_NAME = phrase("Simulated Student {number:02}")
_HEADER = ["Identifier", "Full name", "Status", "Grade", "Maximum Grade", "Feedback comments"]
_FIRST_PARTICIPANT = 100
_COUNTS: dict[StudentKind, int] = {
    "hanging": 1,
    "mistaken": 23,
    "right": 4,
    "undiagnosed": 3,
    "messy": 6,
}
DEMO_CLASS = [kind for kind, count in _COUNTS.items() for _ in range(count)]


def write_download(
    folder: Path,
    simulator: Simulator,
    variant: Variant,
    kinds: list[StudentKind],
    *,
    accidents: bool,
) -> tuple[Path, Path]:
    """The zip of submissions and the grading worksheet.

    With `accidents`, three more students hand in a PDF, half a file and nothing.
    """
    language, notebook = simulator.release.language, f"{simulator.release.name}.ipynb"
    uploads: list[dict[str, bytes]] = []
    for number, kind in enumerate(kinds, 1):
        cells = simulator.notebook(variant, kind, number, _NAME(language, number=number))
        uploads.append({notebook: notebook_file(cells)})
    if accidents:
        uploads += [{"lab.pdf": b"%PDF-1.7\n"}, {notebook: uploads[0][notebook][:5000]}, {}]
    files: dict[str, bytes] = {}
    rows = [_HEADER]
    for number, upload in enumerate(uploads, 1):
        name, participant = _NAME(language, number=number), str(_FIRST_PARTICIPANT + number)
        files |= {moodle_entry(name, participant, file): data for file, data in upload.items()}
        status = "Submitted for grading" if upload else "No submission"
        rows.append([f"Participant {participant}", name, status, "", "10.00", ""])
    write_file(folder / "submissions.zip", zipped(files))
    write_file(folder / "worksheet.csv", csv_file(rows))
    return folder / "submissions.zip", folder / "worksheet.csv"
