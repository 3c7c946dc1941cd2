"""Finding the `def` or the `lambda` that one of a course's functions was made from."""

import ast
import dis
import tokenize
from types import CodeType, FunctionType

from gabarito.values.kind import Unsupported

Definition = ast.FunctionDef | ast.Lambda


def definition_of(function: FunctionType) -> Definition:
    """It has no decorators or annotations, since those would need more of the course's code."""
    code = function.__code__
    try:
        with tokenize.open(code.co_filename) as file:
            tree = ast.parse(file.read())
    except OSError:
        tree = ast.parse("")
    found = [
        node
        for node in ast.walk(tree)
        if isinstance(node, Definition) and _is_source_of(node, code)
    ]
    if not found:
        raise Unsupported(f"the source of `{code.co_name}` is in no file. Write it as a `def`")
    # Where one lambda holds another, the inner one comes later.
    definition = found[-1]
    if isinstance(definition, ast.FunctionDef):
        definition.decorator_list, definition.returns = [], None
    for node in ast.walk(definition.args):
        if isinstance(node, ast.arg):
            node.annotation = None
    return definition


def _is_source_of(node: Definition, code: CodeType) -> bool:
    if isinstance(node, ast.FunctionDef):
        first_line = min([node.lineno, *(each.lineno for each in node.decorator_list)])
        return (node.name, first_line) == (code.co_name, code.co_firstlineno)
    if ("<lambda>", node.lineno) != (code.co_name, code.co_firstlineno):
        return False
    # A line may have several lambdas, so the places of the instructions decide.
    body = node.body
    start, end = (body.lineno, body.col_offset), (body.end_lineno or 0, body.end_col_offset or 0)
    places = [
        (place.lineno or 0, place.col_offset or 0)
        for step in dis.get_instructions(code)
        if (place := step.positions) and place.end_col_offset and step.opname != "RETURN_VALUE"
    ]
    return bool(places) and all(start <= place < end for place in places)
