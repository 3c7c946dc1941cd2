"""The marks that git leaves in a file when it cannot merge two versions."""

import re

from gabarito.core.messages import phrase

UNRESOLVED_CONFLICT = phrase(
    "The file has an unresolved git conflict. Keep one version of the lines between "
    "`<<<<<<<` and `>>>>>>>`, delete those markers and `=======`, and hand it in again."
)
_MARKER = re.compile(r"^(?:<{7}|>{7}) \S", re.MULTILINE)


def has_conflict_markers(text: str) -> bool:
    return bool(_MARKER.search(text))
