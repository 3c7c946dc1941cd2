"""Leaving a self-check's outcome in the notebook, with the code and the libraries that gave it."""

import json
import platform
import symtable
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import cache
from types import ModuleType
from typing import Any

from gabarito.core.saved_checks import (
    METADATA_KEY,
    USUAL_LIBRARIES,
    SavedCheck,
    SavedRun,
    Versions,
    cell_digest,
)


def with_its_cells(check: SavedCheck, namespace: dict[str, Any], name: str | None) -> SavedCheck:
    """The check, tied to the cells that made `name` or, with no name, to the cell now running."""
    history = getattr(_shell(), "history_manager", None)
    if history is None:
        return check
    python: list[str] = history.input_hist_parsed
    binders = defaultdict(list)
    for number, source in enumerate(python):
        for bound in _names(source)[0]:
            binders[bound].append(number)
    needed = [len(python) - 1] if name is None else binders.get(name, [])[-1:]
    imports = {}
    for number in needed:
        for read in sorted(_names(python[number])[1] & binders.keys()):
            # Students import a library in several cells, of which any one will do.
            if isinstance(namespace.get(read), ModuleType):
                imports[read] = binders[read]
            elif binders[read][-1] not in needed:
                needed.append(binders[read][-1])
    choices = [*([number] for number in needed), *imports.values()]
    digests = ({cell_digest(history.input_hist_raw[n]) for n in some} for some in choices)
    return replace(check, cells=tuple(dict.fromkeys(tuple(sorted(some)) for some in digests)))


def save(checks: Sequence[SavedCheck]) -> None:
    """It goes into the metadata of an empty output, which editors keep and do not show."""
    if checks and (shell := _shell()):
        saved = json.dumps(asdict(SavedRun(tuple(checks), _versions())), separators=(",", ":"))
        shell.display_pub.publish({"text/plain": ""}, {METADATA_KEY: saved})


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


@cache
def _names(source: str) -> tuple[frozenset[str], frozenset[str]]:
    """The notebook's names that a cell binds, and those that it reads."""
    try:
        cell = symtable.symtable(source, "cell", "exec")
    except (SyntaxError, ValueError):
        return frozenset(), frozenset()
    bound = (s.get_name() for s in cell.get_symbols() if s.is_assigned() or s.is_imported())
    return frozenset(bound), frozenset(_globals_read(cell))


def _globals_read(scope: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced())
    for inner in scope.get_children():
        yield from _globals_read(inner)


def _versions() -> Versions:
    libraries = {
        library: str(version)
        for module, library in USUAL_LIBRARIES.items()
        if (version := getattr(sys.modules.get(module), "__version__", None))
    }
    return {"python": platform.python_version(), **libraries}
