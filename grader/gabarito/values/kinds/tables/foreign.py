"""The tables of other libraries, which cross as the DataFrame that they convert themselves to."""

import sys
from contextlib import suppress
from typing import Any

from gabarito.values.kind import DecodePart, EncodePart, Unsupported, ValueKind
from gabarito.values.kinds.tables import DataFrame
from gabarito.values.kinds.tables.cells import ORIGINAL_TYPE, load_pandas

_TO_PANDAS = ("to_pandas", "to_df")
_FROM_PANDAS = ("from_pandas", "from_df")
_FRAME = DataFrame()


def _first_method(owner: Any, names: tuple[str, ...]) -> Any:
    return next(filter(callable, (getattr(owner, name, None) for name in names)), None)


class ForeignTable(ValueKind):
    """Such a table may also be a mapping, but as a dict of columns it would have no rows."""

    tag = "table"

    def takes(self, value_type: type) -> bool:
        return hasattr(value_type, "columns") and bool(_first_method(value_type, _TO_PANDAS))

    def encode(self, value: Any, encode_part: EncodePart) -> Any:
        kind = type(value)
        try:
            frame = _first_method(value, _TO_PANDAS)()
        except Exception as error:
            reason = f"its {kind.__name__} fails to convert to pandas ({error!r})"
            raise Unsupported(reason) from None
        if not isinstance(frame, load_pandas().DataFrame):
            raise Unsupported(f"its {kind.__name__} does not convert to a DataFrame")
        return [kind.__module__, kind.__name__, _FRAME.encode(frame, encode_part)]

    def decode(self, payload: Any, decode_part: DecodePart) -> Any:
        _, name, cells = payload
        if not name.isidentifier():
            raise ValueError("not the name of a class")
        frame = _FRAME.decode(cells, decode_part)
        frame.attrs[ORIGINAL_TYPE] = name[:80]
        return frame


_KIND = ForeignTable()
KINDS = (_KIND,)


def as_data_frame(value: Any) -> Any:
    """Another library's table as a DataFrame, and any other value as it is."""
    return _first_method(value, _TO_PANDAS)() if _KIND.takes(type(value)) else value


def rebuilt_table(payload: Any, decode_part: DecodePart) -> Any:
    """The table in its own class again, or as a DataFrame where that cannot be.

    The payload chooses among the loaded classes of tables, so only a confined process may call it.
    """
    module, name, cells = payload
    frame = _FRAME.decode(cells, decode_part)
    with suppress(Exception):
        kind, library = vars(sys.modules[module])[name], sys.modules[module.partition(".")[0]]
        if isinstance(kind, type) and _KIND.takes(kind):
            convert = _first_method(kind, _FROM_PANDAS) or _first_method(library, _FROM_PANDAS)
            return convert(frame)
    return frame
