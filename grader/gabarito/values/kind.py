"""What a kind of value must provide. Each module in `kinds/` subclasses `ValueKind`."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from gabarito.core.comparison import Comparison
from gabarito.core.messages import Message, phrase
from gabarito.values.tolerance import Tolerance

MAX_ITEMS = 5_000_000
"""The most numbers or other items in one array or container."""
_MAX_SHARING_A_HASH = 200

Axis = Literal["rows", "columns"]
EncodePart = Callable[[Any], Any]
DecodePart = Callable[[Any], Any]
ConformPart = Callable[[Any, Any], Any]
ShowPart = Callable[[Any], str]


class Unsupported(Exception):
    """A value cannot cross as it is. The text says why, to the course's author."""


class TooLarge(Unsupported):
    def __init__(self, size: int) -> None:
        super().__init__(f"it has {size:,} items, and the limit is {MAX_ITEMS:,}")
        self.size = size


class Mismatch(Exception):
    """A value has another form than the expected one, so their contents cannot be compared."""

    def __init__(self, kind: str, got: Any, expected: Any) -> None:
        """`kind` names the finding, and is most often "type" or "shape"."""
        self.kind, self.got, self.expected = kind, got, expected


class WrongLabels(Mismatch):
    """A value lacks some of the expected keys, members or labels, or has others."""

    def __init__(
        self,
        missing: list[Any],
        extra: list[Any],
        axis: Axis | None = None,
        repeated: list[Any] | None = None,
    ) -> None:
        """`repeated` are labels that are expected, but not so many times."""
        super().__init__("shape", extra, missing)
        self.missing, self.extra, self.axis = missing, extra, axis
        self.repeated = repeated or []


class Differs(Mismatch):
    """A difference that the value's kind puts into words itself."""

    def __init__(self, kind: str, why: Message) -> None:
        super().__init__(kind, None, None)
        self.why = why


@dataclass(frozen=True)
class Arranging:
    """What `ValueKind.arrange` works with."""

    comparison: Comparison
    tolerance: Tolerance
    passes: Callable[[Any, Any], bool]
    """Whether one value passes for another, with no options."""
    arrange: "Callable[[Any, Any, Arranging], Any]"
    judges_contents: bool = True
    """False where an author's `check` judges them, so that only the form is compared."""
    explains: bool = False
    """Whether the value is known to be wrong, and time may be spent on saying where."""

    def part(self, got: Any, expected: Any) -> Any:
        return self.arrange(got, expected, self)

    def passes_arranged(self, got: Any, expected: Any) -> bool:
        try:
            return self.passes(self.part(got, expected), expected)
        except Mismatch:
            return False

    def in_usual_order(self) -> "Arranging":
        return replace(self, comparison=replace(self.comparison, order=None))


class ValueKind:
    """A container implements `parts`, and any other kind may override `distance`.

    A method that meets other values inside its own is handed a function to deal with them, such
    as `encode_part`.
    """

    tag: str
    """Its name in JSON, where a value is written `{tag: payload}`."""
    types: tuple[type, ...] = ()
    """The types that `decode` gives."""
    has_labels = False
    """Whether its parts have names, so that feedback should name the part that is wrong."""

    def takes(self, value_type: type) -> bool:
        """Whether it encodes values of this type. Subclasses and other near relatives count."""
        return issubclass(value_type, self.types)

    def is_exact(self, value: Any) -> bool:
        """Whether decoding gives back a value of this very type, and not of a relative."""
        return type(value) in self.types

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        """The payload, made of JSON's types (no tuples). May raise `Unsupported`."""
        raise NotImplementedError

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        """The value. A student may have forged the payload, and any exception here refuses it.

        So trust nothing in it that decides what code runs or how much memory is taken.
        """
        raise NotImplementedError

    def arrange(self, got: Any, expected: Any, how: Arranging) -> Any:
        """`got` with what the author's options forgive put right, to be conformed next.

        Raises `Mismatch` for what they forbid. A value of another type is left for `conform`.
        """
        return got

    def conform(self, got: Any, expected: Any, conform_part: ConformPart) -> Any:
        """`got` in the type, shape and order of `expected`, which is of this kind.

        All leniency about form is here. Raises `Mismatch` if `got` cannot be put in that form.
        """
        if type(got) is not type(expected):
            raise Mismatch("type", got, expected)
        return got

    def parts(self, value: Any) -> Iterable[tuple[str, Any]] | None:
        """The values inside this one, each with the Python that selects it, such as `['price']`.

        A conformed value has the same parts as the expected one, and they are compared in pairs.
        """
        return None

    def distance(self, got: Any, expected: Any, tolerance: Tolerance) -> float:
        """For a kind with no parts, the error of a conformed value, in tolerances."""
        return 0.0 if got == expected else math.inf

    def place_of_error(self, got: Any, expected: Any, tolerance: Tolerance) -> str:
        """For a kind with no parts, the Python that selects where a wrong value first differs."""
        return ""

    def show(self, value: Any, show_part: ShowPart) -> str:
        """The value as a student would type it, shortened."""
        return repr(value)[:200]

    def describe(self, value: Any) -> Message:
        """What it is, to fill in "The result has ... where ... is expected"."""
        return phrase("a `{name}` object", name=type(value).__name__)


def require_within_limit(size: int) -> None:
    if size > MAX_ITEMS:
        raise TooLarge(size)


def require_same_labels(got: Collection[Any], expected: Collection[Any]) -> None:
    missing = [label for label in expected if label not in got]
    extra = [label for label in got if label not in expected]
    if missing or extra:
        raise WrongLabels(missing, extra)


def safe_to_hash(labels: list[Any]) -> list[Any]:
    """The labels, unless they were chosen to share a hash, which would stall a dict or a set."""
    if max(Counter(map(hash, labels)).values(), default=0) > _MAX_SHARING_A_HASH:
        raise ValueError("too many labels share a hash")
    return labels


def shortened(parts: Iterable[str], most: int = 12) -> str:
    shown = list(itertools.islice(parts, most + 1))
    return ", ".join(shown[:most]) + (", ..." if len(shown) > most else "")
