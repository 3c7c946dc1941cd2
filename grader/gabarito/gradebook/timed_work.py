"""Noticing that the time in a worksheet is that of a file which has since been replaced."""

from datetime import datetime

from msgspec import Struct

from gabarito.core.records.submission import Submission


class TimedWork(Struct, frozen=True):
    """The work that a time of submission was first seen with."""

    time: datetime | None
    digest: str
    stated_sender: str = ""


def timed_work(submission: Submission, earlier: TimedWork | None) -> TimedWork | None:
    """`earlier` stands until the time changes, or a TA overrules the file and so vouches for it."""
    time, stated = submission.submitted_at, submission.stated_sender
    if submission.is_unlisted and not stated:
        return TimedWork(None, digest="")
    if not submission.source:
        return earlier
    if time is None:
        return None
    if earlier and earlier.time == time and stated in ("", earlier.stated_sender):
        return earlier
    return TimedWork(time, submission.digest, stated)
