"""What intake needs to know of an LMS: how it names files, and how it lists students."""

from datetime import datetime
from typing import ClassVar, NamedTuple

from gabarito.core.messages import Message
from gabarito.intake.tables import Columns, Table
from gabarito.intake.unpack import File, Parts


class Owner(NamedTuple):
    """Whose a file is, according to an LMS."""

    lms: str
    key: str
    """The same for all of one student's files."""
    name: str = ""
    lms_id: str = ""
    school_id: str = ""
    email: str = ""
    prefix: str = ""
    """The start of the file's name, where the LMS needs it back on feedback."""
    submitted_at: datetime | None = None
    late: bool | None = None
    """None where the LMS does not mark late work."""
    sequence: int = 0
    """Higher for a later upload, or 0 if the LMS does not tell."""
    is_anonymous: bool = False
    name_is_squashed: bool = False
    """Whether the name has lost its spaces and accents, as in `silvaana`."""
    may_be_coincidence: bool = False
    """Whether a student could well give a file a name of this shape."""
    number_may_be_a_groups: bool = False
    """Whether the LMS would name a group's file alike, with the group's number as `lms_id`."""
    group: str = ""
    """The group that handed it in, of which this is one member."""


class Standing(NamedTuple):
    """What an LMS's list says of one student's submission, besides its time."""

    extended_until: datetime | None = None
    notices: tuple[Message, ...] = ()
    has_no_upload: bool = False


class Dialect:
    """Each method's default says that the LMS has no such thing."""

    name: str
    index_file = ""
    """The name of a file in its downloads that says whose each folder is."""
    roster_columns: ClassVar[Columns] = {}
    """The titles in its class list, beyond those that any roster may have."""
    id_column = ""
    """The key of the column that holds its own id for a student."""

    def owner_in_name(self, name: str) -> Owner | None:
        """Whose a file or folder is, from its name alone."""
        return None

    def owners_in_index(self, index: File) -> dict[Parts, list[Owner]]:
        """By each folder's path, its owners."""
        return {}

    def wrote_roster(self, table: Table) -> bool:
        return False

    def id_in_roster(self, cell: str) -> str:
        return cell

    def standings(self, table: Table) -> dict[int, Standing]:
        """By line of its class list."""
        return {}

    def is_placeholder(self, name: str) -> bool:
        """Whether a row of its class list with this name stands for no student."""
        return False
