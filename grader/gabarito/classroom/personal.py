"""A release with one variant for each student, graded with any list of that class, or none."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from gabarito.intake.identity import listing
from gabarito.intake.roster import Roster
from gabarito.records.release import Release
from gabarito.records.result import Result


def labels_by_student(release: Release, roster: Roster) -> dict[str, str]:
    """A label may be an e-mail, say, where this roster calls the student by a number."""
    found = defaultdict(list)
    for label in release.variants.values() if release.personal else ():
        if len(students := roster.with_id(label) or roster.with_name(label)) == 1:
            found[students[0].id].append(label)
    return {student: labels[0] for student, labels in found.items() if len(labels) == 1}


def flag_shared_variants(results: Sequence[Result]) -> list[Result]:
    holders = defaultdict(list)
    for result in results:
        holders[result.variant].append(result.student)
    flags = {
        variant: f"One student's variant, {variant}, was handed in by {listing(students)}."
        for variant, students in holders.items()
        if variant and len(students) > 1
    }
    return [
        replace(result, flags=(*result.flags, flags[result.variant]))
        if result.variant in flags
        else result
        for result in results
    ]


def unowned_notice(
    release: Release, results: Sequence[Result], labels: dict[str, str]
) -> list[str]:
    drawn = set(release.variants.values())
    unknown = [
        result
        for result in results
        if result.items
        and drawn.isdisjoint({result.student, result.student_id, labels.get(result.student)})
    ]
    if not unknown:
        return []
    return [
        f"This release has a variant for each student, named like {min(drawn)}, and "
        f"{len(unknown)} submission(s) match none of those names. Each was graded by the variant "
        "that it shows. To check that it is the student's own, give the --roster that `build` had."
    ]
