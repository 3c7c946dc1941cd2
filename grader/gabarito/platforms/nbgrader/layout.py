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
        folders = self._folders([file for file in files if not found[file.parts]])
        if not folders:
            return found
        depth = len(next(iter(folders)))
        owners = {}
        for parts in found:
            if owner := folders.get(parts[:depth]):
                owners[parts] = [owner]
            elif len(parts) <= depth - 1 or found[parts]:
                # Anything deeper is another assignment, or another part of the course.
                owners[parts] = found[parts]
        return {parts: found for parts, found in owners.items() if found or _is_notebook(parts)}

    def _folders(self, files: list[File]) -> dict[Parts, Owner]:
        """By the path of each student's folder for this assignment."""
        names = {self.kept_file, *(f"{notebook.name}.ipynb" for notebook in self._notebooks)}
        inside = [file for file in files if len(file.parts) > 2 and file.parts[-2] == self._name]
        if any(file.parts[-4:-3] == (_SUBMITTED,) for file in inside):
            # This is a whole course, whose autograded/ has the same layout.
            inside = [file for file in inside if file.parts[-4:-3] == (_SUBMITTED,)]
        depths = [len(file.parts) for file in inside if file.parts[-1] in names]
        times = {
            file.parts[:-1]: _time_in(file.content.decode(errors="replace"))
            for file in inside
            if file.parts[-1] == self.kept_file
        }
        folders = {file.parts[:-1] for file in inside if len(file.parts) == min(depths, default=0)}
        return {
            folder: Owner(
                "nbgrader", folder[-2], school_id=folder[-2], submitted_at=times.get(folder)
            )
            for folder in folders
        }

    def joined(self, uploads: list[Upload]) -> list[Upload]:
        if len(self._notebooks) == 1:
            return uploads
        groups = defaultdict(list)
        for upload in uploads:
            groups[upload.owner.key if upload.owner else upload.file.parts[:-1]].append(upload)
        return [upload for group in groups.values() for upload in self._joined(group)]

    def _joined(self, uploads: list[Upload]) -> list[Upload]:
        """`uploads` have one owner, or with none, one folder."""
        copies = defaultdict(list)
        for upload in (upload for upload in uploads if upload.belongs):
            copies[self._source_of(upload)].append(upload)
        is_a_class = not uploads[0].owner and any(len(some) > 1 for some in copies.values())
        if not copies or is_a_class:
            return uploads
        chosen = {name: choose(some)[0] for name, some in copies.items()}
        # A notebook that seems to be missing may be one of those that could not be read.
        has_strays = any(upload.is_work and not upload.belongs for upload in uploads)
        cells: list[Cell] = []
        for name in (notebook.name for notebook in self._notebooks):
            if name in chosen or has_strays:
                cells.append(Cell("markdown", "", labels=Labels(notebook=name)))
                cells += chosen[name].file.cells if name in chosen else ()
        first = chosen[min(chosen)]
        whole = replace(first, file=first.file._replace(cells=tuple(cells)))
        used = {upload for some in copies.values() for upload in some}
        # A spare copy is listed for the TA, and must not be taken for the submission.
        spare = (replace(upload, belongs=False) for upload in used - set(chosen.values()))
        return [
            whole,
            *sorted(spare, key=lambda one: one.file.parts),
            *(one for one in uploads if one not in used),
        ]

    def _source_of(self, upload: Upload) -> str:
        stem, cells = PurePosixPath(upload.file.parts[-1]).stem, upload.file.cells
        return max(self._notebooks, key=lambda one: (one.name == stem, likeness(one, cells))).name


def _time_in(stamp: str) -> datetime | None:
    """It ends in the name of its time zone, which is UTC unless the course chose another."""
    clock, _, zone = stamp.strip().rpartition(" ")
    if "/" in zone and zone in _zones() and (time := read_time(clock)):
        return time.replace(tzinfo=ZoneInfo(zone))
    return read_time(stamp)


_zones = cache(available_timezones)


def _is_notebook(parts: Parts) -> bool:
    return parts[-1].lower().endswith(".ipynb")
