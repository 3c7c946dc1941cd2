"""Showing an item's key, and checking a correction to it before it is tried."""

import math
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from gabarito.errors import UserError
from gabarito.intake.identity import listing
from gabarito.intake.spelling import tidy
from gabarito.records.variant import Question
from gabarito.release.corrections import Correction
from gabarito.release.store import StoredRelease
from gabarito.text.numbers import half_unit

ALL = "all"


def describe_item(stored: StoredRelease, item: str) -> Iterator[str]:
    _require_item(stored, item)
    for task in stored.release.tasks:
        if task.id == item:
            tolerance = f"{task.absolute:g}" if task.check else f"{task.relative:g}, relative"
            voided = ", voided" * task.voided
            yield f"{item}: a task, {task.points:g} point(s), tolerance {tolerance}{voided}"
    facts, labels = defaultdict(list), stored.release.variants
    questions = _questions(stored, item)
    for variant, q in questions.items():
        voided = ", voided" * q.voided
        facts["", f"{item}: {q.kind}, {q.points:g} point(s){voided}"].append(labels[variant])
        if q.kind == "numeric":
            facts["key", f"  key {q.key:.10g}, tolerance {q.tolerance:g}"].append(labels[variant])
        for option in q.options:
            line = f"  option {option.id}: {str(option.truth).lower():<5} {tidy(option.text)}"
            facts[option.id.zfill(4), line].append(labels[variant])
    for (_, line), found in sorted(facts.items(), key=lambda fact: fact[0][0]):
        yield line if len(found) == len(labels) else f"{line}  [variant {listing(found)}]"
    for correction in stored.corrections:
        if correction.item == item:
            yield f"Corrected: {describe(stored, correction)}"


def describe(stored: StoredRelease, correction: Correction) -> str:
    where = (
        f" in variant {stored.release.variants[correction.variant]}" if correction.variant else ""
    )
    return f"{correction.item}{where}: {', '.join(correction.changes)} ({correction.reason})"


def without_latest(stored: StoredRelease, item: str) -> tuple[StoredRelease, Correction]:
    _require_item(stored, item)
    kept = list(stored.corrections)
    for position in reversed(range(len(kept))):
        if kept[position].item == item:
            undone = kept.pop(position)
            return StoredRelease(stored.private, kept), undone
    raise UserError(f"{item} has no correction to take back.")


def with_correction(
    stored: StoredRelease, correction: Correction
) -> tuple[StoredRelease, Correction]:
    """`correction.variant` is as typed: a label, an id, `all` or None."""
    item, typed = correction.item, correction.variant
    _require_item(stored, item)
    for value in (correction.points, correction.tolerance, correction.key):
        if value is not None and not math.isfinite(value):
            raise UserError(f"{value} is not a number that {item} can have.")
    correction = replace(
        correction, variant=None if typed in (None, ALL) else _variant(stored, typed)
    )
    proposed = StoredRelease(stored.private, (*stored.corrections, correction))
    if any(task.id == item for task in stored.release.tasks):
        if correction.variant or correction.key is not None or correction.truths:
            raise UserError(f"{item} is a task: it takes --void, --points or --tolerance alone.")
    else:
        before = _questions(stored, item, correction.variant)
        if not before:
            raise UserError(f"Variant {typed} does not have {item}.")
        _check_fit(list(before.values()), correction, is_explicit=typed is not None)
        for variant, question in _questions(proposed, item, correction.variant).items():
            _check_answerable(question, stored.release.variants[variant])
    # Running the same command again finishes a regrade that was interrupted.
    is_repeated = stored.corrections[-1:] == (correction,)
    return stored if is_repeated else proposed, correction


def _require_item(stored: StoredRelease, item: str) -> None:
    if item not in stored.release.order:
        raise UserError(
            f"This release has no item '{item}'. It has {', '.join(stored.release.order)}."
        )


def _variant(stored: StoredRelease, typed: str | None) -> str:
    for variant, label in stored.release.variants.items():
        if typed in (variant, label):
            return variant
    labels = listing(stored.release.variants.values())
    raise UserError(f"This release has no variant '{typed}'. It has {labels}.")


def _questions(stored: StoredRelease, item: str, only: str | None = None) -> dict[str, Question]:
    variants = [only] if only else stored.release.variants
    return {v: q for v in variants for q in stored.variant(v).questions if q.id == item}


def _check_fit(questions: list[Question], correction: Correction, *, is_explicit: bool) -> None:
    item, kind = correction.item, questions[0].kind
    if kind != "numeric" and (correction.key, correction.tolerance) != (None, None):
        raise UserError(f"{item} is a {kind} question, so it has no numeric key or tolerance.")
    differs = correction.key is not None and len({question.key for question in questions}) > 1
    for name in correction.truths:
        truths = {o.truth for question in questions for o in question.options if o.id == name}
        if not truths:
            raise UserError(
                f"{item} shows no option with the id '{name}'. An id is not a letter or position "
                f"in a handout: list them with `gabarito correct RELEASE {item}`."
            )
        differs |= len(truths) > 1
    if differs and not is_explicit:
        raise UserError(
            f"That part of {item}'s key differs between variants. Name one with --variant, or "
            f"give `--variant {ALL}` if they really are all the same."
        )


def _check_answerable(question: Question, label: str) -> None:
    if question.voided:
        return
    right = sum(option.truth for option in question.options)
    if (question.kind == "single" and right != 1) or (question.kind == "multiple" and not right):
        raise UserError(
            f"{question.id} would have {right} right options in variant {label}, so no answer "
            "could earn its points. Say which is right with --true, or void it."
        )
    least = half_unit(question.decimals)
    if question.kind == "numeric" and question.tolerance < least * (1 - 1e-9):
        raise UserError(
            f"{question.id} asks for {question.decimals} decimal(s), so a tolerance under "
            f"{least:g} would fail right answers."
        )
