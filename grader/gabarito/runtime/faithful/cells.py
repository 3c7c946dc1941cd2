"""Running a cell as a kernel does: its statements in order, until one fails."""

import ast
import codeop
import inspect
import re
from typing import Any

from IPython.core.displayhook import DisplayHook

from gabarito.core.calls import Failure
from gabarito.runtime.awaiting import wait_for
from gabarito.runtime.faithful.protocol import TEST_FILE
from gabarito.runtime.magics import parse_cell
from gabarito.runtime.statements import remember_source
from gabarito.selfcheck.calling import failure_of, original_error

_CHOICE_OF_BACKEND = re.compile(r"(?m)^([ \t]*)%matplotlib\b.*")


class Interpreter:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        # It carries a `from __future__` import on to later statements.
        self._compile = codeop.Compile()
        self._compile.flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

    def parse(self, source: str, filename: str) -> list[ast.stmt]:
        remember_source(source, filename, may_write=filename != TEST_FILE)
        return parse_cell(
            _CHOICE_OF_BACKEND.sub(r"\1get_ipython().draw_inline()", source), filename
        )

    def run(self, statement: ast.stmt, filename: str) -> Any:
        """Gives the statement's value, if it is an expression."""
        tree: Any = ast.Module([statement], [])
        if is_expression := isinstance(statement, ast.Expr):
            tree = ast.Expression(statement.value)
        code = self._compile(tree, filename, "eval" if is_expression else "exec")
        value = eval(code, self.namespace)
        return wait_for(value) if code.co_flags & inspect.CO_COROUTINE else value

    def failure(self, error: BaseException) -> Failure:
        """Raises the error again if it is a want of memory, after which no worker goes on."""
        if isinstance(original_error(error), MemoryError):
            raise MemoryError
        if isinstance(error, SyntaxError):
            return Failure(type(error).__name__, str(error.msg)[:300])
        return failure_of(error, self.namespace)


def shows_last_value(source: str) -> bool:
    return ";" not in source or not DisplayHook.semicolon_at_end_of_expression(source)
