"""The worksheet's Status, such as `Draft (not submitted) - Extension granted until: <date> - `."""

import re

from gabarito.core.messages import phrase
from gabarito.intake.dialect import Standing
from gabarito.intake.spelling import words
from gabarito.intake.times import read_time

_DRAFT = ("draft", "rascunho", "borrador")
_HAS_DATE = re.compile(r"\b20\d\d\b.*\d[:h]\d\d")
_LABEL = re.compile(r"^\D*?: ")


def read_status(status: str) -> Standing:
    notices, extension = [], None
    if any(word in _DRAFT for word in words(status)[:1]):
        notices.append(phrase("Moodle has this as a draft, which the student did not submit."))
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
