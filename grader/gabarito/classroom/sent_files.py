"""Reading the files that a class handed in."""

from pathlib import Path

from gabarito.gradebook.job import Job
from gabarito.intake.collect import files_to_collect
from gabarito.intake.layout import Layout
from gabarito.intake.unpack import File
from gabarito.platforms.registry import lmses


def sent_files(job: Job, private: Path, layout: Layout | None = None) -> list[File]:
    """Without the job's own files, which may lie among them. `private` is the release's."""
    ours = [job.out, private, private.parent / "student", *job.inputs.values()]
    ours += filter(None, [job.read_from])
    ignore = [path for path in ours if not job.submissions.resolve().is_relative_to(path.resolve())]
    return files_to_collect(job.submissions, lmses(), ignore, layout)
