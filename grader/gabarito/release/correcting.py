"""Showing an item's key, and checking a correction to it before it is tried."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from gabarito.core.errors import UserError
from gabarito.core.messages import ENGLISH, listing
from gabarito.core.records.correction import Correction
from gabarito.core.records.release import Item
from gabarito.core.records.variant import Question
from gabarito.items.registry import kind_of
from gabarito.release.stored import StoredRelease

ALL = "all"


def describe_item(stored: StoredRelease, item: str) -> Iterator[str]:
    """Its points, its key and its corrections. A line that only some variants have names them."""
    _require_item(stored, item)
    labels = stored.release.variants
    headings, details = defaultdict(list), defaultdict(list)
    for variant, version in _versions(stored, item).items():
        voided = ", voided" if version.voided else ""
        headings[f"{item}: {version.kind}, {version.points:g} point(s){voided}"].append(
            labels[variant]
        )
        for line in kind_of(version).describe_key(version):
            details[f"  {line}"].append(labels[variant])
    for line, found in (*headings.items(), *sorted(details.items(), key=lambda d: _in_order(d[0]))):
        yield line if len(found) == len(labels) else f"{line}  [variant {listing(found)(ENGLISH)}]"
    if isinstance(version, Question) and (version.options or version.form == "matching"):
        yield "These numbers are ids. A handout may have another order, so go by the text."
    for correction in stored.corrections:
        if correction.item == item:
            yield f"Corrected: {describe(stored, correction)}"


def _in_order(line: str) -> str:
    """Sorts option 9 before option 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(6), line, count=1)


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
    # Running the same command again finishes a regrade that was interrupted.
    if stored.corrections[-1:] == (correction,):
        return stored, correction
    before = list(_versions(stored, item, correction.variant).values())
    if not before:
        raise UserError(f"Variant {typed} does not have {item}.")
    kind = kind_of(before[0])
    if kind.check_correction(before, correction) and typed is None:
        raise UserError(
            f"That part of {item}'s key differs between variants. Name one with --variant, or "
            f"give `--variant {ALL}` if they really are all the same."
        )
    proposed = StoredRelease(stored.private, (*stored.corrections, correction))
    for variant, version in _versions(proposed, item, correction.variant).items():
        if not version.voided and (reason := kind.why_unanswerable(version)):
            raise UserError(f"{item}, in variant {stored.release.variants[variant]}: {reason}")
    return proposed, correction


def _require_item(stored: StoredRelease, item: str) -> None:
    if item not in stored.release.order:
        raise UserError(
            f"This release has no item '{item}'. It has {', '.join(stored.release.order)}."
        )


def _variant(stored: StoredRelease, typed: str | None) -> str:
    for variant, label in stored.release.variants.items():
        if typed in (variant, label):
            return variant
    labels = listing(stored.release.variants.values())(ENGLISH)
    raise UserError(f"This release has no variant '{typed}'. It has {labels}.")


def _versions(stored: StoredRelease, item: str, only: str | None = None) -> dict[str, Item]:
    """The item as each variant has it, by the variant's id."""
    return {
        variant: version
        for variant in ([only] if only else stored.release.variants)
        for version in stored.release.items(stored.variant(variant))
        if version.id == item
    }
