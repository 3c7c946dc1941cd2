"""IPython's syntax without IPython's shell.

A magic that stands for code, such as `%time`, is turned into that code. Any other is dropped.
"""

import ast
import re
import sys
from pathlib import Path
from types import CodeType
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from gabarito.runtime.older_habits import rewritten

_TRANSFORMER = TransformerManager()
_BARE_INSTALL = re.compile(r"^(pip3?|conda) +install .*", re.MULTILINE)
_PYLAB = "import numpy as np, matplotlib.pyplot as plt; from pylab import *; from numpy import *"
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def parse_cell(source: str, filename: str) -> list[ast.stmt]:
    try:
        statements = ast.parse(source, filename).body
    except SyntaxError:
        source = _BARE_INSTALL.sub("", source)
        blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
        python = "\n" * blank_lines + _TRANSFORMER.transform_cell(source)
        statements = ast.parse(python, filename).body
    return [inner for statement in statements for inner in _unwrapped(statement, filename)]


def _unwrapped(statement: ast.stmt, filename: str) -> list[ast.stmt]:
    match statement:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_cell_magic" | "run_line_magic"),
                [ast.Constant(str(magic)), ast.Constant(str(line)), *rest],
            )
        ):
            body = str(getattr(rest[0], "value", "")) if rest else None
            python = _as_python(magic, line, body)
            inner = parse_cell("\n" * (statement.lineno - (body is None)) + python, filename)
            # What is timed repeatedly has a scope of its own, so it rebinds no variable.
            return [s for s in inner if magic != "timeit" or isinstance(s, DEFINITIONS)]
    return [statement]


def _as_python(magic: str, line: str, body: str | None) -> str:
    file = "".join(line.split()[-1:])
    match magic, body:
        case "time" | "timeit" | "capture" | "prun", str():
            return body
        case "writefile", str():
            return f"get_ipython().write({file!r}, {body!r})"
        case "time", None:
            return line
        case "run", None:
            return f"exec(get_ipython().read({file!r}))"
        case "pylab", None:
            return _PYLAB
    return ""


class Shell:
    """What `get_ipython()` gives."""

    def run_line_magic(self, magic: str, line: str) -> Any:
        """Reached by a magic inside a block, or on the right of an assignment."""
        if magic != "time":
            return None
        caller = sys._getframe(1)
        is_expression = isinstance(ast.parse(line).body[-1], ast.Expr) and ";" not in line
        return (eval if is_expression else exec)(line, caller.f_globals, caller.f_locals)

    def write(self, file: str, text: str) -> None:
        Path(file).write_text(text, encoding="utf-8")
        # Otherwise `import` could miss the new file, having already listed this folder.
        sys.path_importer_cache.pop(str(Path.cwd()), None)

    def read(self, file: str) -> CodeType:
        source = Path(file).with_suffix(".py").read_text(encoding="utf-8")
        return compile(rewritten(ast.parse(source)), file, "exec")

    def __getattr__(self, name: str) -> Any:
        return lambda *arguments, **options: None
