"""What an LMS provides: intake's `Dialect`, and whichever ways it has to hand things back."""

from collections.abc import Sequence
from pathlib import Path

from gabarito.core.errors import UserError
from gabarito.core.messages import Message
from gabarito.core.records.release import Release
from gabarito.core.records.result import Result
from gabarito.core.records.submission import Submission
from gabarito.intake.dialect import Dialect
from gabarito.intake.roster import Roster
from gabarito.platforms.shared.gradebook import FilledRow, Gradebook


class Lms(Dialect):
    gradebook_file = ""
    """The name, in the results folder, of its gradebook once that is filled in."""
    feedback_zip = ""
    """The name of the zip of feedback pages, if it takes one."""

    def gradebook(self, roster: Roster, release: Release, column: str | None) -> Gradebook:
        """Where grades go in a class list that it wrote. `column` is `--gradebook-column`."""
        raise UserError(f"{self.name} has no gradebook that Gabarito can fill in.")

    def require_same_assignment(self, book: Gradebook, submissions: Sequence[Submission]) -> None:
        """Raise a UserError if the gradebook cannot be that of these submissions."""

    def prepare_upload(
        self, book: Gradebook, rows: list[FilledRow], last_written: Path
    ) -> list[Message]:
        """Change whatever else it needs to accept these rows, and say what the TA should know.

        `last_written` may not exist.
        """
        return []

    def feedback_entry(self, result: Result) -> str | None:
        """The name in `feedback_zip` of this student's page. None if they sent nothing here."""
        return None

    def write_handouts(self, out: Path, release: Release, roster: Roster) -> Path | None:
        """A file that gives each student their own variant, for the release in `out`."""
        return None
