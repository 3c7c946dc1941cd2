"""IPython's syntax without IPython's shell.

A magic that stands for code, such as `%time`, is turned into that code. `file_commands` has the
shell commands that work. Any other magic or command is dropped.
"""

import ast
import re
import sys
from pathlib import Path
from types import CodeType
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from gabarito.runtime.file_commands import COMMANDS, run_file_commands
from gabarito.runtime.older_habits import rewritten

_TRANSFORMER = TransformerManager()
_BARE_INSTALL = re.compile(r"^(pip3?|conda) +install .*", re.MULTILINE)
_PYLAB = "import numpy as np, matplotlib.pyplot as plt; from pylab import *; from numpy import *"
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def parse_cell(source: str, filename: str) -> list[ast.stmt]:
    try:
        statements = ast.parse(source, filename).body
    except SyntaxError:
        source = _BARE_INSTALL.sub("", _without_first_indent(source))
        blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
        python = "\n" * blank_lines + _TRANSFORMER.transform_cell(source)
        statements = ast.parse(python, filename).body
    return [inner for statement in statements for inner in _unwrapped(statement, filename)]


def _without_first_indent(source: str) -> str:
    """Most versions of IPython take the first line's indent off every line that has it."""
    lines = source.split("\n")
    first = next((line for line in lines if line.strip()), "")
    indent = first.removesuffix(first.lstrip())
    return "\n".join(line.removeprefix(indent) for line in lines)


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
            mode = "w" if {"-a", "--append"}.isdisjoint(line.split()) else "a"
            return f"get_ipython().write({file!r}, {body!r}, {mode!r})"
        case "time", None:
            return line
        case "run", None:
            return f"exec(get_ipython().read({file!r}))"
        case "pylab", None:
            return _PYLAB
        case _, None if magic in COMMANDS:
            return f"get_ipython().system({f'{magic} {line}'!r})"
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

    def system(self, command_line: str) -> None:
        run_file_commands(command_line)
        _notice_new_files()

    def write(self, file: str, text: str, mode: str) -> None:
        with Path(file).open(mode, encoding="utf-8") as opened:
            opened.write(text)
        _notice_new_files()

    def read(self, file: str) -> CodeType:
        source = Path(file).with_suffix(".py").read_text(encoding="utf-8")
        return compile(rewritten(ast.parse(source)), file, "exec")

    def __getattr__(self, name: str) -> Any:
        return lambda *arguments, **options: None


def _notice_new_files() -> None:
    # Otherwise `import` could miss a new file, having already listed this folder.
    sys.path_importer_cache.pop(str(Path.cwd()), None)


def display(*shown: object, display_id: object = None, **options: object) -> Shell | None:
    """It shows nothing. The handle that it may give accepts any call, as a `Shell` does."""
    print(end=" ")
    return Shell() if display_id else None
