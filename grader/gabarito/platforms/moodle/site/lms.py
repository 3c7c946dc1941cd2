"""How `grade` reads a pulled folder. Grades go back by a push, so it has no gradebook."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import ClassVar

import msgspec

from gabarito.intake.dialect import Owner, Standing
from gabarito.intake.spelling import tidy
from gabarito.intake.tables import Columns, Table
from gabarito.intake.times import read_time
from gabarito.intake.unpack import File, Parts
from gabarito.platforms.moodle.site.files import INDEX
from gabarito.platforms.moodle.site.index import Index, folder_of
from gabarito.platforms.moodle.status import IS_A_DRAFT
from gabarito.platforms.shared.lms import Lms

KEY, EXTENSION, DRAFT = "Moodle key", "Extended until", "Draft"


class PulledMoodle(Lms):
    name = "Moodle's site"
    index_file = INDEX
    roster_columns: ClassVar[Columns] = {
        "key": (KEY,),
        "extension": (EXTENSION,),
        "draft": (DRAFT,),
    }
    id_column = "key"

    def owners_in_index(self, index: File) -> dict[Parts, list[Owner]]:
        try:
            participants = msgspec.json.decode(index.content, type=Index).participants
        except msgspec.DecodeError:
            return {}
        owners = defaultdict(list)
        for one in participants:
            if one.work:
                owner = Owner(
                    self.name,
                    one.key,
                    one.name,
                    lms_id=one.key,
                    school_id=one.school_id,
                    email=one.email,
                    submitted_at=datetime.fromtimestamp(one.work.time, UTC),
                    # A due date includes the whole of its minute, as in a late policy.
                    late=bool(one.due) and one.work.time // 60 > one.due // 60,
                    is_anonymous=not one.name,
                    group=one.group,
                )
                owners[*index.parts[:-1], tidy(folder_of(one))].append(owner)
        return owners

    def wrote_roster(self, table: Table) -> bool:
        return self.id_column in table.columns

    def standings(self, table: Table) -> dict[int, Standing]:
        return {
            row.line: Standing(
                read_time(table.get(row, "extension")),
                (IS_A_DRAFT,) if table.get(row, "draft") else (),
            )
            for row in table.records
        }


LMS = PulledMoodle()
