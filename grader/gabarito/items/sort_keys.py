"""What a model answer sorts a table by, which says which of its rows tie.

The table alone cannot say: rows that tie often lie in the order of another column by accident.
"""

import ast
import re
from dataclasses import replace
from typing import Any

from gabarito.core.comparison import Comparison
from gabarito.core.notebook_lines import plain_python
from gabarito.values.comparing import holds_table
from gabarito.values.kinds.tables.ties import INDEX

_SORTS = re.compile(r"sort|largest|smallest|value_counts")


def with_sort_keys(comparison: Comparison, model_answer: str, expected: Any) -> Comparison:
    if not holds_table(expected):
        return comparison
    tree = ast.parse(plain_python(model_answer))
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    sorts = [call for call in calls if _SORTS.search(_name_of(call))]
    if not sorts:
        return comparison
    keys = {INDEX for call in sorts if "index" in _name_of(call)}
    for call in sorts:
        for argument in (*call.args, *(keyword.value for keyword in call.keywords)):
            nodes = _nodes_of(argument, tree)
            if any(map(_lists_unknown_keys, nodes)):
                return replace(comparison, ties="checked")
            keys |= {n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str}
    return replace(comparison, sort_keys=tuple(sorted(keys)))


def _name_of(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def _nodes_of(argument: ast.expr, tree: ast.Module) -> list[ast.AST]:
    """Its own, and those of what the code assigns to it, as in `keys = ["town", "name"]`."""
    assigned = (
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.List | ast.Constant)
        if ast.unparse(node.targets[0]) == ast.unparse(argument)
    )
    return [node for part in (argument, *assigned) for node in ast.walk(part)]


def _lists_unknown_keys(node: ast.AST) -> bool:
    """As `["town", column]` does. The model breaks its ties, and so a student must too."""
    items = node.elts if isinstance(node, ast.List | ast.Tuple) else []
    return len(items) > 1 and not all(isinstance(item, ast.Constant) for item in items)
