"""A cell as compiled statements, which behave as they would in the student's own kernel."""

from __future__ import annotations

import ast
import dis
import inspect
import linecache
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import CodeType
from typing import Any

from gabarito.runtime.awaiting import wait_for
from gabarito.runtime.data_paths import use_local_data
from gabarito.runtime.magics import DEFINITIONS, parse_cell, runs_script
from gabarito.runtime.older_habits import call_of, rewritten

RECORDER = "__answer__"
_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_REFLECTION = {"globals", "locals", "vars", "eval", "exec", "__main__", "run_line_magic"}


@dataclass(frozen=True)
class Statement:
    cell: int
    position: int
    line: int
    code: CodeType
    defines: str = ""
    """The function's name, if it is a `def`."""
    is_starter: bool = False
    """Whether it is the handout's function that only raises NotImplementedError."""
    is_essential: bool = False
    """A definition, an assignment or an answer: what is run even when time is short."""
    runs_script: bool = False
    """Whether it is a `%run`, which may bind any name."""

    def run(self, namespace: dict[str, Any]) -> None:
        outcome = eval(self.code, namespace)
        if self.code.co_flags & inspect.CO_COROUTINE:
            wait_for(outcome)

    @property
    def step(self) -> tuple[int, int]:
        return self.cell, self.position

    @cached_property
    def binds(self) -> set[str]:
        steps = dis.get_instructions(self.code)
        names = {step.argval for step in steps if step.opname == "STORE_NAME"}
        return names | {"*"} if self.runs_script or ("*",) in self.code.co_consts else names


def compile_cell(
    cell: int, source: str, data: frozenset[str], on_error: Callable[[SyntaxError], None]
) -> Iterator[Statement]:
    """`data` is the names of the course's files."""
    filename = f"<cell {cell}>"
    remember_source(source, filename)
    names_data = any(name in source for name in data)
    nodes = statements_in(cell, source)
    last_shown = 0 if source.rstrip().endswith(";") else len(nodes)
    for position, node in enumerate(nodes, 1):
        if names_data:
            use_local_data(node, data)
        records = "answer" in source and _redirect_answers(node)
        is_script = runs_script(node)
        essential = (
            records or is_script or isinstance(node, (*DEFINITIONS, ast.Assign, ast.AnnAssign))
        )
        if isinstance(node, ast.Expr) and position == last_shown and not records:
            # Jupyter keeps the value of a cell's last expression in `_`.
            node.value = call_of("__result__", node.value)
        is_starter = _is_starter(node)
        try:
            # It inherits this module's future import, so annotations are never evaluated.
            code = compile(
                rewritten(ast.Module([node], [])), filename, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
            )
        except SyntaxError as error:
            on_error(error)
            continue
        defines = node.name if isinstance(node, ast.FunctionDef) else ""
        yield Statement(
            cell, position, node.lineno, code, defines, is_starter, essential, is_script
        )


def statements_in(cell: int, source: str) -> list[ast.stmt]:
    """In the order of their positions."""
    return [part for node in parse_cell(source, f"<cell {cell}>") for part in _separately(node)]


def remember_source(source: str, filename: str, *, may_write: bool = True) -> None:
    # `inspect.getsource` looks here, where Jupyter also leaves each cell.
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    if may_write and "cache" in source:
        # A compiler that caches its work, as numba does, wants the source as a file too.
        with suppress(OSError, ValueError):
            Path(filename).write_text(source, encoding="utf-8")


def _separately(node: ast.stmt) -> list[ast.stmt]:
    """Parts of a statement that can fail one by one."""
    match node:
        case ast.Import([_, _, *_]):
            imports = [copy(node) for _ in node.names]
            for single, alias in zip(imports, node.names, strict=True):
                single.names = [alias]
            return list(imports)
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
            return [part for inner in node.body for part in _separately(inner)]
    return [node]


def _redirect_answers(node: ast.AST) -> bool:
    """Send calls of `answer` to the recorder, since the student may have reused that name.

    Returns whether the statement has any such call.
    """
    if isinstance(node, _SCOPES) and any(map(_binds_answer, ast.walk(node))):
        # There the name is the student's own local one.
        return False
    records = [_redirect_answers(child) for child in ast.iter_child_nodes(node)]
    match node:
        case ast.Call(ast.Name("answer") as name):
            name.id = RECORDER
            return True
    return any(records)


def _binds_answer(node: ast.AST) -> bool:
    match node:
        case ast.arg("answer") | ast.Name("answer", ast.Store()) | ast.FunctionDef("answer"):
            return True
    return False


def _is_starter(node: ast.stmt) -> bool:
    if not isinstance(node, ast.FunctionDef):
        return False
    match node.body[bool(ast.get_docstring(node, clean=False)) :]:
        case [ast.Raise(ast.Name(error) | ast.Call(ast.Name(error)))]:
            return error == "NotImplementedError"
    return False


def names_in(code: CodeType) -> set[str]:
    """Every global and attribute that the code, or a function in it, names."""
    inner = [names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType)]
    return set(code.co_names).union(*inner)


def could_notice(names: set[str], bound: frozenset[str]) -> bool:
    """Whether code that uses `names` could tell that a cell which binds `bound` has not run."""
    return not names.isdisjoint(bound) or not names.isdisjoint(_REFLECTION)
