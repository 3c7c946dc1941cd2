"""The two kinds of failure that a user can be told about."""

import difflib
from collections.abc import Collection, Iterator
from contextlib import contextmanager


class UserError(Exception):
    """Bad input. The message names the file, the place and the remedy."""

    def __str__(self) -> str:
        """Each argument is the message of one fault."""
        return "\n".join(map(str, self.args))


class GraderFault(Exception):
    """A failure of Gabarito or of the course's code, never to be scored as a student's."""


class Faults:
    """Gathers the errors of steps that do not depend on one another, to report them at once.

    As a context, it raises them all at its end, with any error that ended it early.
    """

    def __init__(self) -> None:
        self.messages: list[str] = []

    def add(self, error: UserError) -> None:
        self.messages += [message for message in error.args if message not in self.messages]

    @contextmanager
    def collect(self) -> Iterator[None]:
        """An error ends only this block."""
        try:
            yield
        except UserError as error:
            self.add(error)

    def __enter__(self) -> "Faults":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if self.messages and (error is None or isinstance(error, UserError)):
            self.add(error or UserError())
            raise UserError(*self.messages) from None


def require_known(name: str, known: Collection[str], kind: str, where: str = "") -> None:
    if name not in known:
        close = difflib.get_close_matches(name, known, 1)
        remedy = f"Did you mean `{close[0]}`?" if close else f"There are: {', '.join(known)}."
        place = f"{where}: " if where else ""
        raise UserError(f"{place}there is no {kind} `{name}`. {remedy}")
