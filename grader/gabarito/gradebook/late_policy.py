"""What lateness costs. Only a time that the LMS or the roster recorded is ever penalised."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter

from gabarito.core.errors import UserError
from gabarito.core.messages import Message, phrase
from gabarito.core.records.result import exact
from gabarito.core.records.submission import Submission
from gabarito.gradebook.lateness import Lateness
from gabarito.intake.roster import Roster
from gabarito.intake.times import read_time
from gabarito.specs.yamlfile import Document, read_document, validate

_HOW_TO_TIME = phrase(
    "Give a roster with the times: Moodle's worksheet, or a 'Submitted at' column."
)


@dataclass(frozen=True)
class LatePolicy:
    deadline: datetime
    grace: timedelta
    penalty_per_day: float
    cap: float
    extensions: dict[str, datetime]
    """By `Submission.student`."""

    def deadline_of(self, submission: Submission) -> datetime:
        """The latest of the class's, an extension in the policy and one in the LMS."""
        times = (self.deadline, self.extensions.get(submission.student), submission.extended_until)
        return max(_zoned(time, self.deadline.tzinfo) for time in times if time)

    def is_over_for(self, submission: Submission) -> bool:
        """Whether this student's work would be late if it were handed in now."""
        return self._lateness(datetime.now(UTC), self.deadline_of(submission)).days > 0

    def assess(self, submission: Submission) -> Lateness:
        time = submission.submitted_at
        if submission.status != "readable":
            return Lateness()
        if time is None:
            return Lateness(notice=_unknown_time(submission))
        return self._lateness(time, self.deadline_of(submission))

    def _lateness(self, time: datetime, deadline: datetime) -> Lateness:
        zone = self.deadline.tzinfo
        time = _zoned(time, zone)
        # A deadline of 23:59 includes that whole minute, as Moodle's worksheet has no seconds.
        if not deadline.second:
            time = time.replace(second=0, microsecond=0)
        if time.astimezone(UTC) <= deadline.astimezone(UTC) + self.grace:
            return Lateness()
        # On the zone's own clock, so that each day ends at the deadline's hour all year round.
        overdue = time.astimezone(zone) - deadline.astimezone(zone)
        days = max(1, math.ceil(overdue / timedelta(days=1)))
        return Lateness(min(float(days * exact(self.penalty_per_day)), self.cap), days)


def _unknown_time(submission: Submission) -> Message | None:
    if submission.late:
        return phrase(
            "Marked LATE, but with no time, so no penalty was applied. {remedy}",
            remedy=_HOW_TO_TIME,
        )
    if submission.late is False:
        return None  # The LMS says that it was on time.
    return phrase(
        "The time of submission is unknown, so no penalty was applied. {remedy}",
        remedy=_HOW_TO_TIME,
    )


def _zoned(time: datetime, zone: tzinfo | None) -> datetime:
    return time if time.tzinfo else time.replace(tzinfo=zone)


def _time(text: object) -> datetime:
    time = read_time(str(text))
    if time is None or not 2000 <= time.year < 3000:
        raise ValueError(
            f"'{text}' is not an unambiguous date and time. Write year-month-day and the hour, "
            "as in 2026-03-15 23:59."
        )
    return time


def _zone(name: object) -> ZoneInfo:
    try:
        return ZoneInfo(str(name))
    except (KeyError, ValueError, OSError):
        raise ValueError(f"'{name}' is no time zone. Name one such as America/Sao_Paulo.") from None


def _percent(text: object) -> object:
    if isinstance(text, str) and text.endswith("%") and text[:-1].strip().isdecimal():
        return int(text[:-1]) / 100
    return text


_Time = Annotated[datetime, BeforeValidator(_time)]
_Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_percent)]


class _PolicyFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    deadline: _Time
    time_zone: Annotated[ZoneInfo, BeforeValidator(_zone)] | None = None
    grace_minutes: float = Field(0, ge=0, le=10**6)
    penalty_per_day: _Share
    cap: _Share = 1.0
    extensions: dict[str, _Time] | None = None


def read_late_policy(path: Path, submissions: Sequence[Submission]) -> LatePolicy:
    if not path.is_file():
        raise UserError(f"{path}: not found. Give the late policy's YAML file.")
    document = read_document(path)
    policy = validate(document, TypeAdapter(_PolicyFile))
    zone = policy.time_zone or policy.deadline.tzinfo
    if zone is None:
        raise UserError(
            f"{document.where('deadline')}: the deadline has no time zone. "
            "Add a line such as `time_zone: America/Sao_Paulo`."
        )
    deadline = _zoned(policy.deadline, zone).astimezone(zone)
    return LatePolicy(
        deadline,
        timedelta(minutes=policy.grace_minutes),
        policy.penalty_per_day,
        policy.cap,
        _extensions(document, policy.extensions or {}, deadline, submissions),
    )


def _extensions(
    document: Document,
    times: dict[str, datetime],
    deadline: datetime,
    submissions: Sequence[Submission],
) -> dict[str, datetime]:
    everyone = Roster.of(submissions)
    extensions = {}
    for who, time in times.items():
        place, found = document.where("extensions", who), everyone.find(who)
        if not found:
            raise UserError(f"{place}: '{who}' is nobody in this class. Give an id or a full name.")
        if len(found) > 1:
            options = " or ".join(f"'{student.id}'" for student in found[:5])
            raise UserError(f"{place}: '{who}' could be {options}. Write one of those instead.")
        if found[0].id in extensions:
            raise UserError(f"{place}: '{who}' already has an extension above. Keep only one.")
        extensions[found[0].id] = _zoned(time, deadline.tzinfo)
        if extensions[found[0].id] < deadline:
            raise UserError(f"{place}: this extension ends before the deadline. Check its date.")
    return extensions
