"""Grading a whole class.

Most imports here are late, so that they happen while the sandbox warms up.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from gabarito.core.errors import UserError
from gabarito.gradebook import files
from gabarito.gradebook.job import Job
from gabarito.grading.grader import Grader
from gabarito.grading.run_cache import RunCache
from gabarito.platforms.moodle.site.files import with_pulled_files
from gabarito.release.stored import StoredRelease

if TYPE_CHECKING:
    from gabarito.intake.unpack import File


def grade_class(job: Job, sent: "list[File] | None" = None) -> None:
    """`sent` has the submissions' files, if they have been read already."""
    job = with_pulled_files(job)
    stored = StoredRelease(job.release)
    with grader_for(job, stored) as grader:
        from gabarito.classroom.unchanged import RunState

        state = RunState(job, grader)
        if state.is_as_last_time():
            return
        from gabarito.classroom.assess import assess
        from gabarito.classroom.changes import about_moved_scores
        from gabarito.classroom.inputs import read_inputs
        from gabarito.classroom.publish import publish
        from gabarito.reports.pages import compile_templates

        inputs = read_inputs(job, grader, stored, sent)
        grader.prepare()
        # The pages are written last, but the sandbox may still be warming up now.
        compile_templates(stored.release.language)
        assessed = assess(job, grader, inputs)
        moved = about_moved_scores(inputs.earlier, assessed.results)
        assessed.notices.extend(moved)
        losses = publish(job, stored, inputs, assessed)
        # What was said about the run before this one must not be said again after the next.
        # Files that were read before their stamps were taken may have changed in between.
        if not (moved or losses or sent):
            state.remember(inputs, assessed.results)


@contextmanager
def grader_for(job: Job, stored: StoredRelease) -> Iterator[Grader]:
    """While it is open, no other run can use the job's folder."""
    if job.out.resolve().is_relative_to(stored.private.parent / "student"):
        raise UserError(f"{job.out} is in the folder that students get. Choose another --out.")
    check_paths(job)
    job.out.mkdir(parents=True, exist_ok=True, mode=0o700)
    secrets = [job.out, *job.inputs.values(), *filter(None, [job.read_from])]
    with (
        closing(RunCache(job.out / files.RUN_CACHE)) as cache,
        _kind_of_grader(stored)(stored, job.settings, secrets, cache) as grader,
    ):
        # A rerun may well find every run in the cache, and so need no sandbox.
        if not (job.out / files.RESULTS).exists() and not job.is_on_paper:
            grader.sandbox()
        yield grader


def _kind_of_grader(stored: StoredRelease) -> type[Grader]:
    if not stored.release.existing:
        return Grader
    from gabarito.grading.existing.grader import ExistingGrader

    return ExistingGrader


def check_paths(job: Job) -> None:
    out = job.out.resolve()
    if out.is_file():
        raise UserError(f"{job.out} is a file. Give --out a folder.")
    if out == job.submissions.resolve():
        raise UserError(f"{job.out} holds the submissions. Give --out a folder of its own.")
    for path in job.inputs.values():
        if not path.exists():
            raise UserError(f"{path} is not there. Put it back, or grade again with its new path.")
