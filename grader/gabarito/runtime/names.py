"""The names that a cell binds. `verify` and the worker must agree on them to skip a demo."""

import symtable
from functools import cache

from gabarito.core.notebook_lines import plain_python


@cache
def names_bound(source: str) -> frozenset[str]:
    """The names that one of the handout's own cells binds."""
    symbols = symtable.symtable(plain_python(source), "cell", "exec").get_symbols()
    return frozenset(s.get_name() for s in symbols if s.is_assigned() or s.is_imported())
