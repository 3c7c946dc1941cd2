"""The one submission in an autograder's folder, and whose it is."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.handout import variant_ids
from gabarito.core.messages import phrase
from gabarito.core.records.release import Release
from gabarito.core.records.submission import Submission
from gabarito.grading.grader import Grader
from gabarito.intake import wording
from gabarito.intake.choice import Upload, also_sent, also_sent_notice, as_submission, choose
from gabarito.intake.own_files import with_own_files
from gabarito.intake.roster import Roster, Student
from gabarito.intake.unattributed import is_selfcheck
from gabarito.intake.unpack import File, unpack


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
    uploads = with_own_files(uploads, grader.stored.data_names)
    chosen, rule = choose(uploads)
    others, typed = also_sent(chosen, uploads), chosen.typed
    submission = replace(
        as_submission(chosen),
        student=typed.id or typed.name or chosen.file.source,
        name=typed.name,
        student_id=typed.id,
        notices=(also_sent_notice(others, rule),) if others else (),
    )
    return _with_login(submission, metadata.users, grader.release) if metadata.users else submission


def _with_login(submission: Submission, users: tuple[User, ...], release: Release) -> Submission:
    """Gradescope's login outweighs the notebook, where anybody can type a classmate's id."""
    logins = [str(login) for user in users for login in (user.sid, user.email) if login]
    student, notices = next(iter(logins), ""), submission.notices
    if release.personal:
        roster = Roster(tuple(map(Student, release.variants.values())))
        listed = [found[0].id for found in map(roster.with_id, logins) if len(found) == 1]
        # A group may hand in the notebook of any of its members.
        shown = {release.variants.get(variant) for variant in variant_ids(submission.cells)}
        student = min(listed, key=lambda label: label not in shown, default=student)
        if not listed:
            notices += (
                phrase("The sender is not on the release's roster. Check whose variant this is."),
            )
    name = ", ".join(user.name for user in users if user.name)
    return replace(submission, student=student, student_id=student, name=name, notices=notices)
