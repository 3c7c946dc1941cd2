"""Corrections to a release: one file laid over it, so that what was drawn stays as it was."""

import re
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gabarito.files import write_file
from gabarito.records.release import Release, Task
from gabarito.records.variant import Option, Question, Variant
from gabarito.release import wording
from gabarito.selfcheck.phrase import Language

FILE = "corrections.json"
FORMAT = 1


class Correction(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    item: str
    reason: str
    variant: str | None = None
    """The id of the only variant that it applies to."""
    void: bool = False
    points: float | None = None
    tolerance: float | None = None
    key: float | None = None
    truths: dict[str, bool] = {}
    """By `Option.id`."""

    @property
    def changes(self) -> list[str]:
        numbers = {"points": self.points, "tolerance": self.tolerance, "key": self.key}
        return [
            *(["void"] if self.void else []),
            *(f"{name} {value:.12g}" for name, value in numbers.items() if value is not None),
            *(f"option {name} is {str(truth).lower()}" for name, truth in self.truths.items()),
        ]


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
    for correction in corrections:
        tasks = (_task(t, correction) if t.id == correction.item else t for t in release.tasks)
        release = replace(release, tasks=tuple(tasks))
    return release


def corrected_variant(
    variant: Variant, corrections: Sequence[Correction], language: Language
) -> Variant:
    for correction in corrections:
        if correction.variant in (None, variant.id):
            questions = (
                _question(question, correction, language)
                if question.id == correction.item
                else question
                for question in variant.questions
            )
            variant = replace(variant, questions=tuple(questions))
    return variant


def _task(task: Task, correction: Correction) -> Task:
    if correction.points is not None:
        task = replace(task, points=correction.points)
    if correction.tolerance is not None:
        # A check gives a distance, which only the absolute tolerance bounds.
        task = replace(task, **{"absolute" if task.check else "relative": correction.tolerance})
    return replace(task, voided=task.voided or correction.void)


def _question(question: Question, correction: Correction, language: Language) -> Question:
    """Text that argued for the old key gives way to the reason for the new one."""
    reason = re.sub(r"([!-/:-@\[-`{-~])", lambda sign: f"&#{ord(sign[0])};", correction.reason)
    notice = wording.KEY_CORRECTED(language, reason=reason)
    if correction.points is not None:
        from gabarito.draw.questions import worth

        question = worth(question, correction.points)
    if correction.tolerance is not None:
        question = replace(question, tolerance=correction.tolerance)
    if correction.key is not None:
        slips = tuple(
            replace(slip, hint="")
            for slip in question.slips
            if abs(slip.value - correction.key) > question.tolerance
        )
        question = replace(
            question, key=correction.key, slips=slips, explanation=notice, solution=""
        )
    if (options := _options(question, correction.truths)) != question.options:
        question = replace(question, options=options, explanation=notice)
    if correction.void:
        options = tuple(replace(option, explanation="") for option in question.options)
        notice = wording.WHY_VOIDED(language, reason=reason)
        question = replace(question, voided=True, options=options, explanation=notice, solution="")
    return question


def _options(question: Question, truths: dict[str, bool]) -> tuple[Option, ...]:
    shown = question.options
    if question.kind == "single" and any(truths.get(option.id) for option in shown):
        truths = {option.id: truths.get(option.id, False) for option in shown}
    flipped = {o.id for o in shown if truths.get(o.id, o.truth) != o.truth}
    # Statements stand alone, but an option is often explained by pointing to the right one.
    if flipped and question.kind != "true-false":
        shown = tuple(replace(option, explanation="") for option in shown)
    return tuple(
        replace(o, truth=not o.truth, explanation="", mistake=None) if o.id in flipped else o
        for o in shown
    )
