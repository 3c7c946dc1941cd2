"""Every single edit of an answer's source."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from gabarito.runtime.editing.slips import changed, slips_of

_NOT_EDITED = {"annotation", "returns", "decorator_list", "func"}


@dataclass(frozen=True)
class Edit:
    kind: str
    source: str
    """The whole cell, with the edit made."""
    line: int
    """In the cell as it was."""
    change: str
    """For the author to read."""


Rewrites = Iterator[tuple[str, Any, Any]]
"""A kind of edit, the node at which it is made, and what takes the place of the whole part."""
Rule = Callable[[Any, ast.FunctionDef], Rewrites]
"""Gives the rewrites of one part of a function, which is a node or a list of nodes."""


def edits_of(cell: str) -> list[Edit]:
    """The slips that could be made in a right answer."""
    edits: dict[tuple[str, str], Edit] = {}
    for kind, old, new, source in edited_sources(ast.parse(cell), common_slips):
        change = f"{kind} in `{ast.unparse(old).splitlines()[0]}`"
        if isinstance(new, ast.Name) and kind != "lost-brackets":
            change += f", as `{new.id}`"
        edits.setdefault((kind, source), Edit(kind, source, old.lineno, change))
    return list(edits.values())


def edited_sources(tree: ast.Module, rule: Rule) -> Iterator[tuple[str, Any, Any, str]]:
    """Each of a rule's rewrites that changes anything, with the whole source after it."""
    unchanged = ast.unparse(tree)
    for function in _functions(tree):
        for kind, old, new, body in _edited(function.body, function, rule):
            original, function.body = function.body, body
            source = ast.unparse(tree)
            function.body = original
            if source != unchanged:
                yield kind, old, new, source


def is_value(part: Any) -> bool:
    """Whether it is an expression that is read, and not assigned to."""
    return isinstance(part, ast.expr) and isinstance(getattr(part, "ctx", ast.Load()), ast.Load)


def as_node(text: str) -> ast.Name:
    """`unparse` writes a name as it is, so a name can carry any text."""
    return ast.Name(text)


def _functions(node: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for statement in node.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement
        elif isinstance(statement, ast.ClassDef):
            yield from _functions(statement)


def _edited(
    part: Any, function: ast.FunctionDef, rule: Rule
) -> Iterator[tuple[str, Any, Any, Any]]:
    """Each rewrite within a part, with a copy of the part that has it."""
    if isinstance(part, ast.JoinedStr) or not isinstance(part, list | ast.AST):
        return
    yield from ((kind, old, new, new) for kind, old, new in rule(part, function))
    if isinstance(part, list):
        for index, item in enumerate(part):
            for kind, old, new, whole in _edited(item, function, rule):
                yield kind, old, new, [*part[:index], whole, *part[index + 1 :]]
        return
    for field, child in ast.iter_fields(part):
        # A function's name is left to the rules, but `(y - z).sum` holds an expression.
        if field not in _NOT_EDITED or isinstance(getattr(child, "value", None), ast.expr):
            for kind, old, new, whole in _edited(child, function, rule):
                if not _is_axis_off_by_one(part, kind):
                    yield kind, old, new, changed(part, **{field: whole})


def _is_axis_off_by_one(node: ast.AST, kind: str) -> bool:
    """The next axis is another axis, which has a rule and a hint of its own."""
    match node:
        case ast.keyword("axis") | ast.Subscript(ast.Attribute(attr="shape")):
            return kind == "off-by-one"
    return False


def common_slips(part: Any, function: ast.FunctionDef) -> Rewrites:
    match part:
        case list():
            yield from _returns_in_loops(part)
        case ast.expr() if is_value(part):
            parameters = [each.arg for each in function.args.args if each.arg != "self"]
            yield from ((kind, part, as_node(text)) for kind, text in slips_of(part, parameters))
        case ast.AugAssign(target, operator, value):
            yield "not-accumulated", part, ast.Assign([target], value, lineno=part.lineno)
            if isinstance(operator, ast.Add | ast.Sub):
                opposite = ast.Sub() if isinstance(operator, ast.Add) else ast.Add()
                yield "swapped-sign", part, changed(part, op=opposite)


def _returns_in_loops(block: list[Any]) -> Rewrites:
    """What follows a loop is indented too far, down to the `return`."""
    if not block or not isinstance(block[-1], ast.Return):
        return
    for index, loop in enumerate(block):
        if isinstance(loop, ast.For | ast.While):
            longer = changed(loop, body=[*loop.body, *block[index + 1 :]])
            yield "return-in-loop", loop, [*block[:index], longer]
