"""Writing a class's files. All are drafted first, so that a failure leaves the earlier ones."""

import shutil
import zipfile
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path

from gabarito.classroom import job as names
from gabarito.classroom.inputs import Inputs
from gabarito.classroom.job import Job, Memory, checksum, identity_of, memory_file
from gabarito.classroom.marks import slots
from gabarito.classroom.marks_file import add_slots
from gabarito.errors import UserError
from gabarito.files import file_names
from gabarito.intake.identity import listing
from gabarito.records.result import Result
from gabarito.release.store import StoredRelease
from gabarito.reports.class_report import class_report
from gabarito.reports.feedback import Level, feedback_page
from gabarito.reports.gradebook import comment_on, fill
from gabarito.reports.marking import marking_page, written_answers
from gabarito.reports.moodle import moodle_entry
from gabarito.reports.tables import counted, csv_file, grade_rows, otter_rows, results_file
from gabarito.reports.workbook import workbook

_DRAFT = ".draft"


def publish(job: Job, stored: StoredRelease, inputs: Inputs, results: Sequence[Result]) -> None:
    draft = job.out / _DRAFT
    shutil.rmtree(draft, ignore_errors=True)
    try:
        (draft / names.FEEDBACK).mkdir(parents=True)
        _write_feedback(draft, stored, counted(results), job.feedback)
        _write_tables(draft, job, stored, inputs, results)
        _swap(draft, job.out)
    except OSError as error:
        raise UserError(
            f"Could not write to {job.out}: {error}. Free some disk space, or close any file of "
            "that folder that is open, and grade again, which resumes."
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _write_feedback(
    draft: Path, stored: StoredRelease, results: list[Result], level: Level
) -> None:
    pages = file_names(result.student for result in results)
    with ExitStack() as stack:
        if any(result.lms_prefix for result in results):
            path = draft / names.FEEDBACK_ZIP
            archive = stack.enter_context(
                zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
            )
        for result in results:
            page = feedback_page(stored, result, level).encode()
            (draft / names.FEEDBACK / f"{pages[result.student]}.html").write_bytes(page)
            if result.lms_prefix:
                name = result.lms_prefix.rpartition(f"_{result.lms_id}_")[0]
                archive.writestr(moodle_entry(name, result.lms_id, "feedback.html"), page)


def _write_tables(
    draft: Path, job: Job, stored: StoredRelease, inputs: Inputs, results: Sequence[Result]
) -> None:
    release, notices, outline = stored.release, list(inputs.notices), ""
    tables = {
        names.RESULTS: results_file(results),
        "grades.csv": csv_file(grade_rows(release, results)),
        "final_grades.csv": csv_file(otter_rows(release, results)),
        names.WORKBOOK: workbook(release, results),
    }
    if book := inputs.gradebook:
        filled = fill(book, inputs.roster, results, partial(comment_on, stored, job.feedback))
        tables[names.GRADEBOOKS[book.roster.lms]], outline = filled.content, filled.outline
        notices += filled.notices
    for name, content in tables.items():
        (draft / name).write_bytes(content)
    (draft / names.REPORT).write_bytes(class_report(stored, results).encode())
    written = written_answers(stored, results)
    rows = add_slots(
        job.out / names.MARKS,
        slots(results, written),
        inputs.marks.located(inputs.entries),
        release.language,
    )
    if written:
        (draft / names.MARKING).write_bytes(marking_page(release.title, written, rows).encode())
    if losses := _losses(job, stored, inputs, results):
        notices.insert(0, f"{' '.join(losses)} The earlier tables are in {_set_aside(job.out)}.")
    checksums = {name: checksum(content) for name, content in tables.items()}
    memory = Memory(
        job, identity_of(release), inputs.marks.seen, checksums, tuple(notices), outline
    )
    (draft / names.MEMORY).write_text(memory_file(memory), encoding="utf-8")


def _losses(
    job: Job, stored: StoredRelease, inputs: Inputs, results: Sequence[Result]
) -> list[str]:
    """What the folder holds that this run would not write again."""
    memory, losses = inputs.memory, []
    edited = [
        name
        for name in names.TABLES
        if (job.out / name).exists()
        and checksum((job.out / name).read_bytes()) != (memory.tables.get(name) if memory else "")
    ]
    if edited:
        losses.append(f"Somebody changed {listing(edited)}, but only {names.MARKS} is read.")
    if not memory:
        return losses
    if memory.release != identity_of(stored.release):
        return [*losses, f"{job.out} held the results of another release."]
    if dropped := sorted(memory.job.inputs.keys() - job.inputs.keys()):
        options = " or ".join(f"--{name.replace('_', '-')}" for name in dropped)
        losses.append(f"Unlike the last run, this one has no {options}.")
    present = [result for result in results if result.source]
    students, sources = {r.student for r in present}, {r.source for r in present}
    gone = [
        result.student
        for result in inputs.earlier.values()
        if result.source and result.student not in students and result.source not in sources
    ]
    if gone:
        losses.append(f"{len(gone)} graded in the last run are not in this one: {listing(gone)}.")
    return losses


def _set_aside(out: Path) -> Path:
    folder = next(path for n in count(1) if not (path := out / "earlier" / str(n)).exists())
    folder.mkdir(parents=True)
    for name in names.TABLES:
        if (out / name).exists():
            shutil.copy2(out / name, folder / name)
    return folder


def _swap(draft: Path, out: Path) -> None:
    """Only renames, which need no space. What reaches students goes first, at its new level."""
    pages, new = out / names.FEEDBACK, draft / names.FEEDBACK
    if pages.exists() and all(path.suffix == ".html" for path in pages.iterdir()):
        pages.rename(draft / "old")
    if pages.exists():
        # It also holds somebody's own files, which must never pass through the draft.
        for page in {*pages.glob("*.html")} - {pages / page.name for page in new.iterdir()}:
            page.unlink()
        for page in list(new.iterdir()):
            page.replace(pages / page.name)
    else:
        new.rename(pages)
    for name in (*reversed(names.OUTPUTS), names.MEMORY):
        if (draft / name).exists():
            (draft / name).replace(out / name)
        else:
            (out / name).unlink(missing_ok=True)
