"""From a notebook, a folder or an LMS's zip to a submission for every student."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from gabarito.records.submission import Cell, Submission
from gabarito.selfcheck.phrase import Language

from . import wording
from .choice import Upload, choose
from .identity import Entry, identify, listing
from .loose import is_selfcheck, loose_submissions
from .owners import find_owners
from .roster import Roster
from .spelling import id_key
from .unpack import File, unpack


def collect(
    path: Path,
    language: Language,
    *,
    roster: Roster | None = None,
    belongs: Callable[[tuple[Cell, ...]], bool] = lambda cells: True,
    ignore: Sequence[Path] = (),
) -> list[Submission]:
    """Sorted by student, each of whom has exactly one submission that is not superseded.

    `belongs` says whether cells look like this assignment. `ignore` has paths to leave out.
    """
    files = unpack(path, ignore)
    owners = find_owners(files)
    owned, loose = defaultdict(list), []
    for file in files:
        if is_selfcheck(file):
            file = File(file.parts, problem=wording.NOT_A_NOTEBOOK)
        fits = file.problem is None and belongs(file.cells)
        for owner in owners[file.parts]:
            owned[owner.lms, owner.key].append(Upload(file, fits, owner))
        if not owners[file.parts]:
            loose.append(Upload(file, fits))
    if _only_looks_like_canvas(list(owned.values())):
        loose += [Upload(upload.file, upload.belongs) for upload in owned.popitem()[1]]
    entries = [_owned_entry(uploads, language) for uploads in owned.values()]
    entries += [_loose_entry(*found, language) for found in loose_submissions(loose)]
    return identify(entries, roster, language)


def _only_looks_like_canvas(groups: list[list[Upload]]) -> bool:
    """Names such as `ols_2026_20231234_ana` would make a whole class one Canvas user."""
    if len(groups) != 1 or not (owner := groups[0][0].owner) or owner.lms != "Canvas":
        return False
    typed = {id_key(upload.typed.id or upload.typed.name) for upload in groups[0]}
    return len(typed - {""}) > 1


def _submission(upload: Upload, language: Language) -> Submission:
    file = upload.file
    return Submission(
        source=file.source,
        student="",
        cells=file.cells,
        late=bool(upload.owner and upload.owner.late),
        status="unreadable" if file.problem else "readable",
        problem=file.problem(language) if file.problem else "",
    )


def _entry(upload: Upload, language: Language) -> Entry:
    file = upload.file
    entry = Entry(
        _submission(upload, language),
        upload.typed,
        fallback=file.source[: len(file.source) - len(file.suffix)],
        upload=upload,
    )
    if upload.is_checkpoint and upload.readable:
        entry.flags.append("This is Jupyter's checkpoint, which may be older than the real work.")
    return entry


def _owned_entry(uploads: list[Upload], language: Language) -> Entry:
    chosen, rule = choose(uploads)
    entry = _entry(chosen, language)
    others = [one for one in uploads if one is not chosen and one.is_work and not one.is_checkpoint]
    if others:
        sources = listing(other.file.source for other in others)
        entry.flags.append(f"Also sent {sources}. This file counts: {rule}.")
    reason = wording.SUPERSEDED(language, source=chosen.file.source)
    for other in others:
        submission = _submission(other, language)
        problem = f"{submission.problem} {reason}".strip()
        entry.superseded.append(replace(submission, status="superseded", problem=problem))
    return entry


def _loose_entry(upload: Upload, beside: list[Upload], language: Language) -> Entry:
    entry = _entry(upload, language)
    if beside:
        sources = listing(other.file.source for other in beside)
        entry.flags.append(f"Taken as this student's too, and not graded: {sources}.")
    return entry
