"""Trying a correction on a graded class, and applying it."""

import dataclasses
from collections.abc import Callable
from pathlib import Path

from gabarito.classroom.assess import assess
from gabarito.classroom.changes import changes
from gabarito.classroom.grade import grader_for
from gabarito.classroom.inputs import read_inputs
from gabarito.classroom.publish import publish
from gabarito.core.errors import UserError
from gabarito.core.records.result import counted
from gabarito.gradebook.earlier import read_earlier
from gabarito.gradebook.job import Job, identity_of
from gabarito.intake.spelling import tidy
from gabarito.release.stored import StoredRelease


def remembered_job(out: Path, stored: StoredRelease) -> Job:
    if not (run := read_earlier(out).run):
        raise UserError(f"{out} holds no results. Give the folder that `gabarito grade` wrote.")
    if run.release != identity_of(stored.release):
        raise UserError(f"{out} holds the results of another release: {run.job.release}.")
    return dataclasses.replace(run.job, release=stored.private, out=out, match_environments=False)


def regrade(
    job: Job,
    stored: StoredRelease,
    proposed: StoredRelease,
    save_correction: Callable[[], None] | None,
) -> list[str]:
    """A line for each student whose result under `proposed` differs from that in the job's folder.

    The folder is rewritten only if `save_correction` is given, and after that has been called.
    """
    with grader_for(job, proposed) as grader:
        inputs = read_inputs(job, grader, stored)
        assessed = assess(job, grader, inputs)
        if save_correction:
            save_correction()
            publish(job, proposed, inputs, assessed)
    return list(map(tidy, changes(inputs.earlier, counted(assessed.results))))
