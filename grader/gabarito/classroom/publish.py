"""Writing a class's files. All are drafted first, so that a failure leaves the earlier ones."""

import shutil
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from gabarito.classroom.assess import Assessed
from gabarito.classroom.feedback_files import write_feedback
from gabarito.classroom.inputs import Inputs
from gabarito.classroom.outputs import outputs, tables
from gabarito.core.csv_files import csv_file
from gabarito.core.errors import UserError
from gabarito.core.messages import Message, listing, phrase
from gabarito.core.records.result import Result, counted
from gabarito.gradebook import files
from gabarito.gradebook.earlier import FORMAT_1_MEMORY
from gabarito.gradebook.job import Job, checksum, identity_of
from gabarito.gradebook.marks_file import add_rows, wanted_marks
from gabarito.gradebook.senders_file import read_overrules, senders_file
from gabarito.gradebook.store import ClassStore, LastRun
from gabarito.platforms.nbgrader.grades import nbgrader_rows
from gabarito.platforms.otter.final_grades import otter_rows
from gabarito.platforms.registry import lms_named
from gabarito.platforms.shared.gradebook import comment_on, fill, gradebook_csv
from gabarito.release.stored import StoredRelease
from gabarito.reports.class_report import class_report
from gabarito.reports.marking import marking_page, written_answers
from gabarito.reports.tables import grade_rows, results_file
from gabarito.reports.workbook import workbook

_DRAFT = ".draft"


def publish(job: Job, stored: StoredRelease, inputs: Inputs, assessed: Assessed) -> list[Message]:
    """Returns why the earlier tables were set aside, if they were."""
    draft, results = job.out / _DRAFT, assessed.results
    shutil.rmtree(draft, ignore_errors=True)
    try:
        (draft / files.FEEDBACK).mkdir(parents=True)
        unsent = write_feedback(draft, stored, inputs.submissions, counted(results), job.feedback)
        run = _write_tables(draft, job, stored, inputs, assessed)
        run = replace(run, notices=(*run.notices, *unsent), changes_read=inputs.changes_read)
        _write_staff_files(draft, job, stored, inputs, assessed)
        if losses := _losses(job, stored, inputs, results):
            kept = phrase("The earlier tables are in {folder}.", folder=str(_set_aside(job.out)))
            run = replace(run, notices=(*losses, kept, *run.notices))
        ClassStore(job.out).save_run(run, assessed.graded, assessed.marks, inputs.submissions)
        _swap(draft, job.out)
        (job.out / FORMAT_1_MEMORY).unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            f"Could not write to {job.out}: {error}. Free some disk space, or close any file of "
            "that folder that is open, and grade again, which resumes."
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return losses


def _write_tables(
    draft: Path, job: Job, stored: StoredRelease, inputs: Inputs, assessed: Assessed
) -> LastRun:
    release, results = stored.release, assessed.results
    notices, outline = list(assessed.notices), ""
    contents = {
        files.RESULTS: results_file(results),
        files.GRADES: csv_file(grade_rows(release, results)),
        files.OTTER_GRADES: csv_file(otter_rows(release, results)),
        files.WORKBOOK: workbook(release, results),
    }
    if release.existing and release.existing.tool == "nbgrader":
        rows = nbgrader_rows(release, results, inputs.submissions)
        contents[files.NBGRADER_GRADES] = csv_file(rows)
    if (book := inputs.gradebook) and (lms := lms_named(book.roster.lms)):
        filled = fill(book, inputs.roster, results, partial(comment_on, stored, job.feedback))
        notices += lms.prepare_upload(book, filled.rows, job.out / lms.gradebook_file)
        contents[lms.gradebook_file], outline = gradebook_csv(book, filled.rows), filled.outline
        notices += filled.notices
    for name, content in contents.items():
        (draft / name).write_bytes(content)
    checksums = {name: checksum(content) for name, content in contents.items()}
    return LastRun(job, identity_of(release), checksums, tuple(notices), outline, release.language)


def _write_staff_files(
    draft: Path, job: Job, stored: StoredRelease, inputs: Inputs, assessed: Assessed
) -> None:
    release, results, language = stored.release, assessed.results, stored.release.language
    (draft / files.REPORT).write_bytes(class_report(stored, results).encode())
    written = written_answers(stored, results)
    wanted = wanted_marks(results, [(one.result, one.item) for one in written], language)
    rows = add_rows(job.out / files.MARKS, wanted, inputs.mark_rows, assessed.marks, language)
    if written:
        (draft / files.MARKING).write_bytes(marking_page(release, written, rows).encode())
    if not job.is_on_paper:
        # Read again, since it may have been saved while the class was being graded.
        overrules = read_overrules(job.out / files.SENDERS)
        (draft / files.SENDERS).write_bytes(senders_file(inputs.submissions, overrules, language))


def _losses(
    job: Job, stored: StoredRelease, inputs: Inputs, results: Sequence[Result]
) -> list[Message]:
    """What the folder holds that this run would not write again."""
    last_run, losses = inputs.last_run, []
    edited = [
        name
        for name in tables()
        if (job.out / name).exists()
        and checksum((job.out / name).read_bytes())
        != (last_run.tables.get(name) if last_run else "")
    ]
    if edited:
        losses.append(
            phrase(
                "Somebody changed {files}, but only marks.csv and senders.csv are read.",
                files=listing(edited),
            )
        )
    if not last_run:
        return losses
    if last_run.release != identity_of(stored.release):
        return [
            *losses,
            phrase("{folder} held the results of another release.", folder=str(job.out)),
        ]
    if dropped := sorted(last_run.job.inputs.keys() - job.inputs.keys()):
        options = ", ".join(f"--{name.replace('_', '-')}" for name in dropped)
        losses.append(phrase("Unlike the last run, this one has no {options}.", options=options))
    present = [result for result in results if result.source]
    students, sources = {r.student for r in present}, {r.source for r in present}
    gone = [
        result.student
        for result in inputs.earlier.values()
        if result.source and result.student not in students and result.source not in sources
    ]
    if gone:
        losses.append(
            phrase(
                "{number} graded in the last run are not in this one: {names}.",
                number=len(gone),
                names=listing(gone),
            )
        )
    return losses


def _set_aside(out: Path) -> Path:
    folder = next(path for n in count(1) if not (path := out / "earlier" / str(n)).exists())
    folder.mkdir(parents=True)
    for name in tables():
        if (out / name).exists():
            shutil.copy2(out / name, folder / name)
    return folder


def _swap(draft: Path, out: Path) -> None:
    """This only renames files, so it needs no free space.

    Feedback goes first, so that a failure cannot leave full pages where safe ones were asked for.
    """
    pages, new = out / files.FEEDBACK, draft / files.FEEDBACK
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
    if (draft / files.SENDERS).exists():
        (draft / files.SENDERS).replace(out / files.SENDERS)
    for name in reversed(outputs()):
        if (draft / name).exists():
            (draft / name).replace(out / name)
        else:
            (out / name).unlink(missing_ok=True)
