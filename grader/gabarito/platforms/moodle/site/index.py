"""The index in a pulled zip: which assignment it is of, and whose each folder is."""

import re
import zipfile
from pathlib import Path

import msgspec
from msgspec import Struct

from gabarito.core.errors import UserError
from gabarito.platforms.moodle.site.files import INDEX
from gabarito.platforms.moodle.site.participants import Participant


class Index(Struct, frozen=True):
    address: str
    participants: list[Participant]
    format: int = 1


def folder_of(participant: Participant) -> str:
    name = re.sub(r"[\W_]+", " ", participant.group or participant.name)[:80].strip()
    return f"{name or 'Participant'} {participant.team}"


def read_index(archive: Path) -> Index:
    try:
        with zipfile.ZipFile(archive) as opened:
            return msgspec.json.decode(opened.read(INDEX), type=Index)
    except (OSError, KeyError, zipfile.BadZipFile, msgspec.DecodeError):
        raise UserError(f"{archive} is missing or damaged. Delete it, and pull again.") from None
