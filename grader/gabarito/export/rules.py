"""The nearest that Moodle and Canvas come to each scoring rule."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from gabarito.export import wording
from gabarito.export.groups import Group
from gabarito.records.variant import Question
from gabarito.selfcheck.phrase import Language

# Moodle takes a fraction only from a fixed list, which has 1/k up to this k.
_MOST_SHARES = 10
_SHARED_RULES = ("by-statement", "penalty")


class Plan(NamedTuple):
    """How a platform asks a question. `wrong` and `not_sure` are percentages of a share."""

    form: Literal["drop-downs", "tick-boxes", "true-false", "single", "numeric", "written"]
    notice: str = ""
    """The rule in force, for the student."""
    changes: tuple[str, ...] = ()
    """How that differs from the author's rule, for the instructor."""
    wrong: int = 0
    not_sure: int = 0


Planner = Callable[[Question, Language], Plan]


def moodle_plan(question: Question, language: Language) -> Plan:
    if question.kind not in ("true-false", "multiple"):
        return Plan(question.kind)
    scoring, options = question.scoring, question.options
    if question.kind == "true-false" and len(options) == 1:
        return Plan("true-false", changes=_lost_half(question))
    if _takes_tick_boxes(question) and sum(option.truth for option in options) <= _MOST_SHARES:
        change = "each correct option chosen earns a share, and any incorrect one scores zero"
        return _tick_boxes(wording.WRONG_CHOICE_VOIDS(language), change, language)
    notices, changes = [wording.EQUAL_SHARES(language)], _drop_down_changes(question)
    wrong = round(100 * scoring.penalty) if scoring.rule == "penalty" else 0
    if wrong:
        notices.append(wording.WRONG_COSTS(language, percent=wrong))
        changes.append(f"a wrong answer costs {wrong}% of a share, and the score can be negative")
    not_sure = round(100 * scoring.blank) if question.kind == "true-false" else 0
    if not_sure:
        notices.append(wording.NOT_SURE_EARNS(language, percent=not_sure))
        changes.append(
            f"a blank earns nothing, and a third choice, 'not sure', earns {not_sure}% of a "
            "share, even if it is chosen throughout"
        )
    return Plan("drop-downs", " ".join(notices), tuple(changes), wrong, not_sure)


def canvas_plan(question: Question, language: Language) -> Plan:
    if question.kind not in ("true-false", "multiple"):
        return Plan(question.kind)
    if _takes_tick_boxes(question):
        change = "each correct option chosen earns a share, and each incorrect one cancels a share"
        return _tick_boxes(wording.WRONG_CHOICE_CANCELS(language), change, language)
    changes = _drop_down_changes(question)
    if question.scoring.rule == "penalty" and question.scoring.penalty:
        changes.append("a wrong answer costs nothing")
    if question.kind == "true-false" and question.scoring.blank:
        changes.append("a blank earns nothing")
    return Plan("drop-downs", wording.EQUAL_SHARES(language), tuple(changes))


def _lost_half(question: Question) -> tuple[str, ...]:
    halved = question.scoring.rule == "half-for-one-error"
    return ("a wrong answer earns nothing",) if halved else ()


def _takes_tick_boxes(question: Question) -> bool:
    """Tick boxes give nothing for an option rightly left out, which the shared rules reward."""
    return question.kind == "multiple" and question.scoring.rule not in _SHARED_RULES


def _tick_boxes(notice: str, change: str, language: Language) -> Plan:
    return Plan("tick-boxes", f"{wording.INSTRUCTIONS['multiple'](language)} {notice}", (change,))


def _drop_down_changes(question: Question) -> list[str]:
    changes = []
    if question.scoring.rule not in _SHARED_RULES:
        changes.append("each right answer earns its share")
    if question.kind == "multiple":
        changes.append("each option is judged in a drop-down, so rejecting them all earns credit")
    return changes


def changed_rules(groups: Iterable[Group], plan: Planner, platform: str) -> list[str]:
    """A line for each Pergunta whose rule the platform cannot express."""
    lines = (
        f"{version.id}: {platform} cannot express its `{version.scoring.rule}` scoring. "
        f"Instead, {'; '.join(changes)}."
        for group in groups
        for version in group.versions
        if (changes := plan(version, "en").changes)
    )
    return list(dict.fromkeys(lines))
