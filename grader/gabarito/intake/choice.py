"""Which of one student's files counts."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from gabarito.core.messages import Message, listing, phrase
from gabarito.core.records.submission import Cell, Submission
from gabarito.intake import wording
from gabarito.intake.contents import Completeness, Typed, completeness, typed_identity
from gabarito.intake.dialect import Owner
from gabarito.intake.notebooks import is_script
from gabarito.intake.unpack import File

_OTTER_TIME = re.compile(r"_(\d{4}_\d\d_\d\dT\d\d_\d\d_\d\d)[_\d]*\.zip")
_COMPARED_WITH = 20


@dataclass(frozen=True, eq=False)
class Upload:
    file: File
    belongs: bool = False
    """Whether it looks like this assignment."""
    owner: Owner | None = None
    files: tuple[tuple[str, bytes], ...] = ()
    """As in `Submission`."""

    @cached_property
    def typed(self) -> Typed:
        return typed_identity(self.file.cells)

    @cached_property
    def completeness(self) -> Completeness:
        return completeness(self.file.cells)

    @property
    def readable(self) -> bool:
        return self.file.problem is None

    @property
    def is_checkpoint(self) -> bool:
        return ".ipynb_checkpoints" in self.file.parts

    @property
    def is_work(self) -> bool:
        """Whether it was meant as a notebook, readable or not. A helper module was not."""
        if self.readable:
            is_module = is_script(self.file.parts[-1]) and len(self.file.cells) == 1
            return not is_module or any(self.typed)
        is_refused_zip = self.file.suffix == ".zip" and "data" not in self.file.parts[-2:-1]
        return ".ipynb" in self.file.parts[-1].lower() or is_refused_zip

    @property
    def exported_at(self) -> str:
        return max(_OTTER_TIME.findall(self.file.source), default="")


def only_started(uploads: Sequence[Upload]) -> set[Upload]:
    """Those that are the handout, or an early copy of another of them."""
    fullest = sorted(uploads, key=_fullness, reverse=True)[:_COMPARED_WITH]
    return {one for one in uploads if any(_is_start_of(one, other) for other in fullest)}


def _is_start_of(one: Upload, other: Upload) -> bool:
    """Whether `one` has more blanks than `other`, and either no work or no name of its own."""
    mine, theirs = one.completeness, other.completeness
    if mine.blanks <= theirs.blanks or not other.readable:
        return False
    return mine.work <= theirs.work or (not any(one.typed) and bool(theirs.work - mine.work))


def _fullness(upload: Upload) -> tuple[int, bool, int]:
    done = len(upload.completeness.work) - upload.completeness.blanks
    return done, any(upload.typed), sum(len(cell.source) for cell in upload.file.cells)


def choose(uploads: Sequence[Upload]) -> tuple[Upload, Message]:
    """The one that counts, and the rule that settled it."""
    left = list(uploads)

    def settles(merit: Callable[[Upload], object]) -> bool:
        """Keep only the best by this measure, and say whether just one is left."""
        merits: list = [merit(upload) for upload in left]
        best = max(merits)
        left[:] = [upload for upload, value in zip(left, merits, strict=True) if value == best]
        return len(left) == 1

    if settles(lambda upload: upload.readable):
        return left[0], phrase("it is the only one that can be read")
    if not left[0].readable:
        settles(lambda upload: (upload.is_work, upload.file.problem == wording.PDF))
        return left[0], phrase("none can be read")
    if settles(lambda upload: upload.belongs):
        return left[0], phrase("it is the only one that looks like this assignment")
    if settles(lambda upload: not upload.is_checkpoint):
        return left[0], phrase("the rest are checkpoints")
    started = only_started(left)
    if settles(lambda upload: upload not in started):
        return left[0], phrase("the rest are the handout or less complete copies")
    if settles(lambda upload: upload.is_work):
        return left[0], phrase("it is the only notebook")
    if settles(lambda upload: upload.owner.sequence if upload.owner else 0):
        return left[0], phrase("it is the latest upload")
    if all(upload.exported_at for upload in left) and settles(lambda upload: upload.exported_at):
        return left[0], phrase("it is the latest otter export")
    if len({(_without_outputs(upload.file.cells), upload.files) for upload in left}) == 1:
        return left[0], phrase("they are identical")
    settles(lambda upload: (not is_script(upload.file.parts[-1]), _fullness(upload)))
    return left[0], phrase(
        "nothing shows which is newer, so the fullest notebook was taken; check it"
    )


def also_sent(chosen: Upload, uploads: Sequence[Upload]) -> list[Upload]:
    """The student's other notebooks, which a TA should hear of."""
    return [one for one in uploads if one is not chosen and one.is_work and not one.is_checkpoint]


def also_sent_notice(others: Sequence[Upload], rule: Message) -> Message:
    files = listing(other.file.source for other in others)
    return phrase("Also sent {files}. This file counts: {rule}.", files=files, rule=rule)


def as_submission(upload: Upload, beside: Sequence[Upload] = ()) -> Submission:
    """It does not yet say whose it is. `beside` are the files that came with it."""
    file = upload.file
    # Whoever marks by hand what cannot be graded reads all that was sent.
    sent = () if upload.belongs else (upload, *beside)
    checksums = sorted({one.file.checksum() for one in sent})
    return Submission(
        source=file.source,
        student="",
        cells=file.cells,
        files=upload.files,
        group=upload.owner.group if upload.owner else "",
        late=upload.owner.late if upload.owner else None,
        status="unreadable" if file.problem else "readable",
        problem=file.problem,
        file_checksums=" ".join(map(str, checksums)),
    )


def _without_outputs(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    return tuple(
        Cell(cell.kind, cell.source, cell.attachments * (cell.kind != "code")) for cell in cells
    )
