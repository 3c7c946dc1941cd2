"""Every single edit of an answer's source."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gabarito.items.task.derived.slips import changed, slips_of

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


def edits_of(cell: str) -> list[Edit]:
    tree = ast.parse(cell)
    unchanged = ast.unparse(tree)
    edits: dict[tuple[str, str], Edit] = {}
    for function in _functions(tree):
        parameters = [each.arg for each in function.args.args if each.arg != "self"]
        for kind, old, new, body in _edited(function.body, parameters):
            original, function.body = function.body, body
            source = ast.unparse(tree)
            function.body = original
            if source != unchanged:
                change = f"{kind} in `{ast.unparse(old).splitlines()[0]}`"
                if isinstance(new, ast.Name) and kind != "lost-brackets":
                    change += f", as `{new.id}`"
                edits.setdefault((kind, source), Edit(kind, source, old.lineno, change))
    return list(edits.values())


def _functions(node: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for statement in node.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement
        elif isinstance(statement, ast.ClassDef):
            yield from _functions(statement)


_Edited = Iterator[tuple[str, Any, Any, Any]]
"""The kind of slip, the node that it replaces, the new node, and a copy of the whole with it."""


def _edited(part: Any, parameters: list[str]) -> _Edited:
    if isinstance(part, list):
        yield from _returns_in_loops(part)
        for index, item in enumerate(part):
            for kind, old, new, whole in _edited(item, parameters):
                yield kind, old, new, [*part[:index], whole, *part[index + 1 :]]
    elif isinstance(part, ast.AST) and not isinstance(part, ast.JoinedStr):
        yield from ((kind, part, new, new) for kind, new in _replacements(part, parameters))
        for field, child in ast.iter_fields(part):
            # A function's name is left to the rules, but `(y - z).sum` holds an expression.
            if field not in _NOT_EDITED or isinstance(getattr(child, "value", None), ast.expr):
                for kind, old, new, whole in _edited(child, parameters):
                    if not _is_axis_off_by_one(part, kind):
                        yield kind, old, new, changed(part, **{field: whole})


def _is_axis_off_by_one(node: ast.AST, kind: str) -> bool:
    """The next axis is another axis, which has a rule and a hint of its own."""
    match node:
        case ast.keyword("axis") | ast.Subscript(ast.Attribute(attr="shape")):
            return kind == "off-by-one"
    return False


def _replacements(node: ast.AST, parameters: list[str]) -> Iterator[tuple[str, ast.AST]]:
    match node:
        case ast.expr() if isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            # `unparse` writes a name as it is, so a name can carry any text.
            slips = slips_of(node, parameters)
            yield from ((kind, ast.Name(text)) for kind, text in slips)
        case ast.AugAssign(target, operator, value):
            yield "not-accumulated", ast.Assign([target], value, lineno=node.lineno)
            if isinstance(operator, ast.Add | ast.Sub):
                opposite = ast.Sub() if isinstance(operator, ast.Add) else ast.Add()
                yield "swapped-sign", changed(node, op=opposite)


def _returns_in_loops(block: list[Any]) -> _Edited:
    """What follows a loop is indented too far, down to the `return`."""
    if not block or not isinstance(block[-1], ast.Return):
        return
    for index, loop in enumerate(block):
        if isinstance(loop, ast.For | ast.While):
            longer = changed(loop, body=[*loop.body, *block[index + 1 :]])
            yield "return-in-loop", loop, longer, [*block[:index], longer]
