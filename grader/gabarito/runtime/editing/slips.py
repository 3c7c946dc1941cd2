"""The slips that students make, each as a rewriting of one expression.

A rule takes an expression, and yields the id of a kind of slip with the text that replaces the
expression. `selfcheck/derived_hints.py` has the hint for each id.
"""

import ast
from collections.abc import Iterator
from typing import Any

Slips = Iterator[tuple[str, str]]

_OTHER_OPERATORS: dict[type, list[tuple[str, type]]] = {
    ast.Add: [("swapped-sign", ast.Sub), ("swapped-operator", ast.Mult)],
    ast.Sub: [("swapped-sign", ast.Add)],
    ast.Mult: [("swapped-operator", ast.Div), ("swapped-operator", ast.Add)],
    ast.Div: [("swapped-operator", ast.Mult), ("whole-division", ast.FloorDiv)],
    ast.FloorDiv: [("swapped-operator", ast.Div)],
    ast.Pow: [("swapped-operator", ast.Mult)],
    ast.MatMult: [("elementwise-product", ast.Mult)],
    ast.BitAnd: [("and-for-or", ast.BitOr)],
    ast.BitOr: [("and-for-or", ast.BitAnd)],
    ast.And: [("and-for-or", ast.Or)],
    ast.Or: [("and-for-or", ast.And)],
    ast.Lt: [("boundary", ast.LtE), ("reversed-comparison", ast.Gt)],
    ast.LtE: [("boundary", ast.Lt), ("reversed-comparison", ast.GtE)],
    ast.Gt: [("boundary", ast.GtE), ("reversed-comparison", ast.Lt)],
    ast.GtE: [("boundary", ast.Gt), ("reversed-comparison", ast.LtE)],
    ast.Eq: [("reversed-comparison", ast.NotEq)],
    ast.NotEq: [("reversed-comparison", ast.Eq)],
}
_OTHER_FUNCTIONS = {
    "mean": [("sum-for-mean", "sum"), ("median-for-mean", "median")],
    "sum": [("mean-for-sum", "mean")],
    "median": [("median-for-mean", "mean")],
    "var": [("std-for-variance", "std")],
    "std": [("std-for-variance", "var")],
    "log": [("log-base", "log10"), ("log-base", "log2")],
    "log2": [("log-base", "log")],
    "log10": [("log-base", "log")],
    "ones": [("zeros-for-ones", "zeros")],
    "zeros": [("zeros-for-ones", "ones")],
    "any": [("and-for-or", "all")],
    "all": [("and-for-or", "any")],
    "dot": [("elementwise-product", "multiply")],
} | {
    pattern.format(one): [("min-for-max", pattern.format(other))]
    for pattern in ("{}", "{}imum", "arg{}", "idx{}", "nan{}")
    for one, other in (("min", "max"), ("max", "min"))
}
_LOST_FUNCTIONS = {
    "sqrt": "lost-root",
    "square": "lost-square",
    "log": "lost-log",
    "exp": "lost-exp",
    "abs": "lost-abs",
    "absolute": "lost-abs",
    "inv": "lost-inverse",
    "pinv": "lost-inverse",
    "transpose": "lost-transpose",
    "sum": "lost-sum",
    "mean": "lost-sum",
    "sorted": "lost-sort",
    "sort": "lost-sort",
}


def slips_of(node: ast.expr, parameters: list[str]) -> Slips:
    yield from _other_parameters(node, parameters)
    for rule in _RULES:
        for kind, text in rule(node):
            yield kind, f"({text})"
    # Written with no brackets of its own, it binds as its neighbours decide.
    if isinstance(node, ast.BinOp | ast.BoolOp):
        yield "lost-brackets", ast.unparse(node)


def changed(node: ast.AST, **fields: Any) -> Any:
    """A shallow copy of a node with other values in some fields."""
    return type(node)(**vars(node) | fields)


def _text(node: ast.AST, **fields: Any) -> str:
    return ast.unparse(changed(node, **fields))


def _name_called(node: ast.AST) -> str:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""


def _other_parameters(node: ast.expr, parameters: list[str]) -> Slips:
    if isinstance(node, ast.Name) and node.id in parameters:
        yield from (("wrong-variable", other) for other in parameters)
    if _name_called(node) == "len":
        yield from (("wrong-axis", f"{other}.shape[1]") for other in parameters)


def _operators(node: ast.expr) -> Slips:
    if isinstance(node, ast.BinOp | ast.BoolOp):
        for kind, other in _OTHER_OPERATORS.get(type(node.op), ()):
            yield kind, _text(node, op=other())
    if isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for kind, other in _OTHER_OPERATORS.get(type(operator), ()):
                yield kind, _text(node, ops=[*node.ops[:index], other(), *node.ops[index + 1 :]])


