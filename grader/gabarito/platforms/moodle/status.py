"""What the worksheet says of extensions and drafts."""

import re

from gabarito.core.messages import phrase
from gabarito.intake.dialect import Standing
from gabarito.intake.spelling import words
from gabarito.intake.tables import Table
from gabarito.intake.times import read_time

IS_A_DRAFT = phrase("Moodle has this as a draft, which the student did not submit.")
_DRAFT = ("draft", "rascunho", "borrador")
_HAS_DATE = re.compile(r"\b20\d\d\b.*\d[:h]\d\d")
_LABEL = re.compile(r"^\D*?: ")


def read_standings(table: Table) -> dict[int, Standing]:
    """By line. Where some students have an override, the worksheet lists everybody's due date."""
    rows = table.records
    due = {row.line: time for row in rows if (time := read_time(table.get(row, "due")))}
    earliest = min(due.values(), default=None)
    overrides = {line: time for line, time in due.items() if time != earliest}
    standings = {}
    for row in rows:
        status = _read_status(table.get(row, "status"))
        standings[row.line] = status._replace(
            extended_until=status.extended_until or overrides.get(row.line),
            has_no_upload=table.get(row, "time") == "-",
        )
    return standings


def _read_status(status: str) -> Standing:
    """Such as `Draft (not submitted) - Extension granted until: <date> -  - `."""
    notices, extension = [], None
    if any(word in _DRAFT for word in words(status)[:1]):
        notices.append(IS_A_DRAFT)
    # Only an extension has a date, so its wording does not matter.
    for part in filter(_HAS_DATE.search, status.split(" - ")):
        if not (extension := read_time(_LABEL.sub("", part).strip(" -"))):
            notices.append(
                phrase(
                    "The date in “{status}” cannot be read. Put this extension in the late policy.",
                    status=part,
                )
            )
    return Standing(extension, tuple(notices))
