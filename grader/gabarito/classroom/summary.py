"""What the terminal says after grading."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from gabarito.core.messages import ENGLISH, listing, long_listing
from gabarito.core.records.result import Result, counted, final_score, who
from gabarito.gradebook import files
from gabarito.gradebook.job import Job
from gabarito.gradebook.store import LastRun
from gabarito.intake.spelling import tidy
from gabarito.platforms.registry import lmses
from gabarito.release.stored import StoredRelease
from gabarito.sandbox.sandbox import GUARANTEES

_FLAGS = 3
_REMEDIES = {
    "grader_fault": "the fault is not the student's, and the report names it",
    "pending": "give the marks that are due",
    "unreadable": "get the notebook, or give a total",
    "wrong_assignment": "get the right notebook, or give a total",
    "missing": "for a zero, give a total",
}
_EXPOSURES = {
    "secrets": "read the keys",
    "writes": "write outside its folder",
    "network": "use the network",
    "signals": "signal other processes",
    "processes": "start processes",
}


def summary(job: Job, run: LastRun, results: Sequence[Result]) -> str:
    """In English, as all of the command line is."""
    results, outline = counted(results), run.gradebook
    notices = [notice(ENGLISH) for notice in run.notices]
    lines = [_counts(results)]
    if needs := [*_unsettled(results, bool(outline)), *notices, *_flags(results)]:
        # Names and flags quote students, who must not get to control the terminal.
        lines += ["", "Needs a person:", *(f"  - {tidy(need)}" for need in needs)]
        desk = shlex.join(["gabarito", "mark", str(job.out)])
        lines.append(f"Settle these in a browser with `{desk}`, or in {files.MARKS}.")
    lines += ["", *_isolation(job, results), *_level(job, results, bool(outline)), ""]
    return "\n".join([*lines, *_files(job, outline)])


def _counts(results: list[Result]) -> str:
    statuses: Counter[str] = Counter(result.status for result in results)
    counts = [f"{statuses[s]} {s.replace('_', ' ')}" for s in ("graded", *_REMEDIES) if statuses[s]]
    line = f"{len(results)} student(s): {', '.join(counts)}."
    if shares := [
        s / r.max_score for r in results if r.max_score and (s := final_score(r)) is not None
    ]:
        line += f" Mean of the graded: {sum(shares) / len(shares):.0%}."
    if late := sum(bool(result.penalty) for result in results):
        line += f" {late} lost points for lateness."
    return line


def _unsettled(results: list[Result], has_gradebook: bool) -> Iterator[str]:
    empty = ", left empty in the gradebook" if has_gradebook else ""
    for status, remedy in _REMEDIES.items():
        if found := [who(result) for result in results if result.status == status]:
            people = long_listing(found)(ENGLISH)
            yield f"{len(found)} {status.replace('_', ' ')}{empty} ({remedy}): {people}."


def _flags(results: list[Result]) -> Iterator[str]:
    people = defaultdict(list)
    for result in results:
        for flag in result.flags:
            people[flag].append(who(result))
    for flag, found in list(people.items())[:_FLAGS]:
        yield f"{listing(found, 2)(ENGLISH)}: {flag[:300]}"
    if len(people) > _FLAGS:
        yield f"{len(people) - _FLAGS} more flag(s): see {files.REPORT}."


def _isolation(job: Job, results: list[Result]) -> Iterator[str]:
    if job.settings.trust_submissions:
        yield "Isolation: none, because of --trust-submissions."
        return
    # No code runs unless the secrets are safe, so a result with no guarantee ran none.
    held = {result.isolation for result in results if result.isolation}
    if failed := [name for name in GUARANTEES if any(name not in some for some in held)]:
        could = ", ".join(_EXPOSURES.get(name, name) for name in failed)
        yield f"Isolation was partial on this machine: students' code could {could}."


def _level(job: Job, results: list[Result], has_gradebook: bool) -> Iterator[str]:
    if job.feedback == "full":
        yield "Feedback is full, with keys and solutions. Before the deadline: --feedback safe."
        return
    yield "Feedback is safe to hand out before the deadline. After it, use --feedback full."
    if has_gradebook:
        tasks = {task.id for task in StoredRelease(job.release).release.tasks}
        if any(item.id not in tasks for result in results for item in result.items):
            yield "The gradebook is not: totals give away answers. Upload it after the deadline."


def _files(job: Job, outline: str) -> list[str]:
    purposes = {
        files.REPORT: "the class report: start here",
        files.WORKBOOK: "every mark",
        files.NBGRADER_GRADES: "as `nbgrader export` writes it",
        files.MARKING: f"written answers, to mark in {files.MARKS}",
        files.SENDERS: "whose each file is, which you can overrule",
        **{lms.gradebook_file: f"upload to {lms.name}: {outline}" for lms in lmses()},
        **{lms.feedback_zip: f"upload to {lms.name} as feedback files" for lms in lmses()},
        files.FEEDBACK: "a page for each student",
    }
    if job.read_from and job.read_from.suffix.lower() == ".zip":
        purposes[files.OTTER_GRADES] = "as `otter grade` writes it"
    found = {
        name: purpose for name, purpose in purposes.items() if name and (job.out / name).exists()
    }
    return [f"In {job.out}:", *(f"  {name:<21} {tidy(purpose)}" for name, purpose in found.items())]
