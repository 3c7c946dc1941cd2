"""String, which is compared exactly."""

from typing import Any

import numpy as np

from gabarito.values.kind import DecodePart, EncodePart, Unsupported, ValueKind

MAX_CHARACTERS = 1_000_000


class String(ValueKind):
    tag = "text"
    types = (str,)

    def is_exact(self, value: Any) -> bool:
        return type(value) in (str, np.str_)

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        if len(value) > MAX_CHARACTERS:
            raise Unsupported(f"it has more than {MAX_CHARACTERS:,} characters")
        try:
            return value.encode().decode()
        except UnicodeError:
            raise Unsupported("it is not valid Unicode") from None

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        if not isinstance(payload, str) or len(payload) > MAX_CHARACTERS:
            raise ValueError("not text")
        return payload


KINDS = (String(),)
