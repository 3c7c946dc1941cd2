"""None, an exception that was asked for, and the mark of a value that cannot cross."""

from dataclasses import dataclass
from typing import Any

from gabarito.core.messages import Message, phrase, verbatim
from gabarito.values.kind import MAX_ITEMS, DecodePart, EncodePart, ShowPart, Unsupported, ValueKind


@dataclass(frozen=True)
class Opaque:
    """Stands for a student's value of an unsupported type. It equals no expected value."""

    type_name: str
    size: int = 0
    """How many items it has, if it was refused for having too many."""


@dataclass(frozen=True)
class Raised:
    """Stands for the result of a call that raised an exception, as its statement may ask."""

    class_name: str


class Exceptions(ValueKind):
    tag = "raised"
    types = (Raised,)

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        return value.class_name

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        if not payload.isidentifier():
            raise ValueError("not the name of a class")
        return Raised(payload[:100])

    def show(self, value: Any, show_part: ShowPart) -> str:
        return f"raise {value.class_name}"

    def describe(self, value: Any) -> Message:
        return phrase("a raised `{name}`", name=value.class_name)


class Nothing(ValueKind):
    tag = "none"
    types = (type(None),)

    def takes(self, value_type: type) -> bool:
        # Students leave `...` where they have not answered.
        return value_type in (type(None), type(...))

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        return None

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        return None

    def describe(self, value: Any) -> Message:
        return verbatim("`None`")


class Anything(ValueKind):
    tag = "opaque"

    def takes(self, value_type: type) -> bool:
        return True

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        if type(value) is not Opaque:
            raise Unsupported(f"values of type {type(value).__name__} are not supported")
        return [value.type_name, value.size] if value.size else value.type_name

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        match payload:
            case str():
                return Opaque(payload[:80])
            case [str(name), int(size)] if MAX_ITEMS < size < 2**64:
                return Opaque(name[:80], size)
        raise ValueError("not the name of a type")

    def show(self, value: Any, show_part: ShowPart) -> str:
        return f"<{_type_name(value)}>"

    def describe(self, value: Any) -> Message:
        if isinstance(value, Opaque) and value.size:
            sizes = {"size": value.size, "limit": MAX_ITEMS}
            return phrase("too many items ({size}, and the limit is {limit})", **sizes)
        return phrase("a `{name}` object", name=_type_name(value))


def _type_name(value: Any) -> str:
    return value.type_name if isinstance(value, Opaque) else type(value).__name__


KINDS = (Nothing(), Exceptions(), Anything())
