"""nbgrader's `submitted/STUDENT/NAME/`, and submissions of several notebooks."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from functools import cache
from pathlib import PurePosixPath
from zoneinfo import ZoneInfo, available_timezones

from gabarito.core.existing_cells import likeness
from gabarito.core.records.existing import Existing
from gabarito.core.records.submission import Cell, Labels
from gabarito.intake.choice import Upload, choose
from gabarito.intake.dialect import Owner
from gabarito.intake.layout import Layout
from gabarito.intake.times import read_time
from gabarito.intake.unpack import File, Parts

_SUBMITTED = "submitted"


class NbgraderLayout(Layout):
    kept_file = "timestamp.txt"

    def __init__(self, name: str, existing: Existing) -> None:
        self._name, self._notebooks = name, existing.notebooks

    def owners(
        self, files: list[File], found: dict[Parts, list[Owner]]
    ) -> dict[Parts, list[Owner]]:
        unowned = [file for file in files if not found[file.parts]]
        if (root := self._root(unowned)) is None:
            return found
        inside = {f.parts[len(root) :]: f for f in unowned if f.parts[: len(root)] == root}
        times = {
            path[0]: _time_in(file.content.decode(errors="replace"))
            for path, file in inside.items()
            if path[1:] == (self._name, self.kept_file)
        }
        owners = {parts: some for parts, some in found.items() if some}
        for (student, *rest), file in inside.items():
            if not rest and file.suffix == ".ipynb":
                owners[file.parts] = []
            # Any other folder of the student's is for another assignment.
            elif len(rest) == 1 or (rest and rest[0].casefold() == self._name.casefold()):
                time = times.get(student)
                owners[file.parts] = [
                    Owner("nbgrader", student, school_id=student, submitted_at=time)
                ]
        return owners

    def _root(self, files: list[File]) -> Parts | None:
        """The folder that has one for each student, if these files are in nbgrader's layout."""
        names = {self.kept_file, *(f"{notebook.name}.ipynb" for notebook in self._notebooks)}
        roots = {
            file.parts[:-3]
            for file in files
            if len(file.parts) > 2 and file.parts[-2] == self._name and file.parts[-1] in names
        }
        # In a whole course's folder, autograded/ has the same layout.
        return min(roots, key=lambda r: (r[-1:] != (_SUBMITTED,), len(r), r), default=None)

    def joined(self, uploads: list[Upload]) -> list[Upload]:
        if len(self._notebooks) == 1:
            return uploads
        groups = defaultdict(list)
        for upload in uploads:
            groups[upload.owner.key if upload.owner else upload.file.parts[:-1]].append(upload)
        return [upload for group in groups.values() for upload in self._joined(group)]

    def _joined(self, uploads: list[Upload]) -> list[Upload]:
        """`uploads` have one owner or, with none, one folder."""
        copies = defaultdict(list)
        for upload in (upload for upload in uploads if upload.belongs):
            copies[self._source_of(upload)].append(upload)
        others = [upload for upload in uploads if not upload.belongs]
        if not copies:
            return uploads
        if not uploads[0].owner and any(len(some) > 1 for some in copies.values()):
            # This is a class's folder, and nothing says which notebooks go together.
            alone = ({name: upload} for name, some in copies.items() for upload in some)
            return [*(self._whole(part, may_lack_some=True) for part in alone), *others]
        chosen = {name: choose(some)[0] for name, some in copies.items()}
        whole = self._whole(chosen, may_lack_some=any(upload.is_work for upload in others))
        # A spare copy is listed for the TA, and must not be taken for the submission.
        spare = (one for some in copies.values() for one in some if one not in chosen.values())
        return [whole, *(replace(upload, belongs=False) for upload in spare), *others]

    def _whole(self, parts: dict[str, Upload], *, may_lack_some: bool) -> Upload:
        """A notebook that may be among the other files gets an empty part, which is pending."""
        cells: list[Cell] = []
        for name in (notebook.name for notebook in self._notebooks):
            if name in parts or may_lack_some:
                cells.append(Cell("markdown", "", labels=Labels(notebook=name)))
                cells += parts[name].file.cells if name in parts else ()
        first = parts[min(parts)]
        return replace(first, file=first.file._replace(cells=tuple(cells)))

    def _source_of(self, upload: Upload) -> str:
        stem, cells = PurePosixPath(upload.file.parts[-1]).stem, upload.file.cells
        return max(self._notebooks, key=lambda one: (likeness(one, cells), one.name == stem)).name


def _time_in(stamp: str) -> datetime | None:
    """It ends in the name of its time zone, which is UTC unless the course chose another."""
    clock, _, zone = stamp.strip().rpartition(" ")
    if "/" in zone and zone in _zones() and (time := read_time(clock)):
        return time.replace(tzinfo=ZoneInfo(zone))
    return read_time(stamp)


_zones = cache(available_timezones)
