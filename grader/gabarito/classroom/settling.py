"""Grading notebooks again, in environments that match their students' own."""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import Message, long_listing, phrase
from gabarito.core.records.result import ItemResult, Result, with_items, with_notices
from gabarito.core.saved_checks import OLDER_VERSIONS, Versions, spell_versions
from gabarito.grading.grader import Grader
from gabarito.sandbox.built_environments import (
    build_environment,
    fewest_environments,
    find_built,
    has_its_python,
    installable,
    needs_building,
)

MAX_BUILT_IN_ONE_RUN = 25

GradeSome = Callable[[Grader, Sequence[int]], list[Result]]
"""Grades the submissions at these positions."""


def settle(
    results: list[Result], grader: Grader, grade: GradeSome, *, may_install: bool
) -> list[Message]:
    """Changes `results` in place. An environment that was built before is used unasked."""
    wanted = {
        position: versions
        for position, result in enumerate(results)
        if (versions := installable(result.versions))
    }
    notices = _build_missing(list(wanted.values())) if may_install else []
    positions: dict[Path, list[int]] = defaultdict(list)
    untried = []
    for position, versions in wanted.items():
        if folder := find_built(versions):
            positions[folder].append(position)
        elif not results[position].has_pending_code:
            # Only a file with no saved outputs has versions to try while nothing in it is pending.
            untried.append(results[position].student)
    notices += [_about_lost_outputs(untried)] if untried else []
    for folder, chosen in positions.items():
        try:
            with grader.in_python(folder) as other:
                graded = grade(other, chosen)
        except UserError as error:
            notices.append(_unusable(wanted[chosen[0]], error))
            continue
        guessed = [position for position in chosen if results[position].versions == OLDER_VERSIONS]
        with grader.sure_of_versions() as sure:
            on_these = dict(zip(guessed, grade(sure, guessed) if guessed else (), strict=True))
        for position, there in zip(chosen, graded, strict=True):
            results[position] = (
                _combined_with_guess(on_these[position], there, wanted[position])
                if position in on_these
                else _combined(results[position], there, wanted[position])
            )
        is_unsettled = any(results[position].has_pending_code for position in chosen)
        if is_unsettled and not has_its_python(folder, wanted[chosen[0]]):
            notices.append(_about_other_python(wanted[chosen[0]]["python"]))
    return [notice for at, notice in enumerate(notices) if notice not in notices[:at]]


def _about_lost_outputs(students: Sequence[str]) -> Message:
    return phrase(
        "These lost points in files with no saved outputs, and may have other versions of the "
        "libraries: {students}. Grade again with --match-environments to try older ones.",
        students=long_listing(students),
    )


def _about_other_python(version: str) -> Message:
    return phrase(
        "Python {version} was not found, so its notebooks ran on another. Install it, and grade "
        "again with --match-environments.",
        version=version,
    )


def _build_missing(wanted: list[Versions]) -> list[Message]:
    missing = fewest_environments(versions for versions in wanted if needs_building(versions))
    notices = []
    for position, versions in enumerate(missing):
        if position == MAX_BUILT_IN_ONE_RUN:
            notices.append(phrase("More environments are needed. Run the same command again."))
            break
        print(f"Installing {spell_versions(versions)}", file=sys.stderr)
        try:
            build_environment(versions)
        except UserError as error:
            # One student's library that has no wheel must not hold up those who share the rest.
            for some in wanted:
                if some.items() < versions.items() and some not in missing:
                    missing.append(some)
            notices.append(_unusable(versions, error))
    return notices


def _combined(here: Result, there: Result, versions: Versions) -> Result:
    """Each item gets the better of its two results."""
    if there.status == "grader_fault":
        return here
    items = [_better(*pair) for pair in zip(here.items, there.items, strict=True)]
    settled = {item.id for item in items if item.score is not None}
    notices = [notice for notice in there.notices if notice.values.get("item") not in settled]
    notices.append(_also_run(versions))
    is_pending = here.has_pending_code and there.has_pending_code
    return with_items(replace(there, notices=tuple(notices), has_pending_code=is_pending), items)


def _combined_with_guess(here: Result, there: Result, versions: Versions) -> Result:
    """The student may well have had today's libraries, so older ones count only where they help."""
    combined = _combined(here, there, versions)
    scores = [[item.score for item in result.items] for result in (here, combined)]
    if scores[0] != scores[1]:
        return combined
    return here if there.status == "grader_fault" else with_notices(here, _also_run(versions))


def _also_run(versions: Versions) -> Message:
    return phrase("It was also run with {versions}.", versions=spell_versions(versions))


def _better(here: ItemResult, there: ItemResult) -> ItemResult:
    if here.score is None:
        return there
    return there if there.score is not None and there.score >= here.score else here


def _unusable(versions: Versions, error: UserError) -> Message:
    return phrase(
        "No notebook could be run with {versions}: {reason}",
        versions=spell_versions(versions),
        reason=str(error),
    )
