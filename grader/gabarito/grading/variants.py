"""Which variant a submission answers. In doubt, nothing is graded against a key."""

from typing import NamedTuple

from gabarito.grading.source import variant_ids
from gabarito.records.release import Release
from gabarito.records.submission import Submission

_REMEDY = "Its answers are pending until you give its variant in marks.csv."


class Identified(NamedTuple):
    variant: str
    """If it is not `certain`, a variant that only serves to run the notebook."""
    certain: bool
    flag: str = ""


def identify_variant(release: Release, submission: Submission) -> Identified:
    if submission.variant in release.variants:
        return Identified(submission.variant, True)
    found = sorted(variant_ids(submission.cells))
    known = [variant for variant in found if variant in release.variants]
    given = variant_given(release, submission)
    stand_by = known[0] if known else given or next(iter(release.variants))
    if not found:
        if len(release.variants) == 1:
            return Identified(stand_by, True)
        if given:
            return Identified(given, True, "It shows no variant, so the roster's was used.")
        return Identified(stand_by, False, f"It shows no variant. {_REMEDY}")
    if len(found) > 1:
        return Identified(stand_by, False, f"It mixes variants {', '.join(found[:4])}. {_REMEDY}")
    if not known:
        flag = f"Its variant, {found[0]}, is from another release. {_REMEDY}"
        return Identified(stand_by, False, flag)
    if given and given != stand_by:
        owner = release.variants[stand_by]
        flag = f"It is {owner}'s variant, {stand_by}, but the roster gave {given}. {_REMEDY}"
        return Identified(stand_by, False, flag)
    return Identified(stand_by, True)


def variant_given(release: Release, submission: Submission) -> str | None:
    """The variant that was drawn for this student, if the release has one for each."""
    # An LMS's number names a student only where nothing better does: it may equal a classmate's id.
    is_lms_number = submission.student == submission.lms_id and submission.student_id
    names = {submission.student_id, "" if is_lms_number else submission.student}
    names = names if release.personal else set()
    owned = [variant for variant, label in release.variants.items() if label in names]
    return owned[0] if len(owned) == 1 else None
