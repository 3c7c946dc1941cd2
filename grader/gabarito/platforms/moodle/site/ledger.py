"""The grades that pushes from one folder of results gave. Any other grade is a colleague's."""

from decimal import Decimal
from pathlib import Path

import msgspec

from gabarito.core.errors import UserError
from gabarito.core.files import write_file
from gabarito.platforms.moodle.site.address import Address
from gabarito.platforms.moodle.site.participants import Participant

LEDGER = "moodle-pushes.json"
_Grades = dict[str, dict[str, list[Decimal | None]]]
"""By assignment, and then by student and attempt."""


class PushedGrades:
    def __init__(self, folder: Path, address: Address) -> None:
        self._path = folder / LEDGER
        try:
            self._all = msgspec.json.decode(self._path.read_bytes(), type=_Grades)
        except FileNotFoundError:
            self._all = {}
        except msgspec.DecodeError:
            raise UserError(
                f"{self._path} is damaged. Restore it from a copy. Or delete it, and every grade "
                "that is in Moodle will count as a colleague's."
            ) from None
        self._grades = self._all.setdefault(str(address), {})

    def is_ours(self, participant: Participant, grade: Decimal | None) -> bool:
        """An empty grade is ours to fill, unless somebody has erased one that we gave."""
        return grade in self._grades.get(_key(participant), [None])

    def expect(self, participant: Participant, *grades: Decimal | None) -> None:
        """While a grade is on its way, Moodle may hold either it or the one before."""
        self._grades[_key(participant)] = list(grades)
        write_file(self._path, msgspec.json.encode(self._all))

    def settle(self, participant: Participant, grade: Decimal | None) -> None:
        """Moodle was seen to hold this grade, which ends any doubt that an interruption left."""
        expected = self._grades.get(_key(participant), [])
        if len(expected) > 1 and grade in expected:
            self.expect(participant, grade)


def _key(participant: Participant) -> str:
    return f"{participant.key}/{participant.attempt}"
