"""The two kinds of failure that a user can be told about."""

import difflib
from collections.abc import Collection


class UserError(Exception):
    """Bad input. The message names the file, the place and the remedy."""


class GraderFault(Exception):
    """A failure of Gabarito or of the course's code, never to be scored as a student's."""


def require_known(name: str, known: Collection[str], kind: str, where: str = "") -> None:
    if name not in known:
        close = difflib.get_close_matches(name, known, 1)
        remedy = f"Did you mean `{close[0]}`?" if close else f"There are: {', '.join(known)}."
        place = f"{where}: " if where else ""
        raise UserError(f"{place}there is no {kind} `{name}`. {remedy}")
