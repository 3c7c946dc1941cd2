"""Gradescope's export of submissions, in which an index says whose each folder is."""

from collections.abc import Iterator
from datetime import datetime

from gabarito.intake.dialect import Owner
from gabarito.intake.spelling import tidy
from gabarito.intake.times import read_time
from gabarito.intake.unpack import File, Parts
from gabarito.platforms.shared.lms import Lms

_MAX_INDEX_DEPTH = 30


class Gradescope(Lms):
    name = "Gradescope"
    index_file = "submission_metadata.yml"

    def owners_in_index(self, index: File) -> dict[Parts, list[Owner]]:
        return _owners(index)


def _owners(index: File) -> dict[Parts, list[Owner]]:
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
            owner = Owner(
                Gradescope.name,
                key,
                name,
                school_id=school_id,
                email=email,
                submitted_at=time,
                sequence=sequence,
                is_anonymous=not name,
            )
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


LMS = Gradescope()
