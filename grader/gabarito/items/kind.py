"""What every kind of item does once it is in a release, where no course file is at hand."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from gabarito.core.calls import Calls
from gabarito.core.errors import UserError
from gabarito.core.messages import Language, Message
from gabarito.core.records.correction import Correction
from gabarito.core.records.release import Item
from gabarito.core.records.result import ItemResult
from gabarito.core.records.submission import Cell
from gabarito.items.work import Work

ItemType = TypeVar("ItemType", bound=Item)


class Place(NamedTuple):
    """Where an item stands in a handout."""

    number: int
    """Tasks and questions are numbered apart, from 1."""
    variant: str
    language: Language


class Kind(Generic[ItemType]):
    is_marked_by_hand = False
    has_key_by_variant = True
    """Whether it must wait, pending, when the student's variant is in doubt."""
    is_answered_in_code = False
    """Whether its answer comes from code, which other versions of a library may run differently."""
    mark_is_safe = False
    """Whether its mark gives no key away, so that a student may see it before the deadline."""

    # Showing.

    def cells(self, item: ItemType, place: Place, work: str | None) -> list[Cell]:
        """Its part of the handout: blank, or with `work` filled in."""
        raise NotImplementedError

    def solved_work(self, item: ItemType, language: Language) -> str:
        """The `work` that earns full marks."""
        raise NotImplementedError

    # Judging.

    def first_calls(self, item: ItemType, work: Work) -> Calls | None:
        """The calls that it needs from a notebook's first run."""
        return None

    def grade(self, item: ItemType, work: Work) -> ItemResult:
        raise NotImplementedError

    def notice_about(self, result: ItemResult) -> Message | None:
        """What the staff should be told of a final result."""
        return None

    # Correcting. Points and voiding work alike for every kind, and are not dealt with here.

    def describe_key(self, item: ItemType) -> list[str]:
        """The lines that `gabarito correct RELEASE ITEM` prints."""
        return []

    def check_correction(self, versions: Sequence[ItemType], correction: Correction) -> bool:
        """Raise a UserError if it does not fit this kind.

        Returns whether the part that it changes differs between the item's `versions`.
        """
        if correction.changes_key or correction.tolerance is not None:
            raise UserError(
                f"{correction.item} is a {versions[0].kind} question, so it takes only --void "
                "or --points."
            )
        return False

    def corrected(self, item: ItemType, correction: Correction, language: Language) -> ItemType:
        """The item with its new key or tolerance."""
        return item

    def why_unanswerable(self, item: ItemType) -> str | None:
        """For a corrected item that no answer could now get right, the cause and the remedy."""
        return None
