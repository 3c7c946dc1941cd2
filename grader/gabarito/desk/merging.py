"""Taking in the work that was done on a copy of a class's folder."""

from pathlib import Path
from typing import NamedTuple

from gabarito.core.errors import UserError
from gabarito.core.messages import Message, long_listing, phrase
from gabarito.desk.current import CurrentClass
from gabarito.desk.refusal import Refusal
from gabarito.gradebook.changes import Change
from gabarito.gradebook.files import STORE
from gabarito.gradebook.marks import Mark
from gabarito.gradebook.store import ClassStore


class Merged(NamedTuple):
    changes: list[Change]
    """Those that only the copy had."""
    left_out: list[Message]
    """What was done to the copy outside its store, and must be done here too."""


def merged(current: CurrentClass, copy: Path) -> Merged:
    """`copy` is a folder of results, or its store alone. It is only read."""
    other = ClassStore(copy) if copy.is_dir() else ClassStore(copy.parent, copy.name)
    try:
        run = other.last_run()
    except UserError:
        if not _is_sqlite(other.path):
            raise Refusal(_not_a_store(copy)) from None
        raise
    if not run:
        raise Refusal(_not_a_store(copy))
    if run.release != current.run.release:
        raise Refusal(phrase("{file} holds the results of another release.", file=copy.name))
    new = [change for change in other.changes() if change.id not in current.ledger.changes]
    left_out = [
        phrase("Not merged, so do it here too: {what}", what=change.note)
        for change in new
        if change.note
    ]
    if typed := [mark for mark in other.typed_marks() if not _is_here(current, mark)]:
        left_out.append(
            phrase(
                "Marks in the copy's marks.csv are not merged. Copy these rows by hand: {marks}.",
                marks=long_listing(f"{mark.student} ({mark.item})" for mark in typed),
            )
        )
    return Merged([change for change in new if not change.note], left_out)


def _not_a_store(copy: Path) -> Message:
    return phrase(
        "{file} holds no results. Give a copy of this folder, or its {store}.",
        file=copy.name,
        store=STORE,
    )


def _is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(6) == b"SQLite"


def _is_here(current: CurrentClass, mark: Mark) -> bool:
    own = current.typed.get(mark.student, ())
    return any((m.item, m.reason) == (mark.item, mark.reason) and m.agrees_with(mark) for m in own)
