"""The two kinds of failure that a user can be told about."""


class UserError(Exception):
    """Bad input. The message names the file, the place and the remedy."""


class GraderFault(Exception):
    """A failure of Gabarito or of the course's code, never to be scored as a student's."""
