"""Two habits that work on the older libraries that many students have, and so must work here.

- Before numpy 2.4, an array of one element served as a number: `float(r.T @ r)`, `beta[0] = one`.
- Before pandas 3, a Series with named labels could be indexed by position: `params[1]`.

No library is changed. A notebook first runs as it is written. If it fails as these habits do, the
grader runs it again, and this time its code is rewritten to call the helpers below.
"""

import ast
import builtins
import dataclasses
import math
import re
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from gabarito.core.calls import Failure
from gabarito.selfcheck.calling import original_error

_INTEGER_KEY = re.compile(r"-?\d+|np\.int\d+\(-?\d+\)")
_allowed = False


class _NotAHabit(Exception):
    """Marks an error that remains when the habits are allowed."""


@cache
def one_element_errors() -> frozenset[tuple[str, str]]:
    """The class and text of the errors with which this numpy refuses the first habit."""
    errors = set()
    for habit in ("float(one)", "one[0] = one", "'%d' % one"):
        try:
            exec(habit, {"one": np.ones(1)})
        except (TypeError, ValueError) as error:
            errors.add((type(error).__name__, str(error)))
    return frozenset(errors)


def with_habit_noted(failure: Failure) -> Failure:
    """The failure, marked if it may come from one of the habits."""
    by_position = (
        not _allowed and failure.kind == "KeyError" and _INTEGER_KEY.fullmatch(failure.text)
    )
    is_refusal = (failure.kind, failure.text) in one_element_errors()
    if by_position or (is_refusal and _NotAHabit.__name__ not in failure.classes):
        return dataclasses.replace(failure, may_be_older_habit=True)
    return failure


def allow_older_habits() -> None:
    """From now on, rewrite the student's cells and the modules in their folder."""
    global _allowed
    _allowed = True
    vars(builtins).update(__function__=_function, __container__=_container, __modulo__=_modulo)
    scratch = str(Path.cwd())

    def find_own_modules(folder: str) -> FileFinder:
        if not Path(folder).absolute().is_relative_to(scratch):
            raise ImportError
        return FileFinder(folder, (_RewritingLoader, [".py"]))

    sys.path_hooks.insert(0, find_own_modules)


def rewritten(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(_Rewriter().visit(tree)) if _allowed else tree


class _RewritingLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        tree = ast.parse(self.get_data(self.path), self.path)
        return compile(rewritten(tree), self.path, "exec")


class _Rewriter(ast.NodeTransformer):
    """Turns `f(x)` into `__function__(f)(x)`, `a[i]` into `__container__(a)[i]`, and so on."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = call_of("__function__", node.func)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        node.value = call_of("__container__", node.value)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return call_of("__modulo__", node.left, node.right) if type(node.op) is ast.Mod else node


def call_of(helper: str, first: ast.expr, *others: ast.expr) -> ast.expr:
    """A call of a helper, placed at its first argument so that errors point to the right line."""
    name = ast.copy_location(ast.Name(helper, ast.Load()), first)
    return ast.copy_location(ast.Call(name, [first, *others], []), first)


def _as_number(value: Any) -> Any:
    return (
        np.asarray(value).reshape(())
        if isinstance(value, np.ndarray) and value.size == 1
        else value
    )


def _is_refusal(error: BaseException) -> bool:
    error = original_error(error)
    is_final = isinstance(error, _NotAHabit)
    return not is_final and (type(error).__name__, str(error)) in one_element_errors()


def _retried(operation: Callable[..., Any], *values: Any) -> Any:
    """The operation on the values as they are or, if numpy refuses, on their single numbers."""
    for arguments in (values, map(_as_number, values)):
        try:
            return operation(*arguments)
        except (TypeError, ValueError) as error:
            if not _is_refusal(error):
                raise
            refusal = error
    # No version of numpy allows this. The student still reads the error's own name and text.
    raise type(type(refusal).__name__, (type(refusal), _NotAHabit), {})(*refusal.args)


def _solved(solver: Callable[..., Any], objective: Any, *arguments: Any, **options: Any) -> Any:
    """A call such as `brentq(f, a, b)`, in which scipy converts what `f` returns to a number."""
    try:
        return solver(objective, *arguments, **options)
    except Exception as error:
        if not callable(objective) or not _is_refusal(error):
            raise
    return solver(lambda *values: _as_number(objective(*values)), *arguments, **options)


def _function(function: Any) -> Any:
    """Only functions that convert their arguments to numbers are changed."""
    if function is map:
        return lambda mapped, *iterables: map(_function(mapped), *iterables)
    if isinstance(function, FunctionType) and str(function.__module__).startswith("scipy."):
        return lambda *values, **options: (
            _solved(function, *values, **options) if values else function(**options)
        )
    is_maths = type(function) is type(math.log) and function.__module__ in ("math", "cmath")
    if is_maths or function is float or function is int:
        return lambda *values, **options: _retried(partial(function, **options), *values)
    return function


def _modulo(left: Any, right: Any) -> Any:
    if isinstance(left, str) and isinstance(right, tuple | np.ndarray):
        values = right if isinstance(right, tuple) else (right,)
        return _retried(lambda *shown: left % shown, *values)
    return left % right


def _container(container: Any) -> Any:
    series_type = getattr(sys.modules.get("pandas"), "Series", np.ndarray)
    return _Indexer(container) if isinstance(container, np.ndarray | series_type) else container


class _Indexer:
    """Indexes an array or a Series as the older libraries did."""

    def __init__(self, container: Any) -> None:
        self.container = container

    def __getitem__(self, key: Any) -> Any:
        try:
            return self.container[key]
        except KeyError:
            if isinstance(key, int | np.integer) and self.container.index.inferred_type == "string":
                return self.container.iloc[key]
            raise

    def __setitem__(self, key: Any, value: Any) -> None:
        _retried(partial(self.container.__setitem__, key), value)

    def __delitem__(self, key: Any) -> None:
        del self.container[key]
