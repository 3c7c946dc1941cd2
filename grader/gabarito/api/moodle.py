"""An assignment on a Moodle site: pulling its submissions, and pushing grades and handouts."""

import getpass
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from gabarito.api.arguments import PathName
from gabarito.api.graded_class import open_results
from gabarito.classroom.progress import progress_bar
from gabarito.core.errors import UserError
from gabarito.platforms.moodle.site.address import read_address
from gabarito.platforms.moodle.site.assignment import Assignment
from gabarito.platforms.moodle.site.changes import Push
from gabarito.platforms.moodle.site.connection import Connection
from gabarito.platforms.moodle.site.pull import Pulled, pull
from gabarito.platforms.moodle.site.push import pulled_job, push_grades, push_handouts
from gabarito.release.stored import StoredRelease

TOKEN_VARIABLE = "GABARITO_MOODLE_TOKEN"


def open_moodle(address: str, token: str | None = None) -> "MoodleAssignment":
    """The assignment at this address, as a browser shows it.

    With no `token`, it is read from GABARITO_MOODLE_TOKEN, or else asked for at the terminal.
    """
    where = read_address(address)
    return MoodleAssignment(
        Connection(where, token or os.environ.get(TOKEN_VARIABLE) or _ask_for_token(where.site))
    )


def _ask_for_token(site: str) -> str:
    # With no terminal, getpass may show what is typed.
    if not sys.stdin or not sys.stdin.isatty():
        raise UserError(f"Put your token for {site} in {TOKEN_VARIABLE}, or run in a terminal.")
    return getpass.getpass(f"Your token for {site} (it is not shown): ")


class MoodleAssignment:
    """Each method reads the site anew."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def pull(self, out: PathName) -> Pulled:
        """Write the submissions and the class list into a folder, which `grade` takes as it is."""
        return pull(self._read(), Path(out))

    def push(self, results: PathName, *, replace: Sequence[str] = (), apply: bool = False) -> Push:
        """Send grades, comments and feedback pages. Only `apply` changes anything in Moodle.

        The class is first graded again, so that every mark counts. `replace` names the students
        whose grade may be replaced though somebody else gave it.
        """
        graded, assignment = open_results(results), self._read()
        job = pulled_job(assignment, graded.folder)
        graded.update()
        return push_grades(assignment, graded.folder, job, graded.results(), _names(replace), apply)

    def hand_out(
        self, release: PathName, *, replace: Sequence[str] = (), apply: bool = False
    ) -> Push:
        """Give each student their own variant. Only `apply` changes anything in Moodle."""
        stored = StoredRelease(Path(release))
        return push_handouts(self._read(), stored, _names(replace), apply)

    def _read(self) -> Assignment:
        return Assignment(self._connection, progress_bar)


def _names(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)
