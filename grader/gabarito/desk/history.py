"""Who did what and when, and taking it back."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from gabarito.core.messages import phrase
from gabarito.desk.refusal import Refusal
from gabarito.gradebook.changes import Change, Ledger, ids_of


class Action(NamedTuple):
    """Changes that were made together, such as the marks of a whole group."""

    id: str
    author: str
    time: str
    changes: list[Change]
    is_undone: bool


def actions_in(ledger: Ledger) -> list[Action]:
    """The latest first."""
    changes = list(ledger.changes.values())
    undone = {change.undoes for change in changes}
    by_action = defaultdict(list)
    for change in changes:
        by_action[change.action].append(change)
    actions = [
        Action(name, own[0].author, own[0].time, own, name in undone)
        for name, own in by_action.items()
    ]
    return sorted(actions, key=lambda action: action.time)[::-1]


def can_be_undone(action: Action) -> bool:
    first = action.changes[0]
    return not (action.is_undone or first.undoes or first.note)


def undoing_changes(ledger: Ledger, author: str, action: str | None) -> list[Change]:
    """For that action, or else for the author's latest. What has changed since is left as it is."""
    candidates = filter(can_be_undone, actions_in(ledger))
    found = next(
        (a for a in candidates if (a.id == action if action else a.author == author)), None
    )
    if not found:
        raise Refusal(phrase("There is nothing to undo."))
    changes = [undoing for change in found.changes for undoing in _undoing(ledger, change)]
    if not changes:
        raise Refusal(phrase("That has been changed since, so it cannot be undone."))
    return changes


def _undoing(ledger: Ledger, change: Change) -> Iterator[Change]:
    # Undoing a later change leaves a copy of this one standing, so values are compared, not ids.
    standing = ledger.standing(change.subject)
    own = [one for one in standing if one.value == change.value]
    if not own:
        return
    # A change that made a conflict gives way to its rivals. One that settled it brings it back.
    rivals = [one for one in standing if one not in own]
    earlier = rivals or [ledger.changes[name] for name in change.replaces if name in ledger.changes]
    for one in earlier or [Change(change.about)]:
        yield Change(
            change.about,
            change.item,
            change.key,
            one.mark,
            one.edit,
            replaces=ids_of([*own, *rivals]),
            undoes=change.action,
        )
