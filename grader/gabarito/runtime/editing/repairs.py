"""The edits that may undo a student's slip, and the words for each kind of them.

The words say where to look and at what, and keep the edit itself back.
"""

import ast
import re
from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from gabarito.core.messages import phrase
from gabarito.runtime.editing.edits import Rewrites, as_node, common_slips, is_value
from gabarito.runtime.editing.slips import changed

REPAIRS = {
    "edit-brackets": phrase("Look at the brackets, and at what is worked out first, in `{name}`."),
    "edit-sign": phrase("Look at the signs in `{name}`."),
    "edit-operator": phrase("Look at the operations in `{name}`."),
    "edit-comparison": phrase("Look at the comparison `{name}`, and at values that are equal."),
    "edit-function": phrase("Is `{name}` made with the right function?"),
    "edit-axis": phrase("Look at which are the rows and which the columns in `{name}`."),
    "edit-size": phrase("Is `{name}` the count that is needed?"),
    "edit-by-one": phrase("Something is off by one in `{name}`."),
    "edit-order": phrase("Look at the order of the parts of `{name}`."),
    "edit-variable": phrase("Is `{name}` the value that is needed there?"),
    "edit-extra": phrase("Something in `{name}` should not be there."),
    "edit-missing": phrase("An operation is missing around `{name}`."),
    "edit-accumulate": phrase("Should `{name}` replace the earlier value, or build on it?"),
    "edit-indent": phrase("Look at the indentation of `{name}`."),
    "edit-place": phrase("Look at `{name}`, and at how it is used."),
}
OPEN_ENDED = ("edit-missing", "edit-variable")
"""If several of these work at one place, they work by a side effect, as a root makes a float of an
integer. Then only the place is named."""

_SLIPS_THAT_UNDO = {
    "edit-brackets": ("lost-brackets", "misplaced-bracket"),
    "edit-sign": ("swapped-sign",),
    "edit-operator": ("swapped-operator", "whole-division", "elementwise-product", "and-for-or"),
    "edit-comparison": ("boundary", "reversed-comparison"),
    "edit-axis": ("wrong-axis", "lost-transpose"),
    "edit-by-one": ("off-by-one",),
    "edit-order": ("swapped-order",),
    "edit-variable": ("wrong-variable",),
    "edit-accumulate": ("not-accumulated",),
    "edit-indent": ("return-in-loop",),
}
"""Most slips undo themselves. Of the others, one that loses something takes out what is extra,
and the rest change a function."""
_REPAIR_OF = {slip: repair for repair, slips in _SLIPS_THAT_UNDO.items() for slip in slips}

_ONE_TARGET = (ast.Name, ast.Attribute, ast.Subscript)
_WRAPPINGS = {
    "edit-sign": ("-({})",),
    "edit-by-one": ("{} + 1", "{} - 1"),
    "edit-missing": (
        *("np.sqrt({})", "({}) ** 2", "abs({})", "np.sum({})", "np.mean({})", "np.log({})"),
        *("np.exp({})", "2 * ({})", "({}) / 2", "1 - ({})", "1 / ({})", "np.linalg.inv({})"),
    ),
}


def changes(part: Any, function: ast.FunctionDef) -> Rewrites:
    """The edits that change or remove something. They are tried first, being the more exact."""
    for slip, old, new in common_slips(part, function):
        otherwise = "edit-extra" if slip.startswith("lost-") else "edit-function"
        yield _REPAIR_OF.get(slip, otherwise), old, new
    if isinstance(part, list):
        yield from _in_block(part)
        yield from _in_copied_lines(part, function)
    elif is_value(part):
        texts = (*_in_expression(part, function), *_with_brackets(part))
        yield from ((kind, part, as_node(f"({text})")) for kind, text in texts)
    elif isinstance(part, ast.Assign) and isinstance(target := part.targets[0], _ONE_TARGET):
        for operator in (ast.Add(), ast.Sub(), ast.Mult()):
            yield "edit-accumulate", part, ast.AugAssign(target, operator, part.value)


def additions(part: Any, function: ast.FunctionDef) -> Rewrites:
    if not is_value(part) or isinstance(part, ast.Constant | ast.Tuple | ast.List | ast.Slice):
        return
    text = ast.unparse(part)
    yield "edit-axis", part, as_node(f"({text}).T")
    for kind, forms in _WRAPPINGS.items():
        yield from ((kind, part, as_node(f"({form.format(text)})")) for form in forms)


