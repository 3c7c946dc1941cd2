"""Handing each student their own variant through Moodle."""

import zipfile
from pathlib import Path

from gabarito.core.errors import UserError
from gabarito.core.files import replacing, zipped
from gabarito.core.records.release import Release
from gabarito.intake.groups import groups_of
from gabarito.intake.roster import Roster
from gabarito.platforms.moodle.names import moodle_entry
from gabarito.release.writing import student_folders


def write_handouts(out: Path, release: Release, roster: Roster) -> Path:
    """A zip to upload as feedback files. `roster` is Moodle's worksheet."""
    # In a group assignment, Moodle would take each participant's number for a group's.
    if groups_of(roster):
        raise UserError(
            f"{out} is built, but with no zip of handouts: the worksheet is of a group assignment, "
            "where Moodle cannot give a file to one student. Build with --variants instead."
        )
    path, folders = out / "private" / "moodle-handouts.zip", student_folders(release)
    with replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        for student in (student for student in roster.students if student.lms_id):
            files = handout_files(out / "student" / folders[student.id], release)
            for name, content in files.items():
                archive.writestr(moodle_entry(student.name, student.lms_id, name), content)
    return path


def handout_files(folder: Path, release: Release) -> dict[str, bytes]:
    """Moodle offers feedback files one at a time, so several go as one zip."""
    files = {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.rglob("*"))
        if file.is_file()
    }
    if not files:
        raise UserError(f"{folder} holds no handout. Give the whole folder that `build` wrote.")
    return {f"{release.name}.zip": zipped(files)} if len(files) > 1 else files
