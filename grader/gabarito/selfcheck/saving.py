"""Leaving a self-check's outcome in the notebook, with the code and the libraries that gave it."""

import json
import platform
import symtable
import sys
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
    binders: dict[str, int] = {}
    for number, source in enumerate(python):
        for bound in _names(source)[0]:
            # Students import a library again in scratch cells, which they then delete.
            if bound not in binders or not isinstance(namespace.get(bound), ModuleType):
                binders[bound] = number
    first = len(python) - 1 if name is None else binders.get(name)
    needed = [] if first is None else [first]
    for number in needed:
        needed += {binders[read] for read in _names(python[number])[1] & binders.keys()} - {*needed}
    return replace(check, cells=tuple(cell_digest(history.input_hist_raw[n]) for n in needed))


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
