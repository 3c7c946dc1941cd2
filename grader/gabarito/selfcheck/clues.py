"""Things in a student's code that do not do what they seem to.

Each is a fact about Python or its libraries, and holds in any course. A right answer may have one
and come to no harm, so a clue is shown only beside a wrong result whose cause is not known.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from gabarito.core.calls import Clue
from gabarito.core.messages import phrase

CLUES = {
    "comparison-brackets": phrase(
        "`&` and `|` are worked out before `==`, `<` and `>`. Put each comparison in brackets."
    ),
    "needless-one": phrase(
        "Dividing by 1, or raising to the power 1, does nothing. Are brackets missing around what "
        "follows?"
    ),
    "equals-nan": phrase(
        "NaN equals nothing, not even NaN, so this comparison always has the same answer. Use "
        "`isna` or `np.isnan`."
    ),
    "length-of-condition": phrase(
        "`len` of a condition counts every entry, whether it is true or false. A sum counts the "
        "true ones."
    ),
    "shared-list": phrase(
        "This makes one list or array that stands in several places, so a change in one place "
        "shows in them all."
    ),
    "result-dropped": phrase(
        "This works out a new value and changes nothing. The value is lost unless it is assigned."
    ),
    "unused-argument": phrase("The function never uses its argument `{name}`."),
    "unused-name": phrase("`{name}` gets a value, which is never used."),
}
"""The likeliest causes come first."""

_GIVE_A_COPY = {"replace", "fillna", "dropna", "drop", "drop_duplicates", "rename", "astype"}
_GIVE_A_COPY |= {"sort_values", "reset_index", "set_index", "reshape", "clip", "round", "assign"}
_MAKE_AN_ARRAY = {"zeros", "ones", "empty", "full", "zeros_like", "empty_like"}


def clues_in(statements: list[ast.stmt], cell: int = 0) -> Iterator[Clue]:
    for statement in statements:
        owner = getattr(statement, "name", "")
        # A cell shows the value of its last line, so that value is not lost.
        is_shown = statement is statements[-1]
        for node in ast.walk(statement):
            if (kind := _trap(node)) and not (is_shown and node is statement):
                yield Clue(kind, cell, getattr(node, "lineno", 0), owner)
            if isinstance(node, ast.FunctionDef):
                yield from (Clue(kind, cell, at, owner, name) for kind, at, name in _unused(node))


def clues_in_function(function: Callable[..., Any]) -> list[tuple[Clue, str]]:
    """Each with its line of code. There are none if the source cannot be had."""
    try:
        source = textwrap.dedent(inspect.getsource(function))
        statements = ast.parse(source).body
    except (OSError, TypeError, SyntaxError):
        return []
    lines = source.split("\n")
    return [(clue, lines[clue.line - 1].strip()) for clue in clues_in(statements)]


def rank(clue: Clue) -> int:
    return list(CLUES).index(clue.kind)


def _trap(node: ast.AST) -> str:
    match node:
        case ast.Compare(comparators=[*middle, _]) if any(map(_is_bitwise, middle)):
            return "comparison-brackets"
        case ast.Compare(ops=[ast.Eq() | ast.NotEq()], comparators=[ast.Attribute(attr="nan")]):
            return "equals-nan"
        case ast.BinOp(left=ast.BinOp(op=ast.Div() | ast.Pow(), right=ast.Constant(1))):
            return "needless-one"
        case ast.Call(ast.Name("len"), [argument]) if _is_condition(argument):
            return "length-of-condition"
        case ast.BinOp(ast.List([row]), ast.Mult()) if _is_new_container(row):
            return "shared-list"
        case ast.Assign([_, _, *_], value) if _is_new_container(value):
            return "shared-list"
        case ast.Expr(value) if _only_gives_a_value(value):
            return "result-dropped"
    return ""


def _is_bitwise(node: ast.expr) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitAnd | ast.BitOr)


def _is_condition(node: ast.expr) -> bool:
    if isinstance(node, ast.BinOp):
        return _is_bitwise(node) and _is_condition(node.left)
    return isinstance(node, ast.Compare)


def _is_new_container(node: ast.expr) -> bool:
    match node:
        case ast.List() | ast.ListComp() | ast.Dict() | ast.BinOp(ast.List(), ast.Mult()):
            return True
        case ast.Call(ast.Attribute(attr=name)):
            return name in _MAKE_AN_ARRAY
    return False


def _only_gives_a_value(node: ast.expr) -> bool:
    match node:
        case ast.BinOp() | ast.Compare():
            return True
        case ast.Call(ast.Attribute(ast.Name("np"), "append" | "insert" | "delete" | "sort")):
            return True
        case ast.Call(ast.Attribute(attr=name), keywords=keywords):
            is_in_place = any(keyword.arg in ("inplace", "out") for keyword in keywords)
            return name in _GIVE_A_COPY and not is_in_place
    return False


def _unused(function: ast.FunctionDef) -> Iterator[tuple[str, int, str]]:
    nodes = list(ast.walk(function))
    used = {n.id for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Store)}
    used |= {name for n in nodes if isinstance(n, ast.Global | ast.Nonlocal) for name in n.names}
    # Text can name a variable too, as in `table.query("age > @least")`.
    texts = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]

    def is_unused(name: str) -> bool:
        is_in_text = any(f"@{name}" in text for text in texts)
        return name not in used and name != "self" and name[0] != "_" and not is_in_text

    if not used.isdisjoint({"locals", "vars", "eval", "NotImplementedError"}):
        return
    for argument in function.args.args:
        if is_unused(argument.arg):
            yield "unused-argument", function.lineno, argument.arg
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)]) if is_unused(name):
                yield "unused-name", node.lineno, name
