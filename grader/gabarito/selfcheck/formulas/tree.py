"""A formula as a tree: its value at a point, and its usual spelling."""

import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

Tree = float | str | tuple[Any, ...]
"""A number, a variable's name, or an operation's name followed by its operands."""


def _logarithm(value: float) -> float:
    if value == 0:
        raise OverflowError  # The argument may be a positive number that is too small for a float.
    return math.log(value)


def _combinations(n: float, k: float) -> float:
    return math.gamma(n + 1) / math.gamma(k + 1) / math.gamma(n - k + 1)


OPERATIONS: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
    "negative": operator.neg,
    "pi": lambda: math.pi,
    "e": lambda: math.e,
    "ln": _logarithm,
    "log10": lambda value: _logarithm(value) / math.log(10),
    "log2": lambda value: _logarithm(value) / math.log(2),
    "factorial": lambda value: math.gamma(value + 1),
    "comb": _combinations,
    "abs": abs,
    "min": min,
    "max": max,
    **{
        name: getattr(math, name)
        for name in ("sqrt", "exp", "sin", "cos", "tan", "asin", "acos", "atan", "tanh")
    },
}
_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "negative": 3, "^": 4}
_ATOM = 5


def value_at(tree: Tree, point: Mapping[str, float]) -> float:
    """Every step is one operation on floats, so no formula takes long.

    Raises ValueError outside the formula's domain, and ArithmeticError beyond a float's range.
    """
    if isinstance(tree, str):
        return point[tree]
    if not isinstance(tree, tuple):
        return tree
    value = OPERATIONS[tree[0]](*[value_at(operand, point) for operand in tree[1:]])
    if not math.isfinite(value):
        raise OverflowError
    return value


def names_in(tree: Tree) -> set[str]:
    if isinstance(tree, tuple):
        return set().union(*map(names_in, tree[1:]))
    return {tree} if isinstance(tree, str) else set()


def substituted(tree: Tree, trees: Mapping[str, Tree]) -> Tree:
    if isinstance(tree, tuple):
        return (tree[0], *[substituted(operand, trees) for operand in tree[1:]])
    return trees.get(tree, tree) if isinstance(tree, str) else tree


def written(tree: Tree, least: int = 0) -> str:
    """Text with only one reading. It is in brackets if its precedence is below `least`."""
    if isinstance(tree, str):
        return tree
    if not isinstance(tree, tuple):
        return f"{tree:.12g}"
    name, *operands = tree
    precedence = _PRECEDENCE.get(name, _ATOM)
    if precedence == _ATOM:
        return f"{name}({', '.join(map(written, operands))})" if operands else name
    if name == "negative":
        text = f"-{written(operands[0], precedence + 1)}"
    else:
        left = written(operands[0], _ATOM if name == "^" else precedence)
        right = written(operands[1], _ATOM if name == "^" else precedence + 1)
        right = f"({right})" if right.startswith("-") else right
        text = f"{left} {name} {right}" if name in "+-" else f"{left}{name}{right}"
    return f"({text})" if precedence < least else text
