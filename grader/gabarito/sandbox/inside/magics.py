"""IPython's syntax without IPython's shell. Magics that wrap code run it; the rest do nothing."""

import ast
import sys
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

_WRAPPERS = {"time", "timeit", "capture", "prun"}
_TRANSFORMER = TransformerManager()


def parse_cell(source: str, filename: str) -> list[ast.stmt]:
    try:
        statements = ast.parse(source, filename).body
    except SyntaxError:
        blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
        python = "\n" * blank_lines + _TRANSFORMER.transform_cell(source)
        statements = ast.parse(python, filename).body
    return [inner for statement in statements for inner in _unwrapped(statement, filename)]


def _unwrapped(statement: ast.stmt, filename: str) -> list[ast.stmt]:
    match statement:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_cell_magic"),
                [ast.Constant(magic), _, ast.Constant(str(body))],
            )
        ) if magic in _WRAPPERS:
            return parse_cell("\n" * statement.lineno + body, filename)
    return [statement]


class Shell:
    """What `get_ipython()` gives."""

    def run_line_magic(self, magic: str, line: str) -> Any:
        if magic != "time":
            return None
        caller = sys._getframe(1)
        is_expression = isinstance(ast.parse(line).body[-1], ast.Expr) and ";" not in line
        return (eval if is_expression else exec)(line, caller.f_globals, caller.f_locals)

    def __getattr__(self, name: str) -> Any:
        return lambda *arguments, **options: None
