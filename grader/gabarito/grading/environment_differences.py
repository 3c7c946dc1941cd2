"""Failures that may come from how this machine differs from the student's, left to a person."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from gabarito.core.calls import Failure
from gabarito.core.messages import Language, Message, phrase, say
from gabarito.core.records.result import ItemResult
from gabarito.core.saved_checks import Versions, spell_versions
from gabarito.grading.library_doubts import LibraryDoubts
from gabarito.grading.own_run import OwnRun
from gabarito.grading.slips import undefined_name
from gabarito.items.failures import MAY_BE_OUR_FAULT
from gabarito.items.notebook_text import NotebookText
from gabarito.runtime.protocol import Problem
from gabarito.selfcheck.errors import common_error
from gabarito.values.showing import as_code

NOT_RUN_IN_TIME = phrase("it needs code that was not run in time. Ask for it again")
OUTPUTS_LOST = phrase(
    "This file has no saved outputs, which would show your versions of the libraries. If code that "
    "works for you fails here, hand in the `.ipynb` file with its outputs."
)
SLOW_WITH_STAND_INS = phrase(
    "it ran out of time when it was tried with right versions of the functions that it needs. "
    "Grade again with a longer --timeout"
)


def held_for_environment(
    result: ItemResult, cause: Message, language: Language
) -> tuple[ItemResult, Message]:
    """The result made pending, and what to tell the TA."""
    notice = phrase(
        "{item} is pending: {cause}, or give its mark in marks.csv.", item=result.id, cause=cause
    )
    # What went wrong is said to have happened here, since the student may never have seen it.
    there = say(language, "What happened there:")
    said = f"{MAY_BE_OUR_FAULT(language)} {there}"
    pending = replace(
        result,
        score=None,
        outcome="pending",
        mistake=None,
        message=f"{said} {result.message}",
        safe_message=f"{said} {result.safe_message}",
    )
    return pending, notice


def environment_difference(
    item: str,
    failure: Failure,
    problems: Sequence[Problem],
    notebook: NotebookText,
    own_run: OwnRun,
    has_other_versions: Callable[[], bool],
    doubts: LibraryDoubts,
) -> Message | None:
    """What to tell the TA, if the item failed for want of something that its student may have."""
    saved = own_run.check_of(item)
    lines = {problem: _code_lost(problem, notebook) for problem in problems}
    cell = next((problem.cell for problem in problems if problem.failure is failure), None)
    causes = [(failure, cell)]
    for cause, cell in causes:
        own_error = own_run.error_in(cell) if cell else saved and saved.error
        worked = saved and not saved.error
        if cause.lacked and (worked or own_error != cause.kind):
            return describe_lack(cause)
        if cause.may_be_older_habit and own_error != cause.kind:
            return phrase("it may work on an older numpy. Ask for it again")
        is_in_doubt = may_be_of_another_version(cause, was_run=own_run.was_run)
        if (
            is_in_doubt
            and own_error != cause.kind
            and (not own_run.versions or has_other_versions())
        ):
            return describe_unknown_name(cause, own_run.versions)
        if own_error != cause.kind:
            doubts.note_error(item, cause)
        # A name is missing because an earlier line failed, perhaps for want of another name.
        if name := undefined_name(cause):
            earlier = [p for p, text in lines.items() if _would_set(name, p, text)]
            causes += [(problem.failure, problem.cell) for problem in earlier]
            lines = {problem: text for problem, text in lines.items() if problem not in earlier}
    return None


def may_be_of_another_version(failure: Failure, *, was_run: bool) -> bool:
    """Code that nobody has run worked on no version, unless the library says that it once did."""
    if failure.unknown_name == "possible":
        # An error with a more particular meaning, such as that of `np.ln`, is a known mistake.
        return was_run and common_error(failure) in (None, "attribute", "keyword")
    return failure.unknown_name == "dropped"


def was_left_out(failure: Failure) -> bool:
    """Whether, in a run that was cut short, the failure may come from code that was not run."""
    return failure.kind == "out-of-total-time" or bool(undefined_name(failure))


def describe_other_outcome(versions: Versions) -> Message:
    if not versions:
        return phrase(
            "its saved outputs show that it worked for the student. Grade again with "
            "--match-environments or --python"
        )
    return phrase(
        "its saved outputs show that it worked for the student, with {versions}. Grade again with "
        "--match-environments",
        versions=as_code(spell_versions(versions)),
    )


def describe_other_versions(versions: Versions) -> Message:
    return phrase(
        "its self-check found nothing wrong with {versions}, and it loses points here on other "
        "versions. Grade again with --match-environments",
        versions=as_code(spell_versions(dict(sorted(versions.items())))),
    )


def describe_unseen(versions: Versions) -> Message:
    if not versions:
        return phrase(
            "it depends on a library whose versions may differ, and no saved output shows how it "
            "ran. Grade again with --match-environments"
        )
    return phrase(
        "no self-check shows how it ran, and its notebook had other libraries ({versions}). Grade "
        "again with --match-environments",
        versions=as_code(spell_versions(versions)),
    )


def describe_unknown_name(failure: Failure, versions: Versions) -> Message:
    error = as_code(f"{failure.kind}: {failure.text}")
    if not versions:
        return phrase(
            "it uses what another version of a library may have (`{error}`), and no saved output "
            "shows which it ran on. Grade again with --match-environments",
            error=error,
        )
    return phrase(
        "it uses what another version of a library may have (`{error}`), and it ran with "
        "{versions}. Grade again with --match-environments",
        error=error,
        versions=as_code(spell_versions(versions)),
    )


def describe_lack(failure: Failure) -> Message:
    error = as_code(f"{failure.kind}: {failure.text}")
    if failure.lacked == "library":
        return phrase(
            "it needs a module that is not here (`{error}`). Install that and grade again",
            error=error,
        )
    if failure.lacked == "memory":
        return phrase("this computer ran short of memory. Grade with more, or with fewer --jobs")
    if failure.lacked == "python":
        return phrase(
            "it may need Python 3.12 or later (`{error}`). Grade again with --python", error=error
        )
    if failure.lacked == "history":
        return phrase("it uses the output of a cell that is no longer there. Ask for it again")
    if failure.lacked == "file":
        return phrase("it needs a file that is not here (`{error}`). Ask for it again", error=error)
    return phrase(
        "it was refused a file, the network or a process (`{error}`). Ask for it again", error=error
    )


def _code_lost(problem: Problem, notebook: NotebookText) -> str:
    if problem.whole_cell:
        return notebook.code.get(problem.cell, "")
    return notebook.line(problem.cell, problem.line)


def _would_set(name: str, problem: Problem, line: str) -> bool:
    # A line that cannot be parsed has no known bindings, so its words stand for them.
    return not {name, "*"}.isdisjoint(problem.binds) or name in re.findall(r"\w+", line)
