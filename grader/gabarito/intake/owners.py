"""Whose a file is, according to the LMS's own naming."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from .spelling import tidy
from .times import read_time
from .unpack import GRADESCOPE_INDEX, File, Parts

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_")
_CANVAS_NAME = r"(?P<name>[^\W\d_](?:[^\s_]|_(?!\d))*?)(?P<late>_LATE|_late)?"
# Stricter than Canvas, so that `lista_1_2023001_ana` and otter's timestamps are not taken for it.
_CANVAS = re.compile(
    rf"(?:(?P<early>LATE_)?anon|{_CANVAS_NAME})"
    r"_(?P<id>[1-9]\d+|(?<=anon_)[A-Za-z\d]+)_(?P<attachment>[1-9]\d{2,})_."
)
_CANVAS_TEXT = re.compile(rf"{_CANVAS_NAME}_(?P<id>[1-9]\d+)_(?:link|text)\.html$")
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
    for file in sorted(files, key=lambda file: len(file.parts)):
        if file.parts[-1] == GRADESCOPE_INDEX and not _outermost(file.parts, indexed):
            indexed |= _gradescope_owners(file)
    return {file.parts: _outermost(file.parts, indexed) for file in files}


def is_from_canvas(source: str) -> bool:
    return any(owner.lms == "Canvas" for owner in _outermost(tuple(source.split("/")), {}))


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
    """Empty if the index is damaged, which leaves the identities that students typed."""
    import yaml

    times: dict[str, datetime | None] = {}
    people: dict[tuple[str, str], dict[str, str]] = {}
    try:
        for keys, text in _scalars(index.content):
            match keys:
                case [folder, ":created_at"]:
                    times[folder] = read_time(text)
                case [folder, ":submitters", position, field] if text not in ("null", "~"):
                    people.setdefault((folder, position), {})[field] = tidy(text)
    except yaml.YAMLError:
        return {}
    owners: dict[Parts, list[Owner]] = {}
    for (folder, _), person in people.items():
        name, school_id, email = (person.get(key, "") for key in (":name", ":sid", ":email"))
        time = times.get(folder)
        if key := email.lower() or school_id or name:
            sequence = int(time.timestamp()) if time and time.tzinfo else 0
            owner = Owner("Gradescope", key, name, "", school_id, email, "", time, False, sequence)
            owners.setdefault((*index.parts[:-1], tidy(folder)), []).append(owner)
    return owners


def _scalars(content: bytes) -> Iterator[tuple[list[str], str]]:
    """Each value as text, with the keys that lead to it.

    The index also holds every result of every attempt, so it is streamed and never built.
    """
    import yaml

    keys: list[str] = []
    counts: list[int] = []
    in_mapping: list[bool] = []
    anchors: dict[str | None, str] = {}
    for event in yaml.parse(content, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            del keys[-1], counts[-1], in_mapping[-1]
        if not isinstance(event, yaml.NodeEvent):
            continue
        if isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = event.value[:200]
        text = anchors.get(event.anchor, "")
        is_key = bool(keys) and in_mapping[-1] and counts[-1] % 2 == 0
        if keys:
            counts[-1] += 1
            if is_key or not in_mapping[-1]:
                keys[-1] = text if is_key else str(counts[-1])
        if isinstance(event, yaml.CollectionStartEvent):
            keys.append("")
            counts.append(0)
            in_mapping.append(isinstance(event, yaml.MappingStartEvent))
            if len(keys) > _MAX_INDEX_DEPTH:
                return
        elif not is_key:
            yield keys, text
