"""Trying a correction on a graded class, and applying it."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from gabarito.classroom.assess import assess
from gabarito.classroom.grade import grader_for
from gabarito.classroom.inputs import read_inputs
from gabarito.classroom.publish import publish
from gabarito.core.errors import UserError
from gabarito.core.records.result import ItemResult, Result, counted, who
from gabarito.gradebook.earlier import read_earlier
from gabarito.gradebook.job import Job, identity_of
from gabarito.intake.spelling import tidy
from gabarito.release.stored import StoredRelease


def remembered_job(out: Path, stored: StoredRelease) -> Job:
    if not (run := read_earlier(out).run):
        raise UserError(f"{out} holds no results. Give the folder that `gabarito grade` wrote.")
    if run.release != identity_of(stored.release):
        raise UserError(f"{out} holds the results of another release: {run.job.release}.")
    return dataclasses.replace(run.job, release=stored.private, out=out)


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
    return list(map(tidy, _changes(inputs.earlier, counted(assessed.results))))


def _changes(earlier: Mapping[str, Result], results: Sequence[Result]) -> Iterator[str]:
    for result in results:
        if not (old := earlier.get(result.student)):
            yield f"{who(result)}: new since the last run, {_total(result)}"
            continue
        before = {item.id: item for item in old.items}
        reasons = [
            f"{item.id} {_mark(was)} -> {_mark(item)}"
            + (f", answered {item.given[:40]}" if item.given else "")
            for item in result.items
            if (was := before.get(item.id))
            and (was.score, was.max_score) != (item.score, item.max_score)
        ]
        if old.digest != result.digest:
            reasons.append("the submission has changed since the last run")
        if old.penalty != result.penalty:
            reasons.append(f"late penalty {old.penalty:g} -> {result.penalty:g}")
        if reasons or _total(old) != _total(result):
            why = "; ".join(reasons) or "a total given by hand"
            yield f"{who(result)}: {_total(old)} -> {_total(result)}: {why}"
    for student in earlier.keys() - {result.student for result in results}:
        yield f"{who(earlier[student])}: no longer among the submissions"


def _total(result: Result) -> str:
    if result.score is None:
        return result.status
    return f"{result.score:g}/{result.max_score:g}" + f" {result.status}" * (
        result.status != "graded"
    )


def _mark(item: ItemResult) -> str:
    outcome = item.outcome.replace("_", " ")
    return outcome if item.score is None else f"{item.score:g}/{item.max_score:g} ({outcome})"
