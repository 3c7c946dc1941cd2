"""How an LMS asks a question whose scoring rule it may not have."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from gabarito.core.messages import ENGLISH, Language
from gabarito.core.records.variant import Form, Question
from gabarito.items.forms import items_of
from gabarito.platforms.shared import wording
from gabarito.platforms.shared.positions import Position

_SHARED_RULES = ("by-statement", "penalty")


class Presentation(NamedTuple):
    """How a platform asks a question. `wrong` and `not_sure` are percentages of a share."""

    form: Literal["drop-downs", "tick-boxes", "gaps"] | Form
    notice: str = ""
    """The rule in force, for the student."""
    changes: tuple[str, ...] = ()
    """How that differs from the author's rule, for the instructor."""
    wrong: int = 0
    not_sure: int = 0


Presenter = Callable[[Question, Language], Presentation]


def takes_tick_boxes(question: Question) -> bool:
    """Tick boxes give nothing for an option rightly left out, which the shared rules reward."""
    return question.form == "multiple" and question.scoring.rule not in _SHARED_RULES


def tick_boxes(notice: str, change: str, language: Language) -> Presentation:
    return Presentation(
        "tick-boxes", f"{wording.INSTRUCTIONS['multiple'](language)} {notice}", (change,)
    )


def drop_down_changes(question: Question) -> list[str]:
    changes = []
    if question.scoring.rule not in _SHARED_RULES:
        changes.append("each right answer earns its share")
    if question.form == "multiple":
        changes.append("each option is judged in a drop-down, so rejecting them all earns credit")
    return changes


def changed_rules(positions: Iterable[Position], plan: Presenter, platform: str) -> list[str]:
    """A line for each Pergunta whose rule the platform cannot express."""
    lines = (
        f"{version.id}: {platform} cannot express its {_rule(version)} scoring. "
        f"Instead, {'; '.join(changes)}."
        for position in positions
        for pergunta in position.versions
        for version in items_of(pergunta)
        if (changes := plan(version, ENGLISH).changes)
    )
    return list(dict.fromkeys(lines))


def _rule(question: Question) -> str:
    return "case-sensitive" if question.case_sensitive else f"`{question.scoring.rule}`"
