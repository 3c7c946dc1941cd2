"""The table of the kinds of value."""

from functools import lru_cache
from importlib import import_module
from typing import Any

from gabarito.values.kind import ValueKind

# The modules in `kinds/`. The first kind that takes a type gets it, and `others` takes anything.
_MODULES = (
    "numbers",
    "text",
    "tables.foreign",
    "sequences",
    "mappings",
    "sets",
    "tables",
    "plots",
    "draws",
    "arrays",
    "functions",
    "others",
)
KINDS: tuple[ValueKind, ...] = tuple(
    kind for name in _MODULES for kind in import_module(f"{__package__}.kinds.{name}").KINDS
)
KIND_BY_TAG = {kind.tag: kind for kind in KINDS}


def kind_of_value(value: Any) -> ValueKind:
    value_type: type = type(value)
    return _kind_of_type(value_type)


@lru_cache(maxsize=256)
def _kind_of_type(value_type: type) -> ValueKind:
    return next(kind for kind in KINDS if kind.takes(value_type))
