"""Finding, in a kernel's history, the statements that a function or an answer came from."""

import ast
import inspect
import re
import symtable
import warnings
from collections import defaultdict
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from gabarito.core.saved_checks import block_digests

Origins = tuple[tuple[str, ...], ...]
"""See `SavedCheck.cells`."""


class _Statement(NamedTuple):
    cell: int
    text: str
    digests: frozenset[str]
    binds: frozenset[str]
    reads: frozenset[str]
    is_def: bool


def origins_of_function(name: str, shell: Any) -> Origins:
    statements = _history(shell)
    last = [statement for statement in statements if name in statement.binds][-1:]
    # `%run` and `import *` replace a function, and no statement shows it.
    if last and last[0].is_def and _comes_from_elsewhere(shell.user_ns.get(name), last[0]):
        return ()
    return _origins(last, statements)


def origins_of_answer(item: str, shell: Any) -> Origins:
    """The answer is being given by the cell that is now running."""
    statements, now = _history(shell), len(shell.history_manager.input_hist_raw) - 1
    running = [statement for statement in statements if statement.cell == now]
    naming = [statement for statement in running if item in statement.text]
    return _origins(naming or running, statements)


def _origins(roots: list[_Statement], statements: list[_Statement]) -> Origins:
    binders = defaultdict(list)
    for statement in statements:
        for name in statement.binds:
            binders[name].append(statement)
    needed = [[root] for root in roots]
    for choices in needed:
        for name in sorted(frozenset.intersection(*(s.reads for s in choices)) & binders.keys()):
            nearby = [[s] for s in binders[name] if s.cell == choices[-1].cell]
            # Students bind a name in several cells and then delete some, so any one will do.
            needed += [some for some in nearby or [binders[name]] if some not in needed]
    return tuple(dict.fromkeys(digests for choices in needed for digests in _digests(choices)))


def _digests(choices: list[_Statement]) -> list[tuple[str, ...]]:
    """All blocks are required if there is one choice. With several, any one block will do."""
    distinct = {statement.digests for statement in choices}
    if not all(distinct):
        return []
    digests = sorted(frozenset().union(*distinct))
    return [(digest,) for digest in digests] if len(distinct) == 1 else [tuple(digests)]


def _comes_from_elsewhere(function: Any, definition: _Statement) -> bool:
    with suppress(OSError, TypeError, ValueError):
        return definition.digests.isdisjoint(block_digests(inspect.getsource(function)))
    return False


def _history(shell: Any) -> list[_Statement]:
    cells = enumerate(shell.history_manager.input_hist_raw)
    return [statement for cell, typed in cells for statement in _statements(cell, typed, shell)]


@cache
def _statements(cell: int, typed: str, shell: Any) -> list[_Statement]:
    """A cell magic's body counts as statements. Only blocks that stand as typed have digests."""
    as_typed, found = block_digests(typed), []
    with suppress(SyntaxError, ValueError, RuntimeError), warnings.catch_warnings():
        # The kernel has already shown whatever Python has to say about this cell.
        warnings.simplefilter("ignore")
        python = shell.input_transformer_manager.transform_cell(re.sub(r"\A\s*%%.*", "", typed))
        lines = python.split("\n")
        for node in ast.parse(python).body:
            text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
            digests = frozenset(block_digests(text) & as_typed)
            is_def = isinstance(node, ast.FunctionDef)
            found.append(_Statement(cell, text, digests, *_names(ast.unparse(node)), is_def))
    return found


def _names(source: str) -> tuple[frozenset[str], frozenset[str]]:
    """The notebook's names that a statement binds, and those that it reads."""
    try:
        table = symtable.symtable(source, "cell", "exec")
    except SyntaxError:
        return frozenset(), frozenset()
    bound = (s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported())
    return frozenset(bound), frozenset(globals_read(table))


def globals_read(table: symtable.SymbolTable) -> set[str]:
    """A local variable that shares its name with a global one does not count."""
    own = {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return own.union(*map(globals_read, table.get_children()))
