"""Running an author's code as a notebook runs a cell, whose last line gives its value."""

import ast
from functools import cache
from types import CodeType
from typing import Any

from gabarito.core.calls import AUTHOR_FILE


@cache
def _compiled(code: str, filename: str) -> tuple[CodeType, CodeType]:
    tree = ast.parse(code.strip(), filename)
    last: ast.expr = ast.Constant(None, lineno=1, col_offset=0)
    if tree.body and isinstance(final := tree.body[-1], ast.Expr):
        last = final.value
        tree.body.pop()
    return compile(tree, filename, "exec"), compile(ast.Expression(last), filename, "eval")


def last_value(code: str, namespace: dict[str, Any], filename: str = AUTHOR_FILE) -> Any:
    """Run the code in `namespace`, and give the value of its last line."""
    body, last = _compiled(code, filename)
    exec(body, namespace)
    return eval(last, namespace)
