"""Who can still hand in, and so must be given neither a key nor a total."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta, timezone
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gabarito.core.messages import Message, long_listing, phrase
from gabarito.core.records.result import Result, counted, who
from gabarito.core.records.submission import Submission

if TYPE_CHECKING:
    from gabarito.gradebook.late_policy import LatePolicy

_WESTERNMOST = timezone(timedelta(hours=-12))


def with_open_deadlines(
    results: Sequence[Result], submissions: Sequence[Submission], policy: "LatePolicy | None"
) -> list[Result]:
    still_open = [
        one for one in submissions if one.status != "superseded" and _is_open(one, policy)
    ]
    students = {one.student for one in still_open}
    # Any member of a group can replace its file, with what the others were shown.
    shared_files = {one.source for one in still_open if one.source}
    return [
        replace(result, can_still_submit=True)
        if result.student in students or result.source in shared_files
        else result
        for result in results
    ]


def _is_open(submission: Submission, policy: "LatePolicy | None") -> bool:
    if submission.typed_answers is not None:
        return False
    if policy:
        return not policy.is_over_for(submission)
    if not (end := submission.extended_until):
        return False
    # Only a policy gives the worksheet's time zone, so wait until that time has passed everywhere.
    return datetime.now(UTC) <= end.replace(tzinfo=end.tzinfo or _WESTERNMOST)


def about_open_deadlines(results: Sequence[Result]) -> list[Message]:
    names = [who(result) for result in counted(results) if result.can_still_submit]
    if not names:
        return []
    notice = phrase(
        "These students can still hand in, so they get only safe feedback and no grade in the "
        "gradebook: {names}. Grade again after their deadline.",
        names=long_listing(names),
    )
    return [notice]
