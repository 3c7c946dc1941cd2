"""What an assignment itself knows about the files that are handed in for it."""

from gabarito.intake.choice import Upload
from gabarito.intake.dialect import Owner
from gabarito.intake.unpack import File, Parts


class Layout:
    """By default it knows nothing, and a submission is one notebook."""

    kept_file = ""
    """The name of a file whose bytes it needs."""

    def owners(
        self, files: list[File], found: dict[Parts, list[Owner]]
    ) -> dict[Parts, list[Owner]]:
        """`found` is what the LMSs say. A file that this leaves out is not read any further."""
        return found

    def joined(self, uploads: list[Upload]) -> list[Upload]:
        """These, with the notebooks that together make one submission joined into one."""
        return uploads
