"""Writing a function that a case passes as source, with all that it uses.

The source goes to handouts and workers, so it may never be, or reach, a task's reference.
"""

import ast
import functools
import inspect
import symtable
import sys
from collections.abc import Callable, Collection, Iterator
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from gabarito.items.task.function_source import definition_of
from gabarito.selfcheck.origins import globals_read
from gabarito.specs.package import is_course_module
from gabarito.values.encoding import encode_exactly
from gabarito.values.kind import EncodePart, Unsupported

References = Callable[[], Collection[Any]]
"""Gives the tasks' references. It loads them, so it is called only once a function is met."""


def encode_argument(value: Any, references: References) -> Any:
    """Raises `Unsupported` if it cannot cross, or would carry one of `references` with it."""

    def encode_function(part: Any, encode_part: EncodePart) -> Any:
        if not callable(part):
            return None
        if _is_among(part, references()):
            raise Unsupported(
                f"it is or wraps `{getattr(_body(part), 'co_name', part)}`, a task's reference, "
                "which students could then read. Pass another function, or write the case as "
                "code that names that task, so that the student's own version is passed"
            )
        writer = _Writer(encode_part)
        code = writer.code_of(part)
        return {"function": {"code": code, "imports": writer.imports, "names": writer.names}}

    return encode_exactly(value, other=encode_function)


def _is_among(function: Any, references: Collection[Any]) -> bool:
    # A library's function is no secret, even where it serves as a reference.
    bodies = [_body(reference) for reference in references if not _library_path(reference)]
    return any(_body(function) is body for body in bodies)


def _body(function: Any) -> Any:
    """Its code, under any wrapper."""
    function = inspect.unwrap(function)
    if isinstance(function, functools.partial):
        return _body(function.func)
    return getattr(function, "__code__", function)


class _Writer(ast.NodeTransformer):
    def __init__(self, encode_part: EncodePart) -> None:
        self.encode_part = encode_part
        self.imports: list[str] = []
        self.names: dict[str, Any] = {}
        self.scope: dict[str, Any] = {}
        """What the names in the function's source stand for."""

    def code_of(self, function: Any) -> str:
        if path := _library_path(function):
            return self._imported(*path)
        if isinstance(function, functools.partial):
            partial = self._imported("functools", "partial")
            return self._call(partial, (function.func, *function.args), function.keywords)
        if isinstance(function, np.poly1d):
            return self._call(self._imported("numpy", "poly1d"), (function.coeffs,), {})
        if inspect.ismethod(function) and (owner := self._distribution(function.__self__)):
            return f"{owner}.{function.__name__}"
        if isinstance(function, FunctionType) and is_course_module(function.__globals__):
            return self._source_of(function)
        raise Unsupported(
            f"the source of this {type(function).__name__} cannot be sent. Write it as a `def` or "
            "a `lambda` in the reference's folder, which uses only libraries and plain values"
        )

    def _imported(self, module: str, name: str) -> str:
        self.imports.append(f"import {module}")
        return f"{module}.{name}"

    def _distribution(self, owner: Any) -> str | None:
        """One of scipy's, which may have been frozen with its parameters."""
        stats, family = sys.modules.get("scipy.stats"), getattr(owner, "dist", owner)
        known = getattr(stats, str(getattr(family, "name", "")), None)
        if known is None or type(known) is not type(family):
            return None
        name = self._imported("scipy.stats", family.name)
        return name if owner is family else self._call(name, owner.args, owner.kwds)

    def _call(self, name: str, arguments: tuple[Any, ...], named: dict[str, Any]) -> str:
        parts = [self._expression(value) for value in arguments]
        parts += [f"{key}={self._expression(value)}" for key, value in named.items()]
        return f"{name}({', '.join(parts)})"

    def _expression(self, value: Any) -> str:
        encoded = self.encode_part(value)
        if not isinstance(encoded, dict):
            return repr(encoded)
        name = f"value_{len(self.names) + 1}"
        self.names[name] = encoded
        return name

    def _source_of(self, function: FunctionType) -> str:
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        self.scope = function.__globals__ | {name: cell.cell_contents for name, cell in cells}
        self.outer_names = set(function.__code__.co_freevars)
        node = definition_of(function)
        self._freeze_defaults(node.args, function)
        self.read = _names_read(ast.unparse(self._without_nonlocal(node)))
        code = ast.unparse(self.visit(node))
        for name in sorted((_names_read(code) & self.scope.keys()) - self.names.keys()):
            if name != getattr(node, "name", None):
                self._capture(name, self.scope[name])
            elif self.scope[name] is not function:
                raise Unsupported(f"`{name}` calls another function of that name. Rename one")
        return code

    def _freeze_defaults(self, arguments: ast.arguments, function: FunctionType) -> None:
        """A default was worked out when the function was made, as in `lambda x, k=k: x**k`."""

        def frozen(value: Any) -> ast.expr:
            return ast.parse(self._expression(value), mode="eval").body

        named = function.__kwdefaults__ or {}
        arguments.defaults = [frozen(value) for value in function.__defaults__ or ()]
        arguments.kw_defaults = [
            frozen(named[each.arg]) if each.arg in named else None for each in arguments.kwonlyargs
        ]

    def _without_nonlocal(self, node: ast.AST) -> ast.AST:
        """What it had from the function around it, it now has as globals."""
        for parent in ast.walk(node):
            body = getattr(parent, "body", None)
            for at, each in enumerate(body if isinstance(body, list) else ()):
                if isinstance(each, ast.Nonlocal) and self.outer_names.issuperset(each.names):
                    parent.body[at] = ast.Global(each.names)  # type: ignore[attr-defined]
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        """Of another module of the course, only what it uses is taken."""
        self.generic_visit(node)
        if isinstance(node.value, ast.Name) and node.value.id in self.read:
            module = self.scope.get(node.value.id)
            if isinstance(module, ModuleType) and is_course_module(vars(module)):
                name = f"{node.value.id}_{node.attr}"
                self.scope[name] = getattr(module, node.attr)
                self.read.add(name)
                return ast.Name(name, node.ctx)
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if node.level:
            raise Unsupported("it imports from the course. Move that import to the top of the file")
        return node

    def _capture(self, name: str, value: Any) -> None:
        if isinstance(value, ModuleType) and not is_course_module(vars(value)):
            self.imports.append(f"import {value.__name__} as {name}")
            return
        try:
            self.names[name] = self.encode_part(value)
        except Unsupported as reason:
            raise Unsupported(f"it uses `{name}`, and {reason}") from None


def _names_read(code: str) -> set[str]:
    table = symtable.symtable(code, "argument", "exec")
    declared = (node.names for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Global))
    return globals_read(table).union(*declared)


def _library_path(function: Any) -> tuple[str, str] | None:
    """The module and the name by which anyone can import it."""
    name = getattr(function, "__name__", "")
    for home in _possible_homes(function):
        module = sys.modules.get(home)
        if module and not is_course_module(vars(module)) and vars(module).get(name) is function:
            return home, name
    return None


def _possible_homes(function: Any) -> Iterator[str]:
    """The shortest come first, since a library's inner modules move between its versions."""
    if isinstance(function, np.ufunc):
        yield from ("numpy", "scipy.special")
    parts = str(getattr(function, "__module__", "")).split(".")
    if parts[0] not in ("__main__", "gabarito"):
        yield from (".".join(parts[: end + 1]) for end in range(len(parts)))
