"""IPython's syntax, as Python statements.

The body of a magic such as `%%time` becomes statements of its own, and a magic that does nothing
here is dropped. Whatever is left calls `get_ipython()`, which starts the shell of `shell.py`.
"""

import ast
import re

from IPython.core.inputtransformer2 import TransformerManager

from gabarito.runtime.shell import IDLE

_TRANSFORMER = TransformerManager()
_WITHOUT_PERCENT = re.compile(
    r"^(?=(pip3?|conda) +install |(cd|cp|env|ls|matplotlib|mkdir|mv|run) +[\w/~'\"$.-])",
    re.MULTILINE,
)
_INSTALL = re.compile(r"\s*(pip3?|conda|apt|apt-get) [^&;]*")
_WRAPPERS = ("time", "capture", "prun", "debug")
"""Cell magics whose body is ordinary code."""
_PYLAB = "import numpy as np, matplotlib.pyplot as plt; from pylab import *; from numpy import *"
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def parse_cell(source: str, filename: str) -> list[ast.stmt]:
    try:
        statements = ast.parse(source, filename).body
    except SyntaxError:
        source = _without_first_indent(source)
        if not source.lstrip().startswith("%%"):
            source = _WITHOUT_PERCENT.sub("%", source)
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
    def parsed(python: str, lines_below: int = 0) -> list[ast.stmt]:
        return parse_cell("\n" * (statement.lineno - 1 + lines_below) + python, filename)

    match _call_on_shell(statement):
        case ["run_cell_magic", "timeit", _, body]:
            # What is timed repeatedly has a scope of its own, so it rebinds no variable.
            return [inner for inner in parsed(body, 1) if isinstance(inner, DEFINITIONS)]
        case ["run_cell_magic", "capture", line, body] if name := re.search(r"(?<!\S)\w+", line):
            start = parsed(f"{name[0]} = get_ipython().start_capture()")
            return [*start, *parsed(body, 1), *parsed("get_ipython().end_capture()")]
        case ["run_cell_magic", magic, _, body] if magic in _WRAPPERS:
            return parsed(body, 1)
        case ["run_line_magic", "time", line]:
            return parsed(line)
        case ["run_line_magic", "pylab", _]:
            return parsed(_PYLAB)
        case ["run_line_magic", "load_ext" | "reload_ext", name] if "autoreload" not in name:
            return [statement]
        case ["run_line_magic", magic, _] if magic in IDLE or magic == "timeit":
            return []
        case ["system", command] if _INSTALL.fullmatch(command):
            return []
    return [statement]


def _call_on_shell(statement: ast.stmt) -> list[str]:
    """The method and arguments of a statement that IPython wrote for a magic or a shell line."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), method), given)):
            texts = [each.value for each in given if isinstance(each, ast.Constant)]
            return [method, *map(str, texts)] if len(texts) == len(given) else []
    return []


def runs_script(statement: ast.stmt) -> bool:
    return _call_on_shell(statement)[:2] == ["run_line_magic", "run"]
