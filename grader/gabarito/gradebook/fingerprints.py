"""What a hand-given total is for: the bytes that were handed in, and the release."""

from msgspec.structs import replace

from gabarito.core.records.release import Release
from gabarito.core.records.result import Result
from gabarito.core.records.submission import Submission
from gabarito.gradebook.job import checksum, identity_of
from gabarito.gradebook.store import LastRun


def with_fingerprint(
    result: Result,
    submission: Submission,
    release: Release,
    earlier: Result | None,
    last_run: LastRun | None,
) -> Result:
    """`earlier` is the student's result in `last_run`."""
    if result.items:
        return result
    # A release that is rebuilt from its seed, to add a student or mend a text, is still the same.
    fingerprint = checksum(f"{release.name} {release.seed} {submission.file_checksums}")[:16]
    if not earlier or earlier.items:
        predates = False
    elif earlier.fingerprint:
        predates = earlier.predates_fingerprints and earlier.fingerprint == fingerprint
    else:
        # An earlier version kept nothing of the bytes, so the first that are seen stand for them.
        predates = not last_run or last_run.release == identity_of(release)
    return replace(result, fingerprint=fingerprint, predates_fingerprints=predates)
