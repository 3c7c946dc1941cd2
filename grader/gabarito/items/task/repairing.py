"""Pointing to the line at which one edit would mend a student's wrong function."""

import dataclasses

from msgspec.structs import replace

from gabarito.authoring import BUILT_IN
from gabarito.core.calls import Clue
from gabarito.core.errors import GraderFault
from gabarito.core.messages import say
from gabarito.core.records.result import ItemResult
from gabarito.items.task.judge import Assessment, Judge
from gabarito.items.task.public import public_part
from gabarito.items.task.standard import calls_of
from gabarito.items.work import Work
from gabarito.runtime.editing.repairs import REPAIRS
from gabarito.runtime.protocol import RunCalls
from gabarito.values.showing import as_code

_FULLY_EXPLAINED = {"none", "printed", "column", "bundled", "single_pass", "should_raise"}


def with_repair(
    result: ItemResult, judge: Judge, found: Assessment, work: Work
) -> ItemResult | None:
    """None if no such edit is found. The score stays as it is."""
    if not _is_worth_a_search(judge, found, work) or not (repair := _repair(judge, found, work)):
        return None
    if repair.kind == "edit-place" and (found.failure or work.clue_in(result.id)):
        # An error has its place already, and a clue says more.
        return None
    work.holds.note_repair(result.id, repair.kind)
    words = say(
        work.language,
        "With one small change, it would pass the public cases. {place} {advice}",
        place=work.text.place(repair.cell, repair.line),
        advice=REPAIRS[repair.kind](work.language, name=as_code(repair.name[:80])),
    )
    return replace(
        result,
        mistake=result.mistake or BUILT_IN + repair.kind,
        message=f"{result.message} {words}",
        # Code that has called a stand-in could pass on what it learnt there.
        safe_message=result.safe_message if found.stand_ins else f"{result.safe_message} {words}",
    )


def _is_worth_a_search(judge: Judge, found: Assessment, work: Work) -> bool:
    task = judge.task
    # Code that the student never wrote is run only where it can do no harm.
    if "writes" not in work.first_run.isolation:
        return False
    # The public cases must be able to tell a right function at once.
    if task.is_random or not task.public or (task.check and not task.public_check):
        return False
    # Any edit that happens to make a copy would pass, and the feedback names the real cause.
    if found.changes_arguments:
        return False
    if found.failure:
        return bool(found.failure.shapes) and not found.failure.lacked
    return found.finding.kind not in _FULLY_EXPLAINED


def _repair(judge: Judge, found: Assessment, work: Work) -> Clue | None:
    """The worker names its edit before it sees the hidden cases, which must then confirm it."""
    task = judge.task
    search = dataclasses.replace(calls_of(task, task.public), repair_by=public_part(task))
    groups = {"search": search}, {"proof": calls_of(task, task.hidden)}
    batches = [RunCalls(group, found.stand_ins) for group in groups]
    attempts = work.run_calls(batches, work.first_run.endless).attempts
    repair = attempts["search"][0].repair if attempts.get("search") else None
    if not repair or repair.kind not in REPAIRS or "proof" not in attempts:
        return None
    try:
        proof = judge.judge(attempts["proof"])
    except GraderFault:
        # The author's check failed on what the edit returned, which is no answer of the student's.
        return None
    return repair if proof.credit > found.credit else None
