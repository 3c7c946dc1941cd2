"""Corrections to a release: one file laid over it, so that what was drawn stays as it was."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gabarito.core.files import write_file
from gabarito.core.messages import Language, say
from gabarito.core.records.correction import Correction
from gabarito.core.records.release import Item, Release
from gabarito.core.records.variant import Question, Variant
from gabarito.items.forms import worth
from gabarito.items.registry import kind_of

FILE = "corrections.json"
FORMAT = 1


class Overlay(Struct, frozen=True):
    format: int
    corrections: tuple[Correction, ...]
    """Applied in order."""


def write_corrections(private: Path, corrections: Sequence[Correction]) -> None:
    if corrections:
        content = msgspec.json.encode(Overlay(FORMAT, tuple(corrections)))
        write_file(private / FILE, msgspec.json.format(content) + b"\n")
    else:
        (private / FILE).unlink(missing_ok=True)


def corrected_release(release: Release, corrections: Sequence[Correction]) -> Release:
    tasks = (_corrected(task, corrections, release.language) for task in release.tasks)
    return replace(release, tasks=tuple(tasks))


def corrected_variant(
    variant: Variant, corrections: Sequence[Correction], language: Language
) -> Variant:
    own = [correction for correction in corrections if correction.variant in (None, variant.id)]
    questions = (_corrected(question, own, language) for question in variant.questions)
    return replace(variant, questions=tuple(questions))


def _corrected(item: Any, corrections: Sequence[Correction], language: Language) -> Any:
    for correction in (each for each in corrections if each.item == item.id):
        if (points := correction.points) is not None:
            item = (
                worth(item, points) if isinstance(item, Question) else replace(item, points=points)
            )
        item = kind_of(item).corrected(item, correction, language)
        if correction.void:
            item = _voided(item, correction, language)
    return item


def _voided(item: Item, correction: Correction, language: Language) -> Item:
    if not isinstance(item, Question):
        return replace(item, voided=True)
    # Its explanations may be what was wrong with it, so the reason takes their place.
    options = tuple(replace(option, explanation="") for option in item.options)
    reason = say(language, "Why it was voided: {reason}", reason=correction.reason_in_markdown)
    return replace(item, voided=True, options=options, explanation=reason, solution="")