def _lost_parts(node: ast.expr) -> Slips:
    match node:
        case ast.BinOp(left, ast.Add(), right):
            yield from (("lost-term", _text(side)) for side in (left, right))
        case ast.BinOp(left, ast.Sub(), right):
            yield from (("lost-term", text) for text in (_text(left), f"-({_text(right)})"))
        case ast.BinOp(left, ast.Mult() | ast.MatMult(), right):
            yield from (("lost-factor", _text(side)) for side in (left, right))
        case ast.BinOp(left, ast.Div()):
            yield "lost-divisor", _text(left)
        case ast.BinOp(left, ast.BitAnd(), right) | ast.BoolOp(values=[left, right]):
            yield from (("lost-condition", _text(side)) for side in (left, right))
        case ast.UnaryOp(ast.USub(), operand) if not isinstance(operand, ast.Constant):
            yield "swapped-sign", _text(operand)
        case ast.Attribute(value, "T"):
            yield "lost-transpose", _text(value)


def _powers(node: ast.expr) -> Slips:
    match node:
        case ast.BinOp(base, ast.Pow(), ast.Constant(2)):
            yield "lost-square", _text(base)
            yield "abs-for-square", f"abs({_text(base)})"
        case ast.BinOp(base, ast.Pow(), ast.Constant(0.5)):
            yield "lost-root", _text(base)
        case ast.Call(args=[value]) if _name_called(node) == "abs":
            yield "abs-for-square", f"({_text(value)}) ** 2"
        case ast.Call(args=[value]) if _name_called(node) in ("inv", "pinv"):
            yield "elementwise-inverse", f"1 / ({_text(value)})"


def _order(node: ast.expr) -> Slips:
    match node:
        case ast.BinOp(left, ast.Sub() | ast.Div() | ast.MatMult() | ast.Pow(), right):
            yield "swapped-order", _text(node, left=right, right=left)
        case ast.Call(args=parts):
            yield from (("swapped-order", _text(node, args=each)) for each in _swaps(parts))
        case ast.Tuple(parts) | ast.List(parts):
            yield from (("swapped-order", _text(node, elts=each)) for each in _swaps(parts))


def _swaps(parts: list[ast.expr]) -> Iterator[list[ast.expr]]:
    for index in range(len(parts) - 1):
        yield [*parts[:index], parts[index + 1], parts[index], *parts[index + 2 :]]


def _one_off(node: ast.expr) -> Slips:
    match node:
        case ast.Constant(value) if type(value) is int:
            yield from (("off-by-one", str(value + step)) for step in (-1, 1))
        case ast.Subscript(ast.Attribute(attr="shape")) | ast.Attribute(attr="size"):
            yield from (("off-by-one", f"{_text(node)} {step} 1") for step in "-+")
        case ast.Call() if _name_called(node) == "len":
            yield from (("off-by-one", f"{_text(node)} {step} 1") for step in "-+")
        case ast.Call(args=[*starts, stop]) if _name_called(node) in ("range", "arange"):
            for step in "-+":
                other = ast.Name(f"({_text(stop)}) {step} 1")
                yield "off-by-one", _text(node, args=[*starts, other])
            if not starts:
                yield "off-by-one", _text(node, args=[ast.Constant(1), stop])
        case ast.Call(keywords=keywords) if _name_called(node) in ("var", "std"):
            others = [keyword for keyword in keywords if keyword.arg != "ddof"]
            for ddof in (0, 1):
                divisor = ast.keyword("ddof", ast.Constant(ddof))
                yield "off-by-one", _text(node, keywords=[*others, divisor])


def _axes(node: ast.expr) -> Slips:
    match node:
        case ast.Subscript(ast.Attribute(attr="shape"), ast.Constant(int(axis))):
            yield "wrong-axis", _text(node, slice=ast.Constant(1 - axis))
        case ast.Subscript(slice=ast.Tuple([rows, columns])):
            yield "wrong-axis", _text(node, slice=ast.Tuple([columns, rows]))
        case ast.Call(keywords=keywords) if any(each.arg == "axis" for each in keywords):
            others = [keyword for keyword in keywords if keyword.arg != "axis"]
            yield "wrong-axis", _text(node, keywords=others)
            for axis in (0, 1):
                chosen = ast.keyword("axis", ast.Constant(axis))
                yield "wrong-axis", _text(node, keywords=[*others, chosen])


def _functions(node: ast.expr) -> Slips:
    if not isinstance(node, ast.Call):
        return
    name = _name_called(node)
    field = "attr" if isinstance(node.func, ast.Attribute) else "id"
    for kind, other in _OTHER_FUNCTIONS.get(name, ()):
        yield kind, _text(node, func=changed(node.func, **{field: other}))
    subject = node.args[0] if node.args else getattr(node.func, "value", node)
    if name == "mean" and not node.args:
        # An array has no method for its median.
        yield "median-for-mean", f"np.median({_text(subject)})"
    if name in _LOST_FUNCTIONS:
        yield _LOST_FUNCTIONS[name], _text(subject)


def _moved_brackets(node: ast.expr) -> Slips:
    """`sum(r) ** 2` for `sum(r ** 2)`, and the reverse."""
    match node:
        case ast.Call(args=[ast.BinOp() as inner]):
            yield "misplaced-bracket", _text(inner, left=changed(node, args=[inner.left]))
        case ast.BinOp(left=ast.Call(args=[argument]) as call):
            yield "misplaced-bracket", _text(call, args=[changed(node, left=argument)])


_RULES = (_operators, _lost_parts, _powers, _order, _one_off, _axes, _functions, _moved_brackets)
