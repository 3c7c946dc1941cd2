"""Asking a question in simpler forms, where a platform lacks its own."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gabarito.core.messages import Language, say
from gabarito.core.records.variant import Question
from gabarito.core.text.numbers import write_number
from gabarito.items.forms import cell_label, empty_table, items_of, with_drift_accepted
from gabarito.items.formula.comparing import points_of, value_at_first_point
from gabarito.items.numeric.keys import EITHER_WAY, is_confusable, rounding_notice
from gabarito.platforms.shared.positions import Position

_DIGITS, _MOST_DIGITS = 4, 9


class Converted(NamedTuple):
    positions: list[Position]
    changes: list[str]
    """For the instructor."""


def converted(
    positions: Sequence[Position],
    language: Language,
    platform: str,
    must_split: Callable[[Question], bool],
) -> Converted:
    """The quiz for an LMS, which reads no formula and follows no error through.

    `must_split` says whether the platform needs several questions to ask one Pergunta.
    """
    simple: list[Position] = []
    changes = []
    for position in positions:
        groups, change = _grouped(position.versions, must_split, language)
        changes += [f"{change[0]}: {platform} {change[1]}"] if change else []
        changes += [f"{name}: {platform} {lost}" for name, lost in _losses(position.versions)]
        for versions in groups:
            simple.append(Position(len(simple) + 1, versions[0].points, versions))
    return Converted(simple, list(dict.fromkeys(changes)))


def _grouped(
    versions: Sequence[Question], must_split: Callable[[Question], bool], language: Language
) -> tuple[Sequence[tuple[Question, ...]], tuple[str, str] | None]:
    """The versions for each position that this one becomes, and what was lost for whom.

    Positions are drawn apart, so the pieces of a Pergunta agree only if it has one version.
    """
    if must_split(first := versions[0]):
        pieces = [(piece,) for piece in _pieces(_simplified(first, language), must_split, language)]
        others = sorted({version.id for version in versions} - {first.id})
        change = f"needs {len(pieces)} questions to ask it, so every student gets the same version"
        return pieces, (first.id, change + "".join(f", and none gets {o}" for o in others) + ".")
    whole = tuple(_simplified(v, language) for v in versions if not must_split(v))
    if left_out := sorted({version.id for version in versions if must_split(version)}):
        return [whole], (", ".join(left_out), "cannot draw it as one question, so it is left out.")
    return [whole], None


def _losses(versions: Sequence[Question]) -> Iterator[tuple[str, str]]:
    items = [item for version in versions for item in items_of(version)]
    widened = {item.id for item in items if _is_widened(item)}
    for item in items:
        if item.form == "formula":
            yield item.id, "cannot read a formula, so it asks for its value at one point."
        if item.part and item.part.following:
            lost = "cannot follow an error through, so a wrong earlier part also costs this one."
            wider = " Its tolerance is wider, to allow for rounding in those parts."
            yield item.id, lost + (wider if item.id in widened else "")


def _is_widened(item: Question) -> bool:
    following = item.part.following if item.part else None
    return following is not None and following.drift > item.tolerance / 100


def _simplified(question: Question, language: Language) -> Question:
    if question.form == "parts":
        return replace(question, parts=tuple(_simplified(p, language) for p in question.parts))
    question = with_drift_accepted(question)
    if question.part and question.part.following:
        notice = say(language, "Here, an error in an earlier part also costs this one.")
        question = with_more_words(question, f"*{notice}*")
    return _as_number(question, language) if question.form == "formula" else question


def _as_number(formula: Question, language: Language) -> Question:
    key = value_at_first_point(formula.accepted[0], formula)
    wrong = (replace(s, value=value_at_first_point(str(s.value), formula)) for s in formula.slips)
    slips = tuple(slip for slip in wrong if math.isfinite(float(slip.value)))
    # More digits are asked for until the key is told from every known mistake.
    for digits in range(_DIGITS, _MOST_DIGITS + 1):
        decimals = max(0, digits - 1 - math.floor(math.log10(abs(key) or 1)))
        tolerance = max(EITHER_WAY * 10.0**-decimals, formula.tolerance * abs(key))
        if not any(is_confusable(float(s.value), key, decimals, tolerance) for s in slips):
            break
    point = points_of(formula)[0].items()
    values = "; ".join(f"`{name}` = {write_number(value, language)}" for name, value in point)
    asked = say(language, "Find the formula, and type its value for {values}.", values=values)
    shown = say(language, "The formula is `{formula}`.", formula=formula.accepted[0])
    return replace(
        with_more_words(formula, f"**{asked}** {rounding_notice(decimals, 0, language)}"),
        form="numeric",
        key=key,
        decimals=decimals,
        tolerance=tolerance,
        accepted=(),
        samples=(),
        slips=slips,
        explanation=f"{shown}\n\n{formula.explanation}",
    )


def with_more_words(question: Question, *paragraphs: str) -> Question:
    more = "".join(f"\n\n{paragraph}" for paragraph in paragraphs if paragraph)
    part = question.part and replace(question.part, prompt=question.part.prompt + more)
    return replace(question, prompt=question.prompt + more, part=part)


def _pieces(
    question: Question, must_split: Callable[[Question], bool], language: Language
) -> Iterator[Question]:
    """Each part, and if need be each cell, as a question that can be read alone."""
    for item in items_of(question):
        alone = replace(item, part=None)
        if must_split(alone):
            yield from (_cell(alone, index, language) for index in range(len(alone.parts)))
        else:
            yield alone


def _cell(table: Question, index: int, language: Language) -> Question:
    cell = cells_with_hints(table)[index]
    row, column = cell.id.split(",")
    asked = say(language, "Type the entry in row {row}, column {column}.", row=row, column=column)
    label = cell_label(table, index)
    return replace(
        cell,
        id=f"{table.id}-{row}-{column}",
        title=table.title,
        prompt=with_more_words(table, empty_table(table), f"**{asked}** {label}").prompt,
        figure=table.figure,
        explanation=table.explanation,
    )


def cells_with_hints(table: Question) -> list[Question]:
    """For cells that are marked one by one. Each names the mistakes that would spoil it."""
    hints = {slip.mistake: slip.hint for slip in table.slips}
    return [
        replace(
            cell,
            slips=tuple(
                replace(slip, hint=hints[slip.mistake])
                for slip in cell.slips
                if not is_confusable(float(slip.value), cell.key, cell.decimals, cell.tolerance)
            ),
        )
        for cell in table.parts
    ]
