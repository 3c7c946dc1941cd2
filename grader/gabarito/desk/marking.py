"""Checking what a marker asks for, and making a change of it. Nothing here saves anything."""

import math
import secrets
import time
from collections.abc import Iterable

from math_core import LatexError
from msgspec.structs import replace

from gabarito.core.errors import require_known
from gabarito.core.messages import phrase
from gabarito.core.text.markdown import mathml, to_html
from gabarito.core.text.numbers import write_number
from gabarito.desk.answers import Answer, Seen, rubric_of
from gabarito.desk.current import CurrentClass
from gabarito.desk.refusal import Refusal
from gabarito.gradebook.changes import Change, Subject, ids_of
from gabarito.gradebook.marks import Mark, require_agreement, role_of
from gabarito.gradebook.rubric import LineEdit, authors_rubric


def new_mark(answer: Answer, score: float | None, reason: str, ticks: Iterable[str] = ()) -> Mark:
    """Each line of `reason` is a comment that can be used again."""
    ticks = tuple(sorted(set(ticks)))
    comments = (" ".join(line.split()) for line in reason.splitlines())
    return Mark(
        student=answer.student,
        item=answer.name,
        role=answer.role,
        work_digest=answer.work_digest,
        score=float(score or 0),
        has_score=score is not None,
        out_of=answer.out_of,
        reason="\n".join(filter(None, comments)),
        ticks=ticks,
        rubric=answer.authors_rubric,
    )


def mark_change(
    current: CurrentClass, answer: Answer, mark: Mark | None, seen: str | None = None
) -> Change:
    """With `seen`, it replaces only what the marker saw, so that a newer mark makes a conflict."""
    had = answer.seen if seen is None else Seen.parse(seen)
    if had.work_digest != answer.work_digest:
        raise Refusal(phrase("The work has changed since this page was opened. Load it again."))
    if mark and not (mark.has_score or mark.ticks or mark.reason):
        mark = None
    change = Change("mark", answer.name, answer.student, mark, replaces=had.changes)
    if mark:
        _require_valid(current, answer, mark)
    if scored := current.ledger.scored(change):
        require_agreement(scored, answer.typed)
    return change


def _require_valid(current: CurrentClass, answer: Answer, mark: Mark) -> None:
    if not set(mark.ticks) <= {line.id for line in rubric_of(current, answer)}:
        raise Refusal(phrase("The rubric has no such line. Load the page again."))
    # Beside ticks, the points are an adjustment, which may take some off.
    _require_in_range(current, mark.score, -mark.out_of if mark.ticks else 0, mark.out_of)
    if mark.role not in ("written", "variant") and not mark.reason:
        raise Refusal(phrase("This override has no reason. Write one as its comment."))


def _require_in_range(current: CurrentClass, points: float, least: float, most: float) -> None:
    if not least <= points <= most:
        given, low, high = (
            write_number(number, current.language) if math.isfinite(number) else str(number)
            for number in (points, least, most)
        )
        raise Refusal(
            phrase(
                "{given} is out of range. Give from {low} to {high}.",
                given=given,
                low=low,
                high=high,
            )
        )


def confirmed_mark(answer: Answer) -> Mark:
    """A mark for earlier work, given again for the work as it is now."""
    if not answer.change or not answer.change.mark:
        raise Refusal(phrase("That has been changed since. Load the page again."))
    return replace(answer.change.mark, work_digest=answer.work_digest)


def variant_mark(current: CurrentClass, answer: Answer, variant: str) -> Mark:
    """`variant` is a label or an id."""
    labels = current.stored.release.variants
    found = [name for name, label in labels.items() if variant in (name, label)]
    if len(found) != 1:
        raise Refusal(phrase("This release has no variant `{variant}`.", variant=variant))
    return replace(new_mark(answer, 0, ""), variant=found[0], out_of=0.0)


def line_change(
    current: CurrentClass, item: str, line: str | None, edit: LineEdit, seen: str | None = None
) -> Change:
    """With no `line`, it adds one."""
    by_hand = [name for name, one in current.items.items() if role_of(one) == "written"]
    require_known(item, by_hand, "item that a person marks named")
    authors = [one.id for one in authors_rubric(current.items[item])]
    if line is None:
        # The time keeps added lines in order, and the rest keeps two copies' lines apart.
        line = f"added-{time.time_ns():x}{secrets.token_hex(2)}"
    else:
        require_known(line, [*authors, *current.ledger.edits(item)], f"line of {item}'s rubric")
    if not edit.text and line not in authors and not edit.is_removed:
        raise Refusal(phrase("Say what the line is for."))
    try:
        to_html(edit.text, mathml, inline=True)
    except LatexError as error:
        raise Refusal(phrase("Its maths cannot be read: {why}", why=str(error))) from None
    _require_in_range(current, edit.points, -edit.out_of, edit.out_of)
    standing = current.ledger.standing(Subject("rubric", item, line))
    replaces = ids_of(standing) if seen is None else tuple(seen.split())
    return Change("rubric", item, line, edit=edit, replaces=replaces)


def settling_change(current: CurrentClass, kept: str, seen: str | None = None) -> Change:
    """Ends a conflict in favour of the change whose id is `kept`."""
    change = current.ledger.changes.get(kept)
    standing = current.ledger.standing(change.subject) if change else ()
    if not change or change not in standing:
        raise Refusal(phrase("That has been changed since. Load the page again."))
    replaces = ids_of(standing) if seen is None else tuple(seen.split())
    return replace(change, replaces=replaces, undoes="")
