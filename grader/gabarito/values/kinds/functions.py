"""Functions, which cross in one direction only: as the arguments of an author's cases.

One is written as its source, with the values of the names that it uses, so any version of Python
can load it. Only `values.arguments` does so. `decode`, which reads what workers send, refuses it.
"""

from dataclasses import dataclass
from typing import Any

from gabarito.values.kind import DecodePart, EncodePart, ShowPart, Unsupported, ValueKind


@dataclass(frozen=True)
class FunctionSource:
    """A function that has not been loaded, and so can only be shown."""

    code: str
    """One definition, or one expression."""
    names: dict[str, Any]


class Functions(ValueKind):
    tag = "function"

    def takes(self, value_type: type) -> bool:
        is_callable = any("__call__" in vars(each) for each in value_type.__mro__)
        return is_callable or value_type is FunctionSource

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        raise Unsupported("a function can be an argument of a case, but never a result")

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        raise ValueError("a function is never a result")

    def show(self, value: Any, show_part: ShowPart) -> str:
        if not isinstance(value, FunctionSource):
            return f"<{type(value).__name__}>"
        names = ", ".join(f"{name} = {show_part(part)}" for name, part in value.names.items())
        return f"{value.code}  [{names}]" if names else value.code


KINDS = (Functions(),)
