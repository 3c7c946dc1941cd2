"""What lateness takes off a result. `late_policy.py` reads the policy that decides it."""

from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.messages import Language, Message, phrase, plural, say
from gabarito.core.records.result import Result, share, with_items, with_notices
from gabarito.core.text.numbers import write_number


class Lateness(Struct, frozen=True):
    fraction: float = 0.0
    """The share of the score that is lost."""
    days: int = 0
    """Days begun since the student's own deadline."""
    notice: Message | None = None
    """For the TA, where the time is unknown."""
    is_held: bool = False
    """Whether the score is not final until the time is known."""


HELD = Lateness(
    notice=phrase(
        "This file is newer than the time listed for it, so its grade is held. Download the "
        "worksheet again. If the listed time is right, type the student under `overrule` in "
        "senders.csv."
    ),
    is_held=True,
)


def penalised(result: Result, lateness: Lateness, language: Language) -> Result:
    if lateness.is_held and result.status == "graded":
        warning = say(
            language, "A late penalty may still apply, once the time of submission is known."
        )
        result = replace(result, status="pending", notes=(warning, *result.notes))
    if lateness.notice:
        return with_notices(result, lateness.notice)
    if not lateness.fraction or not result.items:
        return result
    # The note gives a percentage, because the points lost would reveal the marks on questions.
    note = plural(
        "This was {count} day late, which takes {percent}% off the score.",
        "This was {count} days late, which takes {percent}% off the score.",
        lateness.days,
        percent=write_number(100 * lateness.fraction, language),
    )
    penalty = share(result.score or 0.0, lateness.fraction)
    notes = (note(language), *result.notes)
    return with_items(replace(result, penalty=penalty, notes=notes), result.items)
