"""Before an otter or nbgrader assignment is graded, it is read into the class's own folder."""

from contextlib import AbstractContextManager, closing, nullcontext, suppress
from pathlib import Path

from gabarito.classroom.grade import check_paths
from gabarito.classroom.sent_files import sent_files
from gabarito.core.errors import UserError
from gabarito.core.messages import Language
from gabarito.core.records.existing import Existing
from gabarito.gradebook import files
from gabarito.gradebook.job import Job
from gabarito.grading.run_cache import RunCache
from gabarito.intake.unpack import File
from gabarito.platforms.moodle.site.files import with_pulled_files
from gabarito.platforms.shared.importing import VARIANT, Imported, files_in, write_release
from gabarito.release.stored import StoredRelease


def import_assignment(
    job: Job, language: Language | None, more_files: Path | None, *, tests_only: bool
) -> tuple[Existing, list[File]]:
    """Write `job.release` from `job.read_from`. `more_files` go beside the notebook too.

    otter's zip holds no notebook, so the class's files are read too, and are given back.
    """
    assert job.read_from
    check_paths(job)
    if job.is_on_paper:
        raise UserError(f"{job.submissions} is a table. Give notebooks, a folder or a zip.")
    if job.out.resolve().is_relative_to(job.read_from.resolve()):
        raise UserError(f"{job.out} is inside the assignment. Choose another --out.")
    earlier = _earlier(job.release)
    sent = (
        []
        if job.read_from.is_dir()
        else sent_files(with_pulled_files(job), job.release / "private")
    )
    with _read(job.read_from, sent, earlier) as imported:
        if more_files:
            imported = imported._replace(files={**imported.files, **files_in(more_files)})
        if tests_only:
            tests = [question for question in imported.questions if question.form != "written"]
            imported = imported._replace(questions=tests)
        job.out.mkdir(parents=True, exist_ok=True, mode=0o700)
        # The cache's lock keeps this from changing the release under another run.
        with closing(RunCache(job.out / files.RUN_CACHE)):
            spoken = language or (earlier.release.language if earlier else "en")
            write_release(imported, job.release, spoken)
    return imported.existing, sent


def _earlier(folder: Path) -> StoredRelease | None:
    """What the last run read, without its corrections."""
    stored = None
    with suppress(UserError):
        stored = StoredRelease(folder, corrections=())
    is_ours = stored.release.existing if stored else not folder.exists() or _is_half_written(folder)
    if not is_ours:
        raise UserError(f"{folder} would be written over. Move it, or choose another --out.")
    return stored


def _is_half_written(folder: Path) -> bool:
    return [path.name for path in folder.iterdir()] in ([], ["private"])


def _read(
    assignment: Path, sent: list[File], earlier: StoredRelease | None
) -> AbstractContextManager[Imported]:
    if assignment.is_dir():
        from gabarito.platforms.nbgrader.importing import read_source

        return nullcontext(read_source(assignment))
    from gabarito.platforms.otter.importing import read_zip

    notebooks = [file.cells for file in sent if len(file.cells) > 1]
    if not earlier:
        return read_zip(assignment, notebooks, None, ())
    known = earlier.variant(VARIANT).questions
    return read_zip(assignment, notebooks, earlier.release.existing, known)
