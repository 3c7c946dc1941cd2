"""Who takes part in an assignment, and what each has handed in."""

from msgspec import Struct

from gabarito.core.messages import ENGLISH, long_listing
from gabarito.intake.spelling import tidy
from gabarito.platforms.moodle.site.answers import File


class Work(Struct, frozen=True):
    time: int
    is_draft: bool
    files: tuple[File, ...]


class Participant(Struct, frozen=True):
    """Times are seconds since 1970, and 0 is none."""

    key: str
    """Their number under anonymous marking, and otherwise `u` and their user id.

    The letter keeps a user id from being taken for a number in Moodle's worksheet.
    """
    user: int
    name: str
    email: str
    school_id: str
    group: str
    team: str
    """The same for all who share a submission."""
    attempt: int
    work: Work | None
    due: int
    """With any extension or override."""
    due_is_known: bool
    """If not, `due` is the class's, though they may have an override."""

    @property
    def label(self) -> str:
        name = self.name or f"Participant {self.key}"
        return tidy(f"{name} ({known})" if (known := self.school_id or self.email) else name)


def named(participants: list[Participant]) -> str:
    return long_listing(one.label for one in participants)(ENGLISH)


def about_unknown_dates(participants: list[Participant]) -> list[str]:
    if not (unknown := [one for one in participants if not one.due_is_known]):
        return []
    return [
        f"  Moodle did not tell whether these have a due date of their own: {named(unknown)}. "
        "Clear the filters on its page of submissions, or put any override in the late policy."
    ]
