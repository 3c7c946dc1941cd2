"""The families of dtypes that `types: checked` tells apart."""

from typing import Any

from gabarito.core.messages import Message, phrase
from gabarito.values.kind import Differs

TEXT = phrase("text")
_WHOLE_NUMBERS = phrase("whole numbers")
_BY_NAME = {"category": phrase("categories"), "str": TEXT, "string": TEXT}
_BY_KIND = {
    "b": phrase("booleans"),
    "i": _WHOLE_NUMBERS,
    "u": _WHOLE_NUMBERS,
    "f": phrase("floats"),
    "M": phrase("dates"),
    "m": phrase("durations"),
    "U": TEXT,
}


def family_of(values: Any) -> Message:
    """Of an array or a Series. Text is one family, since versions of pandas store it apart."""
    name = str(values.dtype).partition("[")[0]
    if family := _BY_NAME.get(name) or _BY_KIND.get(values.dtype.kind):
        return family
    if name == "object" and _holds_only_text(values):
        return TEXT
    return phrase("values of type `{name}`", name=name)


def _holds_only_text(values: Any) -> bool:
    present = values.dropna().to_numpy() if hasattr(values, "dropna") else values.ravel()
    return set(map(type, present)) <= {str}


def require_same_family(got: Any, expected: Any, place: str = "") -> None:
    mine, right = family_of(got), family_of(expected)
    if mine != right:
        why = phrase(
            "The type is wrong: `{place}` holds {got}, and should hold {want}.",
            place="result" + place.replace("`", "'"),
            got=mine,
            want=right,
        )
        raise Differs("type", why)
