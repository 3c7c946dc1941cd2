"""Which names of a notebook depend on a statement that failed, or that an error left unrun."""

import ast
import builtins
from collections.abc import Iterable, Sequence

from gabarito.runtime.names import names_changed
from gabarito.runtime.protocol import Problem

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_ANY_NAME = "*"


class Dependencies:
    """Statements are only listed as they run, so a notebook with no error pays nothing more."""

    def __init__(self, namespace: dict[str, object]) -> None:
        self._namespace = namespace
        self.has_problems = False
        self.saved_errors: dict[int, str] = {}
        self._unread: list[tuple[ast.stmt, Problem | None]] = []
        self._spoiled: dict[str, Problem] = {}
        self._imported: set[str] = set()
        self._read_by_function: dict[str, set[str]] = {}

    def note(self, statements: Sequence[ast.stmt], problem: Problem | None = None) -> None:
        """With a `problem`, these are the statement that failed and the rest of its cell."""
        self._unread += [(statement, problem) for statement in statements]
        self.has_problems |= bool(problem)

    def cause_of(self, names: Iterable[str]) -> Problem | None:
        for statement, problem in self._unread:
            self._read(statement, problem)
        self._unread.clear()
        return self._cause(names)

    def _cause(self, names: Iterable[str]) -> Problem | None:
        """What this computer lacked comes first, since it may be behind the other failures."""
        needed = list(names)
        for name in needed:
            needed += self._read_by_function.get(name, set()).difference(needed)
        if _ANY_NAME in self._spoiled and any(map(self._is_undefined, needed)):
            needed.append(_ANY_NAME)
        causes = [self._spoiled[name] for name in needed if name in self._spoiled]
        return min(causes, key=lambda one: (not self._is_lack(one), one.cell), default=None)

    def _is_lack(self, problem: Problem) -> bool:
        """A file that the student's own computer lacked too is the student's mistake."""
        failure = problem.failure
        return bool(failure.lacked) and self.saved_errors.get(problem.cell) != failure.kind

    def _is_undefined(self, name: str) -> bool:
        return name not in self._namespace and name not in vars(builtins)

    def _read(self, statement: ast.stmt, problem: Problem | None) -> None:
        reads, binds = names_read(statement), _names_bound(statement)
        if isinstance(statement, _IMPORTS):
            # What an earlier import has bound is still there.
            binds -= self._imported
            self._imported |= set() if problem else binds - {_ANY_NAME}
        is_definition = isinstance(statement, _DEFINITIONS)
        cause = None if is_definition and not problem else self._cause(reads)
        if problem:
            # A statement that fails binds nothing, so its names keep what they lacked before.
            earlier = filter(None, map(self._spoiled.get, sorted(binds)))
            lacks = filter(self._is_lack, [problem, cause or problem, *earlier])
            cause = next(lacks, cause or problem)
        for name in binds - {_ANY_NAME}:
            self._spoiled.pop(name, None)
            self._read_by_function[name] = reads if is_definition else set()
        if cause:
            changed = names_changed(statement) - self._imported
            self._spoiled |= dict.fromkeys(binds | changed, cause)


def names_read(node: ast.AST) -> set[str]:
    """Less a function's own parameters and variables."""
    found = set()
    for part in ast.walk(node):
        match part:
            case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)):
                found.add(name)
    if isinstance(node, ast.FunctionDef):
        found -= {argument.arg for argument in node.args.args} | _bound_within(node)
    return found


def _names_bound(node: ast.AST) -> set[str]:
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Name(name, ast.Store()):
            return {name}
        case ast.alias(name, alias):
            return {alias or name.partition(".")[0]}
        case ast.comprehension() | ast.Lambda():
            return set()
    return _bound_within(node)


def _bound_within(node: ast.AST) -> set[str]:
    return set().union(*map(_names_bound, ast.iter_child_nodes(node)))
