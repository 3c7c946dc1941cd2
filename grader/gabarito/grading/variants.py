"""Which variant a submission answers. In doubt, nothing is graded against a key."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gabarito.core.handout import items_in, variant_ids
from gabarito.core.messages import Message, phrase
from gabarito.core.records.release import Release
from gabarito.core.records.submission import Cell, Submission


class Identified(NamedTuple):
    variant: str
    """If it is not `certain`, a variant that only serves to run the notebook."""
    certain: bool
    notice: Message | None = None


def identify_variant(release: Release, submission: Submission) -> Identified:
    if submission.variant in release.variants:
        return Identified(submission.variant, True)
    found = sorted(variant_ids(submission.cells))
    known = [variant for variant in found if variant in release.variants]
    given = variant_given(release, submission)
    likeliest = known[0] if known else given or next(iter(release.variants))
    if not found and len(release.variants) == 1:
        return Identified(likeliest, True)
    if not found and given:
        return Identified(given, True, phrase("It shows no variant, so the roster's was used."))
    if not found:
        doubt = phrase("It shows no variant.")
    elif len(found) > 1:
        doubt = phrase("It mixes variants {variants}.", variants=", ".join(found[:4]))
    elif not known:
        doubt = phrase("Its variant, {variant}, is from another release.", variant=found[0])
    elif given and given != likeliest:
        doubt = phrase(
            "It is {owner}'s variant, {variant}, but the roster gave {given}.",
            owner=release.variants[likeliest],
            variant=likeliest,
            given=given,
        )
    else:
        return Identified(likeliest, True)
    notice = phrase(
        "{doubt} Its answers are pending until you give its variant in marks.csv.", doubt=doubt
    )
    return Identified(likeliest, False, notice)


def variant_given(release: Release, submission: Submission) -> str | None:
    """The variant that was drawn for this student, if the release has one for each."""
    # An LMS's number names a student only where nothing better does: it may equal a classmate's id.
    is_lms_number = submission.student == submission.lms_id and submission.student_id
    names = {submission.student_id, "" if is_lms_number else submission.student}
    names = names if release.personal else set()
    owned = [variant for variant, label in release.variants.items() if label in names]
    return owned[0] if len(owned) == 1 else None


def belongs_to(release: Release, cells: Sequence[Cell]) -> bool:
    """Whether these cells look like an answer to this release.

    Assignments can share a few items. So a notebook that shows another release's variant needs
    our title, or most of our items.
    """
    ids = variant_ids(cells)
    if not ids.isdisjoint(release.variants):
        return True
    text = "\n".join(cell.source for cell in cells)
    ours = items_in(text).intersection(release.order)
    if ids:
        return f"# {release.title}\n" in text or 2 * len(ours) > len(release.order)
    return bool(ours) or any(re.search(rf"\b{task.id}\s*=", text) for task in release.tasks)
