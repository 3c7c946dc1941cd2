"""Values, and the ways in which they differ, as feedback shows them."""

from typing import Any

from gabarito.core.messages import Message, phrase, plural
from gabarito.values.kind import Differs, Mismatch, WrongLabels, shortened
from gabarito.values.registry import kind_of_value

_MAX_SHOWN = 2_000
_LABELS_SHOWN = 5


def show(value: Any) -> str:
    """A decoded value as a student would type it, shortened."""
    text = kind_of_value(value).show(value, show)
    return text if len(text) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]}..."


def as_code(text: str) -> str:
    """Text that may come from a student, made safe to put between backticks."""
    return text.replace("`", "'")


def _named_labels(mismatch: WrongLabels) -> str | Message:
    labels = mismatch.missing or mismatch.extra or mismatch.repeated
    names = shortened((f"`{as_code(show(label))}`" for label in labels), _LABELS_SHOWN)
    count = len(labels)
    if mismatch.axis == "rows":
        return plural("the row labelled {names}", "the rows labelled {names}", count, names=names)
    if mismatch.axis == "columns":
        return plural("the column {names}", "the columns {names}", count, names=names)
    return names


def explain_mismatch(mismatch: Mismatch) -> Message:
    if isinstance(mismatch, Differs):
        return mismatch.why
    if isinstance(mismatch, WrongLabels):
        names = _named_labels(mismatch)
        if mismatch.missing:
            return phrase("The result lacks {names}.", names=names)
        if not mismatch.extra:
            return phrase("The result repeats {names}.", names=names)
        return phrase("The result should not have {names}.", names=names)
    got, want = (kind_of_value(v).describe(v) for v in (mismatch.got, mismatch.expected))
    if mismatch.kind == "shape":
        return phrase(
            "The shape is off: the result has {got} where {want} is expected.", got=got, want=want
        )
    return phrase("The result has {got} where {want} is expected.", got=got, want=want)