def _in_block(block: list[Any]) -> Rewrites:
    for index, statement in enumerate(block):
        before, after = block[:index], block[index + 1 :]
        if isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr) and after:
            yield "edit-extra", statement, [*before, *after]
        if not isinstance(statement, ast.For | ast.While | ast.If):
            continue
        first, last, rest = statement.body[0], statement.body[-1], statement.body[1:]
        if rest:
            shorter = changed(statement, body=statement.body[:-1])
            yield "edit-indent", last, [*before, shorter, last, *after]
            yield "edit-indent", first, [*before, first, changed(statement, body=rest), *after]
        if after:
            longer = changed(statement, body=[*statement.body, after[0]])
            yield "edit-indent", after[0], [*before, longer, *after[1:]]
        if before:
            longer = changed(statement, body=[before[-1], *statement.body])
            yield "edit-indent", before[-1], [*before[:-1], longer, *after]


def _in_expression(node: ast.expr, function: ast.FunctionDef) -> Iterator[tuple[str, str]]:
    match node:
        case ast.Name(name) if name not in ("np", "self"):
            yield from (("edit-variable", other) for other in _local_names(function))
        case ast.Attribute(value, "size") | ast.Subscript(ast.Attribute(value, "shape")):
            yield "edit-size", f"len({ast.unparse(value)})"
        case ast.Attribute(ast.Name("self")):
            for argument in function.args.args:
                yield from (
                    ("edit-variable", form.format(argument.arg)) for form in ("{}", "len({})")
                )
        case ast.BinOp(op=ast.Pow()):
            for power in (2, 0.5):
                yield "edit-operator", ast.unparse(changed(node, right=ast.Constant(power)))
        case ast.BinOp(op=ast.Mult()):
            yield "edit-operator", ast.unparse(changed(node, op=ast.MatMult()))
            yield "edit-operator", ast.unparse(changed(node, op=ast.Pow()))
        case ast.Call(called, arguments, keywords):
            kept = [*arguments[:1], getattr(called, "value", node)]
            yield from (("edit-extra", ast.unparse(part)) for part in kept)
            for keyword in keywords:
                others = [other for other in keywords if other is not keyword]
                yield "edit-extra", ast.unparse(changed(node, keywords=others))
            for axis in (0, 1):
                with_axis = [*keywords, ast.keyword("axis", ast.Constant(axis))]
                yield "edit-axis", ast.unparse(changed(node, keywords=with_axis))
            if arguments and isinstance(inner := arguments[0], ast.BinOp):
                around_right = changed(node, args=[inner.right, *arguments[1:]])
                yield "edit-brackets", ast.unparse(changed(inner, right=around_right))
            if ast.unparse(called) == "len":
                yield "edit-size", f"np.sum({', '.join(map(ast.unparse, arguments))})"


def _in_copied_lines(block: list[Any], function: ast.FunctionDef) -> Rewrites:
    """A line that was copied and half changed. The copy lies below, so the last is tried first."""
    for index, line in reversed(list(enumerate(block))):
        if isinstance(line, ast.Assign | ast.Return) and line.value:
            for name, text in _renamed(line.value, function):
                edited = changed(line, value=as_node(text))
                yield "edit-variable", name, [*block[:index], edited, *block[index + 1 :]]


def _renamed(value: ast.expr, function: ast.FunctionDef) -> Iterator[tuple[ast.Name, str]]:
    """With another variable in the last two or more places that one has."""
    local = _local_names(function)
    used = {n.id: n for n in ast.walk(value) if isinstance(n, ast.Name) and n.id in local}
    for name, node in used.items():
        pieces = re.split(rf"(?<![\w.]){name}\b", ast.unparse(value))
        for kept, other in product(range(len(pieces) - 2), local):
            yield node, other.join([name.join(pieces[: kept + 1]), *pieces[kept + 1 :]])


def _local_names(function: ast.FunctionDef) -> list[str]:
    names = [argument.arg for argument in function.args.args]
    names += [n.id for n in ast.walk(function) if isinstance(n, ast.Name) and not is_value(n)]
    return list(dict.fromkeys(names))


def _with_brackets(node: ast.expr) -> Iterator[tuple[str, str]]:
    """With a new pair of brackets around each run of its operands."""
    if isinstance(node, ast.BinOp | ast.Compare):
        words = _outermost_words(ast.unparse(node))
        for first, last in combinations(range(0, len(words), 2), 2):
            inside = " ".join(words[first : last + 1])
            yield "edit-brackets", " ".join([*words[:first], f"({inside})", *words[last + 1 :]])


def _outermost_words(text: str) -> list[str]:
    """Operands and operators in turn, since `unparse` puts a space on each side of an operator."""
    words, depth = [""], 0
    for letter in text:
        depth += (letter in "([{") - (letter in ")]}")
        if letter == " " and not depth:
            words.append("")
        else:
            words[-1] += letter
    return words
