"""The names that code binds or changes. `verify` and the worker must agree on them."""

import ast
import symtable
from functools import cache

from gabarito.core.notebook_lines import plain_python


@cache
def names_bound(source: str) -> frozenset[str]:
    """The names that one of the handout's own cells binds."""
    symbols = symtable.symtable(plain_python(source), "cell", "exec").get_symbols()
    return frozenset(s.get_name() for s in symbols if s.is_assigned() or s.is_imported())


def root_name(node: ast.AST) -> str | None:
    """The `a` of `a.b[c](d)`."""
    while isinstance(node, ast.Call | ast.Attribute | ast.Subscript):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else None


def names_changed(statement: ast.stmt) -> set[str]:
    """The `table` of `table[key] = value` and of `table.update(...)`, outside any function."""
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return set()
    changed = set()
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                changed.add(root_name(node))
            case ast.Expr(ast.Call(ast.Attribute()) as call):
                changed.add(root_name(call))
    return {name for name in changed if name}
