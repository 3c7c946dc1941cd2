"""A notebook as compiled statements, less those that need not run."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import CodeType

from gabarito.sandbox.inside.magics import parse_cell

RECORDER = "__answer__"
_REFLECTION = {"globals", "locals", "vars", "eval", "exec", "__main__", "run_line_magic"}


@dataclass(frozen=True)
class Statement:
    cell: int
    position: int
    line: int
    code: CodeType
    defines: str = ""
    is_starter: bool = False
    is_essential: bool = False
    """A definition, an import, a constant or an answer: what is run even when time is short."""


def cell_name(cell: int) -> str:
    return f"<cell {cell}>"


def compile_cell(
    cell: int, source: str, on_error: Callable[[SyntaxError], None]
) -> Iterator[Statement]:
    for position, node in enumerate(parse_cell(source, cell_name(cell)), 1):
        defines, is_starter = "", False
        essential = isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)
        match node:
            case ast.FunctionDef():
                defines, is_starter = node.name, _only_raises(node)
            case ast.Assign(value=ast.Constant() | ast.Lambda()):
                essential = True
            case ast.Expr(ast.Call(ast.Name("answer") as name, [ast.Constant(str()), *_])):
                # The student may have a variable, or a function, of this name.
                name.id, essential = RECORDER, True
        try:
            code = compile(ast.Module([node], []), cell_name(cell), "exec", dont_inherit=True)
        except SyntaxError as error:
            on_error(error)
            continue
        yield Statement(cell, position, node.lineno, code, defines, is_starter, essential)


def _only_raises(function: ast.FunctionDef) -> bool:
    match function.body:
        case [ast.Raise(ast.Name("NotImplementedError"))]:
            return True
    return False


def names_in(code: CodeType) -> set[str]:
    """Every global and attribute that the code, or a function in it, names."""
    inner = [names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType)]
    return set(code.co_names).union(*inner)


def could_notice(names: set[str], bound: frozenset[str]) -> bool:
    """Whether code that uses `names` could tell that a cell which binds `bound` has not run."""
    return not names.isdisjoint(bound) or not names.isdisjoint(_REFLECTION)
