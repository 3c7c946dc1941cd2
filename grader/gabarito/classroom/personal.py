"""A release with one variant for each student, graded with any list of that class, or none."""

from collections import defaultdict
from collections.abc import Sequence

from gabarito.core.messages import Message, listing, phrase
from gabarito.core.records.release import Release
from gabarito.core.records.result import Result, with_notices
from gabarito.intake.roster import Roster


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
    notices = {
        variant: phrase(
            "One student's variant, {variant}, was handed in by {students}.",
            variant=variant,
            students=listing(students),
        )
        for variant, students in holders.items()
        if variant and len(students) > 1
    }
    return [
        with_notices(result, notices[result.variant]) if result.variant in notices else result
        for result in results
    ]


def unowned_notice(
    release: Release, results: Sequence[Result], labels: dict[str, str]
) -> list[Message]:
    drawn = set(release.variants.values())
    unknown = [
        result
        for result in results
        if result.items
        and drawn.isdisjoint({result.student, result.student_id, labels.get(result.student)})
    ]
    if not unknown:
        return []
    notice = phrase(
        "This release has a variant for each student, named like {label}, and {number} "
        "submission(s) match none of those names. Each was graded by the variant that it shows. "
        "To check that it is the student's own, give the --roster that `build` had.",
        label=min(drawn),
        number=len(unknown),
    )
    return [notice]
