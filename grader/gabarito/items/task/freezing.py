"""Turning a case that is written as code into frozen arguments, and the steps that use them.

What does not need the student's answer is run now: all that draws from `rng`, uses `ref`, or only
prepares data. The rest is kept as steps. So a worker gets values, and never how they were made.

The set-up's data is frozen too, since the notebook or an earlier case may change it in place.
"""

import ast
import itertools
from collections.abc import Collection
from copy import deepcopy
from types import ModuleType
from typing import Any

import numpy as np

from gabarito.core.calls import Steps
from gabarito.core.errors import UserError
from gabarito.items.task.function_arguments import References, encode_argument
from gabarito.runtime.names import names_bound
from gabarito.specs.scope import names_used, run_code
from gabarito.values.encoding import encode_exactly
from gabarito.values.kind import Unsupported

_AUTHOR_ONLY = frozenset({"rng", "ref"})
_LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_RUN_LATER = (ast.Lambda, ast.FunctionDef, *_LOOPS)
"""One value cannot stand for a part of these, which is worked out anew on each call or turn."""


def encoded_argument(value: Any, name: str, references: References) -> Any:
    try:
        return encode_argument(value, references)
    except Unsupported as reason:
        raise UserError(f"`{name}` cannot be given to a student's function, as {reason}") from None


def freeze(
    code: str,
    task: str,
    parameters: tuple[str, ...],
    given: dict[str, Any],
    prepared: dict[str, Any],
    references: References,
) -> tuple[list[Any], Steps | None]:
    """The encoded arguments, and the steps unless they are one plain call.

    A worker has `given`, which is the set-up's names and the tasks. It does not have `prepared`.
    """
    used = names_used(code)
    shared = {name: given[name] for name in (used & given.keys()) - prepared.keys()}
    data = {name: deepcopy(value) for name, value in shared.items() if _is_changeable_data(value)}
    freezer = _Freezer(
        task, given | data | prepared, prepared.keys(), data.keys(), used, references
    )
    *first, last = ast.parse(code).body
    if task not in used or not isinstance(last, ast.Expr):
        raise UserError(f"a case must use `{task}`, and end in the value to compare")
    kept = [step for statement in first if (step := freezer.step_for(statement))]
    if not kept and (arguments := freezer.plain_arguments(last.value, parameters)) is not None:
        return arguments, None
    steps = "\n".join([*kept, freezer.as_step(last)])
    return list(freezer.frozen.values()), Steps(steps, tuple(freezer.frozen))


class _Freezer(ast.NodeTransformer):
    def __init__(
        self,
        task: str,
        namespace: dict[str, Any],
        prepared: Collection[str],
        data: Collection[str],
        taken: Collection[str],
        references: References,
    ) -> None:
        self.task, self.namespace, self.references = task, namespace, references
        self.called: list[ast.expr] = []
        self.prepared = {*prepared, *data} - _AUTHOR_ONLY
        self.data = set(data)
        self.in_steps: set[str] = set()
        """The prepared names that a step has had, and whose values the answer may have changed."""
        pyplot = (name for name, value in namespace.items() if _is_pyplot(value))
        self.live = {task, "drawn", *pyplot}
        """The names whose values exist only where the steps run, as do the answer's figures."""
        self.frozen: dict[str, Any] = {}
        names = (f"value{number}" for number in itertools.count(1))
        self.free_names = (name for name in names if name not in taken)

    def step_for(self, statement: ast.stmt) -> str | None:
        """None if the statement has been run instead."""
        code = ast.unparse(statement)
        if call := self._library_setting(statement):
            self._note_calls(call)
            return self._kept(self.generic_visit(call))
        if self.live.isdisjoint(names_used(code)):
            after = dict(self.namespace)
            run_code(code, after)
            bound = names_bound(code) & after.keys()
            if all(self._can_cross(after[name]) for name in bound):
                self.namespace = after
                self.prepared |= bound
                return None
        return self.as_step(statement)

    def _library_setting(self, statement: ast.stmt) -> ast.Call | None:
        """A call that acts on a library and on none of the case's data, like `np.random.seed`."""
        if not isinstance(statement, ast.Expr) or not isinstance(call := statement.value, ast.Call):
            return None
        receiver = self.namespace.get(ast.unparse(call.func).partition(".")[0])
        used = (self.namespace[name] for name in names_used(ast.unparse(call)) & self.prepared)
        is_setting = isinstance(receiver, ModuleType) and not any(map(_is_changeable_data, used))
        return call if is_setting else None

    def as_step(self, statement: ast.stmt) -> str:
        self._note_calls(statement)
        return self._kept(self.visit(statement))

    def _note_calls(self, step: ast.AST) -> None:
        # A function of `ref` that a step calls is no argument, so its source is not sent.
        self.called = [node.func for node in ast.walk(step) if isinstance(node, ast.Call)]

    def _kept(self, step: ast.AST) -> str:
        code = ast.unparse(step)
        if secret := sorted(names_used(code) & _AUTHOR_ONLY):
            raise UserError(
                f"`{code}` would need `{secret[0]}` in the student's notebook. Work that value out "
                "on a line of its own"
            )
        for name in sorted((names_used(code) & self.prepared) - self.live):
            self.frozen[name] = encoded_argument(self.namespace[name], name, self.references)
        self.live |= names_bound(code) | self.frozen.keys()
        return code

    def plain_arguments(self, call: ast.expr, parameters: tuple[str, ...]) -> list[Any] | None:
        match call:
            case ast.Call(ast.Name(self.task), arguments, []) if len(arguments) == len(parameters):
                code = f"[{', '.join(map(ast.unparse, arguments))}]"
                if self.task not in names_used(code):
                    values = run_code(code, dict(self.namespace))
                    if len(values) == len(parameters) and all(map(self._can_cross, values)):
                        return [encode_argument(value, self.references) for value in values]
        return None

    def visit(self, node: ast.AST) -> Any:
        """Replaces each largest part that needs `rng`, `ref` or data by a name for its value."""
        used = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
        if not isinstance(node, ast.Name) and self._can_run_now(node, used):
            value = run_code(ast.unparse(node), dict(self.namespace))
            if self._can_cross(value):
                name = next(self.free_names)
                self.frozen[name] = encode_argument(value, self.references)
                return ast.Name(name, ast.Load())
        if isinstance(node, (ast.Name, *_RUN_LATER)):
            self.in_steps |= used & self.prepared
            return node
        return self.generic_visit(node)

    def _can_run_now(self, node: ast.AST, used: set[str]) -> bool:
        if not isinstance(node, ast.expr) or isinstance(node, ast.Starred | ast.Slice | ast.Lambda):
            return False
        if node in self.called or isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            return False
        if used & _AUTHOR_ONLY:
            return used.isdisjoint(self.live - self.frozen.keys())
        # A part of a large table, such as `flights.head()`, is frozen without the rest of it.
        return bool(used & self.data) and used.isdisjoint(self.live | self.in_steps)

    def _can_cross(self, value: Any) -> bool:
        try:
            encode_argument(value, self.references)
        except Unsupported:
            return False
        return True


def _is_pyplot(value: Any) -> bool:
    return isinstance(value, ModuleType) and value.__name__ == "matplotlib.pyplot"


def _is_changeable_data(value: Any) -> bool:
    try:
        encode_exactly(value)
    except Unsupported:
        return False
    return not isinstance(value, str | int | float | np.generic | None)
