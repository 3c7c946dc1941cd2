"""Whose a file is, according to the LMS's own naming."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Any, Literal, NamedTuple

from .spelling import tidy
from .times import read_time
from .unpack import GRADESCOPE_INDEX, File, Parts

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_")
# Stricter than Canvas, so that `lista_1_2023001_ana` and otter's timestamps are not taken for it.
_CANVAS = re.compile(
    r"(?:(?P<early>LATE_)?anon|(?P<name>[^\W\d_][^\s_]*?)(?P<late>_LATE|_late)?)"
    r"_(?P<id>[1-9]\d+|(?<=anon_)[A-Za-z\d]+)_(?P<attachment>[1-9]\d{2,})_."
)
_CANVAS_TEXT = re.compile(
    r"(?P<name>[^\W\d_][^\s_]*?)(?P<late>_LATE|_late)?_(?P<id>[1-9]\d+)_(?:link|text)\.html$"
)
_MAX_INDEX_DEPTH = 30


class Owner(NamedTuple):
    lms: Literal["Moodle", "Canvas", "Gradescope"]
    key: str
    """The same for all of one student's files."""
    name: str = ""
    lms_id: str = ""
    school_id: str = ""
    email: str = ""
    prefix: str = ""
    submitted_at: datetime | None = None
    late: bool = False
    sequence: int = 0
    """Higher for a later upload, or 0 if the LMS does not tell."""


def find_owners(files: list[File]) -> dict[Parts, list[Owner]]:
    """The outermost name decides, since students choose the names inside their own uploads."""
    indexed: dict[Parts, list[Owner]] = {}
    for file in files:
        if file.parts[-1] == GRADESCOPE_INDEX:
            indexed |= _gradescope_owners(file)
    return {file.parts: _outermost(file.parts, indexed) for file in files}


def _outermost(parts: Parts, indexed: dict[Parts, list[Owner]]) -> list[Owner]:
    for end, part in enumerate(parts, 1):
        if parts[:end] in indexed:
            return indexed[parts[:end]]
        if owner := _named_owner(part[:300]):
            return [owner]
    return []


def _named_owner(part: str) -> Owner | None:
    if found := _MOODLE.match(part):
        name, number = found["name"], found["id"]
        return Owner("Moodle", number, name, number, prefix=f"{found[0]}file_")
    if found := _CANVAS.match(part) or _CANVAS_TEXT.match(part):
        fields = found.groupdict("")
        if fields["name"] == fields["name"].lower():
            return Owner(
                "Canvas",
                fields["id"],
                fields["name"],
                fields["id"],
                late=bool(fields["late"] or fields.get("early")),
                sequence=int(fields.get("attachment", 0)),
            )
    return None


def _gradescope_owners(index: File) -> dict[Parts, list[Owner]]:
    owners = {}
    for folder, entry in _load_index(index.content).items():
        if isinstance(entry, dict) and isinstance(people := entry.get(":submitters"), list):
            time = read_time(_field(entry, ":created_at"))
            owners[*index.parts[:-1], tidy(folder)] = list(_submitters(people[:50], time))
    return owners


def _submitters(people: list[object], time: datetime | None) -> Iterable[Owner]:
    for person in people:
        name, school_id, email = (_field(person, key) for key in (":name", ":sid", ":email"))
        if key := email.lower() or school_id or name:
            sequence = int(time.timestamp()) if time and time.tzinfo else 0
            yield Owner("Gradescope", key, name, "", school_id, email, "", time, sequence=sequence)


def _field(entry: object, key: str) -> str:
    value = entry.get(key) if isinstance(entry, dict) else None
    return tidy(value[:200]) if isinstance(value, str) and value not in ("null", "~") else ""


def _load_index(content: bytes) -> dict[str, Any]:
    """Empty if it is damaged, which leaves the identities that students typed."""
    import yaml

    # The base loader builds only text, lists and dicts, so ids keep their zeros.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    depth = 0
    try:
        for event in yaml.parse(content, loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_INDEX_DEPTH:
                return {}
        index = yaml.load(content, loader)
    except yaml.YAMLError:
        return {}
    return index if isinstance(index, dict) else {}
