"""How a task is called, and the starter that follows from it."""

import ast
import copy
import textwrap

from gabarito.core.handout import empty_function
from gabarito.core.messages import Language
from gabarito.core.notebook_lines import plain_python


def parse_signature(signature: str) -> ast.FunctionDef:
    match ast.parse(f"def {signature}: pass").body:
        case [ast.FunctionDef(body=[ast.Pass()]) as definition]:
            return definition
    raise SyntaxError


def signature_of(definition: ast.FunctionDef) -> str:
    return f"{definition.name}({ast.unparse(definition.args)})"


def last_definition(code: str) -> ast.FunctionDef | None:
    """The last function in the code or, if a class comes last, its constructor under its name."""
    for node in reversed(ast.parse(plain_python(code)).body):
        if isinstance(node, ast.FunctionDef):
            return node
        if isinstance(node, ast.ClassDef):
            definition = parse_signature(f"{node.name}()")
            for method in _methods(node):
                if method.name == "__init__":
                    definition.args = copy.copy(method.args)
                    definition.args.args = method.args.args[1:]
            return definition
    return None


def optional_parameters(definition: ast.FunctionDef) -> list[str]:
    """Those that a call may leave out, or must give by keyword."""
    arguments = definition.args
    with_defaults = arguments.args[len(arguments.args) - len(arguments.defaults) :]
    return [argument.arg for argument in (*with_defaults, *arguments.kwonlyargs)]


def starter_for(definition: ast.FunctionDef, model_answer: str, language: Language) -> str:
    """An empty function or, where the model answer is a class, its public methods, empty."""
    for node in ast.parse(plain_python(model_answer)).body:
        if isinstance(node, ast.ClassDef) and node.name == definition.name:
            methods = [
                "".join(f"@{ast.unparse(decorator)}\n" for decorator in method.decorator_list)
                + empty_function(signature_of(method), language)
                for method in _methods(node)
                if not method.name.startswith("_") or method.name.endswith("__")
            ]
            body = textwrap.indent("\n\n".join(methods) or "...", "    ")
            return f"class {node.name}:\n{body}"
    return empty_function(signature_of(definition), language)


def _methods(definition: ast.ClassDef) -> list[ast.FunctionDef]:
    return [node for node in definition.body if isinstance(node, ast.FunctionDef)]
