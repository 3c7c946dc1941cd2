"""Adding to each submission what the LMS's own list says of its student."""

from collections.abc import Sequence

from msgspec.structs import replace

from gabarito.core.records.submission import Submission
from gabarito.intake.dialect import Dialect, Standing
from gabarito.intake.roster import Roster


def with_standing(
    submissions: list[Submission], book: Roster | None, dialects: Sequence[Dialect]
) -> list[Submission]:
    if not book or not (table := book.table):
        return submissions
    dialect = next((one for one in dialects if one.name == book.lms), Dialect())
    by_line = dialect.standings(table)
    standings = {one: by_line.get(line, Standing()) for line, one in book.by_line.items()}

    def completed(submission: Submission) -> Submission:
        listed = book.with_lms_id(submission.lms_id)
        if not listed or submission.status == "superseded":
            return submission
        standing = standings[listed[0]]
        # The list's time is that of the upload to the LMS, not of a file that came another way.
        listed_time = listed[0].submitted_at if submission.lms_prefix else None
        return replace(
            submission,
            submitted_at=submission.submitted_at or listed_time,
            extended_until=standing.extended_until,
            is_unlisted=standing.has_no_upload and bool(submission.lms_prefix),
            notices=(*submission.notices, *standing.notices),
        )

    return list(map(completed, submissions))
