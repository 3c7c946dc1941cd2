"""Turning a case that is written as code into frozen arguments, and the steps that use them.

What does not need the student's answer is run now: all that draws from `rng`, uses `ref`, or only
prepares data. The rest is kept as steps. So a worker gets values, and never how they were made.
"""

import ast
import itertools
from collections.abc import Collection
from typing import Any

from gabarito.core.calls import Steps
from gabarito.core.errors import UserError
from gabarito.items.task.function_arguments import References, encode_argument
from gabarito.runtime.names import names_bound
from gabarito.specs.scope import names_used, run_code
from gabarito.values.kind import Unsupported

_AUTHOR_ONLY = frozenset({"rng", "ref"})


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
    drawn = prepared.keys() - _AUTHOR_ONLY
    freezer = _Freezer(task, given | prepared, drawn, names_used(code), references)
    *first, last = ast.parse(code).body
    if task not in names_used(code) or not isinstance(last, ast.Expr):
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
        prepared: set[str],
        taken: Collection[str],
        references: References,
    ) -> None:
        self.task, self.namespace, self.prepared = task, namespace, prepared
        self.references = references
        self.live = {task}
        """The names whose values exist only where the steps run."""
        self.frozen: dict[str, Any] = {}
        names = (f"value{number}" for number in itertools.count(1))
        self.free_names = (name for name in names if name not in taken)

    def step_for(self, statement: ast.stmt) -> str | None:
        """None if the statement has been run instead."""
        code = ast.unparse(statement)
        if self.live.isdisjoint(names_used(code)):
            after = dict(self.namespace)
            run_code(code, after)
            bound = names_bound(code) & after.keys()
            if all(self._can_cross(after[name]) for name in bound):
                self.namespace = after
                self.prepared |= bound
                return None
        return self.as_step(statement)

    def as_step(self, statement: ast.stmt) -> str:
        # A function of `ref` that a step calls is no argument, so its source is not sent.
        self.called = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
        code = ast.unparse(self.visit(statement))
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
        """Replaces each largest part that needs `rng` or `ref` by a name for its value."""
        used = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
        if used.isdisjoint(_AUTHOR_ONLY) or isinstance(node, ast.Lambda | ast.FunctionDef):
            return node
        if isinstance(node, ast.expr) and not isinstance(node, ast.Starred | ast.Slice):
            is_ready = node not in self.called and used.isdisjoint(self.live - self.frozen.keys())
            value = run_code(ast.unparse(node), dict(self.namespace)) if is_ready else None
            if is_ready and self._can_cross(value):
                name = next(self.free_names)
                self.frozen[name] = encode_argument(value, self.references)
                return ast.Name(name, ast.Load())
        # One value cannot stand for what is drawn anew on each turn of a loop.
        loops = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
        return node if isinstance(node, loops) else self.generic_visit(node)

    def _can_cross(self, value: Any) -> bool:
        try:
            encode_argument(value, self.references)
        except Unsupported:
            return False
        return True
