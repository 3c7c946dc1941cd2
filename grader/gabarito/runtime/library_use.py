"""Which items depend on libraries, read from their code without running it.

`grading/library_doubts.py` says what follows for a grade.
"""

import ast
import sys
from types import ModuleType
from typing import Any

import numpy as np

from gabarito.runtime.affected_items import items_that_need, parsed_statements
from gabarito.runtime.dependencies import names_read
from gabarito.runtime.protocol import LibraryUse, RunCells

_NOT_LIBRARIES = {*sys.stdlib_module_names, "__main__", "selfcheck", "gabarito"}
_ENTRY_BY_ENTRY = {name: value for name, value in vars(np).items() if isinstance(value, np.ufunc)}
_CONSTANTS = {name for name, value in vars(np).items() if isinstance(value, float)}
_ARITHMETIC = {*_ENTRY_BY_ENTRY, *_CONSTANTS, *dir(np.ndarray)}
_LEAVES_REAL_NUMBERS = {"floor", "ceil", "trunc"} | {
    name for name, ufunc in _ENTRY_BY_ENTRY.items() if "d" * ufunc.nin + "->d" not in ufunc.types
}
"""The functions that round, or that do not go from floats to a float. Versions of numpy agree on
arithmetic with floats, but not on the types of what is worked out from whole numbers and booleans.
"""


def library_use(request: RunCells, setup: str, namespace: dict[str, Any]) -> LibraryUse:
    """`namespace` holds what the handout's set-up made."""
    statements = parsed_statements(request)
    used = {
        step: _libraries(statement, namespace)
        for step, statement in statements.items()
        if request.cells[step[0]].strip() not in (setup, request.opening)
    }
    with_any = {step for step, libraries in used.items() if libraries}
    with_more = {step for step, libraries in used.items() if libraries - {"numpy"}}
    with_more |= {step for step, one in statements.items() if _imports_a_whole_library(one)}
    familiar = (_ARITHMETIC | {*request.course_words}) - _LEAVES_REAL_NUMBERS
    ids = {*request.tasks, *request.questions, *request.variables}
    not_plain = {step for step in used if not _is_plain(statements[step], familiar, ids)}
    # An answer that is in no variable is in a library's own state, as the current figure is.
    in_state = tuple(item for item, observed in request.variables.items() if not observed.names)
    return LibraryUse(
        any_library=items_that_need(with_any, statements, request, namespace) + in_state,
        more_than_numpy=items_that_need(with_more, statements, request, namespace) + in_state,
        not_plain=items_that_need(not_plain, statements, request, namespace),
    )


def _is_plain(statement: ast.stmt, familiar: set[str], item_ids: set[str]) -> bool:
    """Whether it is one formula on real numbers, which uses only familiar functions and keywords.

    Code with a branch or a comparison holds two formulas, and a library may decide which counts.
    """
    nodes = list(ast.walk(statement))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        match node:
            case ast.If() | ast.IfExp() | ast.Match() | ast.ExceptHandler() | ast.Compare():
                return False
            case ast.Attribute(attr=word) | ast.keyword(arg=word) if word not in familiar:
                return False
            case ast.ImportFrom(names=names) if any(one.name not in familiar for one in names):
                return False
            case ast.Constant(str() | bytes() | complex() as value):
                if node not in docstrings and value not in item_ids:
                    return False
    return True


def _imports_a_whole_library(statement: ast.stmt) -> bool:
    """After that, even Python's own `round` or `max` means whatever the library's version says."""
    match statement:
        case ast.ImportFrom(names=[ast.alias("*")]):
            return bool(_libraries(statement, {}))
    return False


def _libraries(statement: ast.stmt, namespace: dict[str, Any]) -> set[str]:
    """Those that the statement imports, and those of the set-up's values that it reads."""
    modules = []
    for node in ast.walk(statement):
        match node:
            case ast.Import(names):
                modules += [alias.name for alias in names]
            case ast.ImportFrom(str(module)):
                modules.append(module)
    for name in names_read(statement) & namespace.keys():
        value = namespace[name]
        if isinstance(value, ModuleType):
            modules.append(value.__name__)
        else:
            modules.append(getattr(value, "__module__", None) or type(value).__module__)
    return {module.partition(".")[0] for module in modules} - _NOT_LIBRARIES
