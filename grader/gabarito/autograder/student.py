"""The one submission in otter's folder, and whose it is."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from gabarito.grading.grader import Grader
from gabarito.grading.source import variant_ids
from gabarito.intake import wording
from gabarito.intake.choice import Upload, choose
from gabarito.intake.identity import listing
from gabarito.intake.loose import is_selfcheck
from gabarito.intake.roster import Roster, Student
from gabarito.intake.unpack import File, unpack
from gabarito.records.release import Release
from gabarito.records.submission import Submission


class User(Struct, frozen=True):
    name: str | None = None
    sid: str | int | None = None
    email: str | None = None


class Metadata(Struct, frozen=True):
    """Gradescope's `submission_metadata.json`. Under otter it names nobody."""

    users: tuple[User, ...] = ()


def read_submission(folder: Path, metadata: Metadata, grader: Grader) -> Submission:
    files = [file for file in unpack(folder) if not is_selfcheck(file)]
    uploads = [
        Upload(file, file.problem is None and grader.belongs(file.cells))
        for file in files or [File((folder.name,), problem=wording.NO_FILES)]
    ]
    chosen, rule = choose(uploads)
    others = listing(
        one.file.source
        for one in uploads
        if one is not chosen and one.is_work and not one.is_checkpoint
    )
    file, typed = chosen.file, chosen.typed
    submission = Submission(
        source=file.source,
        student=typed.id or typed.name or file.source,
        cells=file.cells,
        name=typed.name,
        student_id=typed.id,
        status="unreadable" if file.problem else "readable",
        problem=file.problem(grader.release.language) if file.problem else "",
        flags=(f"Also sent {others}. {file.source} counts: {rule}.",) if others else (),
    )
    return _signed(submission, metadata.users, grader.release) if metadata.users else submission


def _signed(submission: Submission, users: tuple[User, ...], release: Release) -> Submission:
    """Gradescope's login outweighs the notebook, where anybody can type a classmate's id."""
    logins = [str(login) for user in users for login in (user.sid, user.email) if login]
    student, flags = next(iter(logins), ""), submission.flags
    if release.personal:
        roster = Roster(tuple(map(Student, release.variants.values())))
        listed = [found[0].id for found in map(roster.with_id, logins) if len(found) == 1]
        # A group may hand in the notebook of any of its members.
        shown = {release.variants.get(variant) for variant in variant_ids(submission.cells)}
        student = min(listed, key=lambda label: label not in shown, default=student)
        if not listed:
            flags += ("The sender is not on the release's roster. Check whose variant this is.",)
    name = ", ".join(user.name for user in users if user.name)
    return replace(submission, student=student, student_id=student, name=name, flags=flags)
